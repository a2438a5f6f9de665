//! Pausing, Back, and leaving the app.

use crate::*;

/// Returns all that a child would notice about a round in play.
fn state(screen: &Screen) -> Vec<Element> {
    let is_state =
        |id: &str| id.starts_with("mole.") || ["question", "score", "time", "streak"].contains(&id);
    screen.elements.iter().filter(|element| is_state(&element.id)).cloned().collect()
}

/// Plays a little, and stops between two pops.
fn play_a_while(app: &mut App) -> Vec<Element> {
    app.start_whack("medium");
    for rightly in [true, false, true, true] {
        app.answer(rightly);
    }
    state(app.wait(1400))
}

fn resume(app: &mut App) -> Vec<Element> {
    assert!(
        app.screen.paused
            && app.screen.find("question").is_none()
            && app.screen.all("mole.").is_empty()
    );
    assert_eq!(app.tap("resume").value("countdown"), 3);
    state(app.wait(3000))
}

#[test]
fn the_button_escape_back_and_leaving_all_pause_and_nothing_moves_for_ten_minutes() {
    let ways: [fn(&mut App) -> &Screen; 4] = [
        |app| app.tap("pause"),
        |app| app.key("Escape"),
        |app| app.op("back"),
        |app| {
            app.op("suspend");
            app.wait(600_000);
            app.op("resume")
        },
    ];
    for pause in ways {
        let mut app = App::new("");
        let before = play_a_while(&mut app);
        pause(&mut app);
        app.wait(600_000);
        app.op("suspend");
        app.op("resume");
        assert_eq!(resume(&mut app), before);
    }
}

#[test]
fn back_goes_one_step_at_a_time_and_the_round_can_always_be_continued() {
    let mut app = App::new("");
    let before = play_a_while(&mut app);
    for presses in 1..=10 {
        let path: Vec<String> = (0..presses).map(|_| app.op("back").name.clone()).collect();
        let expected = ["whack.play", "whack.start"].into_iter().chain(["home"; 8]);
        assert_eq!(path, expected.take(presses).collect::<Vec<_>>());
        app.tap(["", "continue", "play.whack continue"][presses.min(3) - 1]);
        assert_eq!(resume(&mut app), before);
    }
}

#[test]
fn back_leaves_each_other_screen_for_the_one_before() {
    let mut app = App::new("");
    app.tap("settings");
    assert_eq!(app.op("back").name, "home");
    app.tap("play.whack best");
    assert_eq!(app.op("back").name, "whack.start");
    app.tap("start");
    app.wait(64_000);
    assert_eq!(app.op("back").name, "whack.start");
}

#[test]
fn a_round_survives_a_suspension_and_a_kill() {
    let saves = tempfile::tempdir().unwrap();
    let mut app = App::launch(None, saves.path(), "");
    let before = play_a_while(&mut app);
    app.op("suspend");
    drop(app);
    let mut app = App::launch(None, saves.path(), "--seed 99");
    app.tap("play.whack continue");
    assert_eq!(resume(&mut app), before);
}

#[test]
fn a_kill_without_warning_keeps_every_answer() {
    let saves = tempfile::tempdir().unwrap();
    let mut app = App::launch(None, saves.path(), "");
    play_a_while(&mut app);
    let score = app.hit(true).value("score");
    drop(app);
    let mut app = App::launch(None, saves.path(), "");
    assert_eq!((app.tap("play.whack continue").paused, app.screen.value("score")), (true, score));
}

#[test]
fn a_suspended_app_is_silent_and_deaf_and_its_music_comes_back_once() {
    let mut app = App::new("");
    for way_there in ["", "settings", "back play.whack", "start"] {
        app.tap(way_there);
        for _ in 0..20 {
            let name = app.op("suspend").name.clone();
            assert!(!app.screen.music && app.screen.cues.is_empty());
            assert_eq!(app.op("back").name, name);
            assert_eq!(app.wait(5000).cues, [""; 0]);
            assert_eq!(
                (app.op("resume").music, &app.screen.cues[..]),
                (true, &["sound:music".to_string()][..])
            );
        }
    }
    assert!(app.tap("resume").heard("sound:tap"));
}

