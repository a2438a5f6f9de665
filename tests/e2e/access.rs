//! The voice, touch to hear, and the left-handed layout.

use crate::*;

#[test]
fn sums_are_spoken_with_their_operators_as_words_in_each_language() {
    for (language, words) in [
        ("en", ["plus", "minus", "times", "divided by"]),
        ("da", ["plus", "minus", "gange", "divideret med"]),
        ("zh-CN", ["加", "减", "乘", "除以"]),
    ] {
        let mut app = App::new(&format!("--lang {language}"));
        app.tap("settings access voice.always");
        let mut heard = [false; 4];
        for grade in [1, 3, 3, 3, 3] {
            app.go_home();
            app.tap(&format!("play.maths grade.{grade}"));
            while app.screen.name == "maths.problem" {
                let question = app.screen.get("question").text.clone();
                let [a, sign, b] = question.split(' ').collect::<Vec<_>>()[..] else {
                    panic!("{question}")
                };
                let operator =
                    ["+", "−", "×·", "÷:"].iter().position(|it| it.contains(sign)).unwrap();
                let spoken = [format!("{a} {} {b}", words[operator])];
                assert_eq!(app.screen.said, spoken);
                assert_eq!(app.tap("speak").said, spoken);
                app.wait(400);
                assert_eq!(app.choose(true).said.len(), 1);
                app.wait(1000);
                heard[operator] = true;
            }
        }
        assert_eq!(heard, [true; 4]);
    }
}

#[test]
fn the_voice_is_on_for_the_youngest_until_it_is_changed() {
    let ways = [
        "play.whack",
        "play.whack start",
        "play.maths grade.1",
        "play.maths grade.2",
        "play.quiz start",
    ];
    for (setting, speaks) in [
        ("", [true, true, true, false, false]),
        ("settings access voice.off", [false; 5]),
        ("settings access voice.always", [true; 5]),
    ] {
        let mut app = App::new("");
        app.tap(setting);
        let spoke = ways.map(|way| {
            app.go_home();
            !app.tap(way).said.is_empty()
        });
        assert_eq!(spoke, speaks, "{setting}");
    }
}

#[test]
fn every_question_of_a_round_is_spoken_once_in_each_language() {
    for language in LANGUAGES {
        let mut app = playing(&format!("--lang {language}"));
        while app.screen.value("time") > 3 {
            assert_eq!(app.screen.said.len(), 1, "{:?}", app.screen);
            assert_eq!(app.wait(1000).said, [""; 0]);
            app.answer(true);
        }
    }
}

#[test]
fn speech_stops_while_the_app_is_away_and_comes_back_once() {
    let mut app = App::new("");
    let said = app.tap("play.whack").said.clone();
    assert_eq!(app.op("suspend").said, [""; 0]);
    assert_eq!(app.op("resume").said, said);
    assert_eq!(app.wait(1000).said, [""; 0]);
}

#[test]
fn with_touch_to_hear_the_first_touch_names_a_thing_and_the_second_hits_it() {
    let mut app = App::new("");
    app.tap("settings access touch-to-hear");
    assert_eq!(
        (app.tap("back").said.clone(), &app.screen.name[..]),
        (vec!["Back".into()], "settings.access")
    );
    app.go_home();
    app.tap("play.whack play.whack level.hard level.hard start start");
    let mole = app.wait(3000).mole(true).clone();
    assert_eq!((app.tap(&mole.id).value("score"), app.screen.said.len()), (0, 1));
    assert!(app.tap(&mole.id).heard("sound:right"));
    app.go_home();
    app.key("Tab");
    assert_eq!(app.key("Tab").said, ["Maths Defence"]);
}

#[test]
fn a_left_hand_gets_the_quiz_on_the_left() {
    let mut app = App::new("--device phone-landscape");
    app.tap("settings access left-handed");
    app.go_home();
    let screen = app.tap("play.quiz start");
    assert!(screen.get("answer.1").rect[0] < screen.get("cell.0.0").rect[0]);
    assert_eq!(layout::faults(screen, [0; 4]), [""; 0]);
    assert!(app.reply(true).heard("sound:right"));
}

#[test]
fn every_target_on_every_screen_has_a_name_to_be_spoken() {
    let mut nameless = std::collections::BTreeSet::new();
    tour::tour(&mut App::new("--reveal"), |app, _| {
        let targets = app.screen.elements.iter().filter(|it| it.tap && it.name.is_empty());
        nameless.extend(targets.map(|it| format!("{} {}", app.screen.name, it.id)));
    });
    assert_eq!(nameless, [].into());
}

#[test]
fn with_touch_to_hear_each_racer_has_their_own_two_touches_and_the_gate_keeps_its_secret() {
    let mut app = App::new("--device tablet");
    app.tap("settings access touch-to-hear");
    app.go_home();
    assert_eq!(app.tap("parents parents challenge").said, ["For parents"]);
    app.go_home();
    app.tap("play.whack play.whack race race start start");
    app.wait(3000);
    let moles = ["first", "second"].map(|seat| app.screen.seat(seat).mole(true).centre());
    for mole in moles.repeat(2) {
        app.tap_at(mole);
    }
    assert_eq!(["first.score", "second.score"].map(|id| app.screen.value(id)), [5, 5]);
}

#[test]
fn touch_to_hear_names_a_race_s_holes_and_counters() {
    let mut app = App::new("--device tablet");
    app.tap("settings access touch-to-hear");
    app.go_home();
    app.tap("play.whack play.whack race race start start");
    app.wait(3000);
    for seat in ["first", "second"] {
        let is_empty = |hole: &u32| app.screen.find(&format!("{seat}.mole.{hole}")).is_none();
        let hole = (0..6).find(is_empty).unwrap();
        assert_eq!(app.tap(&format!("{seat}.hole.{hole}")).said, ["Empty hole"]);
        assert_eq!(app.tap(&format!("{seat}.score")).said, ["Score, 0"]);
        assert_eq!(app.tap(&format!("{seat}.time")).said, ["Seconds left, 60"]);
    }
}

#[test]
fn the_way_into_each_game_is_spoken_in_each_language() {
    let ways = ["play.whack", "play.whack race", "play.maths", "play.quiz start", "play.journey"];
    let [english, danish, chinese] = LANGUAGES.map(|language| {
        let mut app = App::new(&format!("--lang {language}"));
        app.tap("settings access voice.always");
        ways.map(|way| {
            app.go_home();
            app.tap(way).said.concat()
        })
    });
    for (place, way) in ways.into_iter().enumerate() {
        let lines = [&english, &danish, &chinese].map(|said| said[place].as_str());
        let is_own = lines[0] != lines[1] && lines[0] != lines[2];
        assert!(is_own && !lines.contains(&""), "{way}: {lines:?}");
    }
}

#[test]
fn with_no_voice_the_pictures_and_the_hand_lead_through_the_first_wave() {
    let mut app = App::new("--device small-phone");
    app.tap("settings access voice.off");
    app.go_home();
    app.tap("play.maths grade.0");
    while app.screen.name == "maths.problem" {
        let counted = app.screen.get("picture").dots.unwrap_or(0).to_string();
        let answers = app.screen.all("answer.");
        let answer = answers.iter().find(|it| it.text == counted).unwrap().centre();
        assert!(app.tap_at(answer).heard("sound:right") && app.screen.said.is_empty());
        app.wait(1000);
    }
    while let Some(hand) = app.screen.find("hand") {
        app.tap_at(hand.centre());
    }
    let after = app.wait(40_000);
    assert_eq!([after.value("wave"), after.value("lives")], [2, 10]);
}
