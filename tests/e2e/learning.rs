//! Practice, the garden, the race and power-ups.

use crate::*;
use std::collections::BTreeSet;

/// Answers all of a practice round rightly, and returns its questions.
fn practise(app: &mut App) -> Vec<String> {
    let mut asked = Vec::new();
    app.tap("play.whack practice");
    app.wait(3000);
    app.finish_round(1000, |screen| {
        assert_eq!(screen.find("time"), None);
        asked.push(screen.get("question").text.clone());
        true
    });
    assert_eq!((&app.screen.name[..], app.screen.value("right")), ("whack.results", 20));
    app.go_home();
    asked
}

/// Returns whether the question is one that grade 0 or 1 would not be asked.
fn is_beyond_twenty(screen: &Screen) -> bool {
    let question = &screen.get("question").text;
    let terms = question.split(' ').filter_map(|word| word.parse().ok());
    question.contains(['×', '÷']) || terms.chain([screen.answer()]).any(|number: i64| number > 20)
}

#[test]
fn practice_has_no_clock_and_its_own_best_score() {
    let mut app = App::new("");
    app.tap("play.whack practice");
    assert_eq!((app.wait(100_000).value("progress"), app.screen.paused), (1, false));
    assert!(app.wait(30_000).paused && !app.screen.screen_on);
    app.go_home();
    assert_eq!(practise(&mut app).len(), 20);
    assert_eq!(app.tap("play.whack").value("best"), 0);
}

#[test]
fn a_child_who_is_always_right_reaches_division_and_in_days_grows_a_garden_that_never_withers() {
    let mut app = App::new("");
    assert_eq!(app.screen.value("garden"), 0);
    let asked = [(); 3].map(|()| practise(&mut app)).concat();
    assert!(asked.iter().any(|sum| sum.contains('÷')), "{asked:?}");
    assert_eq!(app.screen.value("garden"), 0);
    for day in 1..=8 {
        app.set_date(&format!("2029-01-0{day}"));
        practise(&mut app);
    }
    let grown = app.screen.value("garden");
    assert!(grown >= 2, "{grown}");

    app.set_date("2030-01-01");
    app.start_whack("hard");
    app.finish_round(1000, |_| false);
    assert_eq!(app.go_home().value("garden"), grown);
    app.pass_gate();
    assert!(app.tap("child.0 tab.skills").get("mastered").text.starts_with("Mastered: "));
}

#[test]
fn a_grade_that_is_set_after_a_first_round_still_moves_practice() {
    let mut app = App::new("");
    app.score_round(3);
    app.go_home();
    app.tap("profile edit grade.3");
    app.go_home();
    let first = app.tap("play.whack practice").clone();
    assert!(is_beyond_twenty(&first), "{first:?}");
}

#[test]
fn two_hundred_pinned_questions_stay_in_the_chosen_tables_and_cover_each() {
    let mut app = App::new("");
    app.pass_gate();
    app.tap("child.0 tab.skills practice table.2 table.5 table.10 home");
    let asked: Vec<String> = (0..10).flat_map(|_| practise(&mut app)).collect();
    let tables: BTreeSet<&str> = asked.iter().map(|sum| sum.split_once(" × ").unwrap().1).collect();
    assert_eq!((asked.len(), tables), (200, ["10", "2", "5"].into()));
}

