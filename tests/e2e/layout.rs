//! Nothing is clipped, overlapping, too small or under a system bar, on any screen.

use crate::tour::tour;
use crate::*;
use serde_json::json;

fn overlap(a: &Element, b: &Element) -> bool {
    (0..2).all(|axis| {
        a.rect[axis] < b.rect[axis] + b.rect[axis + 2]
            && b.rect[axis] < a.rect[axis] + a.rect[axis + 2]
    })
}

pub fn faults(screen: &Screen, [top, right, bottom, left]: [i32; 4]) -> Vec<String> {
    let is_tablet = screen.size.iter().all(|&side| side >= 600);
    let (mole_side, mole_font) = if is_tablet { (140, 44) } else { (96, 32) };
    // A mole stands in its hole and an enemy on its cell; points, news and hints float above.
    let is_layered = |element: &Element| {
        ["hole.", "points.", "enemy.", "preview.", "banner", "hand"]
            .iter()
            .any(|id| element.id.starts_with(id))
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

fn faults_on_tour(mut app: App, insets: [i32; 4]) -> Vec<String> {
    let mut found = Vec::new();
    tour(&mut app, |app, stop| {
        let size = app.screen.size;
        found.extend(
            faults(&app.screen, insets)
                .iter()
                .map(|fault| format!("{size:?} {insets:?} {stop}: {fault}")),
        );
    });
    found
}

#[track_caller]
fn assert_sound(cases: &[(&str, [i32; 4])]) {
    let mut found = Vec::new();
    for (&(device, insets), language) in
        cases.iter().flat_map(|case| LANGUAGES.map(|language| (case, language)))
    {
        let listed = insets.map(|inset| inset.to_string()).join(",");
        let app = App::new(&format!("--device {device} --lang {language} --insets {listed}"));
        found.extend(faults_on_tour(app, insets));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_screen_on_the_five_devices_in_three_languages() {
    assert_sound(&DEVICES.map(|device| (device, [0; 4])));
}

#[test]
fn every_screen_with_a_notch_or_system_bars_on_each_edge() {
    assert_sound(&[
        ("small-phone", [32, 0, 24, 0]),
        ("small-phone", [0, 48, 0, 0]),
        ("small-phone", [0, 0, 0, 48]),
        ("phone", [59, 0, 34, 0]),
        ("phone-landscape", [0, 59, 21, 59]),
        ("640x360", [24, 0, 32, 0]),
        ("640x360", [24, 48, 0, 32]),
        ("tablet", [24, 0, 56, 0]),
    ]);
}

#[test]
fn every_screen_at_the_edges_of_each_size_class() {
    assert_sound(
        &["320x568", "599x900", "600x960", "960x600", "700x700", "1920x1080"]
            .map(|size| (size, [0; 4])),
    );
}

#[test]
fn every_screen_with_the_largest_system_text() {
    for (device, language) in ["small-phone", "640x360", "tablet"]
        .into_iter()
        .flat_map(|device| LANGUAGES.map(|language| (device, language)))
    {
        let app = App::new(&format!("--device {device} --lang {language} --text-scale 3"));
        assert_eq!(faults_on_tour(app, [0; 4]), [""; 0]);
    }
}

#[test]
fn every_screen_follows_the_insets_as_the_device_turns() {
    let turns =
        [([844, 390], [0, 59, 21, 59]), ([640, 360], [24, 0, 0, 0]), ([390, 844], [59, 0, 34, 0])];
    tour(&mut App::new(""), |app, stop| {
        for ([width, height], insets) in turns {
            let turn = json!({"op": "resize", "width": width, "height": height, "insets": insets});
            assert_eq!(faults(app.send(turn), insets), [""; 0], "{stop} at {width}x{height}");
        }
    });
}

#[test]
fn every_screen_with_the_notice_that_nothing_is_saved() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    for (device, language) in ["small-phone", "640x360"]
        .into_iter()
        .flat_map(|device| LANGUAGES.map(|language| (device, language)))
    {
        let app =
            App::launch(None, not_a_folder.path(), &format!("--device {device} --lang {language}"));
        assert_eq!(faults_on_tour(app, [0; 4]), [""; 0]);
    }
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
fn no_screen_logs_a_missing_message_or_anything_else() {
    for language in LANGUAGES {
        let mut app = App::new(&format!("--lang {language}"));
        tour(&mut app, |app, stop| assert_eq!(app.log(), "", "{stop}"));
    }
}
