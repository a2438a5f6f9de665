//! Linux, macOS and Windows, where the command line stands in for a phone's own facts.

use super::{Facts, Haptic, Platform};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use molehill_files::locale::Language;
use std::path::PathBuf;

pub struct Desktop {
    pub save_folder: PathBuf,
    pub facts: Facts,
    /// What a phone would have been asked to do, for the QA driver to report.
    pub keeps_screen_on: bool,
    pub was_asked_to_leave: bool,
}

impl Platform for Desktop {
    fn save_folder(&self) -> PathBuf {
        self.save_folder.clone()
    }

    fn facts(&self) -> Facts {
        self.facts
    }

    /// There is no motor, which `facts` says.
    fn vibrate(&self, _: Haptic) {}

    fn keep_screen_on(&mut self, is_on: bool) {
        self.keeps_screen_on = is_on;
    }

    fn leave(&mut self) {
        self.was_asked_to_leave = true;
    }
}

pub fn usual_save_folder() -> PathBuf {
    let folders = directories::ProjectDirs::from("", "", "Molehill");
    folders.map_or_else(|| "molehill-data".into(), |folders| folders.data_dir().into())
}

pub fn system_language() -> Language {
    Language::best_for(&sys_locale::get_locales().collect::<Vec<_>>())
}

/// Asked beforehand, because the engine panics when it finds none.
pub fn has_display() -> bool {
    !cfg!(target_os = "linux") || std::env::var_os("DISPLAY").is_some_and(|name| !name.is_empty())
}

pub fn set_window_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    const PIXELS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/icon.rgba"));
    for WindowCreated { window } in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(*window) {
                window
                    .set_window_icon(winit::window::Icon::from_rgba(PIXELS.into(), 128, 128).ok());
            }
        });
    }
}
