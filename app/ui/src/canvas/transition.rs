//! The screen that was left fades away over the new one, which is in its place and takes taps
//! from the first frame.

use crate::{Canvas, Mark, Viewport, motion, theme};

const SECONDS: f32 = 0.18;

#[derive(Default)]
pub(crate) struct Transition {
    /// This is the last picture of the screen that was left, and the window that it was laid out for.
    left: Option<(Vec<Mark>, Viewport)>,
}

impl Transition {
    pub fn leave(&mut self, marks: &[Mark], viewport: Viewport) {
        // What was itself fading is dropped, so that quick taps pile nothing up.
        let solid = marks.iter().filter(|mark| mark.opacity >= 1.0);
        self.left = Some((solid.cloned().collect(), viewport));
    }
}

impl Canvas {
    pub(super) fn draw_transition(&mut self) {
        let Some((marks, viewport)) = self.memory.transition.left.take() else { return };
        let opacity = 1.0 - motion::ease_out(self.since_entered() / SECONDS);
        if opacity <= 0.0 || marks.is_empty() || viewport != self.surroundings.viewport {
            return;
        }
        // The window is cleared to this colour, so no screen paints it.
        self.faded(opacity, |canvas| canvas.rounded(canvas.screen(), 0.0, theme::GRASS));
        self.painter.marks.extend(marks.iter().map(|mark| Mark { opacity, ..mark.clone() }));
        self.memory.transition.left = Some((marks, viewport));
    }
}
