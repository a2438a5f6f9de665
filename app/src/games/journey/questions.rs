//! The screens on which a stop asks its questions: a dig, a dash, and a defence's problems.

use super::session::JourneySession;
use crate::services::saves::Saves;
use crate::shared::guide::Guide;
use crate::shared::hand;
use crate::shared::problems::Walk;
use crate::shared::scenery::land::{self, Land};
use crate::shared::scenery::sparkles;
use crate::shared::scenery::underground::FINDS_AT;
use crate::shared::{dig, moles};
use bevy::prelude::*;
use molehill_rules::dig::{Dig, QUESTIONS, Stage};
use molehill_rules::journey::Play;
use molehill_rules::journey::defence::Defence;
use molehill_ui::motion::{ease_in, hump, spring};
use molehill_ui::theme::{GAP, INK, SUN};
use molehill_ui::widgets::Counter;
use molehill_ui::{Area, Art, Canvas, Element, Msg, Tone};

pub fn draw(
    mut canvas: ResMut<Canvas>,
    mut walk: ResMut<Walk>,
    saves: Res<Saves>,
    session: Res<JourneySession>,
    guide: Res<Guide>,
) {
    let canvas = &mut *canvas;
    let Some(game) = &saves.child().journey.game else { return };
    let land = land::by_id(game.land.as_str());
    match &game.play {
        Play::Dig(dig) => {
            dig::draw_dig(canvas, &mut walk, dig, land, |canvas, bar| {
                dig::draw_tunnel(canvas, land, bar, dig)
            });
            draw_find(canvas, land, dig);
        }
        Play::Dash(round) => {
            canvas.hidden_heading(Msg::JourneyDash);
            let backdrop = |canvas: &mut Canvas, horizon, in_front: &[Area]| {
                land.draw(canvas, horizon, in_front)
            };
            moles::play::draw(canvas, &mut walk, round, &session.board, &session.ticker, backdrop);
            canvas.mark_as_next("resume");
        }
        Play::Defence(defence) => {
            dig::draw_dig(canvas, &mut walk, defence.dig(), land, |canvas, bar| {
                draw_purse(canvas, bar, defence)
            });
            draw_pay(canvas, defence.dig());
        }
    }
    // The guide never gives an answer away, but it shows where help is.
    if guide.is_needed(canvas) && canvas.find("show").is_some_and(|it| it.is_enabled()) {
        hand::point_at(canvas, "show");
    }
}

/// Returns the seconds since the open question was answered rightly, outside a lesson.
fn since_solved(dig: &Dig) -> Option<f32> {
    dig.attempt().solved_ms().filter(|_| dig.stage() == Stage::Try).map(|ms| ms as f32 / 1000.0)
}

/// An answer that digs the tunnel up to a find holds it up for a moment.
fn draw_find(canvas: &mut Canvas, land: &Land, dig: &Dig) {
    let is_reached = |at: &f32| (at * QUESTIONS as f32).round() as u32 == dig.finished() + 1;
    let (Some(index), Some(seconds)) = (FINDS_AT.iter().position(is_reached), since_solved(dig))
    else {
        return;
    };
    let Some(tunnel) = canvas.find("progress").map(|element| element.area) else { return };
    let goal = vec2(tunnel.centre().x, canvas.safe().at(0.0, 0.42).y);
    let grown = spring(canvas.unless_reduced(seconds) / 0.4);
    let area =
        Area::square(tunnel.at(FINDS_AT[index], 0.5).lerp(goal, grown), 32.0 + 110.0 * grown);
    let halo = area.shrunk(-0.6 * area.w);
    sparkles::rays(canvas, halo, SUN, 1.0);
    canvas.picture(land.finds[index], area);
    sparkles::burst(canvas, area.centre(), 130.0, 12, (seconds - 0.2) / 0.9);
}

/// Draws the coins so far, and a mark for each problem that stands before the wave.
fn draw_purse(canvas: &mut Canvas, bar: Area, defence: &Defence) {
    let [purse, marks] = bar.at_most(300.0, 40.0).columns([1.0, 1.1], GAP);
    Counter::new("coins", Msg::NameCoins, Art::IconCoin, defence.coins()).draw(canvas, purse);
    let [behind, count] = defence.problems();
    let solved = behind + u32::from(since_solved(defence.dig()).is_some());
    let description =
        canvas.words().with(Msg::MathsSolved, &[("solved", solved), ("count", count)]);
    canvas.add(Element::picture("solved", marks, description).value(solved));
    for (index, cell) in (0..).zip(marks.grid(count as usize + 1, 1, 0.0)) {
        if index == count {
            canvas.picture(Art::JourneyDefence, cell);
        } else if index < solved {
            canvas.picture(Art::IconTick, cell);
        } else {
            let dot = Area::square(cell.centre(), 18.0);
            canvas.rounded(dot, dot.h, INK);
            canvas.rounded(dot.shrunk(2.5), dot.h, Tone::SAND.face);
        }
    }
}

/// Coins fly from the answers to the purse, and more of them after a first try.
fn draw_pay(canvas: &mut Canvas, dig: &Dig) {
    let (Some(seconds), Some(purse)) = (since_solved(dig), canvas.find("coins")) else { return };
    let (from, to) = (canvas.safe().at(0.6, 0.7), purse.area.at(0.15, 0.5));
    let coins = if dig.attempt().missed().is_empty() { 6 } else { 1 };
    for coin in 0..coins {
        let flown = (canvas.unless_reduced(seconds) - 0.07 * coin as f32) / 0.6;
        if (0.0..1.0).contains(&flown) {
            let spread = vec2(26.0 * (coin as f32 - 2.5), 0.0) * hump(flown);
            canvas
                .picture(Art::IconCoin, Area::square(from.lerp(to, ease_in(flown)) + spread, 40.0));
        }
    }
}
