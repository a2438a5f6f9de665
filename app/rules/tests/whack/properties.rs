use crate::*;
use molehill_rules::tick::Ticker;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

fn rounds() -> impl Strategy<Value = Round> {
    (select(&Difficulty::ALL), select(&BoardSize::ALL), any::<u64>()).prop_map(
        |(difficulty, size, seed)| Round::new(Plan::Classic(difficulty), size, seed, &NEWCOMER),
    )
}

fn bots() -> impl Strategy<Value = Bot> {
    (prop_oneof![20..400u32, 400..40_000u32], prop_oneof![Just(0), 0..=100u32])
        .prop_map(|(takes_ms, percent_right)| Bot::Thinker { takes_ms, percent_right })
}

/// Plays frame by frame. `taps` maps a thirtieth of a second to the hole that is tapped then.
fn play_at(fps: u32, mut round: Round, taps: &BTreeMap<u32, usize>) -> (Round, Vec<Event>) {
    let time_of = |frame: u32| Duration::from_secs(frame.into()) / fps;
    let (mut ticker, mut events) = (Ticker::default(), Vec::new());
    for frame in 0..64 * fps {
        let tapped = taps.get(&(frame * 30 / fps)).filter(|_| (frame * 30).is_multiple_of(fps));
        if let Some(&mole) = round.board().moles().iter().find(|mole| Some(&mole.hole) == tapped) {
            events.extend(hit(&mut round, mole.value));
        }
        for _ in 0..ticker.advance(time_of(frame + 1) - time_of(frame)) {
            events.extend(round.tick(&NEWCOMER));
        }
    }
    (round, events)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn exactly_one_mole_is_right_at_every_tick(round in rounds(), bot in bots(), seed: u64) {
        bot.play(round, seed, |round| {
            let (board, values) = (round.board(), values(round));
            assert_eq!(values.iter().filter(|&&value| value == round.problem().answer()).count(), 1);
            assert_eq!(values.iter().collect::<HashSet<_>>().len(), values.len());
            let holes: HashSet<usize> = board.moles().iter().map(|mole| mole.hole).collect();
            assert_eq!(holes.len(), values.len());
            assert!(holes.iter().all(|&hole| board.size().is_open(hole, round.level())));
        });
    }

    #[test]
    fn the_frame_rate_does_not_change_the_round(
        round in rounds(),
        taps in prop::collection::btree_map(0..63 * 30u32, 0..9usize, 40..200),
    ) {
        let at_30 = play_at(30, round.clone(), &taps);
        prop_assert_eq!(at_30.0.phase(), Phase::Over);
        prop_assert!(at_30.0.question() > 1);
        prop_assert_eq!(&play_at(60, round.clone(), &taps), &at_30);
        prop_assert_eq!(&play_at(120, round, &taps), &at_30);
    }

    #[test]
    fn a_miss_returns_3_to_6_questions_later_and_nothing_comes_twice_running(
        round in rounds(), bot in bots(), seed: u64,
    ) {
        let mut asked = BTreeMap::new();
        bot.play(round, seed, |round| {
            let is_missed = round.verdict().is_some_and(|verdict| !verdict.is_right);
            asked.insert(round.question(), (round.problem(), is_missed));
        });
        let asked: Vec<(Problem, bool)> = asked.into_values().collect();
        for (index, &(problem, is_missed)) in asked.iter().enumerate() {
            let later = &asked[index + 1..];
            let gap = later.iter().position(|&(other, _)| other == problem).map(|at| at + 1);
            prop_assert_ne!(gap, Some(1));
            if is_missed && later.len() >= 6 {
                prop_assert!(matches!(gap, Some(3..=6)), "{problem:?} came back after {gap:?}");
            }
        }
    }

    #[test]
    fn a_saved_round_plays_on_as_if_never_saved(
        round in rounds(), bot in bots(), seed: u64, saved_at in 0..ROUND_MS,
    ) {
        let mut original = round.clone();
        bot.play(round, seed, |round| {
            if round.played_ms() == saved_at - saved_at % TICK_MS {
                original = round.clone();
            }
        });
        let loaded: Round = serde_json::from_str(&serde_json::to_string(&original)?)?;
        prop_assert_eq!(bot.play(loaded, seed, |_| {}), bot.play(original, seed, |_| {}));
    }
}
