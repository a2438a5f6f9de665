//! Maths Defence, played by taps.

use crate::*;

/// A first launch, with the first five problems solved and 150 coins.
fn building(arguments: &str) -> App {
    let mut app = App::new(arguments);
    app.tap("play.maths grade.1");
    app.solve_problems();
    app
}

#[test]
fn a_level_is_won_on_a_phone_and_a_tablet_and_its_score_and_unlock_survive_a_kill() {
    for (device, grade) in [("small-phone", 0), ("tablet", 3)] {
        let saves = tempfile::tempdir().unwrap();
        let launch = || App::launch(None, saves.path(), &format!("--device {device}"));
        let mut app = launch();
        assert!(!app.tap("play.maths").get("map.1").tap);
        app.tap(&format!("grade.{grade}"));
        let won = app.finish_level(true);
        // 41 zombies, 25 answers, 5 waves and 10 lives.
        assert_eq!(
            (&won.name[..], won.value("score"), won.value("best")),
            ("maths.won", 1410, 1410)
        );
        drop(app);

        let mut app = launch();
        let start = app.tap("play.maths");
        assert!(
            start.get("map.1").selected
                && !start.get("map.2").tap
                && start.find("continue").is_none()
        );
        let bests =
            app.tap("map.0").all("grade.").iter().map(|it| it.value.unwrap()).collect::<Vec<_>>();
        assert_eq!((bests[grade], bests.iter().sum()), (1410, 1410));
    }
}

#[test]
fn a_level_is_lost_without_towers_and_can_be_tried_again() {
    let mut app = App::new("--lang da");
    app.tap("play.maths grade.2");
    let lost = app.finish_level(false);
    assert_eq!((&lost.name[..], lost.value("score")), ("maths.lost", 250));
    for words in ["Spil Tabt!", "Køb Flere Tårne!", "Prøv Igen!", "Hovedmenu"] {
        assert!(lost.elements.iter().any(|element| element.text == words), "{words}");
    }
    let again = app.tap("again");
    assert_eq!([again.value("coins"), again.value("wave"), again.value("lives")], [100, 1, 10]);
    assert_eq!(again.get("coins").text, "Mønter: 100");
}

#[test]
fn the_five_levels_lead_to_endless_which_has_its_own_best_score() {
    let mut app = App::new("");
    assert!(!app.tap("play.maths").get("endless").tap);
    app.tap("grade.1");
    for coins in [100, 125, 150, 175, 200] {
        assert_eq!(app.screen.value("coins"), coins);
        assert_eq!(app.finish_level(true).name, "maths.won");
        app.tap("next");
    }
    assert_eq!(app.screen.get("wave").text, "1");
    let score = app.finish_level(true).value("score");
    assert!(app.screen.value("waves") > 5);
    assert_eq!(
        (app.op("back").get("endless").selected, app.screen.value("grade.1")),
        (true, score)
    );
    assert_ne!(app.tap("map.4").value("grade.1"), score);
}

#[test]
fn grade_zero_shows_things_to_count_and_three_misses_show_why() {
    let mut app = App::new("--lang da");
    app.tap("play.maths grade.0");
    for _ in 0..8 {
        let answer = app.screen.answer();
        assert_eq!(app.screen.get("picture").dots.unwrap_or(0), answer);
        assert!(app.choose(false).heard("sound:wrong"));
        assert_eq!(app.screen.get("feedback").text, "Prøv igen!");
        app.choose(false);
        assert_eq!(app.choose(false).get("feedback").text, format!("Svaret er: {answer}"));
        assert_eq!((app.wait(3000).value("solved"), app.screen.value("coins")), (0, 100));
    }
}

