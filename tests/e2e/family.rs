//! Profiles, the gate, the record, the daily limit and backups.

use crate::*;
use std::fs;

fn play_round(app: &mut App, right_answers: u32) -> i64 {
    let score = app.score_round(right_answers);
    app.go_home();
    score
}

fn best(app: &mut App) -> i64 {
    let best = app.tap("play.whack").value("best");
    app.go_home();
    best
}

#[test]
fn two_children_take_turns_across_a_restart_and_nothing_of_theirs_mixes() {
    let saves = tempfile::tempdir().unwrap();
    let mut app = App::launch(None, saves.path(), "");
    assert_eq!(play_round(&mut app, 3), 20);
    app.tap("play.maths grade.1");
    app.go_home();
    app.tap("profile add avatar.6 grade.2 name");
    assert_eq!(app.write("Åse 王").get("name").text, "Åse 王");
    app.go_home();
    app.tap("settings language.da music back");
    assert_eq!((best(&mut app), play_round(&mut app, 1)), (0, 5));
    assert_eq!(app.tap("play.maths").find("continue"), None);
    drop(app);

    let mut app = App::launch(None, saves.path(), "");
    assert_eq!((best(&mut app), app.screen.music), (5, false));
    assert_eq!(app.tap("profile").get("child.1").text, "Åse 王");
    assert_eq!(app.tap("child.0").get("play.whack").text, "Whack-a-Mole");
    assert_eq!((best(&mut app), app.screen.music), (20, true));
    assert!(app.tap("play.maths").find("continue").is_some());
}

#[test]
fn there_is_room_for_eight_children_and_a_name_says_what_it_left_out() {
    let mut app = App::new("");
    app.tap("profile");
    for _ in 0..7 {
        app.tap("add back");
    }
    assert_eq!((app.screen.all("child.").len(), app.screen.find("add")), (8, None));
    app.tap("edit name");
    let name = app.write("Bo🦔").get("name");
    assert!(name.text.ends_with(" Bo") && !name.clipped, "{name:?}");
    app.key("Backspace");
    app.write("cdefghijklmnopqrstuvwxyz");
    assert_eq!(app.key("Enter").get("name").text, "Bcdefghijklmnopq");
}

#[test]
fn a_deleted_child_leaves_the_other_whole_and_can_be_restored_for_thirty_days() {
    let mut app = App::new("--date 2026-06-01");
    play_round(&mut app, 3);
    app.tap("profile add back child.1");
    play_round(&mut app, 1);
    let delete = |app: &mut App, last_day: u32| {
        app.pass_gate();
        app.tap("child.0 tab.care delete home");
        assert_eq!(best(app), 5);
        for day in 1..=last_day {
            app.set_date(&format!("2026-07-{day:02}"));
        }
        app.pass_gate();
    };
    app.set_date("2026-07-01");
    delete(&mut app, 31);
    app.tap("deleted restore.0 home profile child.0");
    assert_eq!(best(&mut app), 20);
    app.set_date("2026-06-30");
    delete(&mut app, 31);
    assert_eq!(app.screen.find("deleted"), None);
}

#[test]
fn a_clock_that_jumps_to_and_fro_erases_no_deleted_child() {
    let mut app = App::new("");
    app.pass_gate();
    app.tap("child.0 tab.care delete home");
    for date in ["2020-01-01", "2026-06-15"].repeat(10) {
        app.set_date(date);
    }
    app.pass_gate();
    assert_eq!(app.tap("deleted").value("deleted.0"), 30);
}

#[test]
fn the_gate_shuts_on_a_child_who_keeps_trying_and_a_restart_does_not_help() {
    let saves = tempfile::tempdir().unwrap();
    let mut app = App::launch(None, saves.path(), "");
    let first = app.tap("parents").get("challenge").text.clone();
    assert_ne!(app.enter("11111").get("challenge").text, first);
    assert!(app.enter("1234554321").find("locked").is_some());
    drop(app);

    let mut app = App::launch(None, saves.path(), "");
    assert!(!app.tap("parents").get("key.1").tap);
    app.wait(31_000);
    assert_eq!(app.pass_gate().name, "parents.home");
    app.tap("child.0 tab.care edit");
    assert_eq!(app.wait(302_000).name, "parents.gate");
}

