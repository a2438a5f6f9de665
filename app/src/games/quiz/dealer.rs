//! Makes a game's deck in the background while the child thinks over the first question, since
//! reading large packs takes many frames.

use crate::platform::background::Work;
use molehill_content::locale::Language;
use molehill_rules::quiz::{Deck, Game};
use molehill_rules::tick::TICK_MS;
use molehill_store::Save;

#[derive(Default)]
pub struct Dealer {
    language: Option<Language>,
    dealing: Option<Work<Deck>>,
    deck: Deck,
}

impl Dealer {
    /// Returns the deck for the game's next ticks. It follows a change of language.
    pub fn deck(&mut self, game: &Game, ticks: u32, save: &Save, language: Language) -> Deck {
        if self.language.replace(language) != Some(language) {
            let save = save.clone();
            self.dealing = Some(Work::start(move || save.deck(language)));
        }
        // Waiting for it, at the last moment, keeps a seed's game the same.
        if let Some(dealing) = self.dealing.take_if(|_| game.asker().asks_within(ticks * TICK_MS)) {
            self.deck = dealing.finish().expect("making the deck has panicked");
        }
        self.deck.clone()
    }
}
