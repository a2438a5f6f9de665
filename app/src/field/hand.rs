//! The pointing hand, which teaches without words.

use crate::ui::motion::wave;
use crate::ui::{Area, Art, Canvas, Element};
use bevy::prelude::*;

const SIZE: f32 = 54.0;
/// Where the fingertip is in the picture.
const TIP: Vec2 = vec2(0.3, 0.08);

/// Points at the element with this id, if it has been drawn.
pub fn point_at(canvas: &mut Canvas, id: &str) {
    let Some(target) = canvas.elements.iter().find(|element| element.id.as_deref() == Some(id))
    else {
        return;
    };
    // Off centre, so that the target can still be seen.
    let tip = target.area.at(0.76, 0.5);
    let corner = tip - TIP * SIZE + vec2(0.0, 5.0 + 5.0 * wave(canvas.idle_seconds(), 0.8));
    canvas.element(Element::new("hand", Area::square(tip, 16.0)), |canvas| {
        canvas.picture(Art::EffectHand, Area::new(corner.x, corner.y, SIZE, SIZE));
    });
}
