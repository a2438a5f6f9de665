//! How the round went.

use super::session::WhackSession;
use super::{explain, pictures, sheet};
use crate::base::screens::Screen;
use crate::shared::scenery::{garden, sparkles};
use crate::shared::shell::{self, ENDING_IGNORES_TAPS};
use bevy::prelude::*;
use molehill_rules::whack::{Medal, Plan, Ranking, Round, Tally};
use molehill_ui::motion::{ease_out, spring};
use molehill_ui::theme::{GAP, TARGET};
use molehill_ui::{
    Actions, Area, Art, Audience, Button, Canvas, Element, Label, Msg, TextStyle, Tone, scroll,
    theme, widgets,
};

pub struct Outcome {
    plan: Plan,
    pub tally: Tally,
    pub ranking: Ranking,
    /// This counts the presses of More, which goes round the missed sums.
    pub pages_turned: usize,
}

impl Outcome {
    pub fn new(round: &Round, ranking: Ranking) -> Self {
        Self { plan: round.plan(), tally: round.tally().clone(), ranking, pages_turned: 0 }
    }
}

#[derive(Clone, Copy)]
pub struct TurnPage;

pub fn act(actions: Res<Actions>, mut session: ResMut<WhackSession>) {
    if let Some(outcome) = &mut session.outcome {
        outcome.pages_turned += actions.of::<TurnPage>().count();
    }
}

pub fn draw(mut canvas: ResMut<Canvas>, session: Res<WhackSession>) {
    let canvas = &mut *canvas;
    let Some(outcome) = &session.outcome else { return };
    let (title, prize, mut sheet);
    if canvas.safe().is_wide() {
        let mut left;
        [left, sheet] = canvas.safe().at_most(780.0, 420.0).columns([1.0, 1.3], GAP);
        title = left.cut_top(56.0);
        prize = left;
    } else {
        sheet = canvas.safe().at_most(420.0, 740.0);
        title = sheet.cut_top(52.0);
        // Larger text takes its room from the medal.
        prize = sheet.cut_top((0.36 * sheet.h / canvas.surroundings().text_scale).max(130.0));
        sheet.cut_top(GAP);
    }
    let buttons = cut_buttons(&mut sheet);

    garden::draw(canvas, prize.at(0.0, 0.74).y, &[title, prize, sheet, buttons]);
    draw_prize(canvas, prize, outcome);
    let words = canvas.words().get(pictures::medal(outcome.tally.medal()).1);
    canvas.set_prompt(Audience::Youngest, 0, words.clone());
    widgets::title(canvas, title, Label::new(words, TextStyle::Title, Tone::TITLE));
    let (room, figures) = (widgets::board(canvas, sheet), sheet::block(canvas.words(), outcome));
    scroll::show(canvas, room, &figures);

    let again = shell::new_game_button::<WhackSession>("again", outcome.plan);
    draw_buttons(canvas, buttons, again, !outcome.tally.missed.is_empty());
}

/// Takes the room for Home and Play again from the bottom of the area.
pub fn cut_buttons(area: &mut Area) -> Area {
    let buttons = area.cut_bottom((0.17 * area.h).clamp(TARGET + GAP, 68.0));
    area.cut_bottom(GAP);
    buttons
}

pub fn draw_buttons(canvas: &mut Canvas, mut area: Area, again: Button, has_misses: bool) {
    let side = (0.17 * area.w).max(TARGET);
    let left = area.cut_left(side);
    area.cut_left(GAP);
    let home = Button::new("home", Screen::Home).tone(Tone::SKY);
    home.draw_pictured(canvas, left, Art::IconHome, Msg::Home);
    if has_misses {
        let explain = Button::new("explain", explain::Action::Open).tone(Tone::SUN);
        explain.draw_pictured(canvas, area.cut_left(side), Art::IconBulb, Msg::WhackExplain);
        area.cut_left(GAP);
    }
    again.primary().draw_labelled(canvas, area, Art::IconAgain, Msg::PlayAgain);
}

/// The medal arrives, and the score counts up below it.
fn draw_prize(canvas: &mut Canvas, mut room: Area, outcome: &Outcome) {
    let since = canvas.since_entered();
    let (medal, score) = (outcome.tally.medal(), outcome.tally.score);
    let counter = room.cut_bottom(56.0).at_most(180.0, 54.0);
    let area = room.inset(0.0, 2.0).at_most(200.0, 220.0).fitted(vec2(200.0, 240.0));

    let (kind, _, art) = pictures::medal(medal);
    let halo =
        Area::square(area.at(0.5, if medal == Medal::None { 0.5 } else { 0.62 }), 2.1 * area.h);
    sparkles::rays(canvas, halo, theme::CREAM, 0.2);
    canvas.element(
        Element::picture("medal", area, pictures::describe(medal)).kind(kind),
        |canvas| {
            canvas.scaled(halo.centre(), Vec2::splat(spring(since / 0.55)), |canvas| {
                canvas.picture(art, area)
            });
        },
    );
    sparkles::burst(canvas, halo.centre(), area.h, 20, (since - 0.25) / 1.3);

    canvas.element(Element::new("score", counter).named(Msg::NameScore).value(score), |canvas| {
        let room = widgets::pill(canvas, counter, Tone::PAPER);
        let counted = (score as f32 * ease_out(since / ENDING_IGNORES_TAPS.as_secs_f32())).round();
        widgets::icon_and_text(
            canvas,
            room.inset(0.0, 2.0),
            Art::IconStar,
            Label::new(counted, TextStyle::Title, Tone::PAPER),
        );
    });
}
