//! Plays seeded games of every kind, and goes on with a save of the first release. It prints a
//! checksum of each outcome, which `make test-arm` compares between processors.

use molehill_content::balance::{JOURNEY, MATHS, QUIZ};
use molehill_content::locale::Language;
use molehill_rules::learning::{Challenge, Learner, Skill};
use molehill_rules::problem::choices::samples;
use molehill_rules::simulation::{self, BANDS, Setup, Temperament};
use molehill_rules::{journey, maths, quiz, whack};
use molehill_store::{Child, Extent, Folder, Opened, Store};
use std::fmt::Debug;

const SEEDS: u64 = 3;
const FORMAT_1: [(&str, &[u8]); 2] = [
    ("save.json", include_bytes!("../../../tests/fixtures/saves/v1.json")),
    ("pack-1cb0c5f4.json", include_bytes!("../../../tests/fixtures/saves/pack-1cb0c5f4.json")),
];

fn print(name: impl AsRef<str>, outcome: impl Debug) {
    println!("{:08x} {}", crc32fast::hash(format!("{outcome:?}").as_bytes()), name.as_ref());
}

fn main() {
    play_classic_games();
    play_the_journey();
    learn();
    go_on_with_format_1();
}

fn play_classic_games() {
    for (bot, _) in whack::bots::TARGETS {
        for difficulty in whack::Difficulty::ALL {
            let play = |seed| {
                let plan = whack::Plan::Classic(difficulty);
                let round =
                    whack::Round::new(plan, whack::BoardSize::Tablet, seed, &Learner::default());
                bot.play(round, seed, |_| {})
            };
            print(format!("whack {difficulty:?} {bot:?}"), Vec::from_iter((0..SEEDS).map(play)));
        }
    }
    for (levels, bot, _) in maths::bots::TARGETS {
        for level in levels {
            print(
                format!("maths {level} {bot:?}"),
                bot.measure(&MATHS, MATHS.course(level), SEEDS),
            );
        }
    }
    for ((difficulty, bot, _), level) in
        quiz::bots::TARGETS.into_iter().zip(QUIZ.levels.iter().cycle())
    {
        let options = quiz::GameOptions { difficulty, level: level.id, length: quiz::Length::Full };
        print(format!("quiz {difficulty:?} {bot:?}"), bot.measure(&QUIZ, options, 1).0);
    }
}

fn play_the_journey() {
    for stop in JOURNEY.lands.iter().flat_map(|land| &land.stops).filter(|it| it.level().is_some())
    {
        print(
            format!("journey {}", stop.id),
            journey::bots::Bot::Guided.measure(&JOURNEY, stop, 1),
        );
    }
}

fn learn() {
    for skill in Skill::all() {
        let problems = samples(skill.steps().collect(), Default::default(), 1).take(50);
        print(format!("problems {skill:?}"), Vec::from_iter(problems));
    }
    for game in [simulation::Game::Dig, simulation::Game::Practice] {
        for (band, abilities) in BANDS {
            let (temperament, challenge) = (Temperament::Forgetting, Challenge::Usual);
            let setup = Setup { game, temperament, abilities, grade: None, challenge, days: 5 };
            let outcome = setup.play(1);
            print(format!("learner {game:?} {band}"), (outcome.answers, outcome.plants));
        }
    }
}

fn go_on_with_format_1() {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in FORMAT_1 {
        std::fs::write(folder.path().join(name), bytes).unwrap();
    }
    let Opened { mut store, mut save, faults } = Store::open(Folder::at(folder.path()));
    assert_eq!(faults, [""; 0]);
    print("format 1, opened", &save);

    let deck = save.deck(Language::ENGLISH);
    let Child { quiz, learner, .. } = save.child_mut();
    let game = quiz.game.as_mut().unwrap();
    game.apply(quiz::Command::Resume);
    for _ in 0..2000 {
        game.apply(quiz::Command::Answer { number: game.asker().asked(), choice: 0 });
        game.tick(&deck, learner);
    }
    assert!(game.asker().asked() > 5);
    print("format 1, played on", &save);

    futures_lite::future::block_on(store.write(save.clone(), Extent::Everything)).unwrap();
    drop(store);
    assert_eq!(Store::open(Folder::at(folder.path())).save, save);
}
