//! A `Family` is the children and their packs. It is what a backup holds and a restore replaces.

use crate::child::{Avatar, Child, Settings, Source};
use crate::names::Name;
use crate::packs::Pack;
use molehill_import::megabytes;
use molehill_rules::family::time_limit::{self, Allowance};
use molehill_rules::learning::{Day, DayPlayed, DaysPassed};
use std::collections::BTreeMap;

pub const MOST_CHILDREN: usize = Avatar::ALL.len();
pub const MOST_PACKS: usize = 20;
/// This limits all packs together, so that they fit a backup, and a backup fits a small tablet's
/// memory.
pub const MOST_PACK_MEGABYTES: u32 = 100;
pub const DAYS_TO_RESTORE: u32 = 30;

#[derive(Debug, Clone, PartialEq)]
pub struct Family {
    /// The generation tells this family's records from those of the families that it replaced.
    pub(crate) generation: u32,
    /// There is always at least one child.
    pub(crate) children: Vec<Child>,
    /// This is the id of the child who is playing.
    pub(crate) playing: u32,
    /// These are the ids of the children who played before, with the latest last.
    pub(crate) earlier_players: Vec<u32>,
    pub(crate) next_id: u32,
    pub(crate) deleted: Vec<(Child, DaysPassed)>,
    pub packs: Vec<Pack>,
    /// These are the names of removed packs that a child's record still mentions, by id.
    pub(crate) removed_packs: BTreeMap<u32, String>,
    /// When this is set, the app asks for the parents' gate before it changes child.
    pub is_child_locked: bool,
    /// This is the daily limit for all the children together.
    pub device_minutes: Option<u32>,
}

/// This is the limit that a new pack would exceed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NoRoom {
    TooMany,
    TooLarge,
}

impl Default for Family {
    fn default() -> Self {
        Self {
            generation: 0,
            children: vec![Child::default()],
            playing: 0,
            earlier_players: Vec::new(),
            next_id: 1,
            deleted: Vec::new(),
            packs: Vec::new(),
            removed_packs: BTreeMap::new(),
            is_child_locked: false,
            device_minutes: None,
        }
    }
}

impl Family {
    /// Returns the child who is playing.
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

    /// Finds a child of another family, such as a backup's, in this one. Format 1 had no tokens, so
    /// without them the name and picture must agree.
    pub fn twin_of(&self, child: &Child) -> Option<&Child> {
        self.find(child.id).filter(|own| match own.token.zip(child.token) {
            Some((own, other)) => own == other,
            None => (&own.name, own.avatar) == (&child.name, child.avatar),
        })
    }

    pub fn lacks_tokens(&self) -> bool {
        self.children.iter().any(|child| child.token.is_none())
    }

    pub fn give_tokens(&mut self, mut random: impl FnMut() -> u32) {
        for child in &mut self.children {
            child.token.get_or_insert_with(&mut random);
        }
    }

    /// Returns whether the family is as a first launch makes it, with nothing to lose.
    pub fn is_untouched(&self) -> bool {
        let is_new = |child: &Child| child.name.is_empty() && child.record.days().is_empty();
        let has_restrictions = self.is_child_locked || self.device_minutes.is_some();
        matches!(&self.children[..], [only] if is_new(only))
            && self.packs.is_empty()
            && !has_restrictions
    }

    /// Returns whether the child's own daily limit or the device's has been reached.
    pub fn is_time_up(&self, child_id: u32, today: Day) -> bool {
        let own = self.find(child_id).map(|child| child.allowance(today)).unwrap_or_default();
        time_limit::is_time_up(own, self.device_allowance(today))
    }

    /// Returns the minutes that count towards the device's limit, with deleted children's. They
    /// are rounded as a child's own are, so that the parents' pages agree.
    pub fn minutes_played(&self, today: Day) -> u32 {
        let ms = self.device_allowance(today).played_ms.try_into().unwrap_or(u32::MAX);
        DayPlayed { ms, ..DayPlayed::default() }.minutes()
    }

    fn device_allowance(&self, today: Day) -> Allowance {
        let played_ms = self.everyone().map(|child| u64::from(child.device_ms(today))).sum();
        Allowance { limit_minutes: self.device_minutes, played_ms }
    }

    pub fn ms_played(&self) -> u64 {
        let days = self.children.iter().flat_map(|child| child.record.days());
        days.map(|played| u64::from(played.ms)).sum()
    }

    /// Restores the invariants of a family that was read from a save.
    pub(crate) fn repair(&mut self) {
        let extra = self.children.split_off(self.children.len().min(MOST_CHILDREN));
        self.deleted.extend(extra.into_iter().map(|child| (child, DaysPassed::default())));
        let after_ids = self.everyone().map(|child| child.id.wrapping_add(1));
        self.next_id = after_ids.fold(self.next_id, u32::max);
        if self.children.is_empty() {
            let id = self.take_id();
            self.children.push(Child { id, ..Child::default() });
        }
        self.playing = self.find(self.playing).unwrap_or(&self.children[0]).id;
    }

    fn everyone(&self) -> impl Iterator<Item = &Child> {
        self.children.iter().chain(self.deleted.iter().map(|(child, _)| child))
    }

    fn take_id(&mut self) -> u32 {
        let id = self.next_id;
        self.next_id = id.wrapping_add(1);
        id
    }

    pub fn play_as(&mut self, id: u32) {
        if id == self.playing || self.find(id).is_none() {
            return;
        }
        let mut earlier = std::mem::take(&mut self.earlier_players);
        earlier.push(self.playing);
        earlier.retain(|&other| other != id && self.find(other).is_some());
        self.earlier_players = earlier;
        self.playing = id;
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
            Child { avatar: self.free_avatar()?, id: self.take_id(), settings, ..Child::default() };
        Some(self.children.push_mut(child).id)
    }

