use molehill_content::sound::{Headroom, Peaks, Recipe, SAMPLE_RATE, Sound, loudness_db};

fn samples(sound: Sound) -> Vec<f32> {
    sound.recipe().unwrap().synthesise()
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn one_voice(instrument: &str, notes: &str) -> String {
    format!(
        "(beat_ms: 1000, loudness_db: -20, voices: [(instrument: {instrument:?}, volume: 1, notes: {notes:?})])"
    )
}

#[test]
fn sounds_last_as_long_as_the_rules_say() {
    let ms = |sound| samples(sound).len() as u32 * 1000 / SAMPLE_RATE;
    assert_eq!([ms(Sound::Right), ms(Sound::Wrong)], [500, 200]);
    assert!((2000..=3000).contains(&ms(Sound::End)));
}

#[test]
fn sounds_are_soft_level_and_free_of_clicks() {
    for &sound in Sound::ALL {
        let mut samples = samples(sound);
        let loudness = loudness_db(&samples);
        assert!((-28.1..=-19.9).contains(&loudness), "{sound:?} is at {loudness} dB");
        // What comes after the last sample: the first again, or silence.
        if sound.recipe().unwrap().loops {
            samples.push(samples[0]);
        } else {
            assert!(samples[0].abs() < 1e-4 && samples.last().unwrap().abs() < 1e-4, "{sound:?}");
        }
        // A click is a kink sharper than the highest partial can make.
        let kinks: Vec<f32> = samples.windows(3).map(|w| w[0] - 2.0 * w[1] + w[2]).collect();
        assert!(
            peak(&kinks) < 0.4 * peak(&samples),
            "{sound:?}: {} of {}",
            peak(&kinks),
            peak(&samples)
        );
    }
}

fn headroom() -> Headroom {
    let mut headroom = Headroom::default();
    Sound::ALL.iter().for_each(|&sound| headroom.learn(sound, Peaks::of(&samples(sound))));
    headroom
}

#[test]
fn a_storm_of_every_sound_over_any_tune_does_not_clip() {
    let (tunes, effects): (Vec<_>, Vec<_>) =
        Sound::ALL.iter().map(|&it| (it, samples(it))).partition(|(it, _)| it.is_tune());
    for (tune, mut mix) in tunes {
        let (mut headroom, mut started) = (Headroom::default(), 0);
        headroom.learn(tune, Peaks::of(&mix));
        effects.iter().for_each(|(sound, samples)| headroom.learn(*sound, Peaks::of(samples)));
        for (ms, (sound, samples)) in (0..10_000).step_by(7).zip(effects.iter().cycle()) {
            let Some(gain) = headroom.admit(*sound, ms) else { continue };
            let mixed = mix.iter_mut().skip(ms as usize * SAMPLE_RATE as usize / 1000);
            mixed.zip(samples).for_each(|(mixed, sample)| *mixed += gain * sample);
            started += 1;
        }
        assert!(
            peak(&mix) <= 1.0 && started > 40,
            "{tune:?}: {} with {started} sounds",
            peak(&mix)
        );
    }
}

#[test]
fn an_answer_is_heard_in_full_over_any_battle() {
    let mut headroom = headroom();
    for ms in 0..300 {
        headroom.admit([Sound::Shot, Sound::Burst, Sound::Poof][ms as usize % 3], ms);
    }
    assert_eq!(headroom.admit(Sound::Right, 300), Some(1.0));
}

#[test]
fn a4_is_440_hertz() {
    let samples = Recipe::parse(&one_voice("bass", "A4")).unwrap().synthesise();
    let second = &samples[..SAMPLE_RATE as usize];
    let cycles = second.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count();
    assert_eq!(cycles, 440);
}

#[test]
fn a_broken_recipe_is_refused_with_the_cause() {
    let fault = |source: String| Recipe::parse(&source).unwrap_err().to_string();
    assert_eq!(fault(one_voice("kazoo", "C4")), "there is no instrument called `kazoo`");
    for note in ["H4", "C", "C4:0", "C4:x", "é", "C4+"] {
        assert!(fault(one_voice("bell", note)).starts_with(&format!("`{note}` is not a note")));
    }
    assert!(fault("(tempo: 3)".into()).contains("tempo"));
}

#[test]
fn a_data_file_names_a_sound_by_its_name() {
    assert_eq!(ron::from_str("\"quick-shot\""), Ok(Sound::QuickShot));
    let error = ron::from_str::<Sound>("\"moo\"").unwrap_err().to_string();
    assert!(error.contains("there is no sound `moo`"), "{error}");
}
