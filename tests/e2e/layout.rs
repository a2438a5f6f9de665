//! Nothing is clipped, overlapping, too small or under a system bar, on any screen.

use crate::tour::tour;
use crate::*;
use serde_json::json;

pub fn overlap(a: &Element, b: &Element) -> bool {
    (0..2).all(|axis| {
        a.rect[axis] < b.rect[axis] + b.rect[axis + 2]
            && b.rect[axis] < a.rect[axis] + a.rect[axis + 2]
    })
}

pub fn faults(screen: &Screen, [top, right, bottom, left]: [i32; 4]) -> Vec<String> {
    let is_tablet = screen.size.iter().all(|&side| side >= 600);
    let (mole_side, mole_font) = match (is_tablet, screen.find("hole.8")) {
        (true, _) => (140, 44),
        (false, None) => (96, 32),
        // A tablet's round, in a window that has since shrunk.
        (false, Some(_)) => (48, 32),
    };
    // A mole stands in its hole and an enemy on its cell; points, news and hints float above.
    let is_layered = |element: &Element| {
        ["hole.", "points.", "enemy.", "preview.", "banner", "hand", "countdown"].iter().any(|id| {
            element.id.trim_start_matches("first.").trim_start_matches("second.").starts_with(id)
        })
    };
    let mut faults = Vec::new();
    for (index, element) in screen.elements.iter().enumerate() {
        let [x, y, width, height] = element.rect;
        let is_mole = element.id.starts_with("mole.");
        let least_side = match element.id.split('.').next() {
            Some("mole") => mole_side,
            // A cell only selects.
            Some("cell") => 26,
            _ => 48,
        };
        let others = &screen.elements[..index];
        let checks = [
            ("clipped", element.clipped),
            ("too narrow an answer", element.id.starts_with("answer.") && width < 96),
            ("too small to tap", element.tap && width.min(height) < least_side),
            (
                "too small to read",
                element.font.is_some_and(|font| font < if is_mole { mole_font } else { 12 }),
            ),
            (
                "outside the safe area",
                x < left
                    || y < top
                    || x + width > screen.size[0] - right
                    || y + height > screen.size[1] - bottom,
            ),
            ("a twin", !element.id.is_empty() && others.iter().any(|other| other.id == element.id)),
            (
                "overlapping",
                !is_layered(element)
                    && others.iter().any(|other| !is_layered(other) && overlap(element, other)),
            ),
        ];
        let failed = checks.into_iter().filter(|(_, is_faulty)| *is_faulty);
        faults.extend(failed.map(|(fault, _)| {
            format!("{fault}: {} {:?} {:?}", element.id, element.text, element.rect)
        }));
    }
    faults
}

/// This is a window's size, and its insets.
type Shape = ([i32; 2], [i32; 4]);

const SMALLEST: [Shape; 2] = [([360, 640], [0; 4]), ([640, 360], [0; 4])];
/// These are the named devices, the edges of each size class, and a notch or bars on each edge.
pub const PHONES: [Shape; 12] = [
    ([360, 640], [0; 4]),
    ([390, 844], [0; 4]),
    ([844, 390], [0; 4]),
    ([320, 568], [0; 4]),
    ([599, 900], [0; 4]),
    ([360, 640], [32, 0, 24, 0]),
    ([360, 640], [0, 48, 0, 0]),
    ([360, 640], [0, 0, 0, 48]),
    ([390, 844], [59, 0, 34, 0]),
    ([844, 390], [0, 59, 21, 59]),
    ([640, 360], [24, 0, 32, 0]),
    ([640, 360], [24, 48, 0, 32]),
];
pub const TABLETS: [Shape; 8] = [
    ([1280, 800], [0; 4]),
    ([800, 1280], [0; 4]),
    ([1280, 800], [24, 0, 56, 0]),
    ([1024, 768], [24, 0, 20, 0]),
    ([600, 960], [0; 4]),
    ([960, 600], [0; 4]),
    ([700, 700], [0; 4]),
    ([1920, 1080], [0; 4]),
];

/// Takes the tour in each language, and tries every shape at every stop.
#[track_caller]
fn assert_sound(launch: impl Fn(&str) -> App, shapes: &[Shape]) {
    assert_sound_in(&LANGUAGES, launch, shapes);
}

