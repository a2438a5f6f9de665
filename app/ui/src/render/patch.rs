//! Pixels on their way to a texture. Decoding a screen's pictures takes longer than a frame, so
//! other threads work on them until the GPU needs them.

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, TaskPool};
use std::sync::{Arc, LazyLock};

type Draw = Box<dyn FnOnce() -> Vec<[u8; 4]> + Send>;

/// A patch is a part of a texture that the GPU has yet to be given.
pub struct Patch {
    pub place: URect,
    rgba: Arc<LazyLock<Vec<[u8; 4]>, Draw>>,
}

impl Patch {
    pub(super) fn new(place: URect, draw: impl FnOnce() -> Vec<[u8; 4]> + Send + 'static) -> Self {
        Self { place, rgba: Arc::new(LazyLock::new(Box::new(draw))) }
    }

    pub(super) fn draw_in_background(&self) {
        let rgba = Arc::clone(&self.rgba);
        AsyncComputeTaskPool::get_or_init(TaskPool::default)
            .spawn(async move { _ = LazyLock::force(&rgba) })
            .detach();
    }

    /// Draws the pixels, or waits for the thread that has begun to.
    pub fn rgba(&self) -> &[[u8; 4]] {
        &self.rgba
    }
}

/// This is a picture, a corner, a path or a glyph that has yet to be given a place.
pub struct Pixels {
    pub size: UVec2,
    /// This leads from a glyph's or a path's origin to the top left.
    pub offset: Vec2,
    pub draw: Draw,
    /// It takes longer to draw than a thread takes to wake.
    pub is_slow: bool,
}