#[test]
fn a_pin_replaces_the_challenge_and_a_forgotten_one_lapses_after_a_day() {
    let mut app = App::new("--date 2026-06-01T10:00");
    app.pass_gate();
    app.tap("pin");
    app.enter("70427042");
    assert_eq!(app.tap("home parents").find("challenge"), None);
    assert_eq!(app.enter("7043").name, "parents.gate");
    assert_eq!(app.enter("7042").name, "parents.home");
    app.tap("home parents forgot");
    assert_eq!(app.set_date("2026-06-02T09:50").find("challenge"), None);
    app.set_date("2026-06-02T10:10");
    assert_eq!(app.pass_gate().name, "parents.home");
}

#[test]
fn the_answers_of_all_three_games_reach_the_charts_and_the_spreadsheet() {
    let mut app = App::new("");
    app.tap("profile edit name");
    app.write("=1+1");
    app.go_home();
    app.start_whack("easy");
    app.answer(true);
    app.go_home();
    app.tap("play.maths grade.1");
    let sum = format!("{} = {}", app.screen.get("question").text, app.screen.answer());
    let given = app.screen.choice(false).text.clone();
    app.choose(false);
    app.go_home();
    app.tap("play.quiz start");
    app.earn();
    app.earn();
    app.wait(170_000);
    app.go_home();

    app.pass_gate();
    assert_eq!(app.tap("child.0").value("accuracy.0"), 75);
    assert!((2..=3).contains(&app.screen.value("minutes.0")));
    assert_eq!(app.tap("tab.topics").value("topic.0"), 100);
    assert_eq!(
        app.tap("tab.missed").get("missed.0").text,
        format!("{sum} Missed once. Answered {given} (once).")
    );

    let folder = tempfile::tempdir().unwrap();
    app.tap("back backup csv");
    assert!(app.open(&folder.path().join("a.csv")).find("outcome").is_some());
    let bytes = fs::read(folder.path().join("a.csv")).unwrap();
    let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&it| u16::from_le_bytes(it)).collect();
    let text = String::from_utf16(&units).unwrap();
    assert!(text.starts_with('\u{feff}') && text.contains(&sum), "{text}");
    let mut cells = text.lines().skip(1).map(|row| row.trim_start_matches('"'));
    assert!(cells.all(|row| row.starts_with("'=1+1")), "{text}");
}

#[test]
fn a_daily_limit_lets_the_round_finish_and_ends_with_the_day() {
    let mut app = App::new("--date 2026-06-01T10:00");
    app.pass_gate();
    app.tap("child.0 tab.care");
    app.set_lowest_limit();
    app.tap("home play.maths grade.1");
    app.choose(true);
    app.go_home();
    // Each takes 63 s with its countdown, so the time runs out in the fifth.
    for _ in 0..5 {
        assert_eq!(play_round(&mut app, 1), 5);
    }
    for way in ["play.whack start", "play.whack practice", "play.maths grade.0", "play.quiz start"]
    {
        app.tap(way);
        assert_eq!(app.wait(20).name, "rest", "{way}");
        app.go_home();
    }
    assert_eq!(app.tap("profile add").name, "parents.gate");
    app.go_home();
    app.set_date("2026-06-02T07:00");
    assert_eq!(app.tap("play.maths continue").value("coins"), 110);
    app.go_home();
    assert_eq!(play_round(&mut app, 1), 5);
}

#[test]
fn the_limit_for_the_whole_device_counts_every_child_and_a_new_one_too() {
    let saves = tempfile::tempdir().unwrap();
    let mut app = App::launch(None, saves.path(), "--date 2026-06-01T10:00");
    app.pass_gate();
    app.tap("add back limits");
    app.set_lowest_limit();
    app.tap("home");
    // Each round takes 63 s, so neither child alone reaches five minutes.
    for child in [0, 1, 0, 1, 0] {
        app.tap(&format!("profile child.{child}"));
        assert_eq!(play_round(&mut app, 1), 5);
    }
    drop(app);

    let mut app = App::launch(None, saves.path(), "--date 2026-06-01T11:00");
    assert!(app.tap("profile").get("child.1").name.contains("No time left today"));
    app.tap("add back");
    for child in [1, 2] {
        app.tap(&format!("child.{child} play.whack start"));
        assert!(app.screen.get("rest").text.contains("for everyone"));
        app.go_home();
        app.tap("profile");
    }
    app.go_home();
    app.pass_gate();
    assert_eq!(app.tap("limits").value("today"), 5);
    assert_eq!(app.tap("more").value("limit"), 10);
    assert_eq!(app.tap("home play.whack start").name, "whack.play");
}

