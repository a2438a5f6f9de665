//! The pictures that stand for the game, its difficulties and its medals.

use crate::shared::scenery::mole::{Burrow, Look};
use bevy::prelude::*;
use molehill_rules::whack::{Difficulty, Medal};
use molehill_ui::motion::wave;
use molehill_ui::{Area, Art, Canvas, Msg, dots};

/// A badge holds a thing's name in the QA interface, its words and its picture.
pub type Badge = (&'static str, Msg, Art);

pub fn difficulty(difficulty: Difficulty) -> Badge {
    match difficulty {
        Difficulty::Easy => ("easy", Msg::WhackEasy, Art::IconLevelEasy),
        Difficulty::Medium => ("medium", Msg::WhackMedium, Art::IconLevelMedium),
        Difficulty::Hard => ("hard", Msg::WhackHard, Art::IconLevelHard),
    }
}

pub fn medal(medal: Medal) -> Badge {
    match medal {
        Medal::None => ("none", Msg::WhackMedalNone, Art::PrizeSticker),
        Medal::Bronze => ("bronze", Msg::WhackMedalBronze, Art::PrizeMedalBronze),
        Medal::Silver => ("silver", Msg::WhackMedalSilver, Art::PrizeMedalSilver),
        Medal::Gold => ("gold", Msg::WhackMedalGold, Art::PrizeMedalGold),
    }
}

pub fn describe(prize: Medal) -> Msg {
    if prize == Medal::None { Msg::NameSticker } else { medal(prize).1 }
}

/// Draws the scene on the game's card on the home screen.
pub fn draw_poster(canvas: &mut Canvas, room: Area) {
    let seconds = canvas.idle_seconds();
    let scene = room.fitted(vec2(2.0, 1.0));
    canvas.picture(Art::EffectRays, Area::square(scene.centre(), room.size().min_element()));
    for (count, across) in [(2, 0.17), (3, 0.83)] {
        let burrow = Burrow::within(Area::square(scene.at(across, 0.62), 0.7 * scene.h));
        let look = Look::idle(Art::MoleSign, seconds + across * 2.0);
        burrow.draw_mole_holding(canvas, look, |canvas, sign| dots::draw(canvas, count, sign));
    }
    let cheering = Look::cheering(seconds);
    Burrow::within(Area::square(scene.at(0.5, 0.56), 0.82 * scene.h)).draw_mole(canvas, cheering);
    let mallet = Area::square(scene.at(0.74, 0.12), 0.36 * scene.h);
    canvas.turned(mallet.at(0.93, 0.93), 0.2 * wave(seconds, 1.2) - 0.25, |canvas| {
        canvas.picture(Art::EffectMallet, mallet)
    });
    canvas.picture(Art::IconStar, Area::square(scene.at(0.25, 0.14), 0.22 * scene.h));
}
