use crate::*;

#[test]
fn a_mole_is_hit_when_the_finger_lands_and_lifting_it_hits_nothing() {
    let mut app = playing("");
    let mole = app.screen.mole(true).centre();
    assert_eq!(app.finger("down", 1, mole).value("score"), 5);
    let next = app.wait(400).mole(true).centre();
    app.finger("move", 1, next);
    assert_eq!(app.finger("up", 1, next).value("score"), 5);
}

#[test]
fn an_empty_hole_does_nothing() {
    let mut app = playing("");
    let is_empty = |id: &String| app.screen.find(&id.replace("hole", "mole")).is_none();
    let empty = (0..6).map(|hole| format!("hole.{hole}")).find(is_empty).unwrap();
    assert_eq!(app.tap(&empty).cues, [""; 0]);
    assert_eq!(app.hit(true).value("score"), 5);
}

#[test]
fn a_resting_palm_blocks_nothing_and_presses_nothing() {
    let mut app = App::new("");
    app.finger("down", 7, [3, 800]);
    app.start_whack("easy");
    let pause = app.screen.get("pause").centre();
    app.finger("down", 8, pause);
    for _ in 0..10 {
        app.answer(true);
    }
    app.finger("up", 7, [3, 800]);
    let screen = app.finger("up", 8, pause);
    assert_eq!((screen.value("score"), screen.paused), (90, false));
}

#[test]
fn ten_fingers_on_a_mole_or_a_switch_count_once() {
    let all_fingers = |app: &mut App, spot| {
        for (op, finger) in
            ["down", "up"].into_iter().flat_map(|op| (0..10).map(move |finger| (op, finger)))
        {
            app.finger(op, finger, spot);
        }
    };
    let mut app = playing("");
    let mole = app.screen.mole(true).centre();
    all_fingers(&mut app, mole);
    assert_eq!(app.screen.value("score"), 5);

    let switch = app.tap("pause home settings").get("music").centre();
    all_fingers(&mut app, switch);
    assert!(!app.screen.get("music").selected);
}

#[test]
fn a_button_acts_on_lifting_unless_the_touch_is_cancelled_or_slides_off() {
    let mut app = App::new("");
    let button = app.screen.get("settings").centre();
    for (op, spot) in
        [("cancel", button), ("up", [button[0] - 120, button[1]]), ("up", [9000, -50])]
    {
        assert_eq!(app.finger("down", 1, button).name, "home");
        app.finger("move", 1, spot);
        assert_eq!(app.finger(op, 1, spot).name, "home");
        assert_eq!(app.finger("up", 1, button).name, "home");
    }
    app.finger("down", 1, button);
    assert_eq!(app.finger("up", 1, [button[0] - 30, button[1]]).name, "settings");
}

#[test]
fn a_finger_that_landed_before_a_change_of_screen_or_a_suspension_presses_nothing() {
    let mut app = App::new("");
    let back = app.tap("play.whack").get("back").centre();
    app.finger("down", 1, back);
    app.tap("best");
    assert_eq!(app.finger("up", 1, back).name, "whack.best");

    app.finger("down", 1, back);
    app.op("suspend");
    app.op("resume");
    assert_eq!(app.finger("up", 1, back).name, "whack.best");
}

#[test]
fn the_pause_dialog_takes_the_taps_of_what_it_covers() {
    let mut app = playing("");
    let mole = app.screen.mole(true).centre();
    let ids: Vec<String> = app
        .tap("pause")
        .elements
        .iter()
        .filter(|element| element.tap)
        .map(|element| element.id.clone())
        .collect();
    assert_eq!(ids, ["resume", "home"]);
    app.finger("down", 1, mole);
    assert_eq!(app.finger("cancel", 1, mole).value("score"), 0);
}

