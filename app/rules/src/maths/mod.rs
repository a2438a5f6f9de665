//! Maths Defence: five problems earn the coins for each wave of zombies.

pub mod bots;
mod game;
mod ranges;
mod records;
mod sheet;
mod table;

pub use game::{Command, Event, Game, Phase};
pub use ranges::Grade;
pub use records::Records;
pub use sheet::{PROBLEMS_A_ROUND, Sheet, Verdict};
pub use table::{Course, Level, Table, Wave};
