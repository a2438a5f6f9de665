//! The first screen: a card for each game.

use super::Screen;
use crate::platform::Leave;
use crate::scenery::garden;
use crate::scenery::mole::{Burrow, Look};
use crate::ui::theme::{GAP, TARGET};
use crate::ui::{Area, Art, Button, Canvas, Label, Tone, motion, theme, widgets};
use crate::whack;
use bevy::prelude::*;

pub fn draw(mut canvas: ResMut<Canvas>) {
    let canvas = &mut *canvas;
    canvas.on_back(Leave);
    let mut room = canvas.safe;
    let mut bar = room.cut_top(TARGET);
    let (title, mascot, card, horizon);
    if room.is_wide() {
        let [left, right] = room.at_most(760.0, 400.0).columns([1.0, 1.05], 2.0 * GAP);
        [title, mascot] = left.rows([1.0, 2.3], 0.0);
        card = right.inset(0.0, 4.0).at_most(380.0, 300.0);
        horizon = mascot.at(0.0, 0.42).y;
    } else {
        let lower;
        [title, mascot, lower] = room.rows([1.0, 2.2, 3.4], GAP);
        card = lower.inset(GAP, GAP).at_most(400.0, 300.0);
        horizon = mascot.at(0.0, 0.56).y;
    }
    let mascot = Burrow::within(mascot.at_most(240.0, 250.0));

    let corner = bar.cut_right(TARGET);
    garden::draw(canvas, horizon, &[corner, title.inset(0.0, 12.0), mascot.area, card]);
    Label::new(canvas.words("app-name"), 72.0, Tone::GOLD_TITLE)
        .draw(canvas, title.inset(16.0, 6.0));
    let look = match canvas.clock.is_asleep() {
        true => Look::new(Art::MoleFaceSleep, Art::MolePawsRest),
        false => Look::idle(Art::MolePawsRest, canvas.idle_seconds()),
    };
    mascot.draw_mole(canvas, look);
    garden::draw_butterfly(
        canvas,
        mascot.area.inset(-50.0, 0.42 * mascot.area.h).moved(0.0, -0.36 * mascot.area.h),
    );

    game_card(
        canvas,
        card,
        Button::new("play.whack", Screen::WhackStart),
        "whack-name",
        whack::draw_poster,
    );
    Button::new("settings", Screen::Settings).tone(Tone::SKY).draw_icon(
        canvas,
        corner,
        Art::IconSettings,
    );
    bar.cut_right(GAP);
    widgets::save_notice(canvas, bar);
}

fn game_card(
    canvas: &mut Canvas,
    area: Area,
    button: Button,
    name: &str,
    poster: fn(&mut Canvas, Area),
) {
    button.primary().tone(Tone::PAPER).draw(canvas, area, |canvas, face, tone| {
        let mut picture = face.shrunk(9.0);
        let mut caption = picture.cut_bottom(64.0);
        canvas.rounded(picture, 14.0, theme::INK);
        canvas.rounded(picture.shrunk(2.0), 12.0, theme::LIGHT_GRASS);
        poster(canvas, picture.shrunk(6.0));

        caption.cut_top(GAP);
        let play = caption.cut_right(caption.h);
        let beat = 1.0 + 0.05 * motion::wave(canvas.idle_seconds(), 1.2);
        canvas.scaled(play.centre(), Vec2::splat(beat), |canvas| {
            let face = widgets::slab(canvas, play, play.h, Tone::GO, 4.0);
            canvas.picture(Art::IconPlay, face.shrunk(8.0).moved(1.0, 0.0));
        });
        Label::new(canvas.words(name), 32.0, tone).draw(canvas, caption.inset(GAP, 0.0));
    });
}
