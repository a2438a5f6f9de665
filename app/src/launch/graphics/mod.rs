//! Opens the GPU on Android, and on Linux so that the same path can be tested. Vulkan comes first,
//! and OpenGL ES stands in where its driver is missing, refuses a device or has never drawn.

mod device;
mod starts;

use bevy::prelude::*;
use bevy::render::settings::Backends;
use molehill_ui::render::Visible;
use starts::Starts;
use std::path::PathBuf;

/// A driver has done its whole job once this many frames have been shown.
const PROVING_FRAMES: u32 = 3;

/// It takes the place of the engine's `RenderPlugin`.
pub struct GraphicsPlugin {
    /// The starts that never drew are counted in this file.
    pub notes: PathBuf,
}

impl Plugin for GraphicsPlugin {
    fn build(&self, app: &mut App) {
        let starts = Starts::count_one_more(self.notes.clone());
        let order = Backends::from_env().map_or(starts.order().to_vec(), |asked| vec![asked]);
        let open = |backends| {
            let opened = device::open(app, backends);
            opened.inspect_err(|fault| warn!("{backends:?} cannot be used: {fault}")).ok()
        };
        let Some(renderer) = order.into_iter().find_map(open) else {
            error!("there is no working graphics driver: Molehill needs Vulkan or OpenGL ES 3");
            std::process::exit(1);
        };
        let note_first_picture = move |visible: Res<Visible>, mut frames: Local<u32>| {
            *frames = frames.saturating_add(visible.get().into());
            if *frames == PROVING_FRAMES {
                starts.note_success();
            }
        };
        app.add_plugins(renderer).add_systems(Last, note_first_picture);
    }
}
