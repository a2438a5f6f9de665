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

/// Counts the lanterns that the child has brought home.
pub fn lanterns_won(progress: &Progress) -> u32 {
    let prizes = progress.prizes(&JOURNEY);
    prizes.iter().filter(|prize| matches!(prize, Prize::Lantern(_))).count() as u32
}

pub fn describe(words: &Words, progress: &Progress) -> String {
    let counts = [("won", lanterns_won(progress)), ("all", land::LANDS.len() as u32)];
    words.with(Msg::JourneyLanterns, &counts)
}

/// Returns the point this share of the way along the string, from the house's top left.
fn on_string(house: Area, share: f32) -> Vec2 {
    (POLES[0].lerp(POLES[1], share) + vec2(0.0, SAG * hump(share))) * house.size()
}

/// Draws the house with a bare string, and returns the area that it takes.
pub fn draw_bare(canvas: &mut Canvas, room: Area) -> Area {
    let area = room.fitted(Art::JourneyHome.placement().frame);
    canvas.picture(Art::JourneyHome, area);
    let string = (0..=12).map(|step| on_string(area, step as f32 / 12.0));
    canvas.moved(area.at(0.0, 0.0), |canvas| canvas.line(string, (0.008 * area.w).max(1.2), INK));
    area
}

/// The first `lit` lanterns shine, and the rest are outlines. A fraction is one that is lighting up.
pub fn draw(canvas: &mut Canvas, room: Area, lit: f32) {
    let area = draw_bare(canvas, room);
    for (index, land) in land::LANDS.iter().enumerate() {
        let share = (index as f32 + 0.6) / (land::LANDS.len() as f32 + 0.2);
        let hook = area.at(0.0, 0.0) + on_string(area, share);
        let lantern = Area::around(hook + vec2(0.0, 0.1 * area.w), 0.125 * area.w, 0.214 * area.w);
        let shine = (lit - index as f32).clamp(0.0, 1.0);
        canvas.turned(hook, 0.07 * wave(canvas.idle_seconds() + index as f32, 2.7), |canvas| {
            canvas.tinted(Art::JourneyNoLantern, lantern, Color::WHITE.with_alpha(1.0 - shine));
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
