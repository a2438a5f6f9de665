//! Measures a release build beside a baseline. Run it with `make bench`, on an idle Linux machine.

#[path = "../../app/src/launch/allocator.rs"]
mod allocator;
mod baseline;
mod battles;
#[path = "../../app/src/launch/graphics/device.rs"]
mod device;
#[path = "../../app/src/launch/qa/frame_log.rs"]
mod frame_log;
#[expect(dead_code, reason = "the end-to-end tests use the rest")]
#[path = "../harness/mod.rs"]
mod harness;
mod headless;
mod live;
mod memory;
mod saves;
mod windowed;

use baseline::Baseline;
use harness::display::Display;
use std::time::Instant;

const RUNS: usize = 11;

type Measure = fn(&Display);

/// Each has a name for `ONLY`, and the scales at which it is taken.
const IN_A_WINDOW: [(&str, &[u32], Measure); 9] = [
    ("launch", &[1, 3], windowed::launch),
    ("battles", &[1, 3], battles::measure),
    ("longest", &[1, 3], windowed::longest_frames),
    ("journey", &[1, 3], memory::journey),
    ("rest", &[1, 3], windowed::rest),
    ("packs", &[1], memory::packs),
    ("touch", &[1], windowed::touch),
    ("games", &[1], memory::hundred_games),
    ("others", &[1], windowed::others),
];

fn main() {
    if let Some(log) = std::env::args().skip_while(|it| it != "--frame-log").nth(1) {
        allocator::return_large_blocks();
        let has_picture = std::env::args().any(|it| it == "--picture");
        let baseline = if has_picture { Baseline::Picture } else { Baseline::Empty };
        return baseline::run(baseline, std::fs::File::create(log).unwrap());
    }
    println!("| Measure | Result | Compared with | Ratio |\n|---|---|---|---|");
    for scale in [1, 3].into_iter().filter(|scale| is_wanted("SCALE", &scale.to_string())) {
        println!("| **Scale {scale}** | | | |");
        let display = Display::start(scale);
        for (name, scales, measure) in IN_A_WINDOW {
            if scales.contains(&scale) && is_wanted("ONLY", name) {
                measure(&display);
            }
        }
    }
    if is_wanted("ONLY", "headless") {
        headless::measure();
    }
}

/// Returns whether the environment variable is unset or lists this word.
fn is_wanted(variable: &str, word: &str) -> bool {
    let wanted = std::env::var(variable).unwrap_or_default();
    wanted.is_empty() || wanted.split(' ').any(|it| it == word)
}

fn row(name: &str, figure: f64, beside: Option<f64>) {
    let written = |figure: f64| format!("{figure:.0$}", if figure < 20.0 { 2 } else { 0 });
    match beside {
        Some(other) => println!(
            "| {name} | {} | {} | {:.2} |",
            written(figure),
            written(other),
            figure / other
        ),
        None => println!("| {name} | {} | | |", written(figure)),
    }
}

fn percentile(figures: impl IntoIterator<Item = f64>, share: usize) -> f64 {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    figures[(figures.len() - 1) * share / 100]
}

/// What `work` returns is dropped off the clock.
fn median_ms<T>(mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let began = Instant::now();
        let _result = work();
        1000.0 * began.elapsed().as_secs_f64()
    };
    percentile((0..RUNS).map(time), 50)
}
