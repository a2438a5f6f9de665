//! The sound device, with ALSA writing into a pipe in place of a sound card.

use crate::harness::display::Display;
use crate::live::eventually;
use crate::*;
use std::fs::{self, File};
use std::io::Read;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use tempfile::TempDir;

struct Card {
    folder: TempDir,
    has_sounded: Arc<AtomicBool>,
}

impl Card {
    fn new() -> Self {
        let card = Self { folder: tempfile::tempdir().unwrap(), has_sounded: Arc::default() };
        assert!(Command::new("mkfifo").arg(card.pipe()).status().unwrap().success());
        let config =
            format!("pcm.default {{ type file slave.pcm {{ type null }} file {:?} }}", card.pipe());
        fs::write(card.config(), config).unwrap();
        // A reader that can also write sees no end when the app closes its side.
        let mut pipe = File::options().read(true).write(true).open(card.pipe()).unwrap();
        let has_sounded = card.has_sounded.clone();
        std::thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count) = pipe.read(&mut bytes) {
                has_sounded.fetch_or(
                    bytes[..count].iter().any(|&byte| byte & 0x7F != 0),
                    Ordering::Relaxed,
                );
                // Nothing else sets the pace.
                std::thread::sleep(Duration::from_millis(5));
            }
        });
        card
    }

    fn pipe(&self) -> PathBuf {
        self.folder.path().join("pipe")
    }

    fn config(&self) -> PathBuf {
        self.folder.path().join("alsa.conf")
    }

    fn await_streams(&self, app: &App, count: usize) {
        eventually(&format!("{count} open streams"), || {
            let files = fs::read_dir(format!("/proc/{}/fd", app.process_id())).unwrap().flatten();
            let streams =
                files.filter(|file| fs::read_link(file.path()).is_ok_and(|to| to == self.pipe()));
            (streams.count() == count).then_some(())
        });
    }

    /// Returns whether anything but silence comes in the next moment.
    fn sounds(&self) -> bool {
        self.has_sounded.store(false, Ordering::Relaxed);
        std::thread::sleep(Duration::from_millis(300));
        self.has_sounded.load(Ordering::Relaxed)
    }
}

#[test]
fn the_device_closes_on_leaving_and_after_twenty_returns_a_tap_still_sounds() {
    let (card, display) = (Card::new(), Display::start(1));
    let mut command = molehill();
    display.attach(&mut command).env("ALSA_CONFIG_PATH", card.config());
    command
        .args(["--drive", "--device", "320x568", "--data-dir"])
        .arg(card.folder.path().join("saves"));
    let mut app = App::spawn(command);
    for _ in 0..20 {
        card.await_streams(&app, 1);
        app.op("suspend");
        card.await_streams(&app, 0);
        app.op("resume");
    }
    eventually("the music", || card.sounds().then_some(()));
    app.tap("settings music back");
    eventually("silence", || (!card.sounds()).then_some(()));
    app.tap("play.whack start");
    app.wait(3000);
    eventually("silence", || (!card.sounds()).then_some(()));
    app.hit(true);
    eventually("the hit", || card.has_sounded.load(Ordering::Relaxed).then_some(()));
}