#[test]
fn a_locked_choice_of_child_goes_through_the_gate_each_time() {
    let saves = tempfile::tempdir().unwrap();
    let mut app = App::launch(None, saves.path(), "");
    app.pass_gate();
    app.tap("add back child.0 tab.care");
    app.set_lowest_limit();
    assert!(app.tap("back limits lock").get("lock").selected);
    app.tap("home");
    for _ in 0..5 {
        play_round(&mut app, 1);
    }
    drop(app);

    let mut app = App::launch(None, saves.path(), "");
    assert!(!app.tap("play.whack start").get("rest").text.contains("everyone"));
    app.go_home();
    assert_eq!(app.tap("profile").name, "parents.gate");
    assert_eq!(app.enter("11111").name, "parents.gate");
    assert_eq!(app.go_home().value("profile"), 0);

    app.tap("profile");
    let is_resting = |child: &&Element| child.name.contains("No time left");
    assert_eq!(Vec::from_iter(app.pass_gate().all("child.").iter().map(is_resting)), [true, false]);
    assert_eq!(app.wait(302_000).name, "parents.gate", "the picker was left open");
    app.pass_gate();
    assert_eq!(app.tap("child.1 play.whack start").name, "whack.play");
    app.go_home();
    assert_eq!(app.tap("profile").name, "parents.gate");
    app.go_home();
    app.pass_gate();
    assert_eq!(app.tap("limits lock home profile").name, "profiles");
}

/// Adds a child from the picker, lets `then` go on from `home`, and counts the children at the
/// next launch.
fn children_after(then: impl FnOnce(&mut App)) -> usize {
    let saves = tempfile::tempdir().unwrap();
    let mut app = App::launch(None, saves.path(), "");
    app.tap("profile add");
    assert_eq!(app.go_home().value("profile"), 1);
    then(&mut app);
    drop(app);
    App::launch(None, saves.path(), "").tap("profile").all("child.").len()
}

#[test]
fn a_child_who_was_only_added_is_dropped_at_the_next_launch() {
    let saves = tempfile::tempdir().unwrap();
    let mut app = App::launch(None, saves.path(), "");
    app.pass_gate();
    app.tap("add back home profile child.1 profile add name back add back back");
    drop(app);
    let mut app = App::launch(None, saves.path(), "");
    assert_eq!(app.screen.value("profile"), 1, "the child who played before plays again");
    assert_eq!(app.tap("profile").all("child.").len(), 2, "the parent's child stays");
}

#[test]
fn any_edit_by_child_or_parent_keeps_a_new_child_even_if_it_is_taken_back() {
    let after_taps = |taps: &str| {
        children_after(|app| {
            for (step, ids) in taps.split("GATE").enumerate() {
                if step > 0 {
                    app.pass_gate();
                }
                app.tap(ids);
            }
        })
    };
    assert_eq!(after_taps("settings back play.whack back GATE child.1 tab.care"), 1);
    for taps in [
        "profile edit avatar.5",
        "profile edit grade.1 grade.1",
        "profile edit language",
        "settings language.da",
        "settings music",
        "settings access left-handed",
        "play.whack start",
        "GATE child.1 tab.care less more",
        "GATE child.1 tab.care edit avatar.5",
        "GATE child.1 tab.skills practice table.2 table.2",
    ] {
        assert_eq!(after_taps(taps), 2, "{taps}");
    }
    let rename = |app: &mut App| {
        app.tap("profile edit name");
        app.write("B");
        app.key("Backspace");
    };
    let take_away_a_pack = |app: &mut App| {
        app.pass_gate();
        app.tap("packs");
        app.paste("hund\tdog\nkat\tcat\n");
        app.tap("accept child.1");
    };
    assert_eq!([children_after(rename), children_after(take_away_a_pack)], [2, 2]);
}

#[test]
fn one_undo_takes_back_any_number_of_stray_changes_of_language() {
    let mut app = App::new("");
    assert_eq!(app.tap("profile edit").find("undo"), None);
    assert_eq!(app.tap("language language language").get("language").text, "简体中文");
    assert_eq!(app.tap("undo").get("language").text, "Automatic");
    assert_eq!(app.screen.find("undo"), None);

    app.tap("language language");
    assert_ne!(app.go_home().get("play.whack").text, "Whack-a-Mole");
    app.tap("settings undo");
    assert_eq!(app.go_home().get("play.whack").text, "Whack-a-Mole");
}

