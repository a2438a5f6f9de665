//! A number shield, shown large over the field, with the tools that can be thrown at it.

mod cells;
mod chip;
mod fill;
mod split;
mod wording;

use super::looks;
use crate::shared::field::EnemyLook;
use crate::shared::guide::{self, Mood};
use crate::shared::pause;
use crate::shared::problems::question;
use crate::shared::scenery::sparkles;
use bevy::prelude::*;
use molehill_rules::journey::defence::Command;
use molehill_rules::journey::{Fit, Form, Shield, ShieldKind, Unit};
use molehill_ui::motion::{ease_in, ease_out, hump, scatter, spring, wave};
use molehill_ui::theme::{GAP, SMALL_GAP, TARGET, TINY_GAP};
use molehill_ui::widgets::Counter;
use molehill_ui::{Area, Art, Audience, Button, Canvas, Element, Label, Msg, Role, Tone, dots};
use std::f32::consts::TAU;

/// A shield that is hit just right bursts this many seconds after the throw.
const BURSTS_AT: f32 = 1.3;
/// Tools show their things on shields up to this size, for children who cannot read a number yet.
const MOST_SHOWN: u16 = 10;

/// This is a throw that is on show.
#[derive(Clone, Copy)]
struct Flight {
    size: u16,
    fit: Fit,
    /// They are infinite with reduced motion, so that only the result shows.
    seconds: f32,
    /// This is where the tool was thrown from.
    from: Vec2,
}

struct Layout {
    bar: Area,
    carrier: Area,
    board: Area,
    words: Area,
    tools: Area,
}

impl Layout {
    fn new(mut room: Area) -> Self {
        let (bar, carrier, board, words, tools);
        if room.is_wide() {
            let mut side = room.cut_right((0.34 * room.w).max(204.0)).at_most(300.0, 460.0);
            room.cut_right(GAP);
            bar = side.cut_top(TARGET);
            tools = side.cut_bottom((0.6 * side.h).max(2.0 * TARGET + 3.0 * GAP));
            words = side.inset(0.0, SMALL_GAP).bottom_strip(90.0);
            room.cut_top((room.h - 300.0).clamp(0.0, 110.0));
            board = room.at_most(1.5 * room.h, room.h);
            carrier = Area::square(
                board.at(0.5, 0.0) - vec2(0.0, 0.1 * board.y),
                1.9 * board.y.min(110.0),
            );
        } else {
            bar = room.cut_top(TARGET);
            room = room.at_most(440.0, 760.0);
            tools = room.cut_bottom((0.26 * room.h).max(140.0));
            words = room.cut_bottom(60.0 + 2.0 * GAP).inset(0.0, GAP);
            board = room.cut_bottom((room.h - 36.0).min(0.92 * room.w));
            let side = (1.7 * (board.y - bar.y)).min(250.0);
            carrier = Area::square(board.at(0.5, 0.0) - vec2(0.0, 0.08 * side), side);
        }
        Self { bar, carrier, board, words, tools }
    }

    fn tool(&self, index: usize, count: usize) -> Area {
        let cells = if count == 3 {
            self.tools.at_most(self.tools.w, 110.0).grid(3, 1, SMALL_GAP)
        } else {
            self.tools.grid(2, 2, GAP)
        };
        cells.into_iter().nth(index).unwrap_or_default()
    }
}

pub fn emblem(kind: ShieldKind) -> Art {
    match kind {
        ShieldKind::Fill => Art::ShieldFill,
        ShieldKind::Chip => Art::ShieldChip,
        ShieldKind::Split => Art::ShieldSplit,
    }
}

