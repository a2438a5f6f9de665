//! Plays the sounds. With no sound card it does nothing.

use super::output::{Clip, Output};
use super::{Music, Played};
use crate::base::cues::{Cue, SoundInterrupted, Tune};
use crate::base::frame::RunFrames;
use crate::base::presence::Presence;
use crate::platform::IS_IN_BROWSER;
use bevy::prelude::*;
use bevy_kira_audio::AudioSource;
use molehill_content::sound::{Headroom, Peaks, Sound};
use molehill_ui::render::Visible;
use std::collections::{HashMap, VecDeque};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

/// A call, or the stream that was just closed, may still hold the device on return.
const TRIES_AFTER: [Duration; 3] =
    [Duration::ZERO, Duration::from_secs(1), Duration::from_secs(10)];
/// A screen's first frames have their hands full, so its tune is made after them.
const TUNE_DELAY: Duration = Duration::from_millis(400);

enum Audio {
    Effect(Clip),
    /// It is too long to turn into frames between two pictures.
    Tune(Box<AudioSource>),
}

type Made = (Sound, Peaks, Audio);

struct Speaker {
    arriving: Receiver<Made>,
    headroom: Headroom,
    sources: HashMap<Sound, Audio>,
    output: Option<Output>,
    /// This says whether the app was in front, with a picture, in the last frame.
    was_present: bool,
    tries_due: VecDeque<Duration>,
    audible_tune: Option<Sound>,
}

pub fn plugin(app: &mut App) {
    let (finished, arriving) = channel();
    let speaker = Speaker {
        arriving,
        headroom: default(),
        sources: default(),
        output: None,
        was_present: false,
        tries_due: default(),
        audible_tune: None,
    };
    app.add_message::<SoundInterrupted>().insert_non_send(speaker).add_systems(
        Update,
        (synthesiser(finished), collect_sounds, follow_presence, play).chain().after(RunFrames),
    );
}

/// It starts only once there is a picture, which would otherwise have to share the processor with
/// it. A page has one thread, so there each frame makes one sound. A tune takes megabytes, so it is
/// made when it is wanted and dropped as soon as another is.
fn synthesiser(finished: Sender<Made>) -> impl FnMut(Res<Visible>, Res<Tune>, Res<Time<Real>>) {
    let mut unmade = VecDeque::from_iter(Sound::ALL.iter().copied().filter(|it| !it.is_tune()));
    let (mut last_tune, mut tune_due) = (None, None);
    move |visible, tune, time| {
        if last_tune.replace(tune.0) != Some(tune.0) {
            tune_due = Some(time.elapsed() + TUNE_DELAY);
        }
        if tune_due.take_if(|due| *due <= time.elapsed()).is_some() {
            unmade.push_back(tune.0);
        }
        if !visible.get() || unmade.is_empty() {
            return;
        }
        if IS_IN_BROWSER {
            return synthesise(unmade.pop_front(), &finished);
        }
        let (sounds, finished) = (std::mem::take(&mut unmade), finished.clone());
        std::thread::spawn(move || synthesise(sounds, &finished));
    }
}

fn synthesise(sounds: impl IntoIterator<Item = Sound>, finished: &Sender<Made>) {
    for sound in sounds {
        match sound.recipe() {
            Ok(recipe) => {
                let samples = recipe.synthesise();
                let (peaks, clip) = (Peaks::of(&samples), Clip::new(samples));
                let audio = if sound.is_tune() {
                    Audio::Tune(clip.source().into())
                } else {
                    Audio::Effect(clip)
                };
                _ = finished.send((sound, peaks, audio));
            }
            Err(fault) => error!("the recipe for {}: {fault}", sound.name()),
        }
    }
}

fn collect_sounds(mut speaker: NonSendMut<Speaker>, tune: Res<Tune>) {
    let Speaker { arriving, headroom, sources, .. } = &mut *speaker;
    for (sound, peaks, source) in arriving.try_iter() {
        headroom.learn(sound, peaks);
        sources.insert(sound, source);
    }
    sources.retain(|&sound, _| !sound.is_tune() || sound == tune.0);
}

/// An open stream keeps an Android device awake, and one that a call has ended on iOS never comes
/// back. So the device is closed on leaving, and a new one is opened on return.
fn follow_presence(
    mut speaker: NonSendMut<Speaker>,
    mut interruptions: MessageReader<SoundInterrupted>,
    presence: Res<Presence>,
    visible: Res<Visible>,
    time: Res<Time<Real>>,
) {
    let is_present = visible.get() && !presence.is_away();
    let has_changed = std::mem::replace(&mut speaker.was_present, is_present) != is_present;
    if has_changed || interruptions.read().count() > 0 {
        speaker.audible_tune = None;
        speaker.output.iter_mut().for_each(Output::silence);
        // The page suspends its own sound, and could start no other without a touch.
        speaker.output.take_if(|_| !IS_IN_BROWSER);
        speaker.tries_due = TRIES_AFTER.map(|delay| time.elapsed() + delay).into();
    }
    if is_present
        && speaker.output.is_none()
        && speaker.tries_due.pop_front_if(|due| *due <= time.elapsed()).is_some()
    {
        speaker.output = Output::open();
    }
}

fn play(
    mut speaker: NonSendMut<Speaker>,
    mut played: MessageReader<Played>,
    (music, tune): (Res<Music>, Res<Tune>),
    time: Res<Time<Real>>,
) {
    let Speaker {
        output: Some(output), was_present: true, headroom, sources, audible_tune, ..
    } = &mut *speaker
    else {
        return played.clear();
    };
    let source = match sources.get(&tune.0) {
        Some(Audio::Tune(source)) if music.is_playing => Some(source.as_ref()),
        _ => None,
    };
    let wanted = source.map(|_| tune.0);
    if std::mem::replace(audible_tune, wanted) != wanted {
        output.set_tune(source);
    }
    let mut started = Vec::new();
    for Played(cue) in played.read() {
        // The same sound twice in one frame would only be twice as loud.
        if let Cue::Sound(sound) = *cue
            && !started.contains(&sound)
            && let Some(Audio::Effect(clip)) = sources.get(&sound)
            && let Some(gain) = headroom.admit(sound, time.elapsed().as_millis() as u64)
        {
            output.play(clip, gain);
            started.push(sound);
        }
    }
    output.update();
}
