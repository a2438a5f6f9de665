//! A deck holds the questions that a game draws from, and chooses the next for a child.

use super::sums::{self, Signs};
use crate::learning::{Familiarity, Learner};
use crate::question::{Question, QuestionDifficulty};
use crate::random::{Random, Stream};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use std::collections::BTreeSet;
use std::sync::Arc;

/// A parent's questions are this much likelier than the rest, for as long as they last.
const OWN_ODDS: u32 = 3;
/// A missed question that is due is this much likelier than a new one of the child's age.
const DUE_ODDS: u64 = 6;
/// A question's chance halves for each step of this size between its age and the child's level.
const LEVEL_TO_HALVE: u32 = 35;
const MOST_HALVINGS: u32 = 10;
/// Once all have been met, the next is one of this many that were asked longest ago.
const OLDEST: usize = 20;

/// A deck is cheap to clone. One that has no questions asks generated sums.
#[derive(Debug, Default, Clone)]
pub struct Deck {
    questions: Arc<[Question]>,
    /// A parent's own questions begin at this index.
    own_from: usize,
    /// This counts the built-in topics. Chosen sums come as often as one more.
    topics: u32,
    sums: SumsUse,
    signs: Signs,
}

/// This says when a deck asks generated sums.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum SumsUse {
    #[default]
    Never,
    /// They are asked once the child has met every written question.
    InReserve,
    Chosen,
}

impl Deck {
    pub fn new(mut built_in: Vec<Question>, own: Vec<Question>) -> Self {
        let own_from = built_in.len();
        let topics = BTreeSet::from_iter(built_in.iter().map(|it| &it.topic)).len() as u32;
        built_in.extend(own);
        Self { questions: built_in.into(), own_from, topics, ..Self::default() }
    }

    pub fn with_sums(self, sums: SumsUse, signs: Signs) -> Self {
        Self { sums, signs, ..self }
    }

    pub fn questions(&self) -> &[Question] {
        &self.questions
    }

    /// Draws a question that is not in `seen`, and adds its id. Once they have all been seen,
    /// `seen` is emptied.
    pub(super) fn draw(
        &self,
        band: &[QuestionDifficulty],
        seen: &mut BTreeSet<String>,
        last_id: &str,
        learner: &Learner,
        random: &mut Random,
    ) -> Question {
        let mut draw = Draw { band, learner, familiarity: learner.familiarity(), random };
        let (mut built_in, mut own) = self.left(seen, last_id);
        if built_in.is_empty() && own.is_empty() && self.sums == SumsUse::Never {
            seen.clear();
            (built_in, own) = self.left(seen, last_id);
        }
        let has_others = !built_in.is_empty() || self.sums != SumsUse::Never;
        let is_own_turn = !has_others || draw.random.random_ratio(OWN_ODDS, OWN_ODDS + 1);
        let drawn = if is_own_turn && !own.is_empty() {
            draw.fresh(&own).or_else(|| draw.oldest(&own))
        } else if self.sums == SumsUse::Never {
            let only = self.questions.first();
            draw.fresh(&built_in).or_else(|| draw.oldest(&built_in)).or(only)
        } else {
            let is_sums_turn =
                self.sums == SumsUse::Chosen && draw.random.random_ratio(1, self.topics + 1);
            if is_sums_turn { None } else { draw.fresh(&built_in) }
        };
        let question = drawn.cloned().unwrap_or_else(|| draw.sum(self.signs, seen));
        seen.insert(question.id.clone());
        question
    }

    /// Returns the built-in questions and the parent's that this game has yet to ask.
    fn left(&self, seen: &BTreeSet<String>, last_id: &str) -> (Vec<&Question>, Vec<&Question>) {
        let is_left = |it: &&Question| it.id != last_id && !seen.contains(&it.id);
        let (built_in, own) = self.questions.split_at(self.own_from);
        (built_in.iter().filter(is_left).collect(), own.iter().filter(is_left).collect())
    }
}

/// Keeps at most this many questions for a game: first the due ones, then new ones at random, and
/// then those that were asked longest ago.
pub fn narrow<T>(questions: &mut Vec<T>, id: fn(&T) -> String, most: usize, learner: &Learner) {
    if questions.len() <= most {
        return;
    }
    let familiarity = learner.familiarity();
    questions.shuffle(&mut Stream::Questions.seeded(learner.answers().into()));
    questions.sort_by_cached_key(|question| match familiarity(&id(question)) {
        Familiarity::Due => (0, 0),
        Familiarity::New => (1, 0),
        Familiarity::Asked(at) => (2, at),
    });
    questions.truncate(most);
}

/// This is what one choice of a question depends on.
struct Draw<'a, F> {
    band: &'a [QuestionDifficulty],
    learner: &'a Learner,
    familiarity: F,
    random: &'a mut Random,
}

impl<F: Fn(&str) -> Familiarity> Draw<'_, F> {
    /// Picks a question that is new to the child or due, near the child's level.
    fn fresh<'q>(&mut self, questions: &[&'q Question]) -> Option<&'q Question> {
        let level = self.learner.quiz_level();
        let weighted = questions.iter().filter_map(|&question| {
            let weight = match (self.familiarity)(&question.id) {
                Familiarity::New => weight_at(level, question),
                Familiarity::Due => DUE_ODDS << MOST_HALVINGS,
                Familiarity::Asked(_) => return None,
            };
            Some((question, weight))
        });
        let weighted = self.in_band(weighted.collect());
        Some(weighted.choose_weighted(self.random, |&(_, weight)| weight).ok()?.0)
    }

    fn oldest<'q>(&mut self, questions: &[&'q Question]) -> Option<&'q Question> {
        let dated = questions.iter().filter_map(|&question| {
            let Familiarity::Asked(at) = (self.familiarity)(&question.id) else { return None };
            Some((question, at))
        });
        let mut dated = self.in_band(dated.collect());
        dated.sort_by_key(|&(_, at)| at);
        dated.truncate(OLDEST);
        Some(dated.choose(self.random)?.0)
    }

    /// Keeps the questions of the wave's difficulties, unless there are none.
    fn in_band<'q, T>(&self, mut questions: Vec<(&'q Question, T)>) -> Vec<(&'q Question, T)> {
        let suits = |(question, _): &(&Question, T)| {
            question.difficulty.is_none_or(|it| self.band.contains(&it))
        };
        if questions.iter().any(suits) {
            questions.retain(suits);
        }
        questions
    }

    fn sum(&mut self, signs: Signs, seen: &BTreeSet<String>) -> Question {
        const TRIES: usize = 20;
        let level = self.learner.quiz_level();
        let is_fresh = |it: &Question| {
            !seen.contains(&it.id) && !matches!((self.familiarity)(&it.id), Familiarity::Asked(_))
        };
        let fresh = (0..TRIES).map(|_| sums::draw(level, signs, self.random)).find(is_fresh);
        fresh.unwrap_or_else(|| sums::draw(level, signs, self.random))
    }
}

fn weight_at(level: i32, question: &Question) -> u64 {
    let middle = |[first, last]: [u8; 2]| 50 * (i32::from(first) + i32::from(last));
    let distance = question.ages.map_or(0, |ages| middle(ages).abs_diff(level));
    1 << MOST_HALVINGS.saturating_sub(distance / LEVEL_TO_HALVE)
}
