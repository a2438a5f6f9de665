//! How quickly the app answers in a window, and how quietly it rests.

use crate::baseline::Baseline;
use crate::harness::display::Display;
use crate::harness::family::{after_three_years, copy_of};
use crate::live::{Live, places, whole_ms};
use crate::{RUNS, percentile, row, saves};
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;
use tempfile::{TempDir, tempdir};

pub fn launch(display: &Display) {
    let old = after_three_years();
    let molehill = |saves: &TempDir| Live::molehill(display, saves.path(), "").first_frame_ms();
    let mut runs = [(); 4].map(|()| Vec::new());
    for _ in 0..RUNS {
        runs[0].push(Live::baseline(display, Baseline::Empty).first_frame_ms());
        runs[1].push(Live::baseline(display, Baseline::Picture).first_frame_ms());
        runs[2].push(molehill(&tempdir().unwrap()));
        runs[3].push(molehill(&old));
    }
    let [empty, picture, new, old] = runs.map(|times| percentile(times, 50));
    row("Launch to home, beside one picture, ms", new, Some(picture));
    row("The same, beside the empty app, ms", new, Some(empty));
    row("The same after three years of eight children, beside a new install, ms", old, Some(new));
}

/// One stall of the machine would decide a single run, so the middle one of five is given.
pub fn longest_frames(display: &Display) {
    let way = places(saves::BEFORE_LESSON.path(), "play.journey go");
    let runs = [(); 5].map(|()| {
        let saves = copy_of(saves::BEFORE_LESSON.path());
        let live = Live::molehill(display, saves.path(), "");
        // The sounds are made in the first second, which belongs to the launch.
        sleep(Duration::from_secs(1));
        let parts = [
            live.frames_during(|| live.click(way[0])),
            live.frames_during(|| [-60, 120, -60].into_iter().for_each(|it| live.scroll(it))),
            live.frames_during(|| live.click(way[1])),
        ];
        parts.map(|frames| [100, 50].map(|share| percentile(frames.iter().map(whole_ms), share)))
    });
    let names = ["entering a land", "scrolling the map", "opening a lesson"];
    for (part, name) in names.into_iter().enumerate() {
        let mut times = runs.map(|run| run[part]);
        times.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
        let [longest, median] = times[times.len() / 2];
        row(&format!("Longest frame on {name}, beside the median, ms"), longest, Some(median));
    }
}

pub fn rest(display: &Display) {
    let saves = tempdir().unwrap();
    let way = places(saves.path(), "play.quiz start pause");
    let live = Live::molehill(display, saves.path(), "");
    row("CPU on home, untouched, % of a core", live.idle_percent(), None);
    way.into_iter().for_each(|place| live.click(place));
    row("CPU while paused, untouched, % of a core", live.idle_percent(), None);
}

/// With reduced motion nothing changes unless it is pressed.
pub fn touch(display: &Display) {
    let saves = tempdir().unwrap();
    let way = places(saves.path(), &"settings music back play.quiz level.hard back ".repeat(3));
    let live = Live::molehill(display, saves.path(), "--reduced-motion");
    let frames = live.frames_during(|| way.into_iter().for_each(|place| live.click(place)));
    let presses = (1..frames.len()).filter(|&at| frames[at].has_press);
    let late = presses.map(|at| {
        frames[at..].iter().take_while(|it| it.fingerprint == frames[at - 1].fingerprint).count()
            as f64
    });
    row("Frames between a press and the one that shows it, at worst", percentile(late, 100), None);
}

pub fn others(display: &Display) {
    let home = tempdir().unwrap();
    let settings = home.path().join(".config/gcompris");
    std::fs::create_dir_all(&settings).unwrap();
    std::fs::write(
        settings.join("gcompris-qt.conf"),
        "[%General]\nenableAutomaticDownloads=false\n",
    )
    .unwrap();
    for (program, flag, title) in
        [("tuxmath", "--windowed", "Tux"), ("gcompris-qt", "--window", "GCompris")]
    {
        let mut command = Command::new(program);
        let path = std::env::var("PATH").unwrap_or_default() + ":/usr/games";
        command
            .arg(flag)
            .env_clear()
            .env("PATH", path)
            .env("HOME", home.path())
            .env("SDL_AUDIODRIVER", "dummy");
        let Some(live) = Live::other(display, command) else {
            println!("| {program} | not installed | | |");
            continue;
        };
        live.window(title);
        row(&format!("{program}: CPU on its menu, % of a core"), live.idle_percent(), None);
        row(&format!("{program}: peak memory, MB"), live.peak_megabytes(), None);
    }
}
