//! A child's best scores.

use super::game::Game;
use super::table::Difficulty;
use crate::best::{BestScores, Standing};
use serde::{Deserialize, Serialize};

/// What a game is started with.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Way {
    pub difficulty: Difficulty,
    /// Its place in the table.
    pub map: usize,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct Records {
    best: BestScores<Way>,
    best_endless: BestScores<Way>,
}

impl Records {
    pub fn best(&self, way: Way) -> u32 {
        self.best.of(way)
    }

    /// Whether no game has been played to a score yet.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Takes in a game that has ended.
    pub fn add(&mut self, game: &Game) -> Standing {
        let scores = if game.is_endless() { &mut self.best_endless } else { &mut self.best };
        scores.add(game.way(), game.score())
    }
}
