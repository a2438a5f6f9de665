//! The whole screen of a round: its counters, its question and its board.

use super::layout::Layout;
use super::view::{BoardView, CHEER_SECONDS, Cheer, HURRY_FROM_SECONDS};
use super::{board, practice, prompt};
use crate::services::feedback::voice;
use crate::shared::pause;
use crate::shared::problems::{Walk, question};
use crate::shared::scenery::sparkles;
use bevy::prelude::*;
use molehill_content::teaching;
use molehill_rules::problem::Strand;
use molehill_rules::tick::Ticker;
use molehill_rules::whack::{
    DOUBLE_FROM_STREAK, Difficulty, PRACTICE_QUESTIONS, Phase, Plan, Round,
};
use molehill_ui::motion::{ease_in, ease_out, hump, spring};
use molehill_ui::theme::{RADIUS, SMALL_GAP, TARGET};
use molehill_ui::widgets::Counter;
use molehill_ui::{
    Area, Art, Audience, Canvas, Element, Label, Msg, Role, TextStyle, Tone, widgets,
};

const WARN_FROM_SECONDS: u32 = 10;
const NEW_LEVEL_SECONDS: f32 = 2.0;

/// `backdrop` is given the horizon, and the areas that its ornaments must keep clear of.
pub fn draw(
    canvas: &mut Canvas,
    walk: &mut Walk,
    round: &Round,
    view: &BoardView,
    ticker: &Ticker,
    backdrop: impl FnOnce(&mut Canvas, f32, &[Area]),
) {
    let arrange = if round.plan() == Plan::Practice { Layout::for_practice } else { Layout::new };
    let layout = arrange(canvas, round.board().size());
    let spare = ticker.spare().as_secs_f32();

    backdrop(canvas, layout.horizon, &layout.in_front());
    celebrate_level(canvas, layout.level, round, spare);
    match (round.phase(), round.plan()) {
        (Phase::Paused, _) => {}
        (_, Plan::Practice) => practice::draw_board(canvas, layout.banner, round, walk),
        _ => draw_banner(canvas, &layout, round, spare),
    }
    board::draw(canvas, &layout, round, spare, |command| command);
    if round.phase() == Phase::Paused {
        pause::dialog(canvas, layout.below_counters);
    } else {
        pause::draw_button(canvas, layout.pause);
    }
    draw_counters(canvas, &layout, round, view);
    match round.powers().active() {
        Some((power, seconds)) => {
            let (_, name, icon) = board::power_look(power);
            Counter::new("power-time", name, icon, seconds)
                .tone(Tone::SKY)
                .draw(canvas, layout.level)
        }
        None if round.plan() == Plan::Practice => {}
        None => draw_level(canvas, layout.level, round, spare),
    }
    if round.phase() == Phase::Playing {
        draw_feedback(canvas, layout.feedback, round, view);
        draw_cheers(canvas, &layout, view);
    }
}

