//! Shows the canvas in a window, as tinted rectangles cut from a few textures.

mod bands;
mod glyphs;
mod hidden;
mod pages;
mod pass;
mod patch;
mod paths;
mod pictures;
mod pipeline;
mod quads;
mod scene;
mod snapshot;
mod still;
mod textures;

pub use bands::Bands;
pub use hidden::{in_front, leave_out};
pub use pass::Pass;
pub use pictures::shrink;
pub use quads::{Cutter, Drawing, Quad, Texture};
pub use scene::Scene;

use bevy::prelude::*;
use bevy::render::{MainWorld, RenderApp};

/// This is the system in `Update` that reads the canvas. Draw before it.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct ShowCanvas;

/// This says whether a frame has reached the window.
#[derive(Resource, Default)]
pub struct Visible(bool);

impl Visible {
    pub fn get(&self) -> bool {
        self.0
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Visible>().add_plugins((scene::plugin, pass::plugin));
    app.sub_app_mut(RenderApp).add_systems(ExtractSchedule, notice_when_visible);
}

fn notice_when_visible(pass: Res<Pass>, mut main_world: ResMut<MainWorld>) {
    main_world.resource_mut::<Visible>().0 = pass.has_drawn;
}
