//! A program in a real window on the real clock, watched from the outside.

use crate::baseline::Baseline;
use crate::frame_log::{self, Frame};
use crate::harness::app::{App, molehill};
use crate::harness::display::Display;
use std::fs;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use tempfile::NamedTempFile;

/// This is the unit of CPU time in `/proc`.
const TICKS_A_SECOND: f64 = 100.0;

pub struct Live<'a> {
    display: &'a Display,
    process: Child,
    log: NamedTempFile,
    launched: u64,
}

impl<'a> Live<'a> {
    pub fn molehill(display: &'a Display, saves: &Path, arguments: &str) -> Self {
        let mut command = molehill();
        command.args(arguments.split_whitespace()).args(["--seed", "1", "--data-dir"]).arg(saves);
        Self::logging(display, command)
    }

    pub fn baseline(display: &'a Display, baseline: Baseline) -> Self {
        let mut command = Command::new(std::env::current_exe().unwrap());
        command.args((baseline == Baseline::Picture).then_some("--picture"));
        Self::logging(display, command)
    }

    fn logging(display: &'a Display, mut command: Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        command.arg("--frame-log").arg(log.path());
        let live = Self::start(display, command, log).unwrap();
        wait_for(|| live.frames_since(0).into_iter().find(|frame| frame.is_visible));
        display.xdotool(&format!("windowfocus {}", live.window("Molehill")));
        live
    }

    /// `None` if it is not installed.
    pub fn other(display: &'a Display, command: Command) -> Option<Self> {
        Self::start(display, command, NamedTempFile::new().unwrap())
    }

    fn start(display: &'a Display, mut command: Command, log: NamedTempFile) -> Option<Self> {
        let launched = frame_log::now();
        let process =
            display.attach(&mut command).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
        Some(Self { display, process: process.ok()?, log, launched })
    }

    pub fn window(&self, name: &str) -> String {
        let search = format!("search --onlyvisible --name {name}");
        wait_for(|| self.display.xdotool(&search).lines().next().map(String::from))
    }

    pub fn frames_since(&self, moment: u64) -> Vec<Frame> {
        let log = fs::read_to_string(self.log.path()).unwrap();
        let frames = log.lines().filter_map(|line| serde_json::from_str::<Frame>(line).ok());
        frames.filter(|frame| frame.began >= moment).collect()
    }

    pub fn frames_during(&self, work: impl FnOnce()) -> Vec<Frame> {
        let began = frame_log::now();
        work();
        self.frames_since(began)
    }

    pub fn first_frame_ms(&self) -> f64 {
        let first = self.frames_since(0).into_iter().find(|frame| frame.is_visible).unwrap();
        (first.ended - self.launched) as f64 / 1000.0
    }

    /// The window stands in the display's corner, since nothing manages it.
    pub fn click(&self, place: [i32; 2]) {
        let [x, y] = place.map(|dp| dp * self.display.scale as i32);
        self.display.xdotool(&format!("mousemove {x} {y} click 1"));
        sleep(Duration::from_millis(600) * self.display.scale);
    }

    /// Turns the wheel by this many notches, upwards if it is positive.
    pub fn scroll(&self, notches: i32) {
        let (button, count) = (if notches > 0 { 4 } else { 5 }, notches.abs());
        let middle = 195 * self.display.scale;
        self.display.xdotool(&format!(
            "mousemove {middle} {} click --repeat {count} --delay 50 {button}",
            2 * middle
        ));
    }

    /// Returns the share of one core that is used over ten seconds, after ten untouched ones.
    pub fn idle_percent(&self) -> f64 {
        let ticks = || {
            let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.id())).unwrap();
            let fields = stat.rsplit_once(')').unwrap().1.split_whitespace();
            fields.skip(11).take(2).map(|field| field.parse::<f64>().unwrap()).sum::<f64>()
        };
        let [before, after] = [(); 2].map(|()| {
            sleep(Duration::from_secs(10));
            ticks()
        });
        100.0 * (after - before) / TICKS_A_SECOND / 10.0
    }

    pub fn peak_megabytes(&self) -> f64 {
        megabytes(self.process.id(), "VmHWM")
    }
}

impl Drop for Live<'_> {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

pub fn megabytes(process: u32, field: &str) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

fn wait_for<T>(mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(result) = attempt() {
            return result;
        }
        assert!(began.elapsed().as_secs() < 60, "the window never came");
        sleep(Duration::from_millis(50));
    }
}

pub fn update_ms(frame: &Frame) -> f64 {
    (frame.updated - frame.began) as f64 / 1000.0
}

pub fn whole_ms(frame: &Frame) -> f64 {
    (frame.ended - frame.began) as f64 / 1000.0
}

/// Returns where these are on the screen in turn, as a headless twin with a copy of the save finds them.
pub fn places(saves: &Path, ids: &str) -> Vec<[i32; 2]> {
    let copy = crate::harness::family::copy_of(saves);
    let mut twin = App::launch(None, copy.path(), "");
    let place = |id| {
        let place = twin.wait(600).get(id).centre();
        twin.tap_at(place);
        place
    };
    ids.split_whitespace().map(place).collect()
}
