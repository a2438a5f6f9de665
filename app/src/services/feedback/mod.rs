//! Turns cues into sound and haptics, and prompts into speech, as far as the settings allow.

mod output;
mod pulse;
pub mod speaker;
pub mod voice;

use crate::base::clock::Clock;
use crate::base::cues::{Cue, Tune};
use crate::base::frame::{Draw, Drawing, Step, Stepping};
use crate::base::presence::Presence;
use crate::platform::Device;
use crate::services::saves::Saves;
use bevy::prelude::*;
use molehill_content::sound::Sound;

/// A cue that got past the settings.
#[derive(Message, Debug, Clone, Copy)]
pub struct Played(pub Cue);

#[derive(Resource, Default)]
pub struct Music {
    pub is_playing: bool,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Played>()
        .add_plugins(voice::plugin)
        .init_resource::<Music>()
        .init_resource::<pulse::Pulse>()
        .add_systems(Step, (follow_music, play_cues).chain().in_set(Stepping::Consequences))
        .add_systems(Draw, pulse::draw.in_set(Drawing::Overlay));
}

fn follow_music(
    saves: Res<Saves>,
    presence: Res<Presence>,
    tune: Res<Tune>,
    mut music: ResMut<Music>,
    mut last_tune: Local<Option<Sound>>,
    mut played: MessageWriter<Played>,
) {
    let should_play = saves.child().settings.music && !presence.is_away();
    let is_new_tune = last_tune.replace(tune.0) != Some(tune.0);
    if should_play && (is_new_tune || !music.is_playing) {
        played.write(Played(Cue::Sound(tune.0)));
    }
    music.is_playing = should_play;
}

fn play_cues(
    mut cues: ResMut<Messages<Cue>>,
    mut played: MessageWriter<Played>,
    mut pulse: ResMut<pulse::Pulse>,
    saves: Res<Saves>,
    presence: Res<Presence>,
    device: Res<Device>,
    clock: Res<Clock>,
) {
    let settings = saves.child().settings;
    for cue in cues.drain().filter(|_| !presence.is_away()) {
        match cue {
            Cue::Sound(_) if settings.sounds => {}
            Cue::Haptic(haptic) if settings.haptics => {
                if device.system_info().has_motor {
                    device.vibrate(haptic);
                } else {
                    pulse.0 = Some((haptic, clock.now));
                }
            }
            _ => continue,
        }
        played.write(Played(cue));
    }
}
