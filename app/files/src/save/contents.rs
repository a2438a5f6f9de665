//! The shape of a save. Any change here is a new format version: see `format`.

use crate::locale::Language;
use crate::questions::Topic;
use molehill_rules::whack::{Difficulty, Records, Round};
use molehill_rules::{maths, quiz};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Save {
    children: Vec<Child>,
    /// The `id` of the child who is playing.
    playing: u32,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct Child {
    id: u32,
    pub settings: Settings,
    pub whack: WhackProgress,
    pub maths: MathsProgress,
    pub quiz: QuizProgress,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub music: bool,
    pub sounds: bool,
    pub haptics: bool,
    /// `None` follows the system.
    pub reduced_motion: Option<bool>,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct WhackProgress {
    /// The choice on the start screen.
    pub difficulty: Difficulty,
    pub records: BTreeMap<Difficulty, Records>,
    /// The round that has been started and not finished.
    pub round: Option<Round>,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct MathsProgress {
    /// The choice on the start screen.
    pub course: maths::Course,
    pub records: maths::Records,
    /// The game that has been started and not finished.
    pub game: Option<maths::Game>,
}

#[derive(Debug, Default, Clone, PartialEq, Serialize, Deserialize)]
pub struct QuizProgress {
    /// The choice on the start screen.
    pub way: quiz::Way,
    /// Never all of them.
    pub left_out: BTreeSet<Topic>,
    pub records: quiz::Records,
    /// The game that has been started and not finished.
    pub game: Option<quiz::Game>,
}

impl QuizProgress {
    /// The last topic stays on.
    pub fn switch(&mut self, topic: Topic) {
        if !self.left_out.remove(&topic) && self.left_out.len() + 1 < Topic::ALL.len() {
            self.left_out.insert(topic);
        }
    }

    pub fn deck(&self, language: Language) -> quiz::Deck {
        let chosen = Topic::ALL.iter().filter(|topic| !self.left_out.contains(topic));
        let questions = chosen.flat_map(|topic| topic.questions(language)).cloned().collect();
        quiz::Deck::new(questions).expect("a topic is on")
    }
}

impl Default for Save {
    fn default() -> Self {
        let first = Child::default();
        Self { playing: first.id, children: vec![first] }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { language: None, music: true, sounds: true, haptics: true, reduced_motion: None }
    }
}

impl Save {
    pub fn child(&self) -> &Child {
        &self.children[self.playing_index().expect("checked when the save was read")]
    }

    pub fn child_mut(&mut self) -> &mut Child {
        let index = self.playing_index().expect("checked when the save was read");
        &mut self.children[index]
    }

    pub(super) fn playing_index(&self) -> Option<usize> {
        self.children.iter().position(|child| child.id == self.playing)
    }
}
