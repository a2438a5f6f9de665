//! The largest save that play can make, and ways to look at a save from outside.

use molehill_content::locale::Language;
use molehill_content::questions::bank;
use molehill_rules::learning::{Answer, Asked, Day, Manner, Skill};
use molehill_store::{Extent, Folder, Opened, Store, Writer};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use tempfile::TempDir;

/// Makes a save of eight children, each with thirty answers a day for three years.
pub fn after_three_years() -> TempDir {
    let saves = tempfile::tempdir().unwrap();
    let Opened { store, mut save, .. } = Store::open(Folder::at(saves.path()));
    while save.add_child().is_some() {}
    let steps = Skill::all().flat_map(Skill::steps).collect();
    let sums = Vec::from_iter(
        molehill_rules::problem::choices::samples(steps, Default::default(), 1).take(2003),
    );
    let mut sums = sums.iter().map(|(problem, _)| *problem).cycle();
    let questions: Vec<_> = bank(Language::ENGLISH).collect();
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
            child.take_in(
                today,
                &Answer {
                    asked,
                    choices: 4,
                    took_ms: 3000,
                    is_retry: false,
                    manner: Manner::Picked,
                },
            );
        }
    }
    let writer = Writer::start(store);
    let ticket = writer.write(save, Extent::Everything);
    writer.flush();
    assert_eq!(writer.outcome(ticket), Some(Ok(())));
    saves
}

/// Copies a folder that an app may be writing to, less the packs' second copies.
pub fn copy_of(saves: &Path) -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    for file in std::fs::read_dir(saves).into_iter().flatten().flatten() {
        let _ = std::fs::copy(file.path(), copy.path().join(file.file_name()));
    }
    copy
}

pub struct Watch {
    folder: PathBuf,
    seen: HashMap<PathBuf, SystemTime>,
    /// This counts whole blocks of 4 KB, as a disk writes them.
    pub bytes: u64,
}

impl Watch {
    pub fn new(folder: &Path) -> Self {
        let mut watch = Self { folder: folder.into(), seen: HashMap::new(), bytes: 0 };
        watch.look();
        Self { bytes: 0, ..watch }
    }

    /// Counts each file that has been written since the last look.
    pub fn look(&mut self) {
        for entry in std::fs::read_dir(&self.folder).unwrap().map(Result::unwrap) {
            let metadata = entry.metadata().unwrap();
            let written = metadata.modified().unwrap();
            if self.seen.insert(entry.path(), written) != Some(written) {
                self.bytes += metadata.len().next_multiple_of(4096);
            }
        }
    }
}
