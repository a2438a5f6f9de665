//! The pointing hand, which teaches without words.

use bevy::prelude::*;
use molehill_ui::motion::wave;
use molehill_ui::{Area, Art, Canvas, Element, Focusable, Role};
use std::f32::consts::PI;

const SIZE: f32 = 54.0;
/// The fingertip rests this far inside its target.
const EDGE: f32 = 12.0;
/// The fingertip is at these shares of the picture's width and height.
const TIP: Vec2 = vec2(0.3, 0.08);

/// Points at the edge of the element with this id, if it has been drawn. The hand comes from the
/// side that has room, so that it covers neither the target nor the button beneath it.
pub fn point_at(canvas: &mut Canvas, id: &str) {
    let Some(target) = canvas.find(id).map(|element| element.area) else { return };
    let tip = target.at(0.6, 1.0) - vec2(0.0, EDGE);
    let palm = Area::square(tip + vec2(0.0, 0.7 * SIZE), 0.3 * SIZE);
    let is_under_palm = |other: &Element| {
        other.role == Role::Button
            && other.focusable != Focusable::InGrid
            && other.area.touches(&[palm])
    };
    let has_room_above = target.y - SIZE >= canvas.safe().y;
    if target.bottom() + SIZE > canvas.safe().bottom()
        || (has_room_above && canvas.elements().iter().any(is_under_palm))
    {
        point_down_at(canvas, id);
    } else {
        draw(canvas, tip, 0.0);
    }
}

/// Points from above, to leave clear what stands below.
pub fn point_down_at(canvas: &mut Canvas, id: &str) {
    if let Some(target) = canvas.find(id) {
        draw(canvas, target.area.at(0.8, 0.0) + vec2(0.0, EDGE), PI);
    }
}

pub fn point_to(canvas: &mut Canvas, tip: Vec2) {
    draw(canvas, tip, 0.0);
}

fn draw(canvas: &mut Canvas, tip: Vec2, turn: f32) {
    let corner = tip - TIP * SIZE + vec2(0.0, 5.0 + 5.0 * wave(canvas.idle_seconds(), 0.8));
    canvas.element(
        Element::new("hand", Area::square(tip, 16.0)).role(Role::Decoration),
        |canvas| {
            canvas.turned(tip, turn, |canvas| {
                canvas.picture(Art::EffectHand, Area::new(corner.x, corner.y, SIZE, SIZE))
            });
        },
    );
}
