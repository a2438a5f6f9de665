//! Everything that Molehill reads or writes: saves, locales, questions, tables and sound recipes.

pub mod locale;
pub mod notation;
pub mod questions;
pub mod save;
pub mod sound;
pub mod tables;
