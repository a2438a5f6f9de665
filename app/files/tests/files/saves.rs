use crate::in_repository;
use molehill_files::locale::Language;
use molehill_files::save::{COPIES, Save, Store, Trouble, VERSION, Writer};
use molehill_rules::whack::{Difficulty, Plan, Tally};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::fs;
use std::path::Path;
use tempfile::{TempDir, tempdir};

fn scoring(score: u32) -> Save {
    let mut save = Save::default();
    let records = save.child_mut().whack.records_mut(Plan::Classic(Difficulty::Easy));
    records.add(&Tally { score, ..Tally::default() });
    save
}

/// A folder in which a score of 10 was saved, and then one of 120.
fn used_folder() -> TempDir {
    let folder = tempdir().unwrap();
    let mut store = Store::open(folder.path()).store;
    store.write(&scoring(10)).unwrap();
    store.write(&scoring(120)).unwrap();
    folder
}

fn files(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let mut files: Vec<_> = entries
        .map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap()))
        .collect();
    files.sort();
    files
}

fn edit(path: &Path, change: impl FnOnce(String) -> String) {
    fs::write(path, change(fs::read_to_string(path).unwrap())).unwrap();
}

#[test]
fn a_first_launch_starts_a_new_save_and_makes_its_folder() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("new/鼹鼠 æøå");
    let mut opened = Store::open(&folder);
    assert_eq!((&opened.save, opened.faults.len()), (&Save::default(), 0));
    opened.store.write(&scoring(7)).unwrap();
    drop(opened);
    assert_eq!(Store::open(&folder).save, scoring(7));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(2),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_damaged_copy_is_set_aside_and_the_latest_save_comes_back(
        copy in 0..2usize, damage in 0..5, at: prop::sample::Index,
    ) {
        let folder = used_folder();
        let path = folder.path().join(COPIES[copy]);
        let mut bytes = fs::read(&path)?;
        let at = at.index(bytes.len());
        match damage {
            0 => bytes.clear(),
            1 => bytes.truncate(at),
            2 => bytes.fill(0),
            3 => bytes[at..].fill(0),
            _ => bytes = String::from_utf8(bytes)?.replace(":120", ":121").into_bytes(),
        }
        fs::write(&path, &bytes)?;

        let mut opened = Store::open(folder.path());
        prop_assert_eq!((&opened.save, opened.faults.len()), (&scoring(120), 1));
        opened.store.write(&opened.save)?;
        prop_assert_eq!(fs::read(path.with_extension("damaged-1"))?, bytes);
        prop_assert_eq!(fs::read(path)?, fs::read(folder.path().join(COPIES[1 - copy]))?);
    }
}

#[test]
fn files_set_aside_are_never_replaced() {
    let folder = used_folder();
    for junk in ["first", "second"] {
        fs::write(folder.path().join("save.json"), junk).unwrap();
        Store::open(folder.path()).store.write(&scoring(120)).unwrap();
    }
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!([read("save.damaged-1"), read("save.damaged-2")], ["first", "second"]);
}

#[test]
fn after_a_kill_in_mid_save_the_later_copy_wins_and_scraps_are_cleared() {
    for stale in COPIES {
        let folder = used_folder();
        let before = fs::read(folder.path().join(stale)).unwrap();
        Store::open(folder.path()).store.write(&scoring(300)).unwrap();
        fs::write(folder.path().join(stale), before).unwrap();
        fs::write(folder.path().join(".unfinished-save-x1Y2z3"), "{\"vers").unwrap();
        assert_eq!(Store::open(folder.path()).save, scoring(300));
        assert_eq!(files(folder.path()).len(), 2);
    }
}

