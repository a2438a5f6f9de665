//! The way out of a bad Vulkan driver, and what a battle asks of the GPU.

use crate::harness::display::{Display, Picture};
use crate::live::eventually;
use crate::*;
use serde_json::Value;
use std::fs;
use std::path::Path;

const NO_VULKAN: [(&str, &str); 1] = [("VK_ICD_FILENAMES", "/nowhere.json")];

/// Mesa is held to OpenGL ES 3.0, as on an old tablet.
fn launch(display: &Display, saves: &Path, environment: &[(&str, &str)]) -> App {
    let mut command = molehill();
    display.attach(&mut command).envs(environment.iter().copied());
    command.env("MESA_GL_VERSION_OVERRIDE", "2.1").env("MESA_GLES_VERSION_OVERRIDE", "3.0");
    command.args(["--drive", "--seed", "1", "--date", "2026-06-15", "--data-dir"]).arg(saves);
    command.arg("--frame-log").arg(saves.join("frames"));
    App::spawn(command)
}

/// Waits until the field's ground is one picture, which is a draw call of its own.
fn await_still_picture(saves: &Path) -> Value {
    let frames = || fs::read_to_string(saves.join("frames")).unwrap();
    let seen = frames().len();
    eventually("the still picture", || {
        let frame: Value = serde_json::from_str(frames()[seen..].lines().nth_back(1)?).ok()?;
        (frame["draw_calls"] == 2).then_some(frame)
    })
}

fn open_a_battle(app: &mut App) {
    app.tap("play.quiz start");
    app.buy_tower("basic");
    app.tap("wave.start");
    app.wait(4000);
}

#[test]
fn with_no_vulkan_opengl_es_draws_the_same_picture() {
    let display = Display::start(1);
    let [(vulkan, by_vulkan), (gles, by_gles)] = [&[][..], &NO_VULKAN].map(|environment| {
        let saves = tempfile::tempdir().unwrap();
        let mut app = launch(&display, saves.path(), environment);
        open_a_battle(&mut app);
        await_still_picture(saves.path());
        (app.log(), Picture::of(&mut app))
    });
    assert!(vulkan.contains("backend: Vulkan"), "{vulkan}");
    assert!(gles.contains("backend: Gl") && gles.contains("OpenGL ES 3.0"), "{gles}");
    assert!(by_vulkan.share_unlike(&by_gles) < 0.001);
}

#[test]
fn after_two_starts_that_never_drew_it_keeps_to_opengl_es() {
    let (display, saves) = (Display::start(1), tempfile::tempdir().unwrap());
    // The window is wider than any texture, so these starts end before their first picture.
    for _ in 0..2 {
        let mut command = molehill();
        display.attach(&mut command).env("WINIT_X11_SCALE_FACTOR", "5");
        command.args(["--device", "4096x200", "--data-dir"]).arg(saves.path());
        assert!(!command.output().unwrap().status.success());
    }
    for _ in 0..3 {
        let mut app = launch(&display, saves.path(), &[]);
        assert!(app.log().contains("backend: Gl"), "{}", app.log());
        let notes = || fs::read_to_string(saves.path().join("graphics")).unwrap();
        eventually("the start to count as good", || (notes() == "2").then_some(()));
    }
}

#[test]
fn with_no_driver_at_all_it_says_so() {
    let (display, saves) = (Display::start(1), tempfile::tempdir().unwrap());
    let mut command = molehill();
    display
        .attach(&mut command)
        .envs(NO_VULKAN)
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", "/nowhere.json");
    let output = command.arg("--data-dir").arg(saves.path()).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("no working graphics driver"));
}

#[test]
fn at_scale_three_a_battle_is_two_draw_calls_and_its_still_picture_changes_no_pixel() {
    let (display, saves) = (Display::start(3), tempfile::tempdir().unwrap());
    let mut app = launch(&display, saves.path(), &[]);
    open_a_battle(&mut app);
    let from_marks = Picture::of(&mut app);
    let frame = await_still_picture(saves.path());
    assert!(frame["overdraw"].as_f64() < Some(2.0), "{frame}");
    assert!(Picture::of(&mut app).share_unlike(&from_marks) < 0.001);
}
