//! The questions that a game draws from.

use crate::random::Random;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Hardness {
    Easy,
    Medium,
    Hard,
}

#[derive(Debug, Default, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    /// Unique in a deck.
    pub id: String,
    pub topic: String,
    pub question: String,
    pub answers: Vec<String>,
    pub correct_index: usize,
    pub explanation: String,
    /// With none, it suits every wave.
    pub difficulty: Option<Hardness>,
}

impl Question {
    pub fn right_answer(&self) -> &str {
        &self.answers[self.correct_index]
    }
}

/// Never empty, and cheap to clone.
#[derive(Debug, Clone)]
pub struct Deck {
    questions: Arc<[Question]>,
}

impl Deck {
    pub fn new(questions: Vec<Question>) -> Option<Self> {
        (!questions.is_empty()).then(|| Self { questions: questions.into() })
    }

    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// Adds its id to `seen`. Once the whole band has been seen, the band is taken out of `seen`.
    pub(super) fn draw(
        &self,
        band: &[Hardness],
        seen: &mut BTreeSet<String>,
        last_id: &str,
        random: &mut Random,
    ) -> &Question {
        let others = || self.questions.iter().filter(|question| question.id != last_id);
        let suits = |question: &&Question| question.difficulty.is_none_or(|it| band.contains(&it));
        let mut suited: Vec<&Question> = others().filter(suits).collect();
        if suited.is_empty() {
            suited = others().collect();
        }
        if suited.iter().all(|question| seen.contains(&question.id)) {
            suited.iter().for_each(|question| _ = seen.remove(&question.id));
            seen.remove(last_id);
        }
        suited.retain(|question| !seen.contains(&question.id));
        let drawn = suited.choose(random).copied().unwrap_or(&self.questions[0]);
        seen.insert(drawn.id.clone());
        drawn
    }
}
