//! Everything that Molehill reads or writes: saves, locales and sound recipes.

pub mod locale;
pub mod notation;
pub mod save;
pub mod sound;