#[test]
fn every_picture_of_why_arrives_at_the_answer_and_fits() {
    for (grade, device) in [(1, "small-phone"), (2, "640x360"), (3, "small-phone"), (3, "640x360")]
    {
        let mut app = App::new(&format!("--device {device} --insets 32,0,24,0"));
        app.tap(&format!("play.maths grade.{grade}"));
        for _ in 0..30 {
            for _ in 0..3 {
                app.choose(false);
            }
            let (screen, answer) = (&app.screen, app.screen.answer().to_string());
            assert_eq!(layout::faults(screen, [32, 0, 24, 0]), [""; 0]);
            assert_eq!(screen.get("picture").text.split(' ').next_back(), Some(&answer[..]));
            app.wait(3000);
        }
    }
}

#[test]
fn a_double_tap_or_a_finger_left_down_never_answers_the_next_problem() {
    let mut app = App::new("");
    app.tap("play.maths grade.1");
    let (right, wrong) = (app.screen.choice(true).centre(), app.screen.choice(false).centre());
    app.finger("down", 2, wrong);
    assert!(app.tap_at(right).heard("sound:right"));
    app.wait(150);
    assert_eq!(app.tap_at(right).cues, [""; 0]);
    app.wait(1000);
    let after = app.finger("up", 2, wrong);
    assert_eq!(
        (after.find("feedback"), after.value("solved"), after.value("coins")),
        (None, 1, 110)
    );
}

#[test]
fn a_double_tap_on_a_grade_does_not_answer_the_first_problem() {
    let mut app = App::new("");
    let [x, y, width, height] = app.tap("play.maths").get("grade.3").rect;
    let spot = [x + width / 2, y + 3 * height / 4];
    app.tap_at(spot);
    app.wait(150);
    assert_eq!(app.tap_at(spot).find("feedback"), None);
    app.wait(400);
    assert!(app.tap_at(spot).find("feedback").is_some());
}

#[test]
fn nothing_is_paid_until_it_is_confirmed_and_undo_hands_it_back() {
    let mut app = building("--lang da");
    assert_eq!(app.screen.get("banner").text, "Matematik Færdig! Forbered Forsvar!");
    assert_eq!(app.tap("shop").get("buy.basic").text, "Basis Tårn - 50 mønter");
    assert!(!app.tap("buy.rapid").get("confirm").tap);
    for taken in ["cell.4.3", "cell.8.3"] {
        assert_eq!(app.tap(taken).get("banner").text, "Ingen Plads!");
    }
    assert_eq!(app.tap("cell.1.1 cell.2.2").value("coins"), 150);
    assert!(app.tap("confirm").heard("sound:build") && app.screen.find("confirm").is_none());
    assert_eq!(app.tap("shop buy.rapid").get("banner").text, "Ikke nok mønter!");
    app.op("back");
    let state = |screen: &Screen| {
        (screen.value("coins"), screen.get("cell.2.2").kind.clone(), screen.get("cell.2.2").value)
    };
    assert_eq!(state(app.tap("cell.2.2 upgrade")), (0, "rapid".into(), Some(2)));
    assert_eq!(state(app.tap("undo")), (50, "rapid".into(), Some(1)));
    assert_eq!(state(app.tap("undo")), (150, "grass".into(), None));
    assert!(!app.screen.get("undo").tap);
}

#[test]
fn following_the_hand_builds_towers_and_clears_the_first_wave() {
    let mut app = building("--device small-phone");
    while let Some(hand) = app.screen.find("hand") {
        app.tap_at(hand.centre());
    }
    assert_eq!((&app.screen.name[..], app.screen.cells("basic").len()), ("maths.wave", 3));
    let after = app.wait(40_000);
    assert_eq!([after.value("wave"), after.value("lives"), after.value("coins")], [2, 10, 25]);
    for cue in ["sound:shot", "sound:hit", "sound:poof", "haptic:light", "sound:fanfare"] {
        assert!(after.heard(cue), "{cue}");
    }
}

#[test]
fn the_map_turns_to_fill_a_portrait_screen_and_keeps_its_selection() {
    let mut app = building("--device phone");
    let run = |screen: &Screen| {
        [0, 1].map(|axis| screen.get("cell.8.3").rect[axis] - screen.get("cell.0.3").rect[axis])
    };
    assert!(matches!(run(app.tap("shop buy.basic cell.2.2")), [0, (400..)]));
    assert!(matches!(run(app.resize([844, 390])), [(400..), 0]));
    assert_eq!(app.tap("confirm").get("cell.2.2").kind, "basic");
}

