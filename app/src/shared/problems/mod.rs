//! Problems on the screen: their questions, their picture models, and the help after a miss.
//!
//! A file in `models` lays out one model as a `Scene` of pieces. `paint` moves the pieces from one scene to
//! the next, `looks` draws each, and `Walk` goes through a solution's steps by the clock or by the child's touch.

mod bubble;
mod looks;
mod models;
mod paint;
pub mod panel;
pub mod question;
mod scene;
mod touch;
mod walk;

pub use walk::{Mode, Saying, Walk};

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(walk::plugin);
}
