//! Children, packs on disk, backups, dates and the spreadsheet.

use molehill_files::dates::{self, Season};
use molehill_files::locale::Language;
use molehill_files::questions::Topic;
use molehill_files::save::backup::{self, Refusal};
use molehill_files::save::*;
use molehill_files::spreadsheet::{self, Cell};
use molehill_rules::learning::Day;
use std::fs;

/// Two children, of whom the second is playing and has a pack.
fn family() -> Save {
    let mut save = Save::default();
    let id = save.add_child().unwrap();
    save.play_as(id);
    save.child_mut().name = "Åse 小明".into();
    let import = molehill_files::pack::read("cat\tkat\ndog\thund".as_bytes(), &[]).unwrap();
    save.packs.push_mut(Pack::new("Dyr".into(), import.questions)).children.insert(id);
    save
}

#[test]
fn there_are_eight_children_at_most_and_each_has_its_own_picture() {
    let mut save = Save::default();
    assert_eq!((0..10).filter_map(|_| save.add_child()).count(), 7);
    save.delete_child(2);
    assert_eq!(save.add_child(), Some(8));
    save.restore_child(2);
    assert!(save.find(2).is_none());
    save.delete_child(0);
    save.restore_child(2);
    assert_eq!((save.find(2).unwrap().avatar, save.child().id()), (Avatar::Fox, 1));
}

#[test]
fn a_deleted_child_comes_back_whole_for_thirty_days_whatever_the_clock_does() {
    for (days, is_kept) in [
        (Vec::from_iter(1..=30), true),
        (Vec::from_iter(1..=31), false),
        (vec![9000, 1, -9000, 2], true),
    ] {
        let mut save = family();
        save.turn_to(Day(0));
        let child = save.child().clone();
        save.delete_child(child.id());
        days.into_iter().for_each(|day| save.turn_to(Day(day)));
        save.restore_child(child.id());
        assert_eq!(save.find(child.id()), is_kept.then_some(&child));
    }
    let mut alone = Save::default();
    alone.delete_child(0);
    assert_eq!((alone.child().id(), alone.deleted().len()), (1, 1));
}

#[test]
fn a_pack_plays_only_for_its_children_and_a_deck_is_never_empty() {
    let mut save = family();
    let size = |save: &Save| save.deck(Language::Danish).questions().len();
    assert_eq!(size(&save), 317);
    Topic::ALL.iter().for_each(|&topic| save.switch_source(Source::Topic(topic)));
    save.switch_source(Source::Pack(save.packs[0].id()));
    assert_eq!(size(&save), 2);
    save.packs[0].children = [0].into();
    assert_eq!(size(&save), 315);
}

#[test]
fn a_pack_outlives_the_loss_of_either_file_and_leaves_none_when_removed() {
    let (folder, save) = (tempfile::tempdir().unwrap(), family());
    let count_files = || fs::read_dir(folder.path()).unwrap().count();
    for copy in ["", "-copy"] {
        Store::open(folder.path()).store.write(&save).unwrap();
        fs::write(folder.path().join(format!("pack-{:08x}{copy}.json", save.packs[0].id())), "[]")
            .unwrap();
        assert_eq!(Store::open(folder.path()).save.packs[0].questions(), save.packs[0].questions());
    }
    assert_eq!(count_files(), 4);
    Store::open(folder.path()).store.write(&Save::default()).unwrap();
    assert_eq!(count_files(), 2);
}

#[test]
fn a_backup_restores_everything_in_another_folder() {
    let (folder, save) = (tempfile::tempdir().unwrap(), family());
    let restored = backup::read(&backup::write(&save).unwrap()).unwrap();
    Store::open(folder.path()).store.write(&restored).unwrap();
    let opened = Store::open(folder.path()).save;
    assert_eq!((&opened, opened.packs[0].questions()), (&save, save.packs[0].questions()));
}

#[test]
fn a_bad_or_newer_backup_is_refused_with_the_cause() {
    let good = String::from_utf8(backup::write(&family()).unwrap()).unwrap();
    let refusal = |text: &str| backup::read(text.as_bytes()).unwrap_err();
    assert_eq!(refusal(r#"{"molehill_backup": 99, "save": 3}"#), Refusal::Newer(99));
    for other in ["", "[]", "Question,Answer", r#"{"version":1}"#] {
        assert_eq!(refusal(other), Refusal::NotABackup);
    }
    for damaged in
        [&good[..good.len() / 2], &good.replace("Åse", "Ase"), &good.replace("hund", "hest")]
    {
        assert!(matches!(refusal(damaged), Refusal::Damaged(_)), "{damaged}");
    }
}

#[test]
fn text_in_the_spreadsheet_stays_text() {
    let texts = ["=SUM(A1)", " @x", "1/2", "Søren \"小明\"\tb"].map(|text| Cell::Text(text.into()));
    let bytes = spreadsheet::write(&[
        texts.into(),
        vec![Cell::Date(Day(20_000)), Cell::Empty, Cell::Number(7)],
    ]);
    let (text, encoding, _) = encoding_rs::UTF_8.decode(&bytes);
    assert_eq!(encoding, encoding_rs::UTF_16LE);
    assert_eq!(
        text,
        "\"'=SUM(A1)\"\t\"' @x\"\t\"'1/2\"\t\"Søren \"\"小明\"\" b\"\r\n2024-10-04\t\t7\r\n"
    );
}

#[test]
fn seasons_follow_the_date() {
    let season = |date| dates::season(dates::day_at(dates::parse(date).unwrap()));
    assert_eq!(
        ["2027-10-23T23:59", "2027-10-24T00:00", "2027-11-01", "2027-12-26", "2027-12-27"]
            .map(season),
        [None, Some(Season::Halloween), None, Some(Season::Christmas), None]
    );
}
