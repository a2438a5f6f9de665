//! What stands beside a question: its picture, the help after a miss, or a lesson.

use super::bubble::{draw_words, speak, split};
use super::paint::{self, Change, Drag};
use super::scene::{Scene, bounds};
use super::walk::{AskForPicture, Mode, PADDING, Position, Saying, Touch, Walk};
use crate::shared::hand;
use crate::shared::scenery::mole::{Burrow, Look};
use bevy::prelude::*;
use molehill_content::teaching;
use molehill_rules::learning::Support;
use molehill_rules::problem::model::{Figure, Model};
use molehill_rules::problem::{Problem, Skill, Strand};
use molehill_ui::motion::wave;
use molehill_ui::theme::{GAP, RADIUS, SMALL_GAP, TARGET};
use molehill_ui::{
    Area, Art, Button, Canvas, Element, Focusable, Label, Msg, Role, TextStyle, Tone, Words,
};
use std::f32::consts::FRAC_PI_2;

pub use super::walk::Replay;

/// The hand points at the next move once the child has waited this long.
const HAND_AFTER_SECONDS: f32 = 2.5;
const TOOL: &str = "tool.0";

/// This is an open question, and how far the child has come with it.
#[derive(Clone, Copy)]
pub struct Asked<'a> {
    pub problem: Problem,
    pub support: Support,
    /// These are the wrong answers so far, with the latest last.
    pub missed: &'a [u16],
    pub is_solved: bool,
}

/// Draws the help after a miss, and otherwise the picture or a way to ask for it. Call it after the
/// screen has set its prompt, since the mole's words take that one's place.
pub fn draw(canvas: &mut Canvas, walk: &mut Walk, asked: Asked, area: Area) {
    let Asked { problem, support, .. } = asked;
    let has_picture = (support != Support::Digits && speaks_for_itself(problem))
        || problem.question().needs_picture
        || walk.is_asked_for(problem);
    match *asked.missed {
        [] if !has_picture => draw_offer(canvas, asked, area),
        _ if asked.is_solved => {
            draw_picture(canvas, walk.show(problem, Mode::Solved), support, area)
        }
        [] => draw_picture(canvas, walk.show(problem, Mode::Picture), support, area),
        [given] => draw_help(canvas, walk.show(problem, Mode::Hint(given)), support, area),
        [.., given] => {
            draw_help(canvas, walk.show(problem, Mode::Worked(Some(given))), support, area)
        }
    }
}

/// Returns whether the first picture of a solution helps without its words. Where the choices are
/// what is looked at, one more picture would be taken for the thing to match.
fn speaks_for_itself(problem: Problem) -> bool {
    match problem {
        Problem::Find(_) | Problem::LargestFraction(_) => false,
        _ => !problem.choice(problem.answer()).is_picture(),
    }
}

/// Draws the mole with a button that brings out the picture.
fn draw_offer(canvas: &mut Canvas, asked: Asked, area: Area) {
    let [mole, button] = area.at_most(270.0, 150.0).columns([1.0, 1.0], GAP);
    let seconds = canvas.idle_seconds();
    let look = if asked.is_solved {
        Look::new(Art::MoleFaceJoy, Art::MolePawsCheer).bouncing(seconds, 0.5)
    } else {
        Look::idle(Art::MolePawsRest, seconds)
    };
    Burrow::within(mole).draw_mole(canvas, look);
    let show = Button::new("show", AskForPicture(asked.problem)).enabled(!asked.is_solved);
    let place = Area::around(button.centre(), button.w.min(112.0), area.h.clamp(TARGET, 76.0));
    show.draw_captioned(canvas, place, Art::IconBulb, Msg::DigShow);
}

fn draw_picture(canvas: &mut Canvas, position: &Position, support: Support, area: Area) {
    let mut element = picture_element("picture", canvas.words(), position, area);
    if position.mode == Mode::Picture && area.size().min_element() >= TARGET {
        element = element.on_drop(Touch(area)).focusable(Focusable::Yes);
    }
    let mut handle = None;
    canvas
        .element(element, |canvas| handle = draw_model(canvas, position, support, area, "picture"));
    // A child who has asked for the picture may not know that it can be moved.
    let is_untouched = position.saying == Saying::Step(0) && canvas.drag_on("picture").is_none();
    if let Some((_, tip)) = handle.filter(|_| is_untouched) {
        hand::point_to(canvas, tip);
    }
    speak(canvas, position);
}

