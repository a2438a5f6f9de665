//! The mole's home, with the string on which the six lanterns belong.

use crate::shared::scenery::land;
use bevy::prelude::*;
use molehill_content::balance::JOURNEY;
use molehill_rules::journey::{Prize, Progress};
use molehill_ui::motion::{hump, spring, wave};
use molehill_ui::theme::{INK, SUN};
use molehill_ui::{Area, Art, Canvas, Msg, Words};

/// The string runs between these points of the picture, and sags by this share of its height.
const POLES: [Vec2; 2] = [vec2(0.047, 0.18), vec2(0.953, 0.18)];
const SAG: f32 = 0.06;
const GHOST: Color = Color::srgba(0.1, 0.1, 0.25, 0.28);

/// Counts the lanterns that the child has brought home.
pub fn lanterns_won(progress: &Progress) -> u32 {
    let prizes = progress.prizes(&JOURNEY);
    prizes.iter().filter(|prize| matches!(prize, Prize::Lantern(_))).count() as u32
}

pub fn describe(words: &Words, progress: &Progress) -> String {
    let counts = [("won", lanterns_won(progress)), ("all", land::LANDS.len() as u32)];
    words.with(Msg::JourneyLanterns, &counts)
}

/// The first `lit` lanterns shine, and the rest are shadows. A fraction is one that is lighting up.
pub fn draw(canvas: &mut Canvas, room: Area, lit: f32) {
    let area = room.fitted(Art::JourneyHome.placement().frame);
    canvas.picture(Art::JourneyHome, area);
    let on_string =
        |share: f32| (POLES[0].lerp(POLES[1], share) + vec2(0.0, SAG * hump(share))) * area.size();
    canvas.moved(area.at(0.0, 0.0), |canvas| {
        canvas.line(
            (0..=12).map(|step| on_string(step as f32 / 12.0)),
            (0.008 * area.w).max(1.2),
            INK,
        );
    });
    for (index, land) in land::LANDS.iter().enumerate() {
        let hook =
            area.at(0.0, 0.0) + on_string((index as f32 + 0.6) / (land::LANDS.len() as f32 + 0.2));
        let lantern = Area::around(hook + vec2(0.0, 0.1 * area.w), 0.125 * area.w, 0.214 * area.w);
        let shine = (lit - index as f32).clamp(0.0, 1.0);
        canvas.turned(hook, 0.07 * wave(canvas.idle_seconds() + index as f32, 2.7), |canvas| {
            canvas.tinted(land.lantern, lantern, GHOST.with_alpha(GHOST.alpha() * (1.0 - shine)));
            canvas.tinted(
                Art::EffectGlow,
                Area::square(lantern.centre(), 1.6 * lantern.h),
                SUN.with_alpha(0.7 * shine),
            );
            canvas.scaled(hook, Vec2::splat(spring(shine)), |canvas| {
                canvas.picture(land.lantern, lantern)
            });
        });
    }
}
