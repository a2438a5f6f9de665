//! Turns a recipe into mono samples by adding up sine waves.

use super::recipe::{Instrument, Note, Recipe};
use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 32_000;
const SAMPLES_A_MS: f32 = SAMPLE_RATE as f32 / 1000.0;
/// Partials above this are left out: they are shrill on a phone, and higher ones would alias.
const HIGHEST_HERTZ: f32 = 8000.0;

impl Recipe {
    pub fn synthesise(&self) -> Vec<f32> {
        let ends = self.voices.iter().map(|voice| {
            voice.length_ms + if self.loops { 0.0 } else { voice.instrument.release_ms }
        });
        let mut samples = vec![0.0; (ends.fold(0.0, f32::max) * SAMPLES_A_MS) as usize + 1];
        for voice in &self.voices {
            // A tune has many notes, but few that differ.
            let key = |note: &&Note| (note.hertz.to_bits(), note.length_ms.to_bits());
            let mut notes = Vec::from_iter(&voice.notes);
            notes.sort_by_key(key);
            for alike in notes.chunk_by(|a, b| key(a) == key(b)) {
                let played = play(&voice.instrument, alike[0]);
                for note in alike {
                    let start = (note.start_ms * SAMPLES_A_MS) as usize;
                    add(&mut samples, start, voice.volume, &played);
                }
            }
        }
        let gain = 10f32.powf((self.loudness_db - loudness_db(&samples)) / 20.0);
        if gain.is_finite() {
            samples.iter_mut().for_each(|sample| *sample *= gain);
        }
        samples
    }
}

/// In a loop, the last notes ring on into the beginning.
fn add(samples: &mut [f32], start: usize, volume: f32, mut note: &[f32]) {
    let mut start = start % samples.len();
    while !note.is_empty() {
        let (part, rest) = note.split_at(note.len().min(samples.len() - start));
        samples[start..].iter_mut().zip(part).for_each(|(sum, sample)| *sum += volume * sample);
        (start, note) = (0, rest);
    }
}

/// The RMS level of the loudest tenth of a second, in dB below full scale.
pub fn loudness_db(samples: &[f32]) -> f32 {
    const WINDOW: usize = SAMPLE_RATE as usize / 10;
    let energy_from =
        |start: usize| samples[start..].iter().take(WINDOW).map(|s| s * s).sum::<f32>();
    let loudest = (0..samples.len()).step_by(WINDOW / 4).map(energy_from).fold(0.0, f32::max);
    10.0 * (loudest / WINDOW as f32).log10()
}

fn play(instrument: &Instrument, note: &Note) -> Vec<f32> {
    let length = (note.length_ms + instrument.release_ms) * SAMPLES_A_MS;
    let slide = (instrument.slide_semitones / 12.0 / length).exp2();
    let mut samples = vec![0.0; length as usize];
    for &(multiple, mut volume, half_life_ms) in &instrument.partials {
        let hertz = note.hertz * multiple;
        if hertz > HIGHEST_HERTZ {
            continue;
        }
        let decay = (-1.0 / (half_life_ms * SAMPLES_A_MS)).exp2();
        let (mut turn, mut step) = (0.0f32, hertz / SAMPLE_RATE as f32);
        for sample in &mut samples {
            if volume < 1e-4 {
                break;
            }
            *sample += volume * (TAU * turn).sin();
            turn = (turn + step).fract();
            step *= slide;
            volume *= decay;
        }
    }
    // Both ends ease to silence, since any jump is heard as a click.
    let ease = |part: f32| if part < 1.0 { part * part * (3.0 - 2.0 * part) } else { 1.0 };
    for (index, sample) in samples.iter_mut().enumerate() {
        let (since_ms, left_ms) =
            (index as f32 / SAMPLES_A_MS, (length - index as f32) / SAMPLES_A_MS);
        *sample *= ease(since_ms / instrument.attack_ms) * ease(left_ms / instrument.release_ms);
    }
    samples
}
