//! The ways to play a round.

use super::Difficulty;
use serde::{Deserialize, Serialize};

pub const PRACTICE_QUESTIONS: u32 = 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Plan {
    Classic(Difficulty),
    PowerUps(Difficulty),
    /// No clock, and questions at the child's own level.
    Practice,
    /// One side of a race: the clock, and questions at the child's own level.
    Race,
}

impl Plan {
    /// With none, the learner picks the questions.
    pub fn difficulty(self) -> Option<Difficulty> {
        match self {
            Self::Classic(difficulty) | Self::PowerUps(difficulty) => Some(difficulty),
            Self::Practice | Self::Race => None,
        }
    }
}