pub fn draw(canvas: &mut Canvas, shield: &Shield, carrier: Option<&EnemyLook>, lives: u32) {
    canvas.cover();
    let layout = Layout::new(canvas.safe());
    let flight = shield.throw().map(|throw| {
        let index = shield.tools().iter().position(|&tool| tool == throw.size).unwrap_or(0);
        let seconds = canvas.unless_reduced(throw.shown_ms as f32 / 1000.0);
        Flight {
            size: throw.size,
            fit: throw.fit,
            seconds,
            from: layout.tool(index, shield.tools().len()).centre(),
        }
    });
    let is_bursting = |it: &Flight| it.fit == Fit::Exact && !canvas.reduces_motion();
    let burst = flight
        .filter(is_bursting)
        .map_or(0.0, |it| ((it.seconds - BURSTS_AT) / 0.4).clamp(0.0, 1.0));
    let arrival = canvas.since_changed("shield", ()) / 0.35;
    let shade = 0.72 * ease_out(arrival) * (1.0 - burst);
    canvas.rounded(canvas.screen(), 0.0, Color::srgba(0.05, 0.08, 0.2, shade));

    canvas.hidden_heading(Msg::ShieldName);
    let mut bar = layout.bar;
    let corner = if canvas.safe().is_wide() { bar.cut_right(TARGET) } else { bar.cut_left(TARGET) };
    let hearts = if canvas.safe().is_wide() { bar.cut_left(88.0) } else { bar.cut_right(88.0) };
    let size = spring(arrival) * (1.0 - ease_in(3.0 * burst));
    canvas.scaled(layout.board.centre(), Vec2::splat(size), |canvas| {
        if let Some(carrier) = carrier {
            canvas.above(layout.board.at(0.0, 0.2).y, |canvas| {
                looks::draw_creature(canvas, layout.carrier, carrier.id.as_str())
            });
        }
        draw_board(canvas, layout.board, shield, flight);
    });
    draw_shards(canvas, layout.board, burst);
    pause::draw_button(canvas, corner);
    Counter::new("lives", Msg::FieldLives, Art::IconHeart, lives)
        .draw(canvas, hearts.at_most(88.0, 36.0));

    canvas.faded(1.0 - 2.0 * burst, |canvas| {
        draw_words(canvas, layout.words, shield);
        canvas.element(
            Element::unlisted(Role::Group, layout.tools).named(Msg::MathsAnswer),
            |canvas| {
                for index in 0..shield.tools().len() {
                    draw_tool(canvas, layout.tool(index, shield.tools().len()), shield, index);
                }
            },
        );
    });
}

fn draw_board(canvas: &mut Canvas, area: Area, shield: &Shield, flight: Option<Flight>) {
    let kind = shield.puzzle().kind();
    let mut face = area.inset(0.085 * area.w, 0.105 * area.h);
    canvas.stretched(Art::ShieldBig, area);
    canvas.picture(emblem(kind), Area::square(area.at(0.06, 0.08), 46.0));
    let heading = face.cut_top((0.24 * face.h).max(40.0));
    let (shown, spoken) = wording::question(canvas.words(), shield);
    let element =
        Element::status("question", heading).described(spoken).kind(wording::kind_id(kind));
    canvas.element(element.skill(shield.puzzle().problem.skill().id()), |canvas| match &shown {
        text if text.contains('/') => {
            question::draw_with_fractions(canvas, text, heading, Tone::PAPER)
        }
        text => {
            Label::sized(text, 0.8 * heading.h, Tone::PAPER).draw(canvas, heading.inset(GAP, 0.0))
        }
    });
    let face = face.shrunk(TINY_GAP);
    let description = wording::picture(canvas.words(), shield);
    canvas.add(Element::picture("picture", face, description).kind(wording::kind_id(kind)));
    match kind {
        ShieldKind::Fill => fill::draw(canvas, face, shield, flight),
        ShieldKind::Chip => chip::draw(canvas, face, shield, flight),
        ShieldKind::Split => split::draw(canvas, face, shield, flight),
    }
    if let Some(Flight { fit: Fit::Exact, seconds, .. }) = flight {
        let tick = Area::square(area.at(0.92, 0.1), 64.0 * spring((seconds - 0.6) / 0.25));
        canvas.picture(Art::IconTick, tick);
    }
}

fn draw_shards(canvas: &mut Canvas, board: Area, burst: f32) {
    const SHARDS: u32 = 14;
    if burst <= 0.0 {
        return;
    }
    for index in 0..SHARDS {
        let direction = Vec2::from_angle(TAU * (index as f32 + scatter(index, 20)) / SHARDS as f32);
        let spot = board.centre() + direction * board.size() * (0.2 + 0.6 * ease_out(burst));
        let area = Area::square(spot, (40.0 + 40.0 * scatter(index, 21)) * (1.0 - ease_in(burst)));
        canvas.turned(spot, index as f32 + 4.0 * burst, |canvas| {
            canvas.picture(Art::ShieldShard, area)
        });
    }
    sparkles::burst(canvas, board.centre(), 0.6 * board.w, 16, burst);
}