    /// Adds a child as `add_child` does, but one whom `drop_unused_children` may remove again.
    pub fn add_provisional_child(&mut self) -> Option<u32> {
        let id = self.add_child()?;
        // Whoever needs Large text must be able to find the way back from a stray tap.
        let large_text = self.child().settings.large_text;
        let child = self.find_mut(id)?;
        child.is_provisional = true;
        child.settings.large_text = large_text;
        Some(id)
    }

    /// Removes for good each provisional child who was never named, edited or played with, unless
    /// that is the last child. If one of them was playing, the child who played before plays again.
    pub fn drop_unused_children(&mut self) {
        let is_in_a_race =
            |id: u32| self.everyone().flat_map(Child::racers).any(|racer| racer.child == Some(id));
        let unused = self.children.iter().filter(|child| child.is_unused()).map(Child::id);
        let mut dropped: Vec<u32> = unused.filter(|&id| !is_in_a_race(id)).collect();
        if dropped.len() == self.children.len() {
            dropped.retain(|&id| id != self.playing);
        }
        self.children.retain(|child| !dropped.contains(&child.id));
        self.earlier_players.retain(|id| !dropped.contains(id));
        for pack in &mut self.packs {
            pack.children.retain(|id| !dropped.contains(id));
        }
        while self.find(self.playing).is_none() {
            self.playing = self.earlier_players.pop().unwrap_or(self.children[0].id);
        }
    }

    /// Moves a child to the deleted ones. If it was the only child, a new one takes its place.
    pub fn delete_child(&mut self, id: u32, today: Day) {
        let Some(place) = self.children.iter().position(|child| child.id == id) else { return };
        if self.children.len() == 1 {
            self.add_child();
        }
        self.deleted.push((self.children.remove(place), DaysPassed::since(today)));
        if self.playing == id {
            self.playing = self.children[0].id;
        }
    }

    /// Returns the deleted children, latest first, each with the days left in which to restore it.
    pub fn deleted(&self) -> impl ExactSizeIterator<Item = (&Child, u32)> {
        let days_left = |since: &DaysPassed| DAYS_TO_RESTORE.saturating_sub(since.count());
        self.deleted.iter().rev().map(move |(child, since)| (child, days_left(since)))
    }

    /// Brings back a deleted child, with another picture if its own has been taken. With eight
    /// children, nothing happens.
    pub fn restore_child(&mut self, id: u32) {
        let place = self.deleted.iter().position(|(child, _)| child.id == id);
        if let Some((place, free)) = place.zip(self.free_avatar()) {
            let (child, _) = self.deleted.remove(place);
            let avatar = if self.is_free(child.avatar) { child.avatar } else { free };
            self.children.push(Child { avatar, is_provisional: false, ..child });
        }
    }

    pub(crate) fn turn_to(&mut self, today: Day) {
        for (_, since) in &mut self.deleted {
            since.turn_to(today);
        }
        self.deleted.retain(|(_, since)| since.count() <= DAYS_TO_RESTORE);
        for child in &mut self.children {
            child.learner.turn_to(today);
        }
    }

    pub fn pack(&self, id: u32) -> Option<&Pack> {
        self.packs.iter().find(|pack| pack.id() == id)
    }

    pub fn pack_mut(&mut self, id: u32) -> Option<&mut Pack> {
        self.packs.iter_mut().find(|pack| pack.id() == id)
    }

    /// Checks that a pack fits, if it takes the place of the one with the id `replaced`.
    pub(crate) fn check_room(&self, pack: &Pack, replaced: u32) -> Result<(), NoRoom> {
        let others = || self.packs.iter().filter(|other| other.id() != replaced);
        if others().count() >= MOST_PACKS {
            return Err(NoRoom::TooMany);
        }
        if others().map(Pack::size).sum::<u64>() + pack.size() > megabytes(MOST_PACK_MEGABYTES) {
            return Err(NoRoom::TooLarge);
        }
        Ok(())
    }

    /// Adds a pack and gives it to every child as homework. A pack with the same questions as an
    /// earlier one takes over that one's place, name and children.
    pub fn keep_pack(&mut self, mut pack: Pack) -> Result<(), NoRoom> {
        self.check_room(&pack, pack.id())?;
        let earlier = self.packs.extract_if(.., |kept| kept.id() == pack.id()).next();
        match earlier {
            Some(earlier) => pack.take_settings_of(&earlier),
            None => pack.children = self.children.iter().map(Child::id).collect(),
        }
        pack.is_homework = true;
        pack.forget_questions();
        for child in self.children.iter_mut().filter(|child| pack.children.contains(&child.id)) {
            child.quiz.left_out.remove(&Source::Pack(pack.id()));
        }
        self.packs.insert(0, pack);
        Ok(())
    }

    pub fn remove_pack(&mut self, id: u32) {
        for child in &mut self.children {
            child.take_homework(id);
        }
        let mut names = std::mem::take(&mut self.removed_packs);
        for pack in self.packs.extract_if(.., |pack| pack.id() == id) {
            names.insert(id, pack.name);
        }
        names.retain(|&id, _| self.everyone().any(|child| child.knows(&Name::Pack(id).stem())));
        self.removed_packs = names;
    }

    /// Returns the name of the pack that a topic stands for, even if the pack has been removed.
    pub fn pack_name(&self, topic: &str) -> Option<&str> {
        let Name::Pack(id) = Name::from_stem(topic)? else { return None };
        self.pack(id).map(|pack| &pack.name).or(self.removed_packs.get(&id)).map(String::as_str)
    }
}
