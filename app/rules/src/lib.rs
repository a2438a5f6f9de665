//! The rules of Molehill's games. A game is a plain value that takes commands and ticks; it knows
//! nothing of engines, clocks, files or wording.

pub mod problem;
mod random;
pub mod tick;
pub mod whack;