fn draw_banner(canvas: &mut Canvas, layout: &Layout, round: &Round, spare: f32) {
    let post_height = (layout.banner_foot - layout.banner.bottom() + 12.0).max(88.0);
    for across in [0.2, 0.8] {
        let x = layout.banner.at(across, 0.0).x;
        canvas.stretched(
            Art::GardenPost,
            Area::new(x - 12.0, layout.banner_foot - post_height, 24.0, post_height),
        );
    }
    let board = widgets::board(canvas, layout.banner);
    let mut room = board;
    let speaker = if room.w > 250.0 {
        room.cut_right(TARGET).at_most(TARGET, TARGET)
    } else {
        Area::square(layout.banner.at(0.5, 1.0) + vec2(0.0, SMALL_GAP + TARGET / 2.0), TARGET)
    };
    let line = if room.w < 170.0 { 34.0 } else { (0.24 * room.h).clamp(16.0, 24.0) };
    // It does not grow with the text size, since the sum would pay for that.
    let whole = room;
    let heading = room.cut_top(line);
    match round.phase() {
        Phase::Countdown { left_ms } => {
            // The speaker's button has yet to come, so the count stands in the middle.
            let [heading, room] = [heading, room].map(|area| Area { w: board.w, ..area });
            canvas.set_prompt(Audience::Youngest, 0, canvas.words().get(Msg::WhackReady));
            Label::new(Msg::WhackReady, TextStyle::Body, Tone::PAPER).draw(canvas, heading);
            let number = left_ms.div_ceil(1000);
            let shown = (number * 1000 - left_ms) as f32 / 1000.0 + spare;
            let scale = 0.5 + 0.5 * spring(canvas.unless_reduced(shown) / 0.3);
            canvas.element(Element::status("countdown", room).value(number), |canvas| {
                canvas.scaled(room.centre(), Vec2::splat(scale), |canvas| {
                    Label::new(number, TextStyle::Display, Tone::GOLD_TITLE)
                        .draw(canvas, room.shrunk(3.0));
                });
            });
        }
        Phase::Playing => {
            voice::draw_button(canvas, speaker);
            canvas.set_prompt(Audience::Youngest, round.question(), prompt::spoken(canvas, round));
            let problem = round.problem();
            let is_easy_sum = round.plan().difficulty() == Some(Difficulty::Easy)
                && problem.skill().strand() == Strand::Adding;
            let [upper, lower] = whole.rows([1.25, 1.0], 2.0);
            if round.verdict().is_some_and(|verdict| !verdict.is_right) {
                question::draw_classic(canvas, problem, upper);
                draw_correction(canvas, lower, round);
            } else if is_easy_sum {
                question::draw_classic(canvas, problem, upper);
                question::draw_terms_as_dots(canvas, problem, lower);
            } else {
                let ask = teaching::ask(canvas.words().locale(), problem);
                Label::new(ask, TextStyle::Body, Tone::PAPER).lines(2).draw(canvas, heading);
                question::draw_classic(canvas, problem, room);
            }
        }
        Phase::Paused | Phase::Over => {}
    }
}

pub fn time_tone(round: &Round) -> Tone {
    match round.seconds_left() {
        ..=HURRY_FROM_SECONDS => Tone::BERRY,
        seconds if seconds <= WARN_FROM_SECONDS => Tone::SUN,
        _ => Tone::PAPER,
    }
}

fn draw_counters(canvas: &mut Canvas, layout: &Layout, round: &Round, view: &BoardView) {
    let tally = round.tally();
    let since_cheer = view.cheers.last().map_or(f32::INFINITY, |it| canvas.seconds_since(it.since));
    let score = Counter::new("score", Msg::NameScore, Art::IconStar, tally.score);
    draw_swelling(canvas, layout.score, score, since_cheer);

    if round.plan() == Plan::Practice {
        let number = round.question();
        let progress = Counter::new("progress", Msg::NameQuestion, Art::IconFlag, number);
        progress.text(format!("{number}/{PRACTICE_QUESTIONS}")).draw(canvas, layout.time);
    } else {
        let seconds = round.seconds_left();
        let since_tick = canvas.since_changed("time", seconds);
        let since_hurry = if seconds <= HURRY_FROM_SECONDS { since_tick } else { f32::INFINITY };
        let time = Counter::new("time", Msg::NameTime, Art::IconClock, seconds);
        draw_swelling(canvas, layout.time, time.tone(time_tone(round)), since_hurry);
    }

    let tone = if tally.streak >= DOUBLE_FROM_STREAK { Tone::SUN } else { Tone::PAPER };
    let streak = Counter::new("streak", Msg::NameStreak, Art::IconFlame, tally.streak);
    draw_swelling(canvas, layout.streak, streak.tone(tone), since_cheer);
}

/// The counter swells and settles in the moments after its news, which came `seconds` ago.
fn draw_swelling(canvas: &mut Canvas, area: Area, counter: Counter, seconds: f32) {
    let scale = 1.0 + 0.1 * hump(canvas.unless_reduced(seconds) / 0.3);
    canvas.scaled(area.centre(), Vec2::splat(scale), |canvas| counter.draw(canvas, area));
}

/// Returns the seconds since a new level began, while that is still news.
fn level_news(round: &Round, spare: f32) -> Option<f32> {
    let since = (round.played_ms() - round.level().start_ms()) as f32 / 1000.0 + spare;
    (round.phase() == Phase::Playing && round.level().number() > 1 && since < NEW_LEVEL_SECONDS)
        .then_some(since)
}

