//! End-to-end tests. They run the real binary and play it through the QA interface.

#[path = "../harness/mod.rs"]
mod harness;

mod interface;
mod keyboard;
mod layout;
mod lifecycle;
mod maths;
mod quiz;
mod saves;
mod settings;
mod system;
mod touch;
mod tour;
mod whack;
#[cfg(target_os = "linux")]
mod window;

use harness::app::{App, DEVICES, LANGUAGES, molehill};
use harness::screen::{Element, Screen};

/// A first launch, at the first question of a round on Easy.
fn playing(arguments: &str) -> App {
    let mut app = App::new(arguments);
    app.start_whack("easy");
    app
}
