//! The screen that was left is drawn once into a texture, which then fades. Faded one by one, its
//! quads would show through each other.

use super::quads::Drawing;
use crate::Mark;
use bevy::prelude::*;
use std::sync::Arc;

/// From this many pixels to a unit, half of them do for a picture that is gone in a moment.
const DENSE: f32 = 2.5;

pub struct Snapshot {
    pub marks: Arc<[Mark]>,
    /// This is the texture's size.
    pub size: UVec2,
    /// There is none once the GPU has been given it.
    pub unsent: Option<Drawing>,
}

impl Snapshot {
    pub fn new(marks: Arc<[Mark]>, drawing: Drawing, pixels_a_unit: f32) -> Self {
        let share = if pixels_a_unit < DENSE { 1.0 } else { 0.5 };
        let size = (share * drawing.window).as_uvec2().max(UVec2::ONE);
        Self { marks, size, unsent: Some(drawing) }
    }
}
