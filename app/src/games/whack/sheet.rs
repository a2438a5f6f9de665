//! The figures of a finished round, and the sums that were missed in it.

use super::results::{Outcome, TurnPage};
use crate::shared::problems::question;
use crate::shared::scenery::mole::{Burrow, Look};
use bevy::prelude::*;
use molehill_rules::whack::{PERFECT_BONUS, Ranking, Tally};
use molehill_ui::theme::{GAP, RADIUS, SMALL_GAP, TARGET, TINY_GAP};
use molehill_ui::{
    Area, Art, Block, Button, Canvas, Element, Label, Msg, TextStyle, Tone, Words, widgets,
};

/// A missed sum needs this much room at the usual text size.
const MISSED_SIZE: Vec2 = vec2(116.0, 30.0);

pub fn block<'a>(words: &Words, outcome: &'a Outcome) -> Block<'a> {
    let tally = &outcome.tally;
    let last = if tally.missed.is_empty() { praise(words, tally) } else { missed(outcome) };
    Block::column(
        SMALL_GAP,
        [counts(tally).grow(0.25), ranking(&outcome.ranking).grow(0.35), last.grow(1.0)],
    )
}

fn figure(icon: Art, text: String, tone: Tone) -> Block<'static> {
    widgets::icon_with_text(icon, 28.0, Label::new(text, TextStyle::Heading, tone))
}

fn counts(tally: &Tally) -> Block<'static> {
    let counts = [
        ("right", Msg::NameRight, Art::IconTick, tally.right),
        ("wrong", Msg::NameWrong, Art::IconCross, tally.wrong),
        ("streak", Msg::NameLongestStreak, Art::IconFlame, tally.longest_streak),
    ];
    let cells = counts.map(|(id, name, icon, count)| {
        let cell = figure(icon, count.to_string(), Tone::SAND).padded(0.0, TINY_GAP);
        cell.in_well(Tone::SAND)
            .element(move |area| Element::new(id, area).named(name).value(count))
    });
    Block::grid(SMALL_GAP, 3, 44.0, cells)
}

fn ranking(ranking: &Ranking) -> Block<'static> {
    let cell = |id, words: Msg, icon, text, value: i64, tone| {
        let caption = Block::text(Label::new(words, TextStyle::Caption, tone));
        let figure =
            figure(icon, text, tone).element(move |area| Element::new(id, area).value(value));
        Block::column(0.0, [caption, figure]).padded(TINY_GAP, TINY_GAP).in_well(tone)
    };
    let (words, tone) =
        if ranking.is_new_best { (Msg::NewBest, Tone::SUN) } else { (Msg::Best, Tone::SAND) };
    let best = ranking.best;
    let mut cells = vec![cell("best", words, Art::IconTrophy, best.to_string(), best.into(), tone)];
    if let Some(change) = ranking.change {
        let (icon, text) = match change {
            ..0 => (Art::IconDown, format!("−{}", -change)),
            0 => (Art::IconStar, "±0".into()),
            _ => (Art::IconUp, format!("+{change}")),
        };
        cells.push(cell("change", Msg::WhackSinceLast, icon, text, change, Tone::SAND));
    }
    Block::grid(SMALL_GAP, cells.len(), 76.0, cells)
}

fn praise(words: &Words, tally: &Tally) -> Block<'static> {
    let (id, words) = if tally.is_perfect() {
        ("perfect", words.with(Msg::WhackPerfect, &[("points", PERFECT_BONUS)]))
    } else {
        ("praise", words.get(Msg::WhackKeepGoing))
    };
    let mole = Block::custom(48.0, |canvas, area| {
        Burrow::within(area).draw_mole(canvas, Look::cheering(canvas.idle_seconds()));
    });
    let caption = || Block::text(Label::new(&words, TextStyle::Heading, Tone::PAPER)).id(id);
    let beside = Block::row(GAP, [mole, caption().share(1.8)]).at_most(340.0, 150.0);
    beside.or_beyond_scale(1.25, caption())
}

fn missed(outcome: &Outcome) -> Block<'_> {
    let heading = Label::new(Msg::WhackMissed, TextStyle::Body, Tone::PAPER).heading();
    let sums = Block::new(
        |canvas, _| (MISSED_SIZE.y * canvas.surroundings().text_scale).max(TARGET),
        |canvas, area| draw_missed(canvas, area, outcome),
    );
    Block::column(SMALL_GAP, [Block::text(heading), sums.grow(1.0)])
}

/// Draws as many missed sums as fit, with a button for the rest.
fn draw_missed(canvas: &mut Canvas, mut room: Area, outcome: &Outcome) {
    let (missed, scale) = (&outcome.tally.missed, canvas.surroundings().text_scale);
    let fitting = |room: Area| {
        let pitch = MISSED_SIZE * scale + SMALL_GAP;
        ((room.size() + SMALL_GAP) / pitch).max(Vec2::ONE).as_usizevec2()
    };
    if missed.len() > fitting(room).element_product() {
        let area = room.cut_right(TARGET + GAP).at_most(TARGET + GAP, 64.0);
        let more = Button::new("more", TurnPage).tone(Tone::SKY);
        if canvas.surroundings().keeps_text_size {
            more.draw_pictured(canvas, area, Art::IconDown, Msg::More);
        } else {
            more.draw_captioned(canvas, area, Art::IconDown, Msg::More);
        }
        room.cut_right(SMALL_GAP);
    }
    let most = fitting(room);
    let pages = missed.chunks(most.element_product());
    let page = pages.clone().nth(outcome.pages_turned % pages.len()).unwrap_or_default();
    let shown = missed.len().min(most.element_product());
    let (columns, rows) = (most.x.min(shown), shown.div_ceil(most.x));
    let largest = 1.6 * scale * MISSED_SIZE * vec2(columns as f32, rows as f32);
    let cells =
        room.cut_top(largest.y).at_most(largest.x, largest.y).grid(columns, rows, SMALL_GAP);
    for (index, (&problem, cell)) in page.iter().zip(cells).enumerate() {
        canvas.element(Element::new(format!("missed.{index}"), cell), |canvas| {
            canvas.rounded(cell, RADIUS, Tone::LEAF.face);
            let room = cell.inset(SMALL_GAP, TINY_GAP).at_most(cell.w, MISSED_SIZE.y * scale);
            question::draw_solved(canvas, problem, room, Tone::LEAF);
        });
    }
}
