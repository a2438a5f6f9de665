//! The shape of a save. Any change here or in `child` is a new format version: see `format`.

use super::child::{Avatar, Child, Settings, Source};
use super::packs::Pack;
use crate::locale::Language;
use crate::questions::Topic;
use molehill_rules::gate::Gate;
use molehill_rules::learning::{Calendar, Day};
use molehill_rules::quiz::{Deck, Question};
use serde::{Deserialize, Serialize};

pub const MOST_CHILDREN: usize = Avatar::ALL.len();
pub const MOST_PACKS: usize = 20;
pub const DAYS_TO_RESTORE: u32 = 30;
/// So that one wrong date cannot end a deleted child's 30 days.
const LONGEST_LEAP_DAYS: u32 = 7;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Save {
    /// Never empty.
    children: Vec<Child>,
    /// The `id` of the child who is playing.
    playing: u32,
    next_id: u32,
    /// Each with the calendar as it stood on the day of deleting.
    deleted: Vec<(Child, Calendar)>,
    calendar: Calendar,
    pub gate: Gate,
    pub packs: Vec<Pack>,
}

impl Default for Save {
    fn default() -> Self {
        Self {
            children: vec![Child::default()],
            playing: 0,
            next_id: 1,
            deleted: Vec::new(),
            calendar: Calendar::default(),
            gate: Gate::default(),
            packs: Vec::new(),
        }
    }
}

impl Save {
    /// The one who is playing.
    pub fn child(&self) -> &Child {
        self.find(self.playing).expect("checked when the save was read")
    }

    pub fn child_mut(&mut self) -> &mut Child {
        self.find_mut(self.playing).expect("checked when the save was read")
    }

    pub fn children(&self) -> &[Child] {
        &self.children
    }

    pub fn find(&self, id: u32) -> Option<&Child> {
        self.children.iter().find(|child| child.id == id)
    }

    pub fn find_mut(&mut self, id: u32) -> Option<&mut Child> {
        self.children.iter_mut().find(|child| child.id == id)
    }

    pub(super) fn is_whole(&self) -> bool {
        self.find(self.playing).is_some()
    }

    pub fn play_as(&mut self, id: u32) {
        self.playing = self.find(id).map_or(self.playing, Child::id);
    }

    pub fn is_free(&self, avatar: Avatar) -> bool {
        self.children.iter().all(|child| child.avatar != avatar)
    }

    fn free_avatar(&self) -> Option<Avatar> {
        Avatar::ALL.into_iter().find(|&avatar| self.is_free(avatar))
    }

    /// Returns the new child's id, unless there are eight already.
    pub fn add_child(&mut self) -> Option<u32> {
        let settings = Settings { language: self.child().settings.language, ..Settings::default() };
        let child =
            Child { id: self.next_id, avatar: self.free_avatar()?, settings, ..Child::default() };
        self.next_id += 1;
        Some(self.children.push_mut(child).id)
    }

    /// The last child gives way to a new one.
    pub fn delete_child(&mut self, id: u32) {
        let Some(place) = self.children.iter().position(|child| child.id == id) else { return };
        if self.children.len() == 1 {
            self.add_child();
        }
        self.deleted.push((self.children.remove(place), self.calendar));
        if self.playing == id {
            self.playing = self.children[0].id;
        }
    }

    /// The latest first, each with the days left in which to restore it.
    pub fn deleted(&self) -> impl ExactSizeIterator<Item = (&Child, u32)> {
        let days_left = |since| DAYS_TO_RESTORE.saturating_sub(self.calendar.days_since(since));
        self.deleted.iter().rev().map(move |(child, since)| (child, days_left(*since)))
    }

    /// It gets another picture if its own has been taken. With eight children, nothing happens.
    pub fn restore_child(&mut self, id: u32) {
        let place = self.deleted.iter().position(|(child, _)| child.id == id);
        if let Some((place, free)) = place.zip(self.free_avatar()) {
            let (child, _) = self.deleted.remove(place);
            let avatar = if self.is_free(child.avatar) { child.avatar } else { free };
            self.children.push(Child { avatar, ..child });
        }
    }

    pub fn turn_to(&mut self, today: Day) {
        self.calendar.turn_to(today, LONGEST_LEAP_DAYS);
        self.deleted.retain(|(_, since)| self.calendar.days_since(*since) <= DAYS_TO_RESTORE);
        self.children.iter_mut().for_each(|child| child.learner.turn_to(today));
    }

    pub fn pack(&self, id: u32) -> Option<&Pack> {
        self.packs.iter().find(|pack| pack.id() == id)
    }

    pub fn pack_mut(&mut self, id: u32) -> Option<&mut Pack> {
        self.packs.iter_mut().find(|pack| pack.id() == id)
    }

    /// What the playing child can choose from, each with whether it is chosen. One always is.
    pub fn sources(&self) -> Vec<(Source, bool)> {
        let packs = self.packs.iter().filter(|pack| pack.children.contains(&self.playing));
        let all = packs
            .map(|pack| Source::Pack(pack.id()))
            .chain(Topic::ALL.iter().copied().map(Source::Topic));
        let left_out = &self.child().quiz.left_out;
        let is_none_chosen = all.clone().all(|source| left_out.contains(&source));
        all.map(|source| (source, is_none_chosen || !left_out.contains(&source))).collect()
    }

    /// The last one stays on.
    pub fn switch_source(&mut self, switched: Source) {
        let sources = self.sources();
        let left_out =
            sources.iter().filter(|&&(source, is_chosen)| is_chosen == (source == switched));
        if left_out.clone().count() < sources.len() {
            self.child_mut().quiz.left_out = left_out.map(|&(source, _)| source).collect();
        }
    }

    /// The playing child's questions.
    pub fn deck(&self, language: Language) -> Deck {
        let (mut built_in, mut own): (Vec<Question>, _) = (Vec::new(), Vec::new());
        for (source, _) in self.sources().into_iter().filter(|&(_, is_chosen)| is_chosen) {
            match source {
                Source::Topic(topic) => built_in.extend_from_slice(topic.questions(language)),
                Source::Pack(id) => own.extend(self.pack(id).into_iter().flat_map(Pack::playable)),
            }
        }
        // A pack whose files are damaged has no questions.
        let whole_bank =
            || Deck::new(crate::questions::bank(language).cloned().collect(), Vec::new());
        Deck::new(built_in, own).or_else(whole_bank).expect("the bank has questions")
    }
}
