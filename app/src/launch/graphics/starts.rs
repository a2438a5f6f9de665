//! A bad driver can kill the process, so each start is counted as a failure until it has drawn.

use bevy::log::warn;
use bevy::render::settings::Backends;
use std::fs;
use std::path::PathBuf;

/// After this many starts that never drew, the other API comes first.
const TRIES: u32 = 2;

pub struct Starts {
    file: PathBuf,
    /// This counts the failures before the present start, up to a whole turn of both APIs.
    failed: u32,
}

impl Starts {
    pub fn count_one_more(file: PathBuf) -> Self {
        let noted = fs::read_to_string(&file).ok().and_then(|text| text.trim().parse().ok());
        let starts = Self { file, failed: noted.unwrap_or(0) % (2 * TRIES) };
        starts.write(starts.failed + 1);
        starts
    }

    pub fn order(&self) -> [Backends; 2] {
        if self.failed < TRIES {
            [Backends::VULKAN, Backends::GL]
        } else {
            [Backends::GL, Backends::VULKAN]
        }
    }

    /// The API that has drawn stays first, with all its tries.
    pub fn note_success(&self) {
        self.write(self.failed / TRIES * TRIES);
    }

    fn write(&self, failed: u32) {
        if let Err(fault) = fs::write(&self.file, failed.to_string()) {
            warn!("this start cannot be counted in {}: {fault}", self.file.display());
        }
    }
}

#[test]
fn two_starts_that_never_drew_change_the_api_and_one_that_draws_keeps_it() {
    let folder = tempfile::tempdir().unwrap();
    let firsts = [false, true, false, false, true, false, true, false, false, true].map(|draws| {
        let starts = Starts::count_one_more(folder.path().join("graphics"));
        if draws {
            starts.note_success();
        }
        if starts.order()[0] == Backends::GL { 'G' } else { 'V' }
    });
    assert_eq!(String::from_iter(firsts), "VVVVGGGGGV");
}
