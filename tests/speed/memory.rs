//! Memory over long play, and with as many packs as a family can keep.

use crate::baseline::Baseline;
use crate::harness::app::App;
use crate::harness::display::Display;
use crate::live::{Live, megabytes, places, update_ms};
use crate::{percentile, row, saves};
use std::thread::sleep;
use std::time::Duration;

pub fn journey(display: &Display) {
    let [empty, picture] = [Baseline::Empty, Baseline::Picture].map(|baseline| {
        let live = Live::baseline(display, baseline);
        sleep(Duration::from_secs(5));
        live.peak_megabytes()
    });
    let mut app = App::first_launch(Some(display), "--reveal");
    app.set_off(7);
    let after_each_stop = Vec::from_iter((0..60).map(|_| {
        app.follow_to("journey.won");
        app.follow_guide(|screen| screen.name != "journey.won");
        megabytes(app.process_id(), "VmRSS")
    }));
    let peak = megabytes(app.process_id(), "VmHWM");
    row("Peak memory over sixty stops, beside one picture, MB", peak, Some(picture));
    row("The same, beside the empty app, MB", peak, Some(empty));
    let [early, late] =
        [10..20, 50..60].map(|stops| percentile(after_each_stop[stops].to_vec(), 50));
    row("Memory in the last land, beside the second, MB", late, Some(early));
}

pub fn hundred_games(display: &Display) {
    let mut app = App::first_launch(Some(display), "");
    let mut memory = Vec::new();
    for game in 0..100 {
        match game % 3 {
            0 => _ = app.score_round(5),
            1 => {
                app.tap("play.maths grade.1");
                app.finish_level(false);
            }
            _ => {
                app.tap("play.quiz start");
                app.earn();
                app.surrender();
            }
        }
        app.go_home();
        memory.push(megabytes(app.process_id(), "VmRSS"));
    }
    let [early, late] = [&memory[10..20], &memory[90..]].map(|some| percentile(some.to_vec(), 50));
    row("Memory after 100 games, beside after 20, MB", late, Some(early));
}

pub fn packs(display: &Display) {
    let [none, many] = [0, 20].map(|count| {
        let saves = saves::with_packs(count);
        let way = places(saves.path(), "play.quiz start answer.0");
        let live = Live::molehill(display, saves.path(), "");
        let longest =
            |work: &dyn Fn()| percentile(live.frames_during(work).iter().map(update_ms), 100);
        live.click(way[0]);
        let first = longest(&|| live.click(way[1]));
        let later = longest(&|| (0..40).for_each(|_| live.click(way[2])));
        [first, later, live.peak_megabytes()]
    });
    row("20 packs of 10,000, beside none: update that begins the game, ms", many[0], Some(none[0]));
    row("The same: longest update over the next questions, ms", many[1], Some(none[1]));
    row("The same: peak memory, MB", many[2], Some(none[2]));
}
