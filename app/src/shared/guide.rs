//! The guide is a firefly who says what to do, and points at it when the child is stuck.

use super::hand;
use crate::base::clock::Clock;
use crate::base::frame::{Step, Stepping};
use crate::services::feedback::voice::Repeat;
use bevy::prelude::*;
use molehill_content::teaching;
use molehill_ui::motion::wave;
use molehill_ui::theme::{GAP, INK, RADIUS, SMALL_GAP, TARGET, TINY_GAP};
use molehill_ui::{
    Actions, Area, Art, Audience, Block, Canvas, Element, Focusable, Label, Msg, Text, TextStyle,
    Tone,
};
use std::time::Duration;

/// A child who has touched nothing for this long is shown the way. The app sleeps after 8 s.
const STUCK_AFTER_SECONDS: f32 = 6.0;

#[derive(Resource, Default)]
pub struct Guide {
    touched_at: Duration,
    /// The last thing that the child did was to ask for the words again.
    is_asked: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Calm,
    Cheering,
    Thinking,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Guide>().add_systems(Step, watch.in_set(Stepping::Act));
}

fn watch(actions: Res<Actions>, clock: Res<Clock>, mut guide: ResMut<Guide>) {
    if !actions.is_empty() {
        *guide = Guide { touched_at: clock.now, is_asked: actions.of::<Repeat>().next().is_some() };
    }
}

impl Guide {
    pub fn is_needed(&self, canvas: &Canvas) -> bool {
        let entered_at = canvas.surroundings().entered_at;
        let is_asked_here = self.is_asked && self.touched_at > entered_at;
        is_asked_here || canvas.seconds_since(self.touched_at.max(entered_at)) > STUCK_AFTER_SECONDS
    }

    /// Marks the next thing to press. A beginner is shown it at once, and others when they need it.
    pub fn lead_to(&self, canvas: &mut Canvas, id: &str, is_beginner: bool) {
        canvas.mark_as_next(id);
        if is_beginner || self.is_needed(canvas) {
            hand::point_at(canvas, id);
        }
    }
}

/// Sets the screen's prompt. Each line gets a full stop if it has none, so that the voice pauses.
pub fn speak(canvas: &mut Canvas, lines: impl IntoIterator<Item = String>) {
    canvas.set_prompt(Audience::Youngest, 0, sentences(lines));
}

pub fn sentences(lines: impl IntoIterator<Item = String>) -> String {
    let is_open = |line: &str| line.ends_with(char::is_alphanumeric);
    teaching::sentences(
        lines.into_iter().map(|line| if is_open(&line) { line + "." } else { line }),
    )
}

pub fn draw_firefly(canvas: &mut Canvas, area: Area, mood: Mood) {
    let seconds = canvas.idle_seconds();
    let art = match mood {
        Mood::Calm => [Art::GuideFly1, Art::GuideFly2][(seconds / 0.12) as usize % 2],
        Mood::Cheering => Art::GuideCheer,
        Mood::Thinking => Art::GuideThink,
    };
    canvas.picture(art, area.moved(0.0, 0.04 * area.h * wave(seconds, 1.5)));
}

/// Draws the firefly as a target. A tap makes it speak again, and point.
pub fn draw_button(canvas: &mut Canvas, area: Area, mood: Mood) {
    let element = Element::new("speak", area).named(Msg::JourneyGuide).on_lift(Repeat);
    canvas.add(element.focusable(Focusable::Yes));
    draw_firefly(canvas, area.shrunk(-0.08 * area.h), mood);
}

/// Makes the firefly with a speech bubble, whose element has this id.
pub fn saying(id: &'static str, words: impl Into<Text>, mood: Mood) -> Block<'static> {
    let words = words.into();
    let label = Label::new(words.clone(), TextStyle::Body, Tone::PAPER).full_size();
    let bubble =
        Block::text(label).padded(GAP, SMALL_GAP).framed(Vec2::ZERO, move |canvas, area, draw| {
            draw_bubble(canvas, area);
            canvas.element(Element::status(id, area), |canvas| draw(canvas, area));
        });
    let firefly = Block::custom(TARGET, move |canvas, area| {
        draw_button(canvas, area.at_most(TARGET, TARGET), mood)
    });
    Block::row(SMALL_GAP + TINY_GAP, [firefly.width(TARGET), bubble])
}

fn draw_bubble(canvas: &mut Canvas, area: Area) {
    let tail = |reach: f32| [vec2(3.0, -reach), vec2(3.0 - reach, 0.0), vec2(3.0, reach)];
    canvas.moved(area.at(0.0, 0.5), |canvas| canvas.polygon(tail(11.0), INK));
    canvas.rounded(area, RADIUS + TINY_GAP, INK);
    canvas.rounded(area.shrunk(TINY_GAP), RADIUS, Color::WHITE);
    canvas.moved(area.at(0.0, 0.5), |canvas| canvas.polygon(tail(8.0), Color::WHITE));
}