/// It is drawn behind the question and the moles, so that play goes on undisturbed.
fn celebrate_level(canvas: &mut Canvas, area: Area, round: &Round, spare: f32) {
    let Some(since) = level_news(round, spare).filter(|_| !canvas.reduces_motion()) else { return };
    if round.level().opens_stage() {
        canvas.rounded(canvas.screen(), 0.0, Color::WHITE.with_alpha(0.3 * hump(since / 0.5)));
    }
    sparkles::burst(canvas, area.centre(), 170.0, 18, since / 1.1);
}

fn draw_level(canvas: &mut Canvas, area: Area, round: &Round, spare: f32) {
    let (level, news) = (round.level(), level_news(round, spare));
    let (words, tone) = if news.is_some() {
        (Msg::WhackNewLevel, Tone::GO)
    } else {
        (Msg::WhackLevel, Tone::PAPER)
    };
    let swell = news.filter(|_| !canvas.reduces_motion()).map_or(0.0, |since| {
        spring(since / 0.3) - ease_in((since - NEW_LEVEL_SECONDS) / 0.2 + 1.0)
    });
    canvas.element(Element::new("level", area).value(level.number()), |canvas| {
        canvas.scaled(area.centre(), Vec2::splat(1.0 + 0.12 * swell), |canvas| {
            let room = widgets::pill(canvas, area, tone);
            Label::new(
                canvas.words().with(words, &[("level", level.number())]),
                TextStyle::Body,
                tone,
            )
            .draw(canvas, room);
        });
    });
}

/// The whole sum stands under the question, where the child is looking already.
fn draw_correction(canvas: &mut Canvas, area: Area, round: &Round) {
    canvas.element(Element::status("feedback", area), |canvas| {
        canvas.rounded(area, RADIUS, Tone::LEAF.face);
        question::draw_solved(canvas, round.problem(), area.inset(SMALL_GAP, 1.0), Tone::LEAF);
    });
}

fn draw_feedback(canvas: &mut Canvas, area: Area, round: &Round, view: &BoardView) {
    let (words, icon, tone) = match (round.verdict(), round.missed(), view.cheers.last()) {
        (Some(verdict), ..) if !verdict.is_right => return,
        (None, [_, ..], _) => (canvas.words().get(Msg::MathsTryAgain), Art::IconAgain, Tone::PAPER),
        (_, [], None) => return,
        (_, [], Some(&Cheer { streak: streak @ DOUBLE_FROM_STREAK.., .. })) => (
            canvas.words().with(Msg::WhackStreak, &[("streak", streak)]),
            Art::IconFlame,
            Tone::SUN,
        ),
        _ => (canvas.words().get(Msg::WhackRight), Art::IconTick, Tone::LEAF),
    };
    canvas.element(Element::status("feedback", area), |canvas| {
        let room = widgets::pill(canvas, area, tone).inset(0.0, 1.0);
        widgets::icon_and_text(
            canvas,
            room,
            icon,
            Label::new(words, TextStyle::Heading, tone).lines(2),
        );
    });
}

/// The points float up from the top of the mole, clear of the signs of the moles that follow.
pub fn draw_cheers(canvas: &mut Canvas, layout: &Layout, view: &BoardView) {
    for (index, cheer) in view.cheers.iter().enumerate() {
        let burrow = layout.burrow(cheer.hole).area;
        let progress = canvas.seconds_since(cheer.since) / (0.6 * CHEER_SECONDS);
        if progress >= 1.0 {
            continue;
        }
        sparkles::burst(canvas, burrow.centre(), 0.8 * burrow.w, 12, (progress - 0.25) / 0.75);
        let lift = if canvas.reduces_motion() { 0.5 } else { ease_out(progress) };
        // In a narrow cell the burrow reaches beyond it, to keep its sign wide enough.
        let width = burrow.w.min(layout.cell(cheer.hole).w);
        let area = Area::around(burrow.at(0.5, 0.26 - 0.18 * lift), width, 40.0);
        // The points wait until the mallet has struck and the mole has gone.
        let grown = ease_out(canvas.unless_reduced(progress) * 6.0 - 1.8);
        let scale = Vec2::splat(grown - ease_in(5.0 * progress - 4.0));
        canvas.element(
            Element::new(format!("points.{index}"), area).role(Role::Decoration),
            |canvas| {
                let label =
                    Label::new(format!("+{}", cheer.points), TextStyle::Title, Tone::GOLD_TITLE);
                canvas.scaled(area.centre(), scale, |canvas| label.draw(canvas, area));
            },
        );
    }
}
