//! In Quiz Defence, a quiz beside the battle is the only source of gold.

mod asker;
#[cfg(feature = "bots")]
pub mod bots;
mod config;
mod deck;
mod drill;
mod game;
mod homework;
mod records;
mod retry;
mod sums;
mod trade;

pub use crate::question::{Picture, Question, QuestionDifficulty};
pub use asker::{Asker, Miss, QuizVerdict};
pub use config::{Difficulty, DifficultySettings, EnemyKind, Length, Level, QuizConfig};
pub use deck::{Deck, SumsUse, narrow};
pub use drill::{Drill, Finding};
pub use game::{Command, Event, Game, Phase};
pub use homework::{Homework, HomeworkProgress};
pub use records::{GameOptions, Records};
pub use retry::Retry;
pub use sums::{SUMS_TOPIC, Signs};
