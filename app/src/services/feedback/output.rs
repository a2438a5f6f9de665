//! An open sound device. bevy_kira_audio opens one only as its plugin is built, so the plugin lives
//! in a small app of its own, and dropping that closes the device.

use crate::base::frame::run_on_one_thread;
use bevy::prelude::*;
use bevy_kira_audio::prelude::*;
use molehill_content::sound::SAMPLE_RATE;
use std::time::Duration;

const FADE_IN: Duration = Duration::from_millis(400);
const FADE_OUT: Duration = Duration::from_millis(120);

#[derive(Resource)]
struct Effects;

pub struct Output(App);

/// The mixer's frames take four times the memory, so an effect is kept like this until it is played.
pub struct Clip(Box<[i16]>);

impl Clip {
    const FULL_SCALE: f32 = i16::MAX as f32;

    pub fn new(samples: Vec<f32>) -> Self {
        Self(samples.iter().map(|sample| (sample * Self::FULL_SCALE).round() as i16).collect())
    }

    pub fn source(&self) -> AudioSource {
        let frame = |&sample: &i16| Frame::from_mono(f32::from(sample) / Self::FULL_SCALE);
        let frames = self.0.iter().map(frame).collect();
        let sound =
            StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings: default(), slice: None };
        AudioSource { sound }
    }
}

impl Output {
    /// Returns `None` if the system gives no device.
    pub fn open() -> Option<Self> {
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), AudioPlugin)).add_audio_channel::<Effects>();
        run_on_one_thread(&mut app);
        // The plugin tells of a failure only by never starting a sound.
        let mut output = Self(app);
        output.play(&Clip::new(vec![0.0]), 1.0);
        output.update();
        (!output.0.world().resource::<Assets<AudioInstance>>().is_empty()).then_some(output)
    }

    pub fn play(&mut self, effect: &Clip, gain: f32) {
        let effect = self.add(&effect.source());
        let effects = self.0.world().resource::<AudioChannel<Effects>>();
        effects.play(effect).with_volume(20.0 * gain.log10());
    }

    /// Ends the tune that is playing, so that no two can be heard at once, and begins this one.
    pub fn set_tune(&mut self, tune: Option<&AudioSource>) {
        let tune = tune.map(|tune| self.add(tune));
        let music = self.0.world().resource::<Audio>();
        music.stop().linear_fade_out(FADE_OUT);
        if let Some(tune) = tune {
            music.play(tune).looped().linear_fade_in(FADE_IN);
        }
    }

    pub fn silence(&mut self) {
        self.0.world().resource::<AudioChannel<Effects>>().stop();
        self.set_tune(None);
        self.update();
    }

    /// Carries out what has been asked since the last call.
    pub fn update(&mut self) {
        // The plugin never lets go of a sound that has ended.
        let mut instances = self.0.world_mut().resource_mut::<Assets<AudioInstance>>();
        let ended = instances.iter().filter(|(_, sound)| sound.state() == PlaybackState::Stopped);
        for id in Vec::from_iter(ended.map(|(id, _)| id)) {
            instances.remove(id);
        }
        self.0.update();
    }

    fn add(&mut self, source: &AudioSource) -> Handle<AudioSource> {
        self.0.world_mut().resource_mut::<Assets<AudioSource>>().add(source.clone())
    }
}
