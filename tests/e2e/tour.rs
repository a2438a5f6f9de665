//! A walk through every screen in each of its states.

use crate::*;

/// Starts on `home`, and calls `visit` with a name for each stop.
pub fn tour(app: &mut App, mut visit: impl FnMut(&mut App, &str)) {
    let mut stop = |app: &mut App, name: &str| {
        app.wait(200);
        visit(app, name);
    };
    stop(app, "home");
    app.tap("settings haptics");
    stop(app, "settings");
    app.tap("back play.whack");
    stop(app, "start");
    app.tap("best");
    stop(app, "best-empty");
    app.tap("back level.medium start");
    stop(app, "countdown");
    app.wait(3000);
    stop(app, "play");
    app.hit(false);
    app.wait(300);
    stop(app, "wrong");
    app.tap("pause");
    stop(app, "paused");
    app.op("back");
    stop(app, "continue");
    app.tap("continue resume");
    app.wait(5000);
    app.finish_round(100, |screen| screen.value("time") % 4 == 0);
    stop(app, "results-missed");

    app.op("back");
    app.tap("level.hard start");
    app.wait(3000);
    while app.screen.value("time") > 30 {
        app.answer(true);
    }
    stop(app, "new-stage");
    while app.screen.value("time") > 5 {
        app.answer(true);
    }
    stop(app, "hurry");
    app.hit(true);
    app.wait(0);
    visit(app, "right");
    app.wait(400);
    app.finish_round(0, |_| true);
    app.wait(1000);
    visit(app, "results-perfect");
    for think_ms in [5000, 20_000] {
        app.tap("again");
        app.wait(3000);
        app.finish_round(think_ms, |screen| screen.value("score") != 5 || think_ms > 5000);
    }
    visit(app, "results-sticker");
    app.op("back");
    app.tap("best");
    app.wait(200);
    visit(app, "best");
}

/// Run it with `make screenshots`.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes pictures for people to look at"]
fn screenshots() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("screenshots");
    std::fs::create_dir_all(&folder).unwrap();
    let display = harness::display::Display::start(1);
    for (device, language) in
        DEVICES.into_iter().flat_map(|device| LANGUAGES.map(|language| (device, language)))
    {
        let mut app =
            App::first_launch(Some(&display), &format!("--device {device} --lang {language}"));
        tour(&mut app, |app, stop| {
            app.shot(&folder.join(format!("{device}_{language}_{stop}.png")))
        });
    }
    println!("The pictures are in {}", folder.display());
}