#[test]
fn in_a_race_two_fingers_land_at_once_and_each_child_has_their_own_level() {
    for device in ["tablet", "tablet-portrait", "phone"] {
        let mut app = App::new(&format!("--device {device}"));
        app.tap("profile edit grade.0 back add grade.3 back child.0 play.whack race start");
        app.wait(4000);
        let mut largest = [0, 0];
        while app.screen.name == "race.play" {
            let seats = ["first", "second"].map(|seat| app.screen.seat(seat));
            for (seat, is_right) in [(0, true), (1, seats[1].value("score") < 30)] {
                largest[seat] = largest[seat].max(seats[seat].answer());
                app.finger("down", seat as u32, seats[seat].mole(is_right).centre());
            }
            if app.screen.name == "race.play" {
                assert!(app.screen.value("first.score") > seats[0].value("score"));
                assert_ne!(app.screen.value("second.score"), seats[1].value("score"));
            }
            app.finger("up", 0, [0, 0]);
            app.finger("up", 1, [0, 0]);
            if largest[0] == seats[0].answer() && seats[0].value("score") == 0 {
                assert!(seats[0].answer() <= 5, "{seats:?}");
                assert!(is_beyond_twenty(&seats[1]), "{seats:?}");
            }
            app.wait(3000);
        }
        assert_eq!(
            (&app.screen.get("first.score").kind[..], &app.screen.get("second.score").kind[..]),
            ("winner", "")
        );
        app.go_home();
        app.pass_gate();
        assert!(app.tap("child.1").value("accuracy.0") < 100);
        assert_eq!(app.tap("back child.0").value("accuracy.0"), 100);
    }
}

#[test]
fn a_power_up_doubles_points_and_leaves_the_classic_best_alone() {
    let mut app = App::new("");
    app.tap("play.whack power-ups start");
    while app.wait(500).find("power").is_none_or(|it| it.kind != "double") {
        if app.screen.name == "whack.results" {
            app.wait(800);
            app.tap("again");
        }
    }
    assert!(app.tap("power").find("power-time").is_some());
    let plain =
        [5, 10, 15][[30, 10].iter().filter(|&&left| app.screen.value("time") <= left).count()];
    assert_eq!(app.hit(true).value("score"), 2 * plain);
    app.wait(100_000);
    assert_eq!(app.op("back").value("best"), 2 * plain);
    assert_eq!(app.tap("power-ups").value("best"), 0);
}

#[test]
fn play_again_seats_the_same_rival_after_a_restart_or_else_asks_who() {
    let saves = tempfile::tempdir().unwrap();
    let mut app = App::launch(None, saves.path(), "");
    app.tap("profile add avatar.5 back add avatar.6 back child.0");
    app.pass_gate();
    app.tap("child.2 tab.care");
    while app.tap("less").get("less").tap {}
    app.tap("home play.whack race second start");
    app.wait(10_000);
    app.op("suspend");
    drop(app);

    let mut app = App::launch(None, saves.path(), "");
    app.tap("play.whack race continue resume");
    let mut races = 0;
    while app.screen.name == "race.play" && races < 9 {
        app.wait(70_000);
        app.tap("again");
        races += 1;
    }
    assert_eq!((races, &app.screen.name[..]), (5, "race.players"));
    app.go_home();
    app.pass_gate();
    assert!(app.tap("child.1 tab.care").get("today").text.contains('0'));
}

#[test]
fn only_with_reveal_is_the_right_answer_marked() {
    let marked = |app: &mut App| {
        let reply = app.exchange(br#"{"op":"look"}"#);
        let elements = reply["elements"].as_array().unwrap().iter();
        Vec::from_iter(elements.filter(|it| it["next"] == true).map(|it| it["id"].clone()))
    };
    assert!(marked(&mut playing("")).is_empty());
    let mut app = playing("--reveal");
    assert_eq!(marked(&mut app), [app.screen.mole(true).id.clone()]);
    app.go_home();
    app.tap("play.maths grade.1");
    assert_eq!(marked(&mut app), [app.screen.choice(true).id.clone()]);
    app.go_home();
    app.tap("play.quiz start");
    assert_eq!(marked(&mut app), [app.screen.option(true).id.clone()]);
}

#[test]
fn a_race_has_a_track_and_its_winner_is_named() {
    let mut app = App::new("--device tablet");
    app.tap("profile edit name");
    app.write("Åse");
    app.go_home();
    app.tap("play.whack race start");
    assert!(app.wait(3000).find("track").is_some());
    app.tap_at(app.screen.seat("first").mole(true).centre());
    let results = app.wait(65_000);
    assert!(results.elements.iter().any(|it| it.text == "Åse wins!"), "{results:#?}");
}
