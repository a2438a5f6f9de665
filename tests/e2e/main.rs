//! End-to-end tests. They run the real binary and play it through the QA interface.

#[path = "../harness/mod.rs"]
mod harness;

mod access;
mod family;
mod garden;
#[cfg(target_os = "linux")]
mod graphics;
mod homework;
mod interface;
mod journey;
mod keyboard;
mod kills;
mod large_text;
mod layout;
mod learning;
mod lessons;
mod lifecycle;
#[cfg(target_os = "linux")]
mod live;
mod maths;
mod monkey;
mod packs;
mod quiz;
#[cfg(target_os = "linux")]
mod readme_picture;
mod saves;
#[cfg(target_os = "linux")]
mod screen_reader;
mod settings;
#[cfg(target_os = "linux")]
mod sound;
mod structure;
mod system;
mod teachers_page;
mod teaching;
mod touch;
mod tour;
mod whack;
#[cfg(target_os = "linux")]
mod window;

use harness::app::{App, DEVICES, LANGUAGES, molehill};
use harness::screen::{Element, Screen};

/// Returns a first launch, at the first question of a round on Easy.
fn playing(arguments: &str) -> App {
    let mut app = App::new(arguments);
    app.start_whack("easy");
    app
}

/// Returns a number from the environment, for a longer run than the usual.
fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().expect(name))
}
