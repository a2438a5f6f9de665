//! What both defence games put around the battle: priced towers, checked tables and bots' tools.

mod fault;
mod measured;
pub mod sites;
mod towers;

pub use fault::TableFault;
pub(crate) use fault::{in_entry, require};
pub use measured::{Measured, Played};
pub(crate) use towers::check_towers;
pub use towers::{Refusal, TowerKind, TowerLevel, next_level};
