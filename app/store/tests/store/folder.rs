//! The store on a real folder.

use super::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::path::Path;
use tempfile::{TempDir, tempdir};

const COPIES: [&str; 2] = ["save.json", "save-copy.json"];
const CHILD: [&str; 2] = ["child-0-0.json.gz", "child-0-0-copy.json.gz"];

fn open(folder: &Path) -> Opened {
    Store::open(Folder::at(folder))
}

/// A folder in which a score of 10 was saved, and then one of 120.
fn used_folder() -> TempDir {
    let folder = tempdir().unwrap();
    let mut store = open(folder.path()).store;
    write(&mut store, &scoring(10)).unwrap();
    write(&mut store, &scoring(120)).unwrap();
    folder
}

fn files(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let mut files: Vec<_> = entries
        .filter(|entry| entry.file_name() != "lock")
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
    let mut opened = open(&folder);
    assert_eq!((&opened.save, opened.faults.len()), (&Save::default(), 0));
    write(&mut opened.store, &scoring(7)).unwrap();
    drop(opened);
    assert_eq!(open(&folder).save, scoring(7));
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
        file in 0..4usize, damage in 0..5, at: prop::sample::Index,
    ) {
        let folder = used_folder();
        let name = [COPIES, CHILD].concat()[file];
        let path = folder.path().join(name);
        let mut bytes = fs::read(&path)?;
        let at = at.index(bytes.len());
        match damage {
            0 => bytes.clear(),
            1 => bytes.truncate(at),
            2 => bytes.fill(0),
            3 => bytes[at..].fill(0),
            _ => *bytes.iter_mut().rev().nth(6).unwrap() ^= 1,
        }
        fs::write(&path, &bytes)?;

        let mut opened = open(folder.path());
        prop_assert_eq!((&opened.save, opened.faults.len()), (&scoring(120), 1));
        write(&mut opened.store, &opened.save)?;
        prop_assert_eq!(fs::read(path.with_extension("").with_extension("damaged-1"))?, bytes);
        prop_assert_eq!(fs::read(path)?, fs::read(folder.path().join([COPIES, CHILD].concat()[file ^ 1]))?);
    }
}

#[test]
fn files_set_aside_are_never_replaced() {
    let folder = used_folder();
    for junk in ["first", "second"] {
        fs::write(folder.path().join("save.json"), junk).unwrap();
        write(&mut open(folder.path()).store, &scoring(120)).unwrap();
    }
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!([read("save.damaged-1"), read("save.damaged-2")], ["first", "second"]);
}

#[test]
fn after_a_kill_in_mid_save_the_later_copy_wins_and_scraps_are_cleared() {
    for stale in CHILD {
        let folder = used_folder();
        let before = fs::read(folder.path().join(stale)).unwrap();
        write(&mut open(folder.path()).store, &scoring(300)).unwrap();
        fs::write(folder.path().join(stale), before).unwrap();
        fs::write(folder.path().join(".unfinished-save-x1Y2z3"), "{\"vers").unwrap();
        let mut opened = open(folder.path());
        assert_eq!(opened.save, scoring(300));
        write(&mut opened.store, &opened.save).unwrap();
        assert_eq!(files(folder.path()).len(), 4);
    }
}

#[test]
fn a_save_from_a_newer_version_is_never_touched() {
    let folder = used_folder();
    let newer = format!(r#"{{"version": {}, "shape": "unknown"}}"#, VERSION + 1);
    fs::write(folder.path().join(COPIES[0]), newer).unwrap();
    fs::write(folder.path().join(COPIES[1]), "damaged too").unwrap();
    let before = files(folder.path());
    let written = write(&mut open(folder.path()).store, &scoring(1));
    assert!(matches!(written, Err(SaveError::Newer(sign)) if sign.contains("format version 3")));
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
    let opened = open(folder.path());
    assert_eq!((opened.save, opened.faults), (scoring(120), vec![]));
}

#[test]
fn a_copy_that_cannot_be_read_is_left_alone_while_the_other_is_used() {
    let folder = used_folder();
    let path = folder.path().join(CHILD[0]);
    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    write(&mut open(folder.path()).store, &scoring(300)).unwrap();
    assert_eq!(open(folder.path()).save, scoring(300));
    assert!(path.is_dir());
}

#[test]
fn a_second_instance_reads_but_does_not_write() {
    let folder = used_folder();
    let _first = open(folder.path());
    let mut second = open(folder.path());
    assert_eq!(second.save, scoring(120));
    assert_eq!(write(&mut second.store, &scoring(1)), Err(SaveError::InUse));
}

#[test]
fn the_writer_reports_a_failing_disk_and_recovers_with_it() {
    let parent = tempdir().unwrap();
    let folder = parent.path().join("saves");
    let writer = Writer::start(open(&folder).store);
    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "a file in the folder's place").unwrap();
    writer.write(scoring(1), Extent::Everything);
    writer.flush();
    assert!(
        matches!(writer.save_error(), Some(SaveError::CannotWrite(cause)) if cause.contains("saves"))
    );

    fs::remove_file(&folder).unwrap();
    (2..=50).for_each(|score| _ = writer.write(scoring(score), Extent::Everything));
    writer.flush();
    assert_eq!(writer.save_error(), None);
    assert_eq!(open(&folder).save, scoring(50));
}