#[test]
fn a_save_from_a_newer_version_is_never_touched() {
    let folder = used_folder();
    let newer = format!(r#"{{"version": {}, "shape": "unknown"}}"#, VERSION + 1);
    fs::write(folder.path().join(COPIES[0]), newer).unwrap();
    fs::write(folder.path().join(COPIES[1]), "damaged too").unwrap();
    let before = files(folder.path());
    let written = Store::open(folder.path()).store.write(&scoring(1));
    assert_eq!(written, Err(Trouble::NewerVersion(VERSION + 1)));
    assert_eq!(files(folder.path()), before);
}

#[test]
fn a_save_that_an_editor_only_reformatted_is_whole() {
    let folder = used_folder();
    for copy in COPIES {
        edit(&folder.path().join(copy), |text| {
            format!("\u{feff}{}\r\n", text.replace(',', ",\r\n  "))
        });
    }
    let opened = Store::open(folder.path());
    assert_eq!((opened.save, opened.faults), (scoring(120), vec![]));
}

#[test]
fn a_copy_that_cannot_be_read_is_left_alone_while_the_other_is_used() {
    let folder = used_folder();
    let path = folder.path().join(COPIES[0]);
    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    Store::open(folder.path()).store.write(&scoring(300)).unwrap();
    assert_eq!(Store::open(folder.path()).save, scoring(300));
    assert!(path.is_dir());
}

#[cfg(unix)]
#[test]
fn a_second_instance_reads_but_does_not_write() {
    let folder = used_folder();
    let _first = Store::open(folder.path());
    let mut second = Store::open(folder.path());
    assert_eq!(second.save, scoring(120));
    assert_eq!(second.store.write(&scoring(1)), Err(Trouble::InUse));
}

#[test]
fn the_writer_reports_a_failing_disk_and_recovers_with_it() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("saves");
    let writer = Writer::start(Store::open(&folder).store);
    fs::remove_dir(&folder).unwrap();
    fs::write(&folder, "a file in the folder's place").unwrap();
    writer.write(scoring(1));
    writer.flush();
    assert!(
        matches!(writer.trouble(), Some(Trouble::CannotWrite(cause)) if cause.contains("saves"))
    );

    fs::remove_file(&folder).unwrap();
    (2..=50).for_each(|score| writer.write(scoring(score)));
    writer.flush();
    assert_eq!(writer.trouble(), None);
    assert_eq!(Store::open(&folder).save, scoring(50));
}

#[test]
fn a_real_save_of_every_format_version_opens_whole() {
    for version in 1..=VERSION {
        let folder = tempdir().unwrap();
        let fixture = in_repository(&format!("tests/fixtures/saves/v{version}.json"));
        fs::copy(fixture, folder.path().join(COPIES[0])).unwrap();
        let pack = "pack-1cb0c5f4.json";
        fs::copy(in_repository(&format!("tests/fixtures/saves/{pack}")), folder.path().join(pack))
            .unwrap();
        let opened = Store::open(folder.path());
        assert_eq!(opened.faults, Vec::<String>::new());
        let backup =
            fs::read(in_repository(&format!("tests/fixtures/saves/v{version}-backup.json")));
        assert_eq!(molehill_files::save::backup::read(&backup.unwrap()).unwrap(), opened.save);
        let sister = &opened.save.children()[1];
        assert_eq!((&sister.name[..], sister.daily_minutes), ("Åse 王", Some(120)));
        assert_eq!((opened.save.deleted().len(), opened.save.gate.wants_pin(0)), (1, true));
        assert_eq!(opened.save.packs[0].questions()[2].right_answer(), "cow");
        let child = opened.save.child();
        assert!(child.whack.race.is_some() && child.maths.game.is_some());
        assert_eq!(child.quiz.game.as_ref().unwrap().gold(), 230);
        assert_eq!(
            (child.settings.language, child.settings.music),
            (Some(Language::Danish), false)
        );
        assert_eq!(child.whack.records(Plan::Classic(Difficulty::Easy)).unwrap().best(), 59);
        let round = child.whack.round.as_ref().unwrap();
        assert_eq!((round.plan(), round.tally().score), (Plan::Classic(Difficulty::Hard), 19));
    }
}

#[test]
fn a_pack_that_cannot_be_written_leaves_the_earlier_save_and_its_pack_whole() {
    let with_pack = |cards: &str| {
        let mut save = Save::default();
        let questions = molehill_files::pack::read(cards.as_bytes(), &[]).unwrap().questions;
        save.packs.push(molehill_files::save::Pack::new("cards".into(), questions));
        save
    };
    let (folder, old, new) = (tempdir().unwrap(), with_pack("a\tb\nc\td"), with_pack("e\tf\ng\th"));
    for copy in ["", "-copy"] {
        fs::create_dir(folder.path().join(format!("pack-{:08x}{copy}.json", new.packs[0].id())))
            .unwrap();
    }
    let mut store = Store::open(folder.path()).store;
    assert!(store.write(&old).is_ok() && store.write(&new).is_err());
    drop(store);
    assert_eq!(Store::open(folder.path()).save.packs[0].questions(), old.packs[0].questions());
}