/// After a miss the guide's words are the help, and stay until the shield breaks.
fn draw_words(canvas: &mut Canvas, area: Area, shield: &Shield) {
    let is_exact = shield.throw().is_some_and(|throw| throw.fit == Fit::Exact);
    let (id, line, mood) = match shield.last_miss() {
        _ if is_exact => ("guide", Msg::ShieldExact, Mood::Cheering),
        Some(miss) => ("help", wording::miss(shield.puzzle().form, miss.fit), Mood::Thinking),
        None => ("guide", wording::task(shield), Mood::Calm),
    };
    guide::saying(id, line, mood).draw_fitted(canvas, area);
    let spoken = wording::prompt(canvas.words(), shield, line);
    canvas.set_prompt(Audience::Youngest, shield.misses(), spoken);
}

fn draw_tool(canvas: &mut Canvas, area: Area, shield: &Shield, index: usize) {
    let (size, puzzle) = (shield.tools()[index], shield.puzzle());
    let (is_tried, throw) = (shield.is_tried(size), shield.throw());
    let button = Button::new(format!("tool.{index}"), Command::Throw(size)).value(size);
    let button =
        button.primary().answer(size == shield.best_tool()).enabled(throw.is_none() && !is_tried);
    let button = match throw.filter(|throw| throw.size == size) {
        _ if is_tried => button.tone(Tone::SAND).named(Msg::MathsTried),
        Some(throw) if throw.is_miss => button.tone(Tone::BLUSH),
        Some(_) => button.tone(Tone::LEAF),
        None => button.tone(Tone::PAPER),
    };
    let text = wording::amount(canvas.words(), puzzle, size);
    let is_counted = !matches!(
        puzzle.form,
        Form::Hammer | Form::Fill { unit: Unit::Money(_) | Unit::Minutes | Unit::Parts, .. }
    );
    // Either all the tools show their things, or the one that did would look the largest.
    let shows_things = is_counted
        && puzzle.whole <= MOST_SHOWN
        && shield.tools().iter().all(|&tool| tool <= MOST_SHOWN);
    button.draw(canvas, area, |canvas, face, tone| {
        let mut room = face.inset(SMALL_GAP + TINY_GAP, SMALL_GAP);
        if shows_things {
            draw_things(canvas, room.cut_right(0.62 * room.w), puzzle.kind(), size);
        } else if let Some(art) = tool_picture(puzzle.form) {
            let picture = if room.w > 1.2 * room.h {
                room.cut_left(0.32 * room.w)
            } else {
                room.cut_top(0.45 * room.h)
            };
            canvas.picture(art, picture);
        }
        if text.contains('/') {
            question::draw_with_fractions(canvas, &text, room, tone);
        } else {
            Label::sized(&text, (0.8 * room.h).min(48.0), tone).draw(canvas, room);
        }
    });
    if is_tried {
        canvas.picture(Art::IconCross, Area::square(area.at(0.0, 0.0) + vec2(8.0, 8.0), 28.0));
    }
}

fn tool_picture(form: Form) -> Option<Art> {
    match form {
        Form::Fill { unit: Unit::Ones, .. } => Some(Art::ModelCounterBlue),
        Form::Fill { .. } => None,
        Form::Chip { .. } | Form::Hammer => Some(Art::EffectMallet),
        Form::Split { .. } => Some(Art::ShieldScissors),
    }
}

/// A tool shows just what it throws, knocks off or deals out.
fn draw_things(canvas: &mut Canvas, mut room: Area, kind: ShieldKind, count: u16) {
    if kind == ShieldKind::Chip {
        canvas.picture(Art::EffectMallet, room.cut_left(0.24 * room.w));
    }
    let frame = room.fitted(vec2(5.0, 2.0));
    let rows = if count > 5 { frame } else { frame.moved(0.0, frame.h / 4.0) };
    for cell in rows.grid(5, 2, 0.0).take(count.into()) {
        match kind {
            ShieldKind::Fill => dots::draw_counter(canvas, Art::ModelCounterBlue, cell),
            ShieldKind::Chip => chip::draw_brick(canvas, cell),
            ShieldKind::Split => dots::draw_counter(canvas, Art::ZombieMini1, cell),
        }
    }
}

/// Returns a sideways shiver, for what a miss has left behind.
fn shiver(canvas: &Canvas, flight: Flight) -> Vec2 {
    vec2(3.0 * hump((flight.seconds - 0.9) / 1.1) * wave(canvas.idle_seconds(), 0.2), 0.0)
}
