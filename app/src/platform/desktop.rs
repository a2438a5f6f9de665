//! Linux, macOS and Windows, where the command line stands in for a phone's own facts.

use super::{Haptic, Insets, Platform};
use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use molehill_files::locale::Language;
use std::path::PathBuf;

pub struct Desktop {
    save_folder: PathBuf,
    language: Language,
    insets: Insets,
}

impl Desktop {
    pub fn new(save_folder: Option<PathBuf>, language: Option<Language>, insets: Insets) -> Self {
        let usual_folder =
            || Some(directories::ProjectDirs::from("", "", "Molehill")?.data_dir().into());
        let system_language = || Language::best_for(&sys_locale::get_locales().collect::<Vec<_>>());
        Self {
            save_folder: save_folder
                .or_else(usual_folder)
                .unwrap_or_else(|| "molehill-data".into()),
            language: language.unwrap_or_else(system_language),
            insets,
        }
    }
}

impl Platform for Desktop {
    fn save_folder(&self) -> PathBuf {
        self.save_folder.clone()
    }

    fn language(&self) -> Language {
        self.language
    }

    fn insets(&self) -> Insets {
        self.insets
    }

    fn prefers_reduced_motion(&self) -> bool {
        false
    }

    fn vibrate(&self, _: Haptic) -> bool {
        false
    }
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
