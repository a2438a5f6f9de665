//! Plays the real binary through the QA interface, knowing only what a child could see.

pub mod app;
pub mod display;
pub mod screen;
pub mod whack;
