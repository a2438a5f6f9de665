//! What is kept between launches, and how it is kept safe.

mod contents;
mod format;
mod store;
mod writer;

pub use contents::{Child, MathsProgress, QuizProgress, Save, Settings, WhackProgress};
pub use format::VERSION;
pub use store::{COPIES, Opened, Store, Trouble};
pub use writer::Writer;
