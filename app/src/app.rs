//! Puts the app together.

use crate::platform::Device;
use crate::{feedback, frame, presence, render, saves, screens, ui, whack};
use bevy::log::LogPlugin;
use bevy::prelude::*;
use std::hash::{BuildHasher, RandomState};

pub struct Launch {
    pub device: Device,
    pub window: Window,
    /// Makes every game's questions repeatable.
    pub seed: Option<u64>,
    /// Lay out, take input and save, but neither draw nor play sound.
    pub headless: bool,
}

/// Hands each new game its own seed.
#[derive(Resource)]
pub struct Seeds(u64);

impl Seeds {
    pub fn take(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        self.0
    }
}

pub fn build(launch: Launch) -> App {
    let mut app = App::new();
    let windows = WindowPlugin { primary_window: Some(launch.window), ..default() };
    if launch.headless {
        app.add_plugins((LogPlugin::default(), windows));
    } else {
        app.add_plugins(render::engine().set(windows));
    }
    app.insert_resource(launch.device)
        .insert_resource(Seeds(launch.seed.unwrap_or_else(|| RandomState::new().hash_one(()))))
        .add_plugins((frame::plugin, presence::plugin, saves::plugin, ui::plugin, feedback::plugin))
        .add_plugins((screens::plugin, whack::plugin));
    if !launch.headless {
        app.add_plugins((render::plugin, feedback::speaker::plugin));
    }
    app
}
