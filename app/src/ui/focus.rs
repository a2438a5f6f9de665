//! The keyboard's focus. It shows after a key is pressed, and hides again on a touch.

use super::{Area, Canvas, Element, Focusable, motion, theme};
use bevy::input::keyboard::Key;
use bevy::prelude::*;

#[derive(Resource, Default)]
pub struct Focus {
    is_shown: bool,
    id: Option<String>,
}

impl Focus {
    pub fn hide(&mut self) {
        self.is_shown = false;
    }

    pub fn show_on(&mut self, element: &Element) {
        (self.is_shown, self.id) = (element.focusable != Focusable::No, element.id.clone());
    }

    pub fn centre(&self, canvas: &Canvas) -> Option<Vec2> {
        self.position(&canvas.elements).map(|at| canvas.elements[at].area.centre())
    }

    pub fn restart(&mut self) {
        self.id = None;
    }

    /// Where Space or Enter presses. A hidden focus only shows itself.
    pub fn press(&mut self, canvas: &Canvas) -> Option<Vec2> {
        let was_shown = std::mem::replace(&mut self.is_shown, true);
        self.centre(canvas).filter(|_| was_shown)
    }

    /// Tab goes round in order; an arrow goes to the nearest stop in its direction.
    pub fn steer(&mut self, canvas: &Canvas, key: &Key, is_shift_down: bool) {
        let direction = match key {
            Key::Tab => None,
            Key::ArrowLeft => Some(Vec2::NEG_X),
            Key::ArrowRight => Some(Vec2::X),
            Key::ArrowUp => Some(Vec2::NEG_Y),
            Key::ArrowDown => Some(Vec2::Y),
            _ => return,
        };
        let was_shown = std::mem::replace(&mut self.is_shown, true);
        let Some(at) = self.position(&canvas.elements).filter(|_| was_shown) else { return };
        let (before, after) = canvas.elements.split_at(at);
        let mut others =
            after[1..].iter().chain(before).filter(|other| other.focusable != Focusable::No);
        let leaves_grid =
            |other: &&Element| [after[0].focusable, other.focusable] != [Focusable::InGrid; 2];
        let next = match direction {
            None if is_shift_down => others.rfind(leaves_grid),
            None => others.find(leaves_grid),
            Some(direction) => others
                .filter_map(|other| {
                    Some((distance_along(direction, after[0].area, other.area)?, other))
                })
                .min_by(|a, b| a.0.total_cmp(&b.0))
                .map(|(_, nearest)| nearest),
        };
        self.id = next.unwrap_or(&after[0]).id.clone();
    }

    fn position(&self, elements: &[Element]) -> Option<usize> {
        let is_stop = |element: &Element| element.focusable != Focusable::No;
        (elements.iter().position(|element| is_stop(element) && element.id == self.id))
            .or_else(|| elements.iter().position(|element| element.focusable == Focusable::First))
            .or_else(|| elements.iter().position(is_stop))
    }
}

/// `None` if `to` does not lie in that direction. Straying sideways counts double.
fn distance_along(direction: Vec2, from: Area, to: Area) -> Option<f32> {
    let step = to.centre() - from.centre();
    let is_beyond =
        step.dot(direction) + 1.0 >= (from.size() + to.size()).dot(direction.abs()) / 2.0;
    is_beyond.then(|| step.dot(direction) + 2.0 * step.perp_dot(direction).abs())
}

/// Four brackets, dark on light, which show against any background.
pub fn draw(focus: Res<Focus>, mut canvas: ResMut<Canvas>) {
    let Some(at) = focus.position(&canvas.elements).filter(|_| focus.is_shown) else { return };
    canvas.elements[at].is_focused = true;
    let frame = canvas.elements[at].area.shrunk(motion::wave(canvas.idle_seconds(), 1.0) - 1.0);
    for (colour, thickness) in [(theme::INK, 10.0), (Color::WHITE, 5.0)] {
        for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
            for axis in [Vec2::X, Vec2::Y] {
                let arm = axis * 16.0;
                let size = arm + thickness;
                let centre = frame.at(corner.x, corner.y) + arm * (0.5 - corner);
                canvas.rounded(Area::around(centre, size.x, size.y), thickness, colour);
            }
        }
    }
}