#[test]
fn the_second_half_of_a_double_tap_does_nothing_on_any_screen_that_it_opens() {
    for opener in ["play.whack", "play.maths", "play.quiz", "settings", "profile", "parents"] {
        let mut app = App::new("");
        let [x, y, width, height] = app.screen.get(opener).rect;
        for (across, down) in [(1, 1), (3, 1), (2, 2), (1, 3), (3, 3)] {
            let spot = [x + across * width / 4, y + down * height / 4];
            let opened = app.tap_at(spot).name.clone();
            app.wait(150);
            let screen = app.tap_at(spot);
            assert_eq!((&screen.name, screen.heard("sound:tap")), (&opened, false), "{opener}");
            app.go_home();
            app.wait(400);
        }
    }
}

#[test]
fn a_right_mole_that_is_tapped_twice_gives_one_answer() {
    for gap_ms in [400, 500, 600] {
        let mut app = playing("");
        for answers in 1..=12 {
            let mole = app.screen.mole(true).centre();
            app.tap_at(mole);
            app.wait(gap_ms - 20);
            assert_eq!(app.tap_at(mole).value("streak"), answers, "{gap_ms} ms");
            app.wait(200);
        }
    }
}

#[test]
fn a_finger_that_lands_late_hits_the_mole_that_it_was_aimed_at() {
    let mut hops = 0;
    for (seed, device) in [(1, "phone"), (2, "tablet"), (3, "phone")] {
        let mut app = playing(&format!("--seed {seed} --device {device}"));
        for think_ms in (0..).step_by(170).map(|ms| ms % 3000) {
            if app.screen.value("time") < 6 {
                break;
            }
            let aimed = app.wait(think_ms).mole(true).clone();
            hops += u32::from(app.wait(700).mole(true).id != aimed.id);
            assert!(app.tap_at(aimed.centre()).heard("sound:right"), "{:?}", app.screen);
            app.wait(400);
        }
    }
    assert!(hops >= 5, "only {hops} moles hopped in time to test anything");
}

#[test]
fn a_saved_round_that_play_or_practice_replaces_can_be_brought_back() {
    for replacer in ["start", "practice"] {
        let mut app = playing("");
        app.answer(true);
        app.tap("pause");
        assert!(app.op("back").get(replacer).text.contains("New game"));
        assert_eq!(app.screen.find("undo"), None);
        app.wait(400);
        assert_eq!(app.tap(replacer).value("score"), 0);
        app.tap("pause");
        app.op("back");
        app.wait(400);
        assert_eq!(app.tap("undo continue").value("score"), 5, "{replacer}");
    }
}

#[test]
fn a_run_of_taps_acts_on_nothing_that_appears_until_it_pauses() {
    let drum = |app: &mut App, spot, screen: &str| {
        for _ in 0..10 {
            app.tap_at(spot);
            app.wait(280);
        }
        assert_eq!(app.screen.name, screen);
        app.wait(100);
        app.tap_at(spot).name.clone()
    };
    let mut app = App::new("--device phone");
    assert_eq!(drum(&mut app, [154, 696], "maths.start"), "maths.problem");

    // Start wave comes up by itself, under the last answer.
    let mut app = App::new("--device small-phone --seed 2");
    app.tap("play.maths grade.1");
    for _ in 0..4 {
        app.choose(true);
        app.wait(1000);
    }
    assert_eq!(app.screen.choice(true).id, "answer.3");
    assert_eq!(drum(&mut app, [288, 607], "maths.build"), "maths.wave");
}

#[test]
fn a_double_tap_on_home_never_starts_a_new_game_over_the_saved_one() {
    let mut app = App::new("");
    let coins = app.tap("play.maths grade.1").value("coins");
    app.choose(true);
    let card = app.go_home().get("play.maths").clone();
    let start = app.tap("play.maths").get("grade.2").clone();
    assert!(layout::overlap(&card, &start), "New game does not appear under the finger");
    let spot = [0, 1].map(|axis| card.rect[axis].max(start.rect[axis]) + 2);
    for gap_ms in [0, 100, 300] {
        app.go_home();
        app.wait(400);
        app.tap_at(spot);
        app.wait(gap_ms);
        assert_eq!(app.tap_at(spot).name, "maths.start", "{gap_ms}");
    }
    assert_eq!(app.screen.find("undo"), None);
    app.wait(400);
    assert_eq!(app.tap("continue").value("coins"), coins + 10);
}

