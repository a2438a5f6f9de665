//! Molehill: learning games for children. This crate draws the rules' state and sends them
//! commands; `docs/architecture.md` has the map.

mod app;
mod feedback;
mod frame;
mod platform;
mod presence;
mod qa;
mod render;
mod saves;
mod scenery;
mod screens;
mod ui;
mod whack;

pub use qa::run_command_line;