#[test]
fn every_screen_falls_silent_when_it_is_left_and_its_music_comes_back_once() {
    tour::tour(&mut App::new("--reveal"), |app, stop| {
        let was_paused = app.screen.paused;
        app.op("suspend");
        let away = app.wait(5000);
        assert!(!away.music && away.cues.is_empty() && away.said.is_empty(), "{stop}");
        let cues = &app.op("resume").cues;
        assert!(matches!(&cues[..], [tune] if tune.starts_with("sound:music")), "{stop} {cues:?}");
        if app.screen.paused && !was_paused {
            app.tap("resume");
            let counts_down = ["whack.play", "race.play"].contains(&&app.screen.name[..]);
            app.wait(if counts_down { 3000 } else { 400 });
        }
    });
}

#[test]
fn back_up_to_ten_times_leaves_each_other_game_as_it_was() {
    for (game, start) in
        [("play.maths", "grade.1"), ("play.quiz", "start wave.start"), ("play.whack race", "start")]
    {
        let resumed = |presses: usize| {
            let mut app = App::new("");
            app.tap(&format!("{game} {start}"));
            app.wait(5000);
            for _ in 0..presses {
                app.op("back");
            }
            app.go_home();
            app.tap(&format!("{game} continue resume"));
            app.wait(3000).elements.clone()
        };
        let first = resumed(1);
        (2..=10).for_each(|presses| assert_eq!(resumed(presses), first, "{game} {presses}"));
    }
}

#[test]
fn ten_minutes_away_in_a_wave_add_no_play_time() {
    let mut app = App::new("");
    app.tap("play.quiz start wave.start");
    app.wait(5000);
    app.op("suspend");
    app.wait(600_000);
    app.op("resume");
    app.wait(600_000);
    app.go_home();
    app.pass_gate();
    assert_eq!(app.tap("child.0").value("minutes.0"), 1);
}

#[test]
fn ten_minutes_away_in_a_wave_move_no_enemy() {
    for way in ["play.maths grade.1", "play.quiz start"] {
        let mut app = App::new("");
        app.tap(way);
        app.solve_problems();
        app.tap("wave.start");
        let before = app.wait(3600).all("enemy.")[0].clone();
        app.op("suspend");
        app.wait(600_000);
        assert!(app.op("resume").paused, "{way}");
        let after = app.tap("resume").get(&before.id).rect;
        // The tap on Resume takes one step of the game.
        let is_near = before.rect.iter().zip(after).all(|(a, b)| (a - b).abs() <= 4);
        assert!(is_near, "{way}: {:?} {after:?}", before.rect);
    }
}

#[test]
fn back_up_to_ten_times_leaves_each_part_of_a_stop_as_it_was() {
    let shown = |screen: &Screen| {
        let ids = ["question", "progress", "lives", "wave"];
        let texts = ids.map(|id| screen.find(id).map(|it| (it.text.clone(), it.value)));
        (screen.name.clone(), texts, screen.cells("acorn").len())
    };
    let parts: [fn(&Screen) -> bool; 4] = [
        |it| it.name == "journey.dig" && it.next().is_some(),
        |it| it.name == "journey.problem" && it.next().is_some(),
        |it| it.next().is_some_and(|next| next.id == "wave.start"),
        Screen::has_open_shield,
    ];
    let mut app = App::new("--reveal");
    app.set_off(7);
    for is_there in parts {
        let before = shown(app.follow_guide(is_there));
        for presses in 1..=10 {
            for _ in 0..presses {
                app.op("back");
            }
            app.go_home();
            app.tap("play.journey go");
            let after = app.follow_guide(|it| it.next().is_some() && !it.paused);
            assert_eq!(shown(after), before, "{presses}");
        }
    }
}
