//! What is kept between launches, and how it is kept safe.

pub mod backup;
mod child;
mod contents;
mod format;
mod packs;
mod store;
mod writer;

pub use child::{
    Avatar, Child, MathsProgress, QuizProgress, Racer, Settings, Source, Voice, WhackProgress,
};
pub use contents::{DAYS_TO_RESTORE, MOST_CHILDREN, MOST_PACKS, Save};
pub use format::VERSION;
pub use packs::Pack;
pub use store::{COPIES, Opened, Store, Trouble};
pub use writer::Writer;
