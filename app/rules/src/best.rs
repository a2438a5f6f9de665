//! A best score for each way of playing a game.

use serde::{Deserialize, Serialize};

/// A list, since JSON has no keys but strings.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct BestScores<Way>(Vec<(Way, u32)>);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Standing {
    pub best: u32,
    pub is_new_best: bool,
}

impl<Way> Default for BestScores<Way> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Way: Copy + PartialEq> BestScores<Way> {
    pub fn of(&self, way: Way) -> u32 {
        self.0.iter().find(|(played, _)| *played == way).map_or(0, |&(_, score)| score)
    }

    pub fn add(&mut self, way: Way, score: u32) -> Standing {
        let is_new_best = score > self.of(way);
        if is_new_best {
            self.0.retain(|(played, _)| *played != way);
            self.0.push((way, score));
        }
        Standing { best: self.of(way), is_new_best }
    }
}
