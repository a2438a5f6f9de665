//! Everything that Molehill reads or writes: saves, locales, tables and sound recipes.

pub mod locale;
pub mod notation;
pub mod save;
pub mod sound;
pub mod tables;
