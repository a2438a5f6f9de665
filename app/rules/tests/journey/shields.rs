use crate::*;
use molehill_rules::learning::{Answer, Asked, Manner, Skill};
use molehill_rules::problem::Problem;
use std::collections::BTreeSet;

/// Returns defences that have each just shown a shield, for children of every grade.
fn open_shields() -> Vec<(Defence, Learner)> {
    open_shields_for(|seed| Learner::in_grade(Some((seed % 5) as u8)))
}

fn open_shields_for(learner_of: impl Fn(u64) -> Learner) -> Vec<(Defence, Learner)> {
    let mut found = Vec::new();
    for seed in 0..70 {
        let learner = learner_of(seed);
        let mut game = begin("garden-3", &Progress::default(), &learner, seed);
        let defence = defence_of(&mut game);
        for broken in 0..3 {
            let is_open = |it: &Defence| it.shield().is_some() && it.tally().shields == broken;
            play_until(defence, &learner, good_command, is_open);
            found.push((defence.clone(), learner.clone()));
        }
    }
    found
}

fn throw(defence: &mut Defence, learner: &Learner, size: u16) -> Vec<Event> {
    let mut events = defence.apply(Command::Throw(size));
    let has_landed = |it: &Defence| it.shield().is_none_or(|shield| shield.throw().is_none());
    events.extend(play_until(defence, learner, |_| None, has_landed));
    events
}

#[test]
fn every_tool_does_just_what_its_number_says_and_only_the_first_throw_is_evidence() {
    for (defence, learner) in open_shields() {
        let shield = defence.shield().unwrap();
        let (puzzle, left) = (shield.puzzle(), shield.left());
        let wanted = match puzzle.form {
            Form::Fill { filled, .. } => (1..).find(|size| filled + size == puzzle.whole),
            Form::Chip { struck } => (1..).find(|size| puzzle.whole - struck - size == 0),
            Form::Split { groups } => (1..).find(|size| groups * size == puzzle.whole),
            Form::Hammer => Some(puzzle.whole),
        };
        assert_eq!(Some(left), wanted, "{puzzle:?}");
        assert!(
            puzzle.form == Form::Hammer
                || shield.tools().iter().filter(|&&it| it == left).count() == 1
        );
        for &size in shield.tools() {
            let mut tried = defence.clone();
            let events = throw(&mut tried, &learner, size);
            if let Event::Thrown(_, Some(answer)) = &events[0] {
                assert!(
                    matches!(answer.asked, Asked::Sum { problem, .. } if problem == puzzle.problem)
                );
                assert_eq!(answer.is_right(), size == left, "{puzzle:?} {size}");
            }
            let stays = size > left || puzzle.form != Form::Hammer;
            let expected =
                if size == left { None } else { Some(if stays { left } else { left - size }) };
            assert_eq!(tried.shield().map(Shield::left), expected, "{puzzle:?} {size}");
            if let Some(after) = tried.shield().filter(|it| it.misses() > 0) {
                let second = tried.clone().apply(Command::Throw(after.best_tool()));
                assert!(matches!(second[..], [Event::Thrown(_, None)]), "{second:?}");
            }
        }
    }
}

#[test]
fn neither_a_tool_s_place_nor_its_size_gives_the_answer_away() {
    let (mut places, mut ranks, mut count) = ([0; 4], [0; 4], 0);
    for (defence, _) in open_shields() {
        let shield = defence.shield().unwrap();
        let Some(place) = shield.tools().iter().position(|&it| it == shield.left()) else {
            continue;
        };
        places[place] += 1;
        ranks[shield.tools().iter().filter(|&&it| it < shield.left()).count()] += 1;
        count += 1;
    }
    assert!(places.iter().chain(&ranks).all(|&it| 100 * it < 38 * count), "{places:?} {ranks:?}");
}

#[test]
fn the_youngest_get_small_numbers_and_the_oldest_large_ones_on_all_three_kinds() {
    let shields = open_shields();
    let puzzles = |grade: u8| {
        let own = shields.iter().filter(move |(_, learner)| learner.grade() == Some(grade));
        own.map(|(defence, _)| defence.shield().unwrap().puzzle())
    };
    assert!(puzzles(0).all(|it| it.whole <= 20));
    assert!(2 * puzzles(4).filter(|it| it.whole > 20).count() > puzzles(4).count());
    for grade in [0, 4] {
        for kind in ShieldKind::ALL {
            let wholes = BTreeSet::from_iter(
                puzzles(grade).filter(|it| it.kind() == kind).map(|it| it.whole),
            );
            assert!(wholes.len() >= 3, "{grade} {kind:?} {wholes:?}");
        }
    }
}

#[test]
fn a_quick_six_year_old_gets_no_minutes_money_or_fractions_before_their_lessons() {
    let mut quick = Learner::in_grade(Some(0));
    for number in 20..50 {
        let asked = Asked::Sum { problem: Problem::Subtract(100, number), given: 100 - number };
        let manner = Manner::Picked;
        quick.take_in(&Answer { asked, choices: 4, took_ms: 2000, is_retry: false, manner });
    }
    let with_units = |learner: &Learner| {
        let shields = open_shields_for(|_| learner.clone());
        let forms = shields.iter().map(|(defence, _)| defence.shield().unwrap().puzzle().form);
        forms.filter(|it| matches!(it, Form::Fill { unit, .. } if *unit != Unit::Ones)).count()
    };
    assert_eq!(with_units(&quick), 0);
    Skill::all().for_each(|skill| quick.note_lesson(skill));
    assert!(with_units(&quick) > 0);
}

#[test]
fn thinking_for_minutes_costs_no_life_and_no_tower_breaks_the_shield() {
    for (mut defence, learner) in open_shields().into_iter().take(12) {
        let (lives, left) = (defence.battle().lives(), defence.shield().unwrap().left());
        for _ in 0..10_000 {
            defence.tick(&learner);
        }
        assert_eq!(
            (defence.battle().lives(), defence.shield().map(Shield::left)),
            (lives, Some(left))
        );
        let carrier = defence.battle().enemies().iter().find(|it| it.has_number_shield).unwrap();
        assert_eq!(carrier.health, carrier.stats.health);
    }
}
