//! This crate keeps the family's progress between launches. `docs/saves.md` describes the format.

mod assemble;
#[cfg(not(target_family = "wasm"))]
mod atomic;
pub mod backup;
mod child;
mod contents;
mod copies;
mod envelope;
mod family;
#[cfg(not(target_family = "wasm"))]
mod folder;
mod format1;
mod homework;
mod names;
mod open;
mod packs;
mod records;
mod sources;
pub mod spreadsheet;
mod storage;
mod store;
mod unread;
mod writer;

#[cfg(not(target_family = "wasm"))]
pub use atomic::write_atomically;
pub use child::games::Slot;
pub use child::{
    Avatar, Child, MathsProgress, QuizProgress, Racer, Settings, Source, Voice, WhackProgress,
};
pub use contents::{Loss, Replaced, Save};
pub use envelope::VERSION;
pub use family::{DAYS_TO_RESTORE, Family, MOST_CHILDREN, MOST_PACK_MEGABYTES, MOST_PACKS, NoRoom};
#[cfg(not(target_family = "wasm"))]
pub use folder::Folder;
pub use open::Opened;
pub use packs::Pack;
pub use storage::{Applying, Change, Storage};
pub use store::{Extent, SaveError, Store};
pub use writer::{Ticket, Writer};
