//! What the app asks of a phone's system, and how it follows what the system says.

use crate::*;
use serde_json::json;

#[test]
fn the_screen_is_kept_on_only_while_a_game_runs() {
    let mut app = App::new("");
    assert!(!app.screen.screen_on);
    assert!(app.start_whack("easy").screen_on);
    assert!(!app.tap("pause").screen_on);
    assert!(app.tap("resume").screen_on);
    assert!(!app.op("suspend").screen_on);
    app.op("resume");
    app.tap("resume");
    assert_eq!((app.wait(64_000).screen_on, &app.screen.name[..]), (false, "whack.results"));
}

#[test]
fn back_leaves_the_app_only_from_home() {
    let mut app = playing("");
    let left = [(); 4].map(|()| app.op("back").left);
    assert_eq!(left, [false, false, false, true]);
    assert!(!app.op("look").left);
}

#[test]
fn a_new_system_language_shows_at_once_and_the_round_goes_on() {
    let mut app = playing("--lang en");
    let before = app.answer(true).clone();
    let after = app.send(json!({"op": "language", "lang": "da"}));
    assert_eq!(
        [&before, after].map(|screen| &screen.get("level").text[..]),
        ["Level 1", "Niveau 1"]
    );
    assert_eq!((after.answer(), after.value("score"), after.paused), (before.answer(), 5, false));
}

#[test]
fn a_chosen_language_outlasts_a_change_of_the_system_s() {
    let mut app = App::new("--lang da");
    app.tap("settings language.en back");
    let home = app.send(json!({"op": "language", "lang": "zh-CN"}));
    assert!(home.get("play.whack").text.contains("Whack-a-Mole"));
}

#[test]
fn reduced_motion_follows_the_system_until_it_is_switched() {
    let saves = tempfile::tempdir().unwrap();
    let launch = || App::launch(None, saves.path(), "--reduced-motion");
    assert!(launch().tap("settings").get("reduced-motion").selected);
    launch().tap("settings reduced-motion");
    assert!(!launch().tap("settings").get("reduced-motion").selected);
}

#[test]
fn text_grows_with_the_system_s_text_size() {
    let font = |arguments| App::new(arguments).tap("settings").get("music").font.unwrap();
    assert!(font("--text-scale 1.3") > font(""));
}
