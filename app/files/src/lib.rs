//! Everything that Molehill reads or writes: saves, question packs, locales, tables and sounds.

pub mod dates;
pub mod locale;
pub mod notation;
pub mod pack;
pub mod questions;
pub mod save;
pub mod sound;
pub mod spreadsheet;
pub mod tables;