/// Draws the mole's words and the model as one element, which a tap hurries on or plays again.
pub fn draw_help(canvas: &mut Canvas, position: &Position, support: Support, area: Area) {
    let (words, model) = split(canvas, position, area);
    let element = Element::new("help", area).kind(kind_of(position)).on_lift(Touch(model));
    canvas.element(element.focusable(Focusable::Yes), |canvas| {
        draw_words(canvas, position, words);
        draw_model(canvas, position, support, model, "help");
    });
    speak(canvas, position);
}

/// Draws a solved problem's picture, with its answer beside it.
pub fn draw_revealed(canvas: &mut Canvas, problem: Problem, id: &str, area: Area) {
    let position = Position::new(problem, Mode::Solved);
    let mut model = area;
    let chip = model.cut_right((0.24 * area.w).max(72.0)).at_most(96.0, 40.0);
    let step = &position.solution.steps()[position.step];
    let scene =
        Scene::of(step, model.inset(SMALL_GAP, 0.0), Support::Model, canvas.words().locale());
    canvas.element(picture_element(id, canvas.words(), &position, area), |canvas| {
        paint::draw_still(canvas, &scene);
        canvas.rounded(chip, RADIUS, Tone::SUN.face);
        Label::new(format!("= {}", problem.answer()), TextStyle::Heading, Tone::SUN)
            .draw(canvas, chip);
    });
}

/// Draws a lesson's words and model. In a guided problem, what is to be moved next takes touches.
pub fn draw_lesson(canvas: &mut Canvas, position: &Position, support: Support, area: Area) {
    let (words, model) = split(canvas, position, area);
    canvas.element(Element::new("words", words), |canvas| draw_words(canvas, position, words));
    let picture = Element::unlisted(Role::Picture, model).named(describe(canvas.words(), position));
    let takes_answers = position.mode == Mode::Guide
        && !position.has_moves_left()
        && shows_choices(canvas.words(), position);
    canvas.add(if takes_answers {
        picture_element("picture", canvas.words(), position, model).on_lift(Touch(model))
    } else {
        picture
    });
    let handle = draw_model(canvas, position, support, model, TOOL);
    speak(canvas, position);
    let Some((handle, tip)) = handle else { return };
    let size = handle.size().max(Vec2::splat(TARGET + GAP)).min(model.size());
    let centre = handle
        .centre()
        .clamp(model.at(0.0, 0.0) + size / 2.0 - 0.01, model.at(1.0, 1.0) - size / 2.0 + 0.01);
    let tool = Element::new(TOOL, Area::around(centre, size.x, size.y)).named(Msg::LessonMove);
    canvas.add(tool.on_drop(Touch(model)).focusable(Focusable::First));
    canvas.mark_as_next(TOOL);
    if position.since_said.as_secs_f32() > HAND_AFTER_SECONDS && canvas.drag_on(TOOL).is_none() {
        hand::point_to(canvas, tip);
    }
}

