//! A walk through every screen in each of its states.

mod family;
mod journey;
mod lessons;
mod maths;
mod modes;
mod quiz;
mod whack;

use crate::*;

type Visit<'a> = &'a mut dyn FnMut(&mut App, &str);

/// Starts on `home` of a launch with `--reveal`, and calls `visit` with a name for each stop.
pub fn tour(app: &mut App, mut visit: impl FnMut(&mut App, &str)) {
    stop(app, &mut visit, "home");
    app.tap("settings haptics");
    stop(app, &mut visit, "settings");
    app.tap("access");
    stop(app, &mut visit, "access");
    for (game, tour) in [
        ("whack", whack::tour as fn(&mut App, Visit)),
        ("modes", modes::tour),
        ("maths", maths::tour),
        ("quiz", quiz::tour),
        ("lessons", lessons::tour),
        ("journey", journey::tour),
        ("family", family::tour),
    ] {
        app.go_home();
        tour(app, &mut |app, name| visit(app, &format!("{game}-{name}")));
    }
}

/// Lets things settle first.
fn stop(app: &mut App, visit: Visit, name: &str) {
    app.wait(200);
    visit(app, name);
}

/// Run it with `make screenshots`.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "takes pictures for people to look at"]
fn screenshots() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("screenshots");
    std::fs::create_dir_all(&folder).unwrap();
    let display = harness::display::Display::start(1);
    // Such as `small-phone_da tablet_en`, to take only those.
    let only = std::env::var("ONLY").unwrap_or_default();
    let is_wanted = |(device, language): &(&str, &str)| {
        only.is_empty() || only.split(' ').any(|name| name == format!("{device}_{language}"))
    };
    let all = DEVICES.into_iter().flat_map(|device| LANGUAGES.map(|language| (device, language)));
    for (device, language) in all.filter(is_wanted) {
        let mut app = App::first_launch(
            Some(&display),
            &format!("--device {device} --lang {language} --reveal"),
        );
        let mut sheet = std::process::Command::new("montage");
        tour(&mut app, |app, stop| {
            let path = folder.join(format!("{device}_{language}_{stop}.png"));
            app.shot(&path);
            // Read at full size, a tablet's pictures would pass ImageMagick's limit on memory.
            sheet.arg(format!("{}[400x400>]", path.display()));
        });
        sheet.args(["-tile", "10x", "-geometry", "400x400>+4+4", "-background", "#333"]);
        let made = sheet.arg(folder.join(format!("sheet_{device}_{language}.jpg"))).status();
        assert!(made.expect("ImageMagick is installed").success());
    }
    println!("The pictures and their contact sheets are in {}", folder.display());
}