#[test]
fn double_speed_halves_the_time_to_the_first_leak() {
    // Eight cells at 0.6 a second take 13.3 s.
    for (taps, ms) in [("wave.start", 13_300), ("wave.start speed", 6640)] {
        let mut app = building("");
        app.tap(taps);
        assert_eq!(app.wait(ms - 60).value("lives"), 10);
        assert_eq!((app.wait(120).value("lives"), app.screen.heard("sound:leak")), (9, true));
    }
}

#[test]
fn a_game_killed_in_any_phase_continues_paused_exactly_as_it_was() {
    let steps: [fn(&mut App); 5] = [
        |app| _ = app.tap("play.maths grade.2"),
        |app| _ = app.choose(false),
        |app| {
            app.solve_problems();
            app.buy_tower("basic");
        },
        |app| {
            app.tap("wave.start");
            app.wait(6100);
            app.op("suspend");
        },
        |app| {
            app.wait(5100);
            app.tap("pause");
        },
    ];
    let saves = tempfile::tempdir().unwrap();
    let (mut straight, mut killed) = (App::new(""), App::launch(None, saves.path(), ""));
    for step in steps {
        step(&mut straight);
        straight.op("suspend");
        straight.op("resume");
        step(&mut killed);
        drop(killed);
        killed = App::launch(None, saves.path(), "--seed 99");
        assert!(killed.tap("play.maths continue").paused);
        killed.wait(600_000);
        straight.wait(600_000);
        assert_eq!(killed.tap("resume").elements, straight.tap("resume").elements);
    }
}

#[test]
fn a_kill_without_warning_in_a_wave_costs_at_most_a_second() {
    let saves = tempfile::tempdir().unwrap();
    let mut app = App::launch(None, saves.path(), "--device phone");
    app.tap("play.maths grade.1");
    app.solve_problems();
    app.tap("wave.start");
    let [before, after] = [7000, 1000].map(|ms| app.wait(ms).get("enemy.0").rect[1]);
    drop(app);
    let mut app = App::launch(None, saves.path(), "--device phone");
    assert!(
        (before..=after + 1)
            .contains(&app.tap("play.maths continue resume").get("enemy.0").rect[1])
    );
}

#[test]
fn back_drops_the_selection_then_pauses_then_leaves_and_the_game_continues() {
    let mut app = building("");
    app.buy_tower("basic");
    app.tap("shop");
    let path = [(); 4].map(|()| (app.op("back").name.clone(), app.screen.paused));
    let expected =
        [("maths.build", false), ("maths.build", true), ("maths.start", false), ("home", false)];
    assert_eq!(path, expected.map(|(name, paused)| (name.to_string(), paused)));
    assert_eq!(app.tap("play.maths continue resume").cells("basic").len(), 1);
}

#[test]
fn a_round_is_played_by_keyboard_alone() {
    let mut app = App::new("");
    app.press_by_tab("play.maths grade.1");
    while app.screen.name == "maths.problem" {
        app.press_by_tab(&app.screen.choice(true).id.clone());
        app.wait(1000);
    }
    app.press_by_tab("shop buy.basic cell.0.0");
    for key in ["ArrowDown", "ArrowLeft", "Enter"] {
        app.key(key);
    }
    app.press_by_tab("confirm wave.start");
    assert_eq!(
        (&app.screen.name[..], &app.screen.get("cell.1.1").kind[..]),
        ("maths.wave", "basic")
    );
}

#[test]
fn a_level_can_be_won_with_a_bar_on_each_edge() {
    for insets in ["48,0,0,0", "0,48,0,0", "0,0,48,0", "0,0,0,48"] {
        let mut app = App::new(&format!("--device small-phone --insets {insets}"));
        assert!(app.tap("play.maths grade.3").get("question").font >= Some(32));
        assert_eq!(app.finish_level(true).name, "maths.won", "{insets}");
    }
}