#[test]
fn under_large_text_a_long_record_is_all_there_on_the_smallest_phone() {
    for device in ["320x568", "568x320"] {
        let saves = harness::family::after_three_years();
        // The save's last day is 2025-01-06.
        let arguments = format!("--device {device} --lang da --date 2025-01-06");
        let mut app = App::launch(None, saves.path(), &arguments);
        app.turns_pages = true;
        app.tap("settings access large-text");
        app.go_home();
        app.pass_gate();
        app.tap("child.7");
        for (tab, last) in [
            ("days", "accuracy.13"),
            ("tables", ""),
            ("topics", "topic.6"),
            ("missed", "missed.39"),
            ("skills", "practice"),
            ("care", "delete"),
        ] {
            let mut seen = app.tap(&format!("tab.{tab}")).elements.clone();
            while app.turn_page("next") {
                assert_eq!(layout::faults(&app.screen, [0; 4]), [""; 0], "{device} {tab}");
                seen.extend(app.screen.elements.clone());
            }
            assert!(seen.iter().any(|it| it.id == last), "{device} {tab}");
            // The title in the top bar and the page's number fit themselves to their places.
            let contents = seen.iter().filter(|it| it.rect[1] > 56 && it.id != "page");
            let smallest = contents.filter_map(|it| it.font).min();
            assert!(smallest >= Some(30), "{device} {tab} {smallest:?}");
        }
    }
}

#[test]
fn a_backup_moves_everything_to_a_new_device_and_a_bad_one_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let (path, bad) = (folder.path().join("backup.json"), folder.path().join("bad.json"));
    let mut old = App::new("");
    play_round(&mut old, 3);
    old.pass_gate();
    old.tap("packs");
    old.paste("hund\tdog\nkat\tcat\n");
    old.tap("accept back back backup export");
    assert_eq!(old.open(&path).get("outcome").text, "The file is saved.");

    let saves = tempfile::tempdir().unwrap();
    let mut new = App::launch(None, saves.path(), "");
    play_round(&mut new, 1);
    let whole = fs::read_to_string(&path).unwrap();
    for (text, cause) in [
        (whole[..whole.len() / 2].into(), "is damaged"),
        (whole.replace("\"dog\"", "\"cow\""), "is damaged"),
        (whole.replace("\"molehill_backup\":2", "\"molehill_backup\":99"), "newer Molehill"),
        ("hund\tdog\nkat\tcat\n".to_string(), "not a Molehill backup"),
    ] {
        fs::write(&bad, text).unwrap();
        new.pass_gate();
        new.tap("backup restore");
        assert!(new.open(&bad).get("refusal").text.contains(cause), "{cause}");
        new.tap("home");
        assert_eq!(best(&mut new), 5);
    }
    new.pass_gate();
    new.tap("backup restore");
    new.open(&path);
    new.wait(400);
    new.tap("accept");
    drop(new);

    let mut new = App::launch(None, saves.path(), "");
    assert_eq!(best(&mut new), 20);
    new.pass_gate();
    assert!(new.tap("packs pack.0").get("count").text.contains('2'));
}

#[test]
fn about_makes_the_promise_and_names_the_engine_and_the_fonts() {
    let mut app = App::new("--device tablet");
    app.pass_gate();
    assert!(app.tap("about").get("promise").text.contains("no account"));
    let mut notices = String::new();
    while app.screen.get("next").tap {
        notices += &app.tap("next").get("notices").text;
    }
    for name in ["bevy 0.", "Permission is hereby granted", "SIL OPEN FONT LICENSE"] {
        assert!(notices.contains(name), "{name}");
    }
}

#[test]
fn a_name_in_either_chinese_script_is_kept_whole_through_a_restart() {
    for name in ["张鑫婷", "王學淼", "李喆"] {
        let saves = tempfile::tempdir().unwrap();
        let mut app = App::launch(None, saves.path(), "");
        app.tap("profile edit name");
        app.write(name);
        app.go_home();
        drop(app);
        let app = App::launch(None, saves.path(), "");
        let shown = app.screen.get("name");
        assert_eq!((&shown.text[..], shown.clipped), (name, false));
    }
}

#[test]
fn each_empty_chart_says_that_it_is_empty() {
    let mut app = App::new("--device tablet");
    app.pass_gate();
    app.tap("child.0");
    for tab in ["tab.tables", "tab.topics", "tab.missed"] {
        assert!(!app.tap(tab).get("nothing").text.is_empty(), "{tab}");
    }
}
