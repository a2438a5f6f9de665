//! The screen on which a lesson is given and questions are asked.

use super::answers;
use super::session::Origin;
use crate::services::feedback::voice;
use crate::services::saves::Saves;
use crate::shared::menu;
use crate::shared::problems::panel::{self, Asked, Replay};
use crate::shared::problems::{Mode, Saying, Walk, question};
use crate::shared::scenery::land::{self, Land};
use crate::shared::scenery::mole::{Burrow, Look};
use crate::shared::scenery::underground;
use bevy::prelude::*;
use molehill_content::teaching;
use molehill_rules::dig::{Command, Dig, QUESTIONS, Stage};
use molehill_rules::problem::{Choice, Problem};
use molehill_ui::theme::{GAP, SMALL_GAP, TARGET};
use molehill_ui::{
    Area, Art, Audience, Button, Canvas, Element, Label, Msg, Role, TextStyle, Tone, widgets,
};

/// Four keys, or two answers, fit across this width.
const CONTROLS_WIDTH: f32 = 208.0;
/// Three rows of keys fit in this height.
const CONTROLS_HEIGHT: f32 = 156.0;
/// Typed digits take this share of the question's row.
const TYPED_SHARE: f32 = 0.4;

pub struct Layout {
    /// This is the top bar, between its two buttons.
    pub bar: Area,
    corner: Area,
    pub question: Area,
    pub panel: Area,
    pub controls: Area,
}

impl Layout {
    /// Draws the underground, Back, the board and its button for the voice.
    pub fn draw(canvas: &mut Canvas, land: &Land, problem: Problem, has_story: bool) -> Self {
        // Choices that are pictures need more room than numbers do.
        let growth = match problem.choice(problem.answer()) {
            Choice::Clock(_) | Choice::Purse(..) => 1.5,
            Choice::Dots(_) | Choice::Bead(_) => 1.0,
            choice if choice.is_picture() => 1.3,
            _ => 1.0,
        };
        let mut room = canvas.safe();
        let mut bar = room.cut_top(TARGET);
        room.cut_top(SMALL_GAP);
        let controls;
        if room.is_wide() {
            room = room.at_most(900.0, 500.0);
            controls = room
                .cut_right(growth * (0.27 * room.w).max(CONTROLS_WIDTH))
                .at_most(f32::INFINITY, growth * 280.0);
            room.cut_right(GAP);
        } else {
            room = room.at_most(520.0, 760.0);
            controls = room.cut_bottom(growth * (0.26 * room.h).max(CONTROLS_HEIGHT));
            room.cut_bottom(GAP);
        }
        underground::draw(canvas, land, &[bar, room, controls]);
        menu::draw_back_button(canvas, bar.cut_left(TARGET));
        let corner = bar.cut_right(TARGET);

        let mut panel = widgets::board(canvas, room);
        let share = if problem.skill().is_typed() { 1.0 - TYPED_SHARE } else { 1.0 };
        let needed =
            question::height(canvas, problem, has_story, share * (panel.w - TARGET - SMALL_GAP))
                .min(0.4 * panel.h);
        let mut question = panel.cut_top((0.21 * panel.h).clamp(56.0, 88.0).max(needed));
        panel.cut_top(SMALL_GAP);
        voice::draw_button(canvas, question.cut_right(TARGET).at_most(TARGET, TARGET));
        question.cut_right(SMALL_GAP);
        Self { bar: bar.inset(GAP, 0.0), corner, question, panel, controls }
    }

    pub fn draw_title(&self, canvas: &mut Canvas, title: String) {
        let label = Label::new(title, TextStyle::Heading, Tone::TITLE);
        let in_one_line = label.clone().at_least(TextStyle::Body.size());
        let fits = in_one_line.fits(canvas, self.bar.inset(GAP, 0.0));
        widgets::title(
            canvas,
            self.bar,
            if fits { in_one_line } else { label.lines(2).of_any_length() },
        );
    }

    /// Draws the buttons of a worked example: Again, and the one that leads on. That one does not
    /// stand out until the example `is_over`, or a child would press it at once.
    pub fn draw_example_buttons(&self, canvas: &mut Canvas, go: Button, words: Msg, is_over: bool) {
        let [go_area, again] = self.controls.at_most(320.0, 150.0).rows([1.3, 1.0], GAP);
        if is_over {
            go.primary().draw_labelled(canvas, go_area, Art::IconPlay, words);
        } else {
            let skip = go.primary().tone(Tone::SAND);
            skip.draw_labelled(
                canvas,
                go_area.at_most(go_area.w, again.h),
                Art::IconFast,
                Msg::LessonSkip,
            );
        }
        let replay = Button::new("again", Replay).tone(Tone::SKY);
        replay.draw_labelled(canvas, again, Art::IconAgain, Msg::LessonAgain);
        canvas.mark_as_next("go");
    }
}

