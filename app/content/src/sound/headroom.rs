//! Keeps the sum of all that plays within what a speaker takes. The mixer has no limiter, and a
//! battle can start dozens of sounds in a second.

use super::{SAMPLE_RATE, Sound};
use std::collections::HashMap;

const SLICE_MS: u64 = 20;
/// What a battle's noise leaves free, so that an answer is always heard.
const KEPT_FOR_ANSWERS: f32 = 0.28;
/// Softer than this, a sound is not worth starting.
const LEAST_GAIN: f32 = 0.2;

/// For each slice of a sound, this holds the peak from there to its end.
pub struct Peaks(Vec<f32>);

impl Peaks {
    pub fn of(samples: &[f32]) -> Self {
        let slices = samples.chunks((u64::from(SAMPLE_RATE) * SLICE_MS / 1000) as usize);
        let mut peak = 0f32;
        let backwards = slices.rev().map(|slice| {
            peak = slice.iter().fold(peak, |peak, sample| peak.max(sample.abs()));
            peak
        });
        Self(backwards.collect::<Vec<_>>().into_iter().rev().collect())
    }
}

#[derive(Default)]
pub struct Headroom {
    peaks: HashMap<Sound, Peaks>,
    /// Each with its start in ms, and its gain.
    playing: Vec<(Sound, u64, f32)>,
}

impl Headroom {
    pub fn learn(&mut self, sound: Sound, peaks: Peaks) {
        self.peaks.insert(sound, peaks);
    }

    /// The gain to start it with, if there is room for it. The music is always allowed for.
    pub fn admit(&mut self, sound: Sound, now_ms: u64) -> Option<f32> {
        use Sound::*;
        let peak = |sound: Sound, age_ms: u64| {
            self.peaks.get(&sound)?.0.get((age_ms / SLICE_MS) as usize).copied()
        };
        self.playing.retain(|&(sound, since, _)| peak(sound, now_ms - since).is_some());
        let levels = self
            .playing
            .iter()
            .filter_map(|&(it, since, gain)| Some(gain * peak(it, now_ms - since)?));
        let is_noise = matches!(sound, Shot | QuickShot | Lob | Chill | Hit | Burst | Poof | Pop);
        let tunes = self.peaks.keys().filter(|it| it.is_tune()).filter_map(|&it| peak(it, 0));
        let reserved = tunes.fold(0.0, f32::max) + if is_noise { KEPT_FOR_ANSWERS } else { 0.0 };
        let gain = ((1.0 - reserved - levels.sum::<f32>()) / peak(sound, 0)?).min(1.0);
        (gain >= LEAST_GAIN).then(|| self.playing.push_mut((sound, now_ms, gain)).2)
    }
}
