//! The shape of a save. Any change here is a new format version: see `format`.

use crate::locale::Language;
use molehill_rules::maths;
use molehill_rules::whack::{Difficulty, Records, Round};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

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