/// Returns the area that the next move is made in, and a point on it for the hand.
fn draw_model(
    canvas: &mut Canvas,
    position: &Position,
    support: Support,
    area: Area,
    id: &str,
) -> Option<(Area, Vec2)> {
    // Fruit would not match the dots among the choices, and a plum is lighter than an apple.
    let is_plain =
        position.problem.is_answered_in_dots() || position.problem.skill() == Skill::EqualSign;
    let support = if is_plain { Support::Model } else { support };
    let words = canvas.words().clone();
    let scene_of = |step: usize| {
        Scene::of(&position.solution.steps()[step], area.shrunk(PADDING), support, words.locale())
    };
    let (from, scene, next) =
        (scene_of(position.from), scene_of(position.step), position.next_move().map(scene_of));
    let handle = next.as_ref().and_then(|next| {
        let due = paint::handle(&scene, next)?;
        let countable = position.solution.countable_after(position.step).into_iter();
        let others = countable.filter_map(|it| scene.find(("counter", it))).map(|piece| piece.area);
        Some((bounds(others.chain(paint::as_good(&scene, next)).chain([due]))?, due))
    });
    let seconds = canvas.unless_reduced(position.since_move.as_secs_f32());
    let drag = next.as_ref().zip(canvas.drag_on(id)).map(|(next, stroke)| Drag { next, stroke });
    let is_waiting = position.mode == Mode::Guide && drag.is_none() && seconds > 0.7;
    paint::draw(canvas, &scene, &Change { from: &from, seconds, stroke: position.stroke }, drag);
    if let Some((_, due)) = handle.filter(|_| is_waiting) {
        draw_beacon(canvas, due);
    }
    handle.map(|(all, due)| (all, due.at(0.6, 0.65)))
}

fn shows_choices(words: &Words, position: &Position) -> bool {
    let scene = Scene::of(
        &position.solution.steps()[position.step],
        Area::default(),
        Support::Model,
        words.locale(),
    );
    scene.pieces.iter().any(|piece| piece.choice.is_some())
}

/// Draws four corners that breathe around what is to be touched. A whole frame would hide the
/// marks of a ruler or a number line.
fn draw_beacon(canvas: &mut Canvas, area: Area) {
    const CURVE: f32 = 7.0;
    const ARM: f32 = 4.0;
    let centres = area.shrunk(CURVE - 5.0 - 1.5 * wave(canvas.idle_seconds(), 1.0));
    for (quarter, (x, y)) in (0..4).zip([(1.0, 1.0), (0.0, 1.0), (0.0, 0.0), (1.0, 0.0)]) {
        let towards = |share: f32| Vec2::from_angle(FRAC_PI_2 * (quarter as f32 + share));
        let mut corner = vec![CURVE * towards(0.0) - ARM * towards(1.0)];
        corner.extend((0..=10).map(|tenth| CURVE * towards(tenth as f32 / 10.0)));
        corner.push(CURVE * towards(1.0) - ARM * towards(0.0));
        canvas.moved(centres.at(x, y), |canvas| {
            canvas.line(corner.clone(), 6.0, Color::WHITE);
            canvas.line(corner, 3.5, Tone::BERRY.face);
        });
    }
}

fn kind_of(position: &Position) -> &'static str {
    match position.solution.steps()[position.step].model {
        Model::Groups(_) => "counters",
        Model::Blocks(_) => "blocks",
        Model::Array(_) => "array",
        Model::NumberLine(_) => "number-line",
        Model::Track(_) => "track",
        Model::Beads(_) => "beads",
        Model::HundredSquare(_) => "hundred-square",
        Model::Stage(_) | Model::Trail(_) => "story",
        Model::Bars(_) => "bars",
        Model::Wholes(_) => "fractions",
        Model::Bags(_) => "bags",
        Model::Lengths(_) | Model::Springs(_) | Model::Estimate(_) | Model::Scales(_) => "measure",
        Model::Clocks(_) => "clock",
        Model::Money(_) => "money",
        Model::Outline(_) | Model::Likeness(_) | Model::Faces(_) => "shape",
        Model::Around(_) => "positions",
        Model::Bed(_) | Model::Mirror(_) | Model::Puzzle(_) => "grid",
        Model::Chart(_) => "chart",
    }
}

fn picture_element(id: &str, words: &Words, position: &Position, area: Area) -> Element {
    Element::picture(id, area, describe(words, position)).kind(kind_of(position))
}

fn describe(words: &Words, position: &Position) -> String {
    let figure = position.solution.steps()[position.step].model.figure();
    let is_to_count = position.problem.skill().strand() == Strand::Counting
        && matches!(figure, Figure::TenFrame { .. } | Figure::Scattered { .. })
        && position.problem.question().needs_picture;
    if is_to_count {
        super::question::dots_by_ear(words, position.problem.answer())
    } else {
        teaching::figure(words.locale(), &figure)
    }
}