#[track_caller]
fn assert_sound_in(languages: &[&str], launch: impl Fn(&str) -> App, shapes: &[Shape]) {
    let mut found = Vec::new();
    for language in languages {
        let [width, height] = shapes[0].0;
        let mut app = launch(&format!("--device {width}x{height} --lang {language} --reveal"));
        tour(&mut app, |app, stop| {
            for &([width, height], insets) in shapes.iter().rev() {
                app.send(
                    json!({"op": "resize", "width": width, "height": height, "insets": insets}),
                );
                let place = format!("{stop} {language} {width}x{height} {insets:?}");
                found.extend(faults(&app.screen, insets).iter().map(|it| format!("{place}: {it}")));
            }
        });
        let log = app.log();
        let unexpected = log.lines().filter(|line| !line.contains("nothing is being saved"));
        found.extend(unexpected.filter(|line| !line.contains("cannot be read")).map(String::from));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_screen_on_phones_is_sound_and_logs_nothing() {
    assert_sound(App::new, &PHONES);
}

#[test]
fn every_screen_on_tablets_is_sound_and_logs_nothing() {
    assert_sound(App::new, &TABLETS);
}

#[test]
fn every_screen_with_the_largest_system_text_and_the_notice_that_nothing_is_saved() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let launch = |arguments: &str| {
        App::launch(None, not_a_folder.path(), &format!("{arguments} --text-scale 3"))
    };
    assert_sound(launch, &SMALLEST);
}

#[test]
fn every_screen_is_sound_in_a_language_that_is_two_fifths_longer() {
    let shapes = [SMALLEST[0], SMALLEST[1], TABLETS[0], TABLETS[1]];
    assert_sound_in(&["en-XA"], App::new, &shapes);
}

#[test]
fn every_question_of_long_rounds_fits_the_smallest_phone() {
    for (device, level) in ["small-phone", "640x360"]
        .into_iter()
        .flat_map(|device| ["easy", "hard"].map(|level| (device, level)))
    {
        let mut app = App::new(&format!("--device {device} --lang da"));
        app.start_whack(level);
        app.finish_round(0, |screen| {
            assert_eq!(faults(screen, [0; 4]), [""; 0]);
            true
        });
    }
}

#[test]
fn the_pages_about_damage_fit_when_a_whole_family_has_lost_everything() {
    let (saves, folder) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let backup = folder.path().join("backup.json");
    let mut app = App::launch(None, saves.path(), "");
    app.pass_gate();
    app.tap("backup export");
    app.open(&backup);
    app.tap("done back");
    for child in 1..8 {
        app.tap("add name");
        app.write(&format!("Anne-Marie Wu {child}"));
        app.tap("back");
    }
    drop(app);
    for file in std::fs::read_dir(saves.path()).unwrap().map(Result::unwrap) {
        if file.file_name().to_string_lossy().starts_with("child") {
            std::fs::write(file.path(), "cut").unwrap();
        }
    }
    for (device, language) in DEVICES
        .into_iter()
        .chain(["640x360"])
        .flat_map(|it| LANGUAGES.map(|language| (it, language)))
    {
        let mut app =
            App::launch(None, saves.path(), &format!("--device {device} --lang {language}"));
        let screens =
            [app.pass_gate().clone(), app.tap("damage").clone(), app.open(&backup).clone()];
        assert!(screens[2].find("mend").is_some());
        for screen in screens {
            assert_eq!(faults(&screen, [0; 4]), [""; 0], "{device} {language}");
        }
    }
}

#[test]
fn the_three_games_on_home_have_names_of_one_size() {
    for language in LANGUAGES {
        let mut app = App::new(&format!("--lang {language}"));
        for ([width, height], insets) in PHONES.into_iter().chain(TABLETS) {
            app.send(json!({"op": "resize", "width": width, "height": height, "insets": insets}));
            let sizes = ["play.whack", "play.maths", "play.quiz"].map(|id| app.screen.get(id).font);
            assert_eq!(sizes, [sizes[0]; 3], "{language} {width}x{height}");
        }
    }
}
