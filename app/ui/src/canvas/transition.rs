//! The screen that was left fades away over the new one, which is in its place and takes taps
//! from the first frame.

use crate::{Canvas, Mark, Shape, Viewport, motion};
use bevy::color::Color;
use std::sync::Arc;

const SECONDS: f32 = 0.18;

#[derive(Default)]
pub(crate) struct Transition {
    /// This is the last picture of the screen that was left, and the window that it was laid out for.
    left: Option<(Arc<[Mark]>, Viewport)>,
}

impl Transition {
    pub fn leave(&mut self, marks: &[Mark], viewport: Viewport) {
        // An earlier screen is dropped, so that quick taps pile nothing up.
        let own = marks.iter().filter(|mark| !matches!(mark.shape, Shape::Left { .. }));
        self.left = Some((own.cloned().collect(), viewport));
    }
}

impl Canvas {
    pub(super) fn draw_transition(&mut self) {
        let Some((marks, viewport)) = self.memory.transition.left.take() else { return };
        let opacity = 1.0 - motion::ease_out(self.since_entered() / SECONDS);
        if opacity <= 0.0 || marks.is_empty() || viewport != self.surroundings.viewport {
            return;
        }
        let shape = Shape::Left { marks: marks.clone(), area: self.screen() };
        self.faded(opacity, |canvas| canvas.mark(shape, Color::WHITE));
        self.memory.transition.left = Some((marks, viewport));
    }
}
