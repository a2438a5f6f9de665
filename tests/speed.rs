//! Times the app from the outside. Run it with `make bench`.

#[expect(dead_code, reason = "the end-to-end tests use the rest")]
mod harness;

use harness::app::App;
use harness::display::Display;
use std::time::{Duration, Instant};

const RUNS: usize = 11;

fn report(name: &str, mut run: impl FnMut() -> Duration) {
    let mut times: Vec<u128> = (0..RUNS).map(|_| run().as_millis()).collect();
    times.sort_unstable();
    println!("| {name} | {} ms | {} to {} ms |", times[RUNS / 2], times[0], times[RUNS - 1]);
}

/// What `work` returns is dropped off the clock.
fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    let _result = work();
    began.elapsed()
}

fn main() {
    println!("| Measure | Median of {RUNS} | Range |\n|---|---|---|");
    report("Launch to the home screen, headless", || timed(|| App::new("")));
    if cfg!(target_os = "linux") {
        let display = Display::start(1);
        report("Launch to the home screen, in a window", || {
            timed(|| App::first_launch(Some(&display), ""))
        });
    }
    report("A whole round by taps, headless", || {
        let mut app = App::new("");
        timed(|| {
            app.start_whack("easy");
            app.finish_round(2000, |_| true);
        })
    });
}
