//! Sounds and haptics, as screens ask for them. `services::feedback` plays them.

use bevy::prelude::*;
use molehill_content::sound::Sound;

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cue {
    Sound(Sound),
    Haptic(Haptic),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Haptic {
    Light,
    Medium,
    Double,
}

impl Cue {
    pub fn both(sound: Sound, haptic: Haptic) -> Vec<Self> {
        vec![Self::Sound(sound), Self::Haptic(haptic)]
    }
}

/// Asks for these words to be spoken, whatever the screen's prompt.
#[derive(Message)]
pub struct Say(pub String);

/// The system has taken the sound device away or given it back, so it must be opened again.
#[derive(Message)]
pub struct SoundInterrupted;

/// This is the tune that plays while the music is on.
#[derive(Resource)]
pub struct Tune(pub Sound);

impl Default for Tune {
    fn default() -> Self {
        Self(Sound::Music)
    }
}