pub fn draw(
    mut canvas: ResMut<Canvas>,
    mut walk: ResMut<Walk>,
    saves: Res<Saves>,
    origin: Res<Origin>,
) {
    let Some(dig) = &saves.child().dig else { return };
    let land = land::in_turn(0);
    canvas.on_back(origin.way_out(dig.plan()));
    draw_dig(&mut canvas, &mut walk, dig, land, |canvas, bar| draw_tunnel(canvas, land, bar, dig));
}

/// Draws the lesson or the open question. `draw_progress` fills the top bar while it is a question.
pub fn draw_dig(
    canvas: &mut Canvas,
    walk: &mut Walk,
    dig: &Dig,
    land: &Land,
    draw_progress: impl FnOnce(&mut Canvas, Area),
) {
    let (attempt, words) = (dig.attempt(), canvas.words().clone());
    let (problem, name) = (attempt.problem(), teaching::skill_name(words.locale(), dig.skill()));
    if dig.is_reminding() {
        canvas.on_back(Command::Go);
    }
    let has_story = dig.stage() == Stage::Try && attempt.missed().is_empty();
    let mut layout = Layout::draw(canvas, land, problem, has_story);
    if dig.stage() == Stage::Try {
        canvas.hidden_heading(name);
        draw_progress(canvas, layout.bar);
    } else {
        layout.draw_title(canvas, name);
    }
    if dig.stage() != Stage::Show {
        let lesson = Button::new("lesson", Command::ShowLesson).tone(Tone::SUN);
        lesson.draw_icon(canvas, layout.corner, Art::IconBook, Msg::Lesson);
    }
    let is_solved = attempt.solved_ms().is_some();
    let is_reached = match dig.stage() {
        Stage::Show => walk.show(problem, Mode::Worked(None)).is_at_answer(),
        _ => is_solved && !attempt.is_typed(),
    };
    let typed =
        attempt.is_typed().then(|| layout.question.cut_right(TYPED_SHARE * layout.question.w));
    question::draw_worked(canvas, problem, is_reached, has_story, layout.question);
    if let Some(area) = typed {
        answers::draw_typed(canvas, area, attempt);
    }

    let prompt = if is_solved {
        words.get(Msg::MathsCorrect)
    } else {
        teaching::spoken(words.locale(), problem)
    };
    canvas.set_prompt(Audience::Youngest, dig.finished(), prompt);
    let asked = Asked { problem, support: attempt.support(), missed: attempt.missed(), is_solved };
    match dig.stage() {
        Stage::Show => {
            let position = walk.show(problem, Mode::Worked(None));
            panel::draw_lesson(canvas, position, asked.support, layout.panel);
            return layout.draw_example_buttons(
                canvas,
                Button::new("go", Command::Go),
                Msg::LessonYourTurn,
                is_reached,
            );
        }
        Stage::Guide if is_solved || asked.missed.is_empty() => {
            let position = walk.show(problem, if is_solved { Mode::Solved } else { Mode::Guide });
            panel::draw_lesson(canvas, position, asked.support, layout.panel);
            if position.has_moves_left() {
                return draw_your_turn(canvas, layout.controls, position.saying);
            }
        }
        Stage::Guide | Stage::Try | Stage::Done => panel::draw(canvas, walk, asked, layout.panel),
    }
    answers::draw(canvas, layout.controls, attempt);
}

/// The answers wait until the moves are made, and meanwhile the mole looks on.
fn draw_your_turn(canvas: &mut Canvas, area: Area, saying: Saying) {
    let mut room = area.at_most(260.0, 200.0);
    let caption = room.cut_bottom(40.0);
    Burrow::within(room).draw_mole(canvas, Look::idle(Art::MolePawsRest, canvas.idle_seconds()));
    // While the question is read, the bubble has these words.
    if saying != Saying::Question {
        Label::new(Msg::LessonYourTurn, TextStyle::Heading, Tone::TITLE).draw(canvas, caption);
    }
}

/// Each question that is behind the child digs the tunnel on towards the chest.
pub fn draw_tunnel(canvas: &mut Canvas, land: &Land, bar: Area, dig: &Dig) {
    let dug = dig.finished() + u32::from(dig.attempt().solved_ms().is_some());
    let description =
        canvas.words().with(Msg::MathsSolved, &[("solved", dug), ("count", QUESTIONS)]);
    canvas.add(
        Element::new("progress", bar)
            .role(Role::Picture)
            .named(description)
            .value(dig.finished() + 1),
    );
    let share = canvas.animate("tunnel", dug as f32 / QUESTIONS as f32);
    underground::draw_tunnel(canvas, land, bar.at_most(520.0, bar.h), share);
}
