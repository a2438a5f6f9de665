//! The asker puts one question after another, each with one try.

use super::config::Times;
use super::deck::Deck;
use crate::check::{Fault, TOO_LARGE, are_counts, require};
use crate::learning::{Answer, Asked, Learner, Manner};
use crate::question::{Question, QuestionDifficulty};
use crate::random::Random;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// This many of the latest misses are kept for the review.
const MISSES_KEPT: usize = 50;

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuizVerdict {
    pub choice: usize,
    pub is_right: bool,
    /// A hasty answer is wrong, and came too soon to have been thought about.
    pub is_hasty: bool,
    pub gold_change: i32,
    /// The question was asked for an upgrade.
    pub is_for_upgrade: bool,
    /// The child thought for this long.
    pub took_ms: u32,
    pub shows_ms: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Miss {
    pub question: Question,
    pub choice: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Asker {
    random: Random,
    seen: BTreeSet<String>,
    /// The question is kept whole, so that it outlasts a change of language or of packs.
    question: Question,
    asked: u32,
    right: u32,
    verdict: Option<QuizVerdict>,
    /// This is the time since the verdict appeared or, before that, since the question did.
    shown_ms: u32,
    misses: Vec<Miss>,
}

impl Asker {
    /// Makes an asker that has yet to be given its first question.
    pub(super) fn new(random: Random) -> Self {
        Self {
            random,
            seen: BTreeSet::new(),
            question: Question::default(),
            asked: 0,
            right: 0,
            verdict: None,
            shown_ms: 0,
            misses: Vec::new(),
        }
    }

    /// Returns the question on show, with its answers in the order shown.
    pub fn question(&self) -> &Question {
        &self.question
    }

    /// Returns the number of the question on show, counted from 1.
    pub fn asked(&self) -> u32 {
        self.asked
    }

    pub fn answered(&self) -> u32 {
        self.asked - u32::from(self.verdict.is_none())
    }

    pub fn right(&self) -> u32 {
        self.right
    }

    /// Returns the rounded share of right answers, which is 0 before the first answer.
    pub fn percent_right(&self) -> u32 {
        (200 * self.right + self.answered()).checked_div(2 * self.answered()).unwrap_or(0)
    }

    pub fn verdict(&self) -> Option<QuizVerdict> {
        self.verdict
    }

    /// Returns the answer whose verdict is on show.
    pub fn answer_given(&self) -> Option<Answer> {
        let QuizVerdict { choice, took_ms, .. } = self.verdict?;
        let asked = Asked::Quiz { question: self.question.clone(), choice };
        Some(Answer {
            asked,
            choices: self.question.answers.len(),
            took_ms,
            is_retry: false,
            manner: Manner::Picked,
        })
    }

    pub fn shown_ms(&self) -> u32 {
        self.shown_ms
    }

    /// Returns the latest misses, oldest first.
    pub fn misses(&self) -> &[Miss] {
        &self.misses
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        let is_counted = self.asked > 0 && self.right <= self.answered();
        require(is_counted && are_counts(&[self.asked]), "quiz", TOO_LARGE)?;
        let open = (&self.question, self.verdict.map_or(0, |verdict| verdict.choice));
        let missed = self.misses.iter().map(|miss| (&miss.question, miss.choice));
        for (question, choice) in missed.chain([open]) {
            question.check()?;
            require(choice < question.answers.len(), "quiz", "the answer given is no choice")?;
        }
        Ok(())
    }

    /// Judges an answer, unless it cannot be given now. The game fills in what the verdict pays.
    pub(super) fn answer(
        &mut self,
        number: u32,
        choice: usize,
        times: &Times,
    ) -> Option<&mut QuizVerdict> {
        if number != self.asked || self.verdict.is_some() || choice >= self.question.answers.len() {
            return None;
        }
        let is_right = choice == self.question.correct_index;
        let is_hasty = !is_right && self.shown_ms < times.hasty_within_ms;
        self.right += u32::from(is_right);
        if !is_right {
            self.misses.retain(|miss| miss.question.id != self.question.id);
            self.misses.push(Miss { question: self.question.clone(), choice });
            self.misses.drain(..self.misses.len().saturating_sub(MISSES_KEPT));
        }
        let shows_ms = if is_right {
            times.right_ms
        } else if is_hasty {
            times.hasty_ms
        } else {
            times.wrong_ms
        };
        let took_ms = self.shown_ms;
        self.shown_ms = 0;
        let verdict = QuizVerdict {
            choice,
            is_right,
            is_hasty,
            gold_change: 0,
            is_for_upgrade: false,
            took_ms,
            shows_ms,
        };
        Some(self.verdict.insert(verdict))
    }

    /// Returns whether it is time for the next question.
    pub(super) fn pass_time(&mut self, ms: u32) -> bool {
        self.shown_ms = self.shown_ms.saturating_add(ms);
        self.asks_within(0)
    }

    /// Returns whether the next question comes before this much more time has passed.
    pub fn asks_within(&self, ms: u32) -> bool {
        self.verdict.is_some_and(|verdict| self.shown_ms.saturating_add(ms) >= verdict.shows_ms)
    }

    pub(super) fn ask_from(&mut self, deck: &Deck, band: &[QuestionDifficulty], learner: &Learner) {
        let drawn = deck.draw(band, &mut self.seen, &self.question.id, learner, &mut self.random);
        self.ask(drawn);
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.question = question.shuffled(&mut self.random);
        self.verdict = None;
        self.shown_ms = 0;
        self.asked += 1;
    }
}
