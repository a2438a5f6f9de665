//! The mole's words in a lesson or in help: what is shown in its bubble, and what is spoken.

use super::walk::{Mode, Position, Saying};
use crate::shared::scenery::mole::{Burrow, Look};
use bevy::prelude::*;
use molehill_content::teaching;
use molehill_rules::problem::{Choice, Line, Problem, StepKind};
use molehill_ui::theme::{GAP, RADIUS, SMALL_GAP, TARGET, TINY_GAP};
use molehill_ui::{Area, Art, Audience, Canvas, Label, Msg, TextStyle, Tone, Words};

/// The mole stands beside its words where they are at least this wide.
const ROOM_FOR_MOLE: f32 = 270.0;
const ROOM_FOR_LARGE_WORDS: f32 = 380.0;

/// Returns the words that are shown. While the mole counts, the sentence before that stays.
fn shown_words(words: &Words, position: &Position) -> String {
    let (locale, steps) = (words.locale(), position.solution.steps());
    let step = match (position.saying, position.mode) {
        (Saying::Hint(given), _) | (Saying::Finished, Mode::Hint(given)) => {
            return teaching::hint(locale, position.problem, given);
        }
        (Saying::Question, Mode::Guide) => return words.get(Msg::LessonYourTurn),
        (Saying::Question, _) => return words.get(Msg::LessonWatch),
        (Saying::Finished, Mode::Guide) => return words.get(Msg::LessonPick),
        (Saying::Step(step) | Saying::Instruction(step) | Saying::Done(step), _) => step,
        (Saying::Nothing | Saying::Finished, _) => position.step,
    };
    let sentence =
        steps[..=step].iter().rfind(|step| step.kind != StepKind::Count).unwrap_or(&steps[0]);
    step_words(words, position.problem, sentence.line)
}

/// An answer that is a drawing is there to be seen, and its description would only confuse.
fn step_words(words: &Words, problem: Problem, line: Line) -> String {
    use Choice::*;
    match (line, problem.choice(problem.answer())) {
        (
            Line::Solved,
            Clock(_) | Purse(..) | Whole(_) | Bag(_) | Shape(_) | Solid(_) | Tile(..) | Half(_),
        ) => words.get(Msg::LessonThisOne),
        _ => teaching::line(words.locale(), problem, line),
    }
}

pub fn speak(canvas: &mut Canvas, position: &Position) {
    let (words, problem) = (canvas.words(), position.problem);
    let text = match (position.saying, position.mode) {
        (Saying::Nothing, _) => return,
        (Saying::Step(step), _) => step_words(words, problem, position.solution.steps()[step].line),
        (Saying::Hint(_), _) => {
            teaching::sentences([words.get(Msg::MathsTryAgain), shown_words(words, position)])
        }
        (Saying::Finished, Mode::Hint(_)) if position.told > 0 => {
            teaching::ask(words.locale(), problem)
        }
        (Saying::Question, _) | (Saying::Finished, Mode::Hint(_)) => {
            teaching::spoken(words.locale(), problem)
        }
        (Saying::Instruction(_) | Saying::Done(_) | Saying::Finished, _) => {
            shown_words(words, position)
        }
    };
    // The last words of a worked problem have been spoken already.
    let is_repeat = position.saying == Saying::Finished && matches!(position.mode, Mode::Worked(_));
    let text = teaching::for_voice(words.locale(), &text);
    canvas.set_prompt(Audience::Youngest, position.turn - u32::from(is_repeat), text);
}

fn label(text: String, width: f32) -> Label {
    let style = if width >= ROOM_FOR_LARGE_WORDS { TextStyle::Heading } else { TextStyle::Body };
    Label::new(text, style, Tone::SKY).lines(8)
}

/// Returns the places of the words and of the model. The words get the room that the longest of
/// them need, so that the model keeps its place.
pub fn split(canvas: &mut Canvas, position: &Position, mut area: Area) -> (Area, Area) {
    if area.w > 2.5 * area.h {
        let words = area.cut_right(0.4 * area.w);
        area.cut_right(SMALL_GAP);
        return (words, area);
    }
    let (words, problem) = (canvas.words().clone(), position.problem);
    let hint = match position.mode {
        Mode::Hint(given) | Mode::Worked(Some(given)) => {
            Some(teaching::hint(words.locale(), problem, given))
        }
        _ => None,
    };
    let lines = position.solution.steps().iter().map(|step| step_words(&words, problem, step.line));
    let width = text_room(Area { h: TARGET, ..area }).w;
    let needed =
        lines.chain(hint).map(|text| label(text, width).height(canvas, width)).fold(0.0, f32::max);
    let words = area.cut_top((needed + GAP).min(0.38 * area.h).max(TARGET));
    area.cut_top(SMALL_GAP);
    (words, area)
}

fn text_room(mut area: Area) -> Area {
    if area.w >= ROOM_FOR_MOLE {
        area.cut_left(TARGET + TINY_GAP);
    }
    area.inset(SMALL_GAP + TINY_GAP, TINY_GAP)
}

pub fn draw_words(canvas: &mut Canvas, position: &Position, mut area: Area) {
    let words = shown_words(canvas.words(), position);
    let look = Look::idle(Art::MolePawsPoint, canvas.idle_seconds());
    // Beside the model there is no width for the mole, but there may be height.
    let mut above = area;
    let below = above.cut_bottom(0.4 * area.h);
    let has_room_below =
        below.h >= TARGET && label(words.clone(), above.w).fits(canvas, text_room(above));
    if area.w < ROOM_FOR_MOLE && has_room_below {
        Burrow::within(below).draw_mole(canvas, look);
        area = above;
    }
    let room = text_room(area);
    let bubble = room.inset(-SMALL_GAP - TINY_GAP, -TINY_GAP);
    if area.w >= ROOM_FOR_MOLE {
        let mole = Area::around(
            area.at(0.0, 0.5) + vec2(TARGET / 2.0 - 3.0, 0.0),
            TARGET + 6.0,
            TARGET + 6.0,
        );
        Burrow::within(mole).draw_mole(canvas, look);
        let tail = [vec2(1.0, -7.0), vec2(-7.0, 0.0), vec2(1.0, 7.0)];
        canvas
            .polygon(tail.map(|corner| bubble.at(0.0, 0.5) + corner), Tone::SKY.face.lighter(0.08));
    }
    canvas.rounded(bubble, RADIUS, Tone::SKY.face.lighter(0.08));
    label(words, room.w).draw(canvas, room);
}
