//! A source is a topic or a pack. The playing child chooses among them, and they make the deck.

use crate::child::Source;
use crate::family::Family;
use crate::packs::Pack;
use crate::unread::Unread;
use molehill_content::locale::Language;
use molehill_content::questions::{self, Topic};
use molehill_rules::quiz::{Deck, Question, SumsUse, narrow};
use std::collections::BTreeSet;

const SUMS: Source = Source::Topic(Topic::Sums);
/// A deck holds about this many of a parent's questions, which is more than any game can ask.
const MOST_OWN: usize = 2000;
/// This many can be read within a frame.
const MOST_AT_OPENING: usize = 30;

impl Family {
    /// Returns the sources that the playing child can choose from, each with whether it is chosen.
    /// At least one always is.
    pub fn sources(&self, language: Language) -> Vec<(Source, bool)> {
        let mut sources = self.written_sources(language);
        let has_sums = match self.sums_use(&sources) {
            SumsUse::InReserve => self.child().learner.has_seen_all(built_in(&sources, language)),
            sums => sums == SumsUse::Chosen,
        };
        sources.push((SUMS, has_sums));
        sources
    }

    fn written_sources(&self, language: Language) -> Vec<(Source, bool)> {
        let packs = self.packs.iter().filter(|pack| pack.children.contains(&self.playing));
        let all = packs
            .map(|pack| Source::Pack(pack.id()))
            .chain(Topic::written_for(language).map(Source::Topic));
        let progress = &self.child().quiz;
        let is_none_chosen = progress.wants_sums != Some(true)
            && all.clone().all(|source| progress.left_out.contains(&source));
        all.map(|source| (source, is_none_chosen || !progress.left_out.contains(&source))).collect()
    }

    /// Sums never come unasked to a child who has switched maths off.
    fn sums_use(&self, sources: &[(Source, bool)]) -> SumsUse {
        match self.child().quiz.wants_sums {
            Some(true) => SumsUse::Chosen,
            None if sources.contains(&(Source::Topic(Topic::Maths), true)) => SumsUse::InReserve,
            _ => SumsUse::Never,
        }
    }

    /// Switches a source on or off for the playing child. The last chosen source stays on.
    pub fn switch_source(&mut self, switched: Source, language: Language) {
        let sources = self.sources(language);
        let is_off = |&&(source, was_chosen): &&(Source, bool)| was_chosen == (source == switched);
        let mut left_out: BTreeSet<Source> = sources.iter().filter(is_off).map(|it| it.0).collect();
        if left_out.len() == sources.len() {
            return;
        }
        let has_sums = !left_out.remove(&SUMS);
        let progress = &mut self.child_mut().quiz;
        progress.left_out = left_out;
        if switched == SUMS || has_sums {
            progress.wants_sums = Some(has_sums);
        }
    }

    /// Returns the questions of the playing child's chosen sources. It reads each chosen pack.
    pub fn deck(&self, language: Language) -> Deck {
        let packs = self.chosen_packs(language);
        let share = if count(&packs) > MOST_OWN { MOST_OWN / packs.len() } else { MOST_OWN };
        let learner = &self.child().learner;
        let narrow = |all: &mut Vec<Unread>| narrow(all, Unread::id, share, learner);
        self.deck_with(
            packs.iter().flat_map(|it| it.playable(language, narrow)).collect(),
            language,
        )
    }

    /// Returns a deck for a game's first question. Of large packs it reads only a stretch of one,
    /// which `seed` picks, so that the game can begin at once.
    pub fn opening_deck(&self, language: Language, seed: u64) -> Deck {
        let packs = self.chosen_packs(language);
        if count(&packs) <= MOST_AT_OPENING {
            return self.deck(language);
        }
        let (place, pack) = (seed / packs.len() as u64, seed % packs.len() as u64);
        let own = packs[pack as usize].playable(language, |all| {
            let first = place.checked_rem(all.len() as u64).unwrap_or(0);
            all.rotate_left(first as usize);
            all.truncate(MOST_AT_OPENING);
        });
        self.deck_with(own, language)
    }

    fn chosen_packs(&self, language: Language) -> Vec<&Pack> {
        let sources = self.written_sources(language);
        self.packs.iter().filter(|it| sources.contains(&(Source::Pack(it.id()), true))).collect()
    }

    fn deck_with(&self, own: Vec<Question>, language: Language) -> Deck {
        let sources = self.written_sources(language);
        let sums = self.sums_use(&sources);
        let mut built_in: Vec<Question> = built_in(&sources, language).cloned().collect();
        // A pack whose files are damaged has no questions.
        if built_in.is_empty() && own.is_empty() && sums != SumsUse::Chosen {
            built_in.extend(questions::bank(language).cloned());
        }
        Deck::new(built_in, own).with_sums(sums, questions::signs(language))
    }
}

fn count(packs: &[&Pack]) -> usize {
    packs.iter().map(|pack| pack.count() as usize).sum()
}

fn built_in(
    sources: &[(Source, bool)],
    language: Language,
) -> impl Iterator<Item = &'static Question> {
    let topics = Topic::ALL.iter().filter(|&&it| sources.contains(&(Source::Topic(it), true)));
    topics.flat_map(move |topic| topic.questions(language))
}