#[test]
fn a_right_answer_that_is_tapped_twice_is_one_answer_in_both_defences_and_in_a_dig() {
    let ways: [fn(&mut App); 3] = [
        |app| _ = app.tap("play.maths grade.1"),
        |app| _ = app.tap("play.quiz start"),
        |app| {
            app.open_lesson("add-to-10");
            app.follow_to("dig");
        },
    ];
    for way in ways {
        let mut app = App::new("--reveal");
        way(&mut app);
        for gap_ms in [100, 400, 600] {
            let answer = app.wait(2000).next().unwrap().centre();
            assert!(app.tap_at(answer).heard("sound:right"));
            app.wait(gap_ms - 20);
            let again = app.tap_at(answer);
            let is_judged = again.heard("sound:right") || again.heard("sound:wrong");
            assert!(!is_judged, "{} {gap_ms} ms", again.name);
        }
    }
}

#[test]
fn a_purchase_that_is_dragged_past_an_edge_or_over_the_counters_or_cancelled_spends_nothing() {
    let mut app = App::new("");
    let [x, y] = app.tap("play.quiz start buy.basic cell.2.3").get("confirm").centre();
    let ([width, height], lives) = (app.screen.size, app.screen.get("lives").centre());
    let outside = [[-50, y], [width + 50, y], [x, -50], [x, height + 50], lives];
    for (op, spot) in outside.map(|spot| ("up", spot)).into_iter().chain([("cancel", [x, y])]) {
        app.wait(400);
        app.finger("down", 1, [x, y]);
        app.finger("move", 1, spot);
        let screen = app.finger(op, 1, spot);
        assert_eq!((screen.value("gold"), screen.cells("basic").len()), (300, 0), "{op} {spot:?}");
    }
    assert_eq!(app.tap("confirm").cells("basic").len(), 1);
}

#[test]
fn a_lesson_s_piece_whose_drag_is_cancelled_makes_no_move() {
    let mut app = App::new("");
    app.open_lesson("count-to-5");
    app.tap("go");
    let [x, y] = app.wait(5000).get("tool.0").centre();
    app.finger("down", 1, [x, y]);
    app.finger("move", 1, [x, y - 150]);
    app.finger("cancel", 1, [x, y - 150]);
    app.wait(500);
    assert_eq!(app.tap("tool.0").said, ["1"]);
}

#[test]
fn a_level_is_won_under_a_resting_palm() {
    let mut app = App::new("");
    app.tap("play.maths grade.1");
    let pause = app.screen.get("pause").centre();
    app.finger("down", 7, [3, 800]);
    app.finger("down", 8, pause);
    assert_eq!(app.finish_level(true).name, "maths.won");
    app.finger("up", 7, [3, 800]);
    assert_eq!(app.finger("up", 8, pause).name, "maths.won");
}

#[test]
fn the_endings_of_a_race_a_dig_and_a_stop_ignore_taps_at_first() {
    let assert_waits = |app: &mut App, ending: &str| {
        let takes_taps = |screen: &Screen| screen.elements.iter().any(|it| it.tap);
        assert_eq!((&app.screen.name[..], takes_taps(&app.screen)), (ending, false));
        assert!(takes_taps(app.wait(800)), "{ending}");
        app.go_home();
    };
    let mut app = App::new("--reveal");
    app.set_off(7);
    app.follow_guide(|it| it.name == "journey.won");
    assert_waits(&mut app, "journey.won");

    app.open_lesson("add-to-10");
    app.follow_guide(|it| it.name == "dig.done");
    assert_waits(&mut app, "dig.done");

    app.tap("play.whack race start");
    while app.wait(700).name == "race.play" {}
    assert_waits(&mut app, "race.results");
}
