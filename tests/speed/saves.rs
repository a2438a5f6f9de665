//! The saves that the measures start from.

use crate::harness::app::App;
use molehill_files::locale::Language;
use molehill_files::questions::bank;
use molehill_files::save::{Opened, Store};
use molehill_rules::learning::{Answer, Asked, Day, Skill};
use tempfile::TempDir;

/// Quiz Defence on Hard at double speed, with a tower on every cell, as wave 9 begins.
pub fn in_wave_nine() -> TempDir {
    let saves = tempfile::tempdir().unwrap();
    let mut app = App::launch(None, saves.path(), "");
    app.tap("play.quiz level.hard start");
    let mut kinds = ["basic"; 5]
        .into_iter()
        .chain(["slow", "multi", "aoe", "support", "sniper", "basic"].into_iter().cycle())
        .peekable();
    while !app.screen.cells("grass").is_empty() {
        if app.screen.value("gold") < app.screen.value(&format!("buy.{}", kinds.peek().unwrap())) {
            app.earn();
        } else {
            app.buy_tower(kinds.next().unwrap());
        }
    }
    app.defend_until(9, &["basic"]);
    assert_eq!(app.tap("speed wave.start").value("wave"), 9);
    saves
}

/// Eight children, each with thirty answers a day for three years.
pub fn after_three_years() -> TempDir {
    let saves = tempfile::tempdir().unwrap();
    let Opened { mut store, mut save, .. } = Store::open(saves.path());
    while save.add_child().is_some() {}
    let mut sums = Skill::ALL.into_iter().flat_map(Skill::problems).copied().cycle().step_by(37);
    let questions: Vec<_> = bank(Language::English).collect();
    for (id, day) in (0..8).flat_map(|id| (0..3 * 365).map(move |day| (id, day))) {
        let (child, today) = (save.find_mut(id).unwrap(), Day(19_000 + day));
        child.record.add_time(today, 900_000);
        for (number, problem) in (30 * day as usize..).zip(&mut sums).take(30) {
            let asked = match number % 3 {
                0 => Asked::Quiz {
                    question: questions[number / 3 % questions.len()].clone(),
                    choice: number % 4,
                },
                _ => Asked::Sum { problem, given: problem.answer() + u16::from(number % 5 == 0) },
            };
            child.take_in(today, &Answer { asked, choices: 4, took_ms: 3000, is_retry: false });
        }
    }
    store.write(&save).unwrap();
    saves
}
