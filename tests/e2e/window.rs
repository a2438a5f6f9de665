//! The app in a real window, on a virtual display.

use crate::harness::display::{Display, Picture};
use crate::*;

const CREAM: [u8; 3] = [0xFF, 0xF6, 0xDF];
const INK: [u8; 3] = [0x4A, 0x2C, 0x17];

#[test]
fn a_window_gives_the_same_replies_as_headless_and_logs_no_warning_of_ours() {
    let replies = |app: &mut App| {
        let mut replies = Vec::new();
        tour::tour(app, |app, _| replies.push(app.screen.clone()));
        replies.push(app.resize([844, 390]).clone());
        replies
    };
    let display = Display::start(2);
    let mut windowed =
        App::first_launch(Some(&display), "--lang zh-CN --device small-phone --reveal");
    assert_eq!(
        replies(&mut windowed),
        replies(&mut App::new("--lang zh-CN --device small-phone --reveal"))
    );
    assert_eq!(Picture::of(&mut windowed).size, [1688, 780]);
    assert!(windowed.end_input().success());
    let log = windowed.log();
    let is_ours = |line: &str| line.contains("molehill") && !line.contains("AdapterInfo");
    assert!(
        !log.lines().any(is_ours) && !log.contains("panicked") && !log.contains("ICU"),
        "{log}"
    );
}

#[test]
fn the_picture_shows_what_the_reply_says() {
    let display = Display::start(1);
    let mut app = App::first_launch(Some(&display), "");
    let home = Picture::of(&mut app);
    assert!(home.count_in(app.screen.get("play.whack").rect, CREAM) > 2000);

    app.start_whack("easy");
    app.wait(300);
    let before = Picture::of(&mut app);
    for hole in app.screen.all("hole.") {
        let has_sign =
            before.count_in(hole.rect, CREAM) > 500 && before.count_in(hole.rect, INK) > 100;
        assert_eq!(
            has_sign,
            app.screen.find(&hole.id.replace("hole", "mole")).is_some(),
            "{}",
            hole.id
        );
    }

    // A desktop has no motor, so the haptic shows at the screen's edge.
    app.hit(true);
    app.wait(100);
    let edge = [1, 700];
    assert!(Picture::of(&mut app).pixel(edge)[0] > before.pixel(edge)[0] + 60);
    assert!(app.exchange(br#"{"op":"shot","path":"/no/such/folder.png"}"#)["error"].is_string());
}

#[test]
fn reduced_motion_holds_the_picture_still() {
    let display = Display::start(1);
    let mut app = App::first_launch(Some(&display), "--device small-phone");
    let is_still = |app: &mut App| {
        app.wait(300);
        let before = Picture::of(app);
        app.wait(340);
        Picture::of(app) == before
    };
    assert!(!is_still(&mut app));
    app.tap("settings reduced-motion back");
    assert!(is_still(&mut app));
    app.start_whack("easy");
    assert!(is_still(&mut app));
    app.hit(false);
    app.wait(500);
    assert!(is_still(&mut app));
    app.wait(60_000);
    assert!(is_still(&mut app));
}

#[test]
fn a_render_error_saves_first_and_is_logged() {
    // At five pixels to a dp, the largest window is wider than any texture.
    let (display, saves) = (Display::start(1), tempfile::tempdir().unwrap());
    let mut command = molehill();
    display.attach(&mut command).env("WINIT_X11_SCALE_FACTOR", "5");
    command.args(["--drive", "--device", "320x568", "--data-dir"]).arg(saves.path());
    let mut app = App::spawn(command);
    app.start_whack("easy");
    let time = app.wait(7000).value("time");
    app.write_line(br#"{"op":"resize","width":4096,"height":200}"#);
    assert_eq!(app.end_input().code(), Some(1));
    assert!(app.log().contains("progress is saved, but drawing cannot go on"), "{}", app.log());
    assert_eq!(App::launch(None, saves.path(), "").tap("play.whack continue").value("time"), time);
}

#[test]
fn with_no_display_it_says_so() {
    let output = molehill().env_remove("DISPLAY").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("no display"));
}
