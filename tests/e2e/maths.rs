//! Maths Defence, played by taps.

use crate::*;
use molehill_content::balance::MATHS;

/// Returns a first launch with the first five problems solved, and 150 coins.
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
        // The score is for 41 zombies, 25 answers, 5 waves and 10 lives.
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
fn the_levels_lead_to_endless_which_has_its_own_best_score() {
    let mut app = App::new("");
    assert!(!app.tap("play.maths").get("endless").tap);
    app.tap("grade.1");
    for level in &MATHS.levels {
        assert_eq!(app.screen.value("coins"), i64::from(level.coins));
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
    assert_ne!(app.tap(&format!("map.{}", MATHS.levels.len() - 1)).value("grade.1"), score);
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

#[test]
fn every_level_has_its_button_on_the_smallest_phone() {
    for device in ["320x568", "568x320"] {
        let mut app = App::new(&format!("--device {device}"));
        app.tap("play.maths");
        let levels = (0..MATHS.levels.len()).map(|place| format!("map.{place}"));
        for id in levels.chain(["endless".into(), "grade.3".into()]) {
            assert!(app.turn_to(&id).find(&id).is_some(), "{device} {id}");
            assert_eq!(layout::faults(&app.screen, [0; 4]), [""; 0]);
        }
    }
}

#[test]
fn a_script_can_answer_at_once_whichever_grade_it_tapped() {
    for device in DEVICES {
        let mut app = App::new(&format!("--device {device}"));
        for grade in ["grade.0", "grade.1", "grade.2", "grade.3"] {
            let first = app.tap(&format!("play.maths {grade}"));
            assert!(first.get("answer.0").tap, "{device} {grade}");
            app.go_home();
        }
    }
}

#[test]
fn with_a_game_saved_a_grade_says_new_game_and_undo_brings_the_old_one_back() {
    let mut app = App::new("");
    assert!(!app.tap("play.maths").get("grade.2").text.contains("New game"));
    assert_eq!(app.screen.find("undo"), None);
    app.tap("grade.1");
    app.solve_problems();
    app.buy_tower("basic");
    app.go_home();
    assert_eq!(app.tap("play.maths").get("grade.2").text, "Grade 2 New game");
    // A second slip does not cost the game either.
    for _ in 0..2 {
        assert_eq!(app.tap("grade.2").value("coins"), 100);
        app.go_home();
        app.tap("play.maths");
    }
    let old = app.tap("undo continue resume");
    assert_eq!((&old.name[..], old.cells("basic").len()), ("maths.build", 1));
}

#[test]
fn a_child_who_is_still_tapping_when_the_game_is_lost_starts_no_new_one() {
    let mut app = building("--device small-phone");
    app.fight_wave();
    app.solve_problems();
    let speed = app.tap("wave.start").get("speed").centre();
    while app.screen.name == "maths.wave" {
        app.wait(180);
        app.tap_at(speed);
    }
    let again = app.screen.get("again").centre();
    for spot in [speed, again, speed, again] {
        app.wait(120);
        assert_eq!(app.tap_at(spot).name, "maths.lost");
        assert!(app.screen.elements.iter().all(|element| !element.tap));
    }
    app.wait(240);
    assert_eq!(app.tap_at(again).name, "maths.problem");
}

#[test]
fn ten_fingers_on_the_answers_give_one_answer() {
    let mut app = App::new("");
    app.tap("play.maths grade.1");
    app.wait(400);
    let right = app.screen.choice(true).id.clone();
    let wrong = app.screen.all("answer.").into_iter().filter(|it| it.id != right);
    let mut spots: Vec<[i32; 2]> = wrong.map(Element::centre).collect();
    spots.push(app.screen.get(&right).centre());
    let mut answers = 0;
    for op in ["down", "up"] {
        for (finger, &spot) in (0..10).zip(spots.iter().cycle()) {
            let screen = app.finger(op, finger, spot);
            answers += u32::from(screen.heard("sound:wrong") || screen.heard("sound:right"));
        }
    }
    let open = app.wait(400).all("answer.").into_iter().filter(|it| it.tap).count();
    assert_eq!((answers, open), (1, 3));
}

#[test]
fn a_wave_started_with_coins_and_no_tower_warns_aloud_and_can_be_undone() {
    const WARNING: &str = "You have no towers! Tap Undo to buy one.";
    for grade in ["grade.0", "grade.3"] {
        let mut app = App::new("");
        app.tap(&format!("play.maths {grade}"));
        let [shop, start] = ["shop", "wave.start"].map(|id| app.solve_problems().get(id).rect);
        assert!(start[0] - (shop[0] + shop[2]) >= 8);
        let wave = app.tap("wave.start");
        assert_eq!((&wave.name[..], &wave.get("banner").text[..]), ("maths.wave", WARNING));
        assert_eq!(wave.said, [WARNING]);
        assert_eq!(app.wait(3000).said, [""; 0]);

        let back = app.tap("undo");
        assert_eq!((&back.name[..], back.all("enemy.").len()), ("maths.build", 0));
        assert_eq!([back.value("coins"), back.value("lives")], [150, 10]);
        app.buy_tower("basic");
        let wave = app.tap("wave.start");
        assert!(wave.find("banner").is_none() && wave.said.is_empty());
    }
}

#[test]
fn a_wave_can_be_undone_until_a_zombie_is_hit_or_two_cells_in() {
    let mut app = building("");
    app.tap("wave.start");
    // Two cells at 0.6 a second take 3.3 s.
    assert!(app.wait(3200).get("undo").tap);
    assert!(app.wait(200).find("undo").is_none() && app.screen.find("banner").is_none());

    let mut app = building("");
    assert!(app.tap("shop buy.basic cell.1.2 confirm wave.start").get("undo").tap);
    assert!(app.wait(400).heard("sound:hit") && app.screen.find("undo").is_none());
}

#[test]
fn with_touch_to_hear_an_answer_is_named_again_after_it_was_given() {
    let meets_the_same = |seed: u32| {
        let mut app = App::new(&format!("--seed {seed}"));
        app.tap("settings access touch-to-hear");
        app.go_home();
        app.tap("play.maths play.maths grade.0 grade.0");
        // Grade 0 has so few numbers that the same one soon stands in the same place again.
        let mut has_met_the_same = false;
        for _ in 0..4 {
            let given = app.wait(400).choice(true).clone();
            app.tap(&given.id);
            assert!(app.tap(&given.id).heard("sound:right"));
            let next = app.wait(1000).get(&given.id).clone();
            has_met_the_same |= next.text == given.text;
            assert_eq!(app.tap(&given.id).said, [next.text]);
            assert_eq!(app.screen.find("feedback"), None);
            app.tap("coins");
        }
        has_met_the_same
    };
    assert!((1..10).any(meets_the_same));
}

#[test]
fn half_a_minute_of_thought_over_each_sum_counts_in_the_chart() {
    let mut app = App::new("");
    app.tap("play.maths grade.1");
    for _ in 0..4 {
        app.wait(28_000);
        app.choose(true);
        app.wait(1000);
    }
    app.go_home();
    app.pass_gate();
    assert_eq!(app.tap("child.0").value("minutes.0"), 2);
}

#[test]
fn the_last_picture_of_why_can_be_looked_at_in_a_pause() {
    let mut app = App::new("");
    let sum = app.tap("play.maths grade.3").get("question").text.clone();
    let solved = format!("{sum} = {}", app.screen.answer());
    assert_eq!(app.tap("pause").find("last.picture"), None);
    app.tap("resume");
    for _ in 0..3 {
        app.wait(400);
        app.choose(false);
    }
    let picture = app.screen.get("picture").text.clone();
    assert_eq!(app.wait(3000).find("picture"), None);
    app.tap("pause");
    let paused = app.wait(600_000);
    assert_eq!(paused.get("last.question").text, solved);
    assert_eq!(paused.get("last.picture").text, picture);
}

#[test]
fn all_four_operators_are_large_on_the_smallest_phone_in_each_language() {
    for language in LANGUAGES {
        let mut app = App::new(&format!("--device small-phone --lang {language}"));
        let mut signs = std::collections::BTreeSet::new();
        for grade in [1, 3, 3, 3, 3] {
            app.go_home();
            app.tap(&format!("play.maths grade.{grade}"));
            while app.screen.name == "maths.problem" {
                let question = app.screen.get("question");
                assert!(question.font >= Some(32) && !question.clipped, "{question:?}");
                signs.extend(question.text.split(' ').nth(1).map(String::from));
                app.choose(true);
                app.wait(1000);
            }
        }
        assert_eq!(signs.len(), 4, "{language} {signs:?}");
    }
}

#[test]
fn a_tap_on_the_open_level_asks_for_a_grade_and_points_at_one() {
    let mut app = App::new("");
    assert_eq!(app.tap("play.maths").find("hand"), None);
    app.wait(400);
    let screen = app.tap("map.0");
    assert_eq!(screen.said, ["Pick your grade"]);
    assert!(layout::overlap(screen.get("hand"), screen.get("grade.0")));
}

#[test]
fn a_loss_with_every_coin_spent_cheers_no_record_and_asks_for_no_more_towers() {
    let mut app = building("");
    let mut column = 0;
    while app.screen.name == "maths.build" {
        while app.screen.value("coins") >= 50 {
            // The outermost row is out of reach of the path.
            app.tap(&format!("shop buy.basic cell.{column}.0 confirm"));
            column += 1;
        }
        app.fight_wave();
        app.solve_problems();
    }
    let lost = app.wait(800);
    assert_eq!((&lost.name[..], lost.value("kills")), ("maths.lost", 0));
    let shows = |words: &str| lost.elements.iter().any(|it| it.text == words);
    assert_eq!(["Right answers buy more towers!", "Buy more towers!"].map(shows), [true, false]);
    assert_eq!(["Best", "New best!"].map(shows), [true, false]);
}
