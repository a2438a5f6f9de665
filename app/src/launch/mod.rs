//! Puts the app together.

mod allocator;
mod engine;
#[cfg(any(target_os = "android", target_os = "linux"))]
mod graphics;
#[cfg(any(target_os = "android", target_os = "ios"))]
mod phones;
#[cfg(not(any(target_os = "android", target_os = "ios", target_family = "wasm")))]
pub mod qa;
#[cfg(target_family = "wasm")]
mod web;

use crate::base::frame::{self, Mode, RunFrames};
use crate::base::seeds::{Seeds, any_seed};
use crate::platform::Device;
use crate::platform::background::Work;
use crate::services::feedback;
use crate::services::saves::Saves;
use crate::{base, games, menus, platform, services, shared};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use molehill_store::Store;
use molehill_ui::render::{self, ShowCanvas};
use std::path::PathBuf;

pub struct Launch {
    pub device: Device,
    pub window: Window,
    pub mode: Mode,
    /// This makes every game's questions repeatable.
    pub seed: Option<u64>,
    /// This file remembers which graphics API works. `None` leaves the choice to the engine.
    pub graphics_notes: Option<PathBuf>,
}

impl Launch {
    #[cfg(any(target_os = "android", target_os = "ios", target_family = "wasm"))]
    pub fn live(device: Device, window: Window) -> Self {
        Self { device, window, mode: Mode::Live, seed: None, graphics_notes: None }
    }

    pub fn build(self) -> App {
        allocator::return_large_blocks();
        // The save is read while the engine starts.
        let storage = self.device.storage();
        let opening = Work::start(move || Store::open(storage));
        let mut app = App::new();
        let windows = WindowPlugin { primary_window: Some(self.window), ..default() };
        if self.mode == Mode::Headless {
            app.add_plugins((LogPlugin::default(), windows));
        } else {
            engine::add(&mut app, windows, self.graphics_notes);
        }
        app.insert_resource(Saves::new(opening.finish().expect("opening the save has panicked")))
            .insert_resource(self.device)
            .insert_resource(self.mode)
            .insert_resource(Seeds(self.seed.unwrap_or_else(any_seed)))
            .add_plugins((base::plugin, platform::plugin, services::plugin))
            .add_plugins((shared::plugin, games::plugin, menus::plugin));
        if self.mode != Mode::Headless {
            app.add_plugins((render::plugin, feedback::speaker::plugin))
                .configure_sets(Update, ShowCanvas.after(RunFrames));
        }
        if self.mode == Mode::Live {
            app.add_systems(Update, frame::run_in_real_time.in_set(RunFrames));
            #[cfg(not(target_family = "wasm"))]
            app.add_systems(Update, engine::rest_when_asleep.after(RunFrames));
        }
        frame::run_on_one_thread(&mut app);
        app
    }
}
