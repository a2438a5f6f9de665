//! What a child has won: the levels that are open, and the best scores.

use super::game::{Game, Phase};
use super::ranges::Grade;
use super::table::{Course, Table};
use crate::best::{BestScores, Standing};
use serde::{Deserialize, Serialize};

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct Records {
    /// In any grade, so that moving up a grade locks nothing.
    levels_won: usize,
    best: BestScores<(Grade, Course)>,
}

impl Records {
    pub fn has_won(&self, course: Course) -> bool {
        course < Course::Level(self.levels_won)
    }

    /// The last course that is open.
    pub fn furthest(&self, table: &Table) -> Course {
        table.courses().nth(self.levels_won).unwrap_or(Course::Endless)
    }

    pub fn best(&self, grade: Grade, course: Course) -> u32 {
        self.best.of((grade, course))
    }

    /// Takes in a game that has ended.
    pub fn add(&mut self, game: &Game) -> Standing {
        if let (Phase::Won, Course::Level(index)) = (game.phase(), game.course()) {
            self.levels_won = self.levels_won.max(index + 1);
        }
        self.best.add((game.sheet().grade(), game.course()), game.score())
    }
}
