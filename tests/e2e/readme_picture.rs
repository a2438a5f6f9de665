//! The README's moving picture. Run it with `make readme-picture`.

use crate::harness::display::Display;
use crate::*;
use std::path::Path;
use std::process::Command;

const FRAME_MS: u32 = 120;

#[test]
#[ignore = "writes docs/play.gif"]
fn film_the_readme_picture() {
    let (display, folder) = (Display::start(1), tempfile::tempdir().unwrap());
    let mut app = App::first_launch(Some(&display), "--device small-phone --reveal");
    let mut frames = Vec::new();
    let mut film = |app: &mut App, count: usize| {
        for _ in 0..count {
            app.wait(FRAME_MS);
            let path = folder.path().join(format!("{}.png", frames.len()));
            app.shot(&path);
            frames.push(path);
        }
    };

    film(&mut app, 8);
    app.set_off(7);
    film(&mut app, 8);
    app.follow_guide(|screen| screen.name == "journey.wave");
    app.wait(2500);
    film(&mut app, 18);
    app.go_home();
    app.start_whack("easy");
    for _ in 0..2 {
        app.wait(600);
        film(&mut app, 4);
        app.hit(true);
        film(&mut app, 5);
    }
    app.go_home();
    app.open_lesson("add-to-20");
    app.wait(2000);
    film(&mut app, 45);

    let mut convert = Command::new("convert");
    convert.args(["-delay", &(FRAME_MS / 10).to_string()]).args(frames);
    convert.args(["+dither", "-colors", "128", "-fuzz", "3%", "-layers", "Optimize"]);
    let made = convert.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/play.gif")).status();
    assert!(made.expect("ImageMagick is installed").success());
}
