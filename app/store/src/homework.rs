//! Which packs are a child's homework, and what becomes of that when a pack changes.

use crate::child::games::Slot;
use crate::child::{Child, Source};
use crate::family::{Family, NoRoom};
use crate::packs::Pack;
use molehill_content::balance::QUIZ;
use molehill_content::locale::Language;
use molehill_rules::quiz::{Game, HomeworkProgress};

impl Child {
    /// Returns how many of the pack's questions the child has yet to know.
    pub fn homework_left(&self, pack: &Pack) -> u32 {
        let known = self.quiz.homework.get(&pack.id()).map_or(0, HomeworkProgress::known);
        pack.count().saturating_sub(known)
    }

    pub fn has_homework_game(&self, pack: u32) -> bool {
        let homework = self.quiz.homework_game.as_ref().and_then(Game::homework);
        homework.is_some_and(|homework| homework.pack == pack)
    }

    /// A game holds copies of its questions, so it goes too.
    pub(crate) fn take_homework(&mut self, pack: u32) -> Option<HomeworkProgress> {
        if self.has_homework_game(pack) {
            self.quiz.homework_game = None;
        }
        self.replaced_games.remove(&Slot::Homework);
        self.quiz.homework.remove(&pack)
    }
}

impl Family {
    /// Returns the playing child's homework that is not done, with the newest pack first.
    pub fn homework(&self) -> impl Iterator<Item = &Pack> {
        self.packs.iter().filter(|pack| {
            let is_set = pack.is_homework && pack.children.contains(&self.playing);
            is_set && !pack.is_lost() && self.child().homework_left(pack) > 0
        })
    }

    /// Makes a game of the pack for the playing child, unless the pack is gone or damaged.
    pub fn homework_game(&self, id: u32, language: Language, seed: u64) -> Option<Game> {
        let progress = self.child().quiz.homework.get(&id).cloned().unwrap_or_default();
        Game::of_homework(&QUIZ, id, self.pack(id)?.playable(language, |_| {}), &progress, seed)
    }

    /// Makes the pack homework from its start, for all who have it.
    pub fn set_homework_again(&mut self, id: u32) {
        let Some(pack) = self.pack_mut(id) else { return };
        pack.is_homework = true;
        for child in &mut self.children {
            child.take_homework(id);
        }
    }

    /// Puts a corrected pack in the place of an earlier one. It takes over that one's name and
    /// children, and their results in the questions that are unchanged.
    pub fn correct_pack(&mut self, id: u32, mut corrected: Pack) -> Result<(), NoRoom> {
        let Some(earlier) = self.pack(id).cloned() else { return self.keep_pack(corrected) };
        let new_id = corrected.id();
        if new_id == id {
            return Ok(());
        }
        self.check_room(&corrected, id)?;
        let deleted = self.deleted.iter_mut().map(|(child, _)| child);
        for child in self.children.iter_mut().chain(deleted) {
            if let Some(progress) = child.take_homework(id) {
                let progress = progress.carried_over(earlier.questions(), corrected.questions());
                child.quiz.homework.insert(new_id, progress);
            }
            if child.quiz.left_out.remove(&Source::Pack(id)) {
                child.quiz.left_out.insert(Source::Pack(new_id));
            }
            child.record.rename_topic(&earlier.topic(), &corrected.topic());
        }
        corrected.take_settings_of(&earlier);
        self.remove_pack(id);
        self.packs.retain(|pack| pack.id() != new_id);
        self.packs.insert(0, corrected);
        Ok(())
    }
}