#[test]
fn with_no_copy_of_a_record_readable_nothing_is_written() {
    let folder = used_folder();
    for copy in CHILD {
        fs::remove_file(folder.path().join(copy)).unwrap();
        fs::create_dir(folder.path().join(copy)).unwrap();
    }
    let before = fs::read(folder.path().join(COPIES[0])).unwrap();
    let written = write(&mut open(folder.path()).store, &scoring(1));
    assert!(matches!(written, Err(SaveError::CannotWrite(cause)) if cause.contains("child-0-0")));
    assert_eq!(fs::read(folder.path().join(COPIES[0])).unwrap(), before);
}

#[test]
fn an_atomic_write_replaces_the_file_and_leaves_nothing_else_even_when_it_fails() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("backup.json");
    write_atomically(&path, b"the first, which is longer").unwrap();
    write_atomically(&path, b"the second").unwrap();
    assert!(write_atomically(&folder.path().join("missing/backup.json"), b"").is_err());

    let taken = folder.path().join("a folder");
    fs::create_dir(&taken).unwrap();
    assert!(write_atomically(&taken, b"").is_err());
    fs::remove_dir(&taken).unwrap();
    assert_eq!(files(folder.path()), [("backup.json".into(), b"the second".into())]);
}

#[test]
fn an_atomic_write_takes_a_bare_file_name() {
    // The file is made in the working directory, and removed when `reserved` is dropped.
    let reserved = tempfile::NamedTempFile::new_in(".").unwrap().into_temp_path();
    write_atomically(Path::new(reserved.file_name().unwrap()), b"here").unwrap();
    assert_eq!(fs::read(&reserved).unwrap(), b"here");
}

#[cfg(unix)]
#[test]
fn a_backup_gets_ordinary_permissions_and_what_was_private_stays_private() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempdir().unwrap();
    let [ordinary, backup, saves] =
        ["ordinary", "backup", "saves"].map(|name| folder.path().join(name));
    let mode = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o777;
    fs::write(&ordinary, "").unwrap();
    write_atomically(&backup, b"").unwrap();
    assert_eq!(mode(&backup), mode(&ordinary));

    fs::set_permissions(&backup, fs::Permissions::from_mode(0o600)).unwrap();
    write_atomically(&backup, b"").unwrap();
    open(&saves);
    assert_eq!((mode(&backup), mode(&saves)), (0o600, 0o700));
}

#[test]
fn a_packs_second_copy_lies_where_a_backup_can_leave_it_out_and_is_made_again() {
    let folder = tempfile::tempdir().unwrap();
    let reopen_and = |change: fn(&mut Save)| {
        let Opened { mut store, mut save, .. } = Store::open(Folder::at(folder.path()));
        change(&mut save);
        write(&mut store, &save).unwrap();
        save
    };
    let stem = reopen_and(|save| save.keep_pack(pack("a", 5, 1)).unwrap()).packs[0].topic();
    let first = folder.path().join(format!("{stem}.json"));
    let second = folder.path().join(format!("copies/{stem}-copy.json"));
    fs::remove_dir_all(folder.path().join("copies")).unwrap();
    reopen_and(|_| {});
    assert_eq!(fs::read(&second).unwrap(), fs::read(&first).unwrap());

    // The first release kept it beside the other.
    let old_second = folder.path().join(format!("{stem}-copy.json"));
    for copy in [&second, &old_second] {
        fs::rename(&second, copy).unwrap();
        fs::remove_file(&first).unwrap();
        assert_eq!(reopen_and(|_| {}).packs[0].questions().len(), 5);
    }
    reopen_and(|save| save.remove_pack(pack("a", 5, 1).id()));
    assert!(![first, second, old_second].iter().any(|file| file.exists()));
}
