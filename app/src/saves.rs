//! The save in memory, and the moments at which it goes to disk.

use crate::frame::{Clock, Step, Stepping};
use crate::presence::Presence;
use bevy::prelude::*;
use molehill_files::save::{Opened, Save, Trouble, Writer};

/// Follow a step of progress with `commit`.
#[derive(Resource, Deref, DerefMut)]
pub struct Saves {
    #[deref]
    save: Save,
    writer: Writer,
}

impl Saves {
    pub fn new(Opened { store, save, faults }: Opened) -> Self {
        for fault in faults {
            warn!("{fault}");
        }
        let saves = Self { save, writer: Writer::start(store) };
        // Mends a damaged copy, and finds out at once whether saving works.
        saves.commit();
        saves
    }

    /// Starts a write in the background.
    pub fn commit(&self) {
        self.writer.write(self.save.clone());
    }

    /// For a battle, in which every tick is a little progress.
    pub fn commit_now_and_then(&self, clock: &Clock) {
        if clock.is_game_running() && clock.now.as_secs() != (clock.now - clock.delta).as_secs() {
            self.commit();
        }
    }

    /// Blocks until all that was committed is on disk.
    pub fn flush(&self) {
        self.writer.flush();
    }

    pub fn writer(&self) -> Writer {
        self.writer.clone()
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.writer.trouble()
    }
}

/// However the app ends, short of a kill, the latest state is written first.
impl Drop for Saves {
    fn drop(&mut self) {
        // After a panic the state in memory may be half changed.
        if !std::thread::panicking() {
            self.commit();
        }
        self.flush();
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Step, (save_on_leaving, log_trouble).in_set(Stepping::Consequences));
}

fn save_on_leaving(presence: Res<Presence>, saves: Res<Saves>) {
    if presence.just_left {
        saves.commit();
        saves.flush();
    }
}

fn log_trouble(saves: Res<Saves>, mut logged: Local<Option<Trouble>>) {
    let trouble = saves.trouble();
    if let Some(cause) = trouble.as_ref().filter(|_| trouble != *logged) {
        warn!("nothing is being saved: {cause}");
    }
    *logged = trouble;
}
