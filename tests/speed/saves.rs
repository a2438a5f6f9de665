//! The saves that the measures start from.

use crate::harness::app::App;
use crate::harness::screen::Screen;
use molehill_rules::quiz::Question;
use molehill_store::{Extent, Folder, Opened, Pack, Store, Writer};
use std::sync::LazyLock;
use tempfile::TempDir;

/// Wave 9 has the most enemies, and is played at double speed.
pub static IN_WAVE_NINE: LazyLock<TempDir> = LazyLock::new(|| in_wave(9, "speed wave.start"));
pub static BEFORE_BOSS: LazyLock<TempDir> = LazyLock::new(|| in_wave(10, "wave.start"));

/// A child has come to the second land, and the stop under way is in a lesson.
pub static BEFORE_LESSON: LazyLock<TempDir> = LazyLock::new(|| {
    let saves = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut app = App::launch(None, saves.path(), "--reveal");
    app.set_off(5);
    app.win_stops(10);
    // A child who is never wrong is taken to know every skill, and gets no lesson.
    let is_asked = |screen: &Screen| screen.name == "journey.dig" && screen.next().is_some();
    while app.follow_guide(|it| is_asked(it) || it.name == "journey.lesson").name == "journey.dig" {
        app.miss();
        app.follow_guide(|screen| screen.next().is_none());
    }
    saves
});

/// Quiz Defence on Hard, with a tower on every cell, as the wave begins.
fn in_wave(wave: i64, taps: &str) -> TempDir {
    let saves = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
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
    app.defend_until(wave, &["basic"]);
    assert_eq!(app.tap(taps).value("wave"), wave);
    saves
}

/// Each pack has 10,000 questions.
pub fn with_packs(count: usize) -> TempDir {
    let saves = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let Opened { store, mut save, .. } = Store::open(Folder::at(saves.path()));
    for pack in 0..count {
        let question = |number: usize| Question {
            id: number.to_string(),
            question: format!("In list {pack}, which number comes straight after {number}?"),
            answers: (1..=4).map(|step| format!("The number {}", number + step)).collect(),
            explanation: format!("Counting on by one from {number} gives {}.", number + 1),
            ..Question::default()
        };
        save.keep_pack(Pack::new(format!("List {pack}"), (0..10_000).map(question).collect()))
            .unwrap();
    }
    let writer = Writer::start(store);
    writer.write(save, Extent::Everything);
    writer.flush();
    saves
}
