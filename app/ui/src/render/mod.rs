//! Shows the canvas in a window. Everything is a sprite under one camera, with no custom shader,
//! which is the path that gives phone drivers the least trouble.

mod bands;
mod glyphs;
mod hidden;
mod pages;
mod patch;
mod paths;
mod pictures;
mod quads;
mod sprites;
mod still;

pub use bands::Bands;
pub use hidden::{in_front, leave_out};
pub use pictures::shrink;
pub use quads::{Cutter, Quad, Texture};

use crate::theme;
use bevy::prelude::*;
use bevy::render::render_resource::{CachedPipelineState, PipelineCache, PipelineDescriptor};
use bevy::render::{Extract, RenderApp};
use std::sync::atomic::{AtomicBool, Ordering};

/// This is the system in `Update` that reads the canvas. Draw before it.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct ShowCanvas;

/// This says whether the shaders have compiled, so that what is drawn can be seen.
#[derive(Resource, Default)]
pub struct Visible(AtomicBool);

impl Visible {
    pub fn get(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(ClearColor(theme::GRASS))
        .init_resource::<Visible>()
        .add_plugins(sprites::plugin);
    // Multisampling crashes some phones, and the art has soft edges of its own.
    app.world_mut().spawn((Camera2d, Msaa::Off));
    app.sub_app_mut(RenderApp).add_systems(ExtractSchedule, notice_when_visible);
}

fn notice_when_visible(cache: Res<PipelineCache>, visible: Extract<Res<Visible>>) {
    if !visible.get() && can_draw(&cache) {
        visible.0.store(true, Ordering::Relaxed);
    }
}

/// Only the pipelines that draw count. Where there are no compute shaders, one of Bevy's waits for
/// ever.
pub fn can_draw(cache: &PipelineCache) -> bool {
    let drawing = || {
        let all = cache.pipelines();
        all.filter(|it| matches!(it.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_)))
    };
    drawing().count() > 0 && drawing().all(|it| matches!(it.state, CachedPipelineState::Ok(_)))
}
