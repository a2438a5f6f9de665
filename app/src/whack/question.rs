//! A problem as the child sees it, open or solved.

use crate::ui::{Area, Art, Canvas, Label, Tone, dots, widgets};
use molehill_files::notation;
use molehill_rules::problem::Problem;

/// The id of the words above the question.
pub fn heading(problem: Problem) -> &'static str {
    match problem {
        Problem::Find(_) => "whack-ask-find",
        Problem::Count(_) => "whack-ask-count",
        Problem::MatchDots(_) => "whack-ask-dots",
        Problem::MissingTerm { .. } => "whack-ask-missing",
        Problem::Add(..)
        | Problem::AddThree(..)
        | Problem::Subtract(..)
        | Problem::Multiply(..)
        | Problem::Divide(..) => "whack-ask-sum",
    }
}

pub fn draw(canvas: &mut Canvas, problem: Problem, room: Area) {
    let Some(symbols) = notation::question(problem, canvas.language()) else {
        return draw_counters(canvas, problem.answer(), room.shrunk(3.0));
    };
    let label = Label::new(symbols, 72.0, Tone::PAPER);
    match problem {
        Problem::Find(_) | Problem::MatchDots(_) => {
            widgets::icon_and_text(canvas, room.at_most(room.w, 72.0), Art::IconSearch, label)
        }
        _ => label.draw(canvas, room.inset(4.0, 0.0)),
    }
}

/// The whole sum, or a number beside that many dots.
pub fn draw_solved(canvas: &mut Canvas, problem: Problem, room: Area, tone: Tone) {
    let label = |text: String| Label::new(text, 0.86 * room.h, tone);
    if let Some(sum) = notation::solved(problem, canvas.language()) {
        return label(sum).draw(canvas, room);
    }
    let [counters, number] = room.at_most(4.6 * room.h, room.h).columns([1.25, 1.0], 0.25 * room.h);
    draw_counters(canvas, problem.answer(), counters);
    label(format!("= {}", problem.answer())).left().draw(canvas, number);
}

fn draw_counters(canvas: &mut Canvas, count: u16, room: Area) {
    match count {
        ..=5 => dots::draw(canvas, count, room),
        _ => dots::draw_ten_frame(canvas, count, room),
    }
}
