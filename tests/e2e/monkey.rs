//! A seeded monkey. `make monkey` gives it a million steps.

use crate::harness::family::after_three_years;
use crate::*;
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};
use serde_json::json;
use std::collections::BTreeSet;
use tempfile::TempDir;

/// Each life has a save of its own, so that no PIN or limit shuts the monkey out for good.
const LIFE: u64 = 5000;
const KEYS: [&str; 9] =
    ["Tab", "Enter", "Space", "Escape", "ArrowLeft", "ArrowDown", "Backspace", "1", "b"];
const PASTES: [&str; 3] =
    ["hund\tdog\nkat\tcat\nko\tcow", "Question,A,B,C,Answer\n1 + 1?,2,3,4,2", "{"];

struct Monkey {
    app: App,
    random: Random,
    insets: [i32; 4],
    is_suspended: bool,
}

impl Monkey {
    fn step(&mut self) {
        let Self { app, random, .. } = self;
        let anywhere = app.screen.size.map(|side| random.random_range(-40..side + 40));
        let target = pick_target(&app.screen, random).map_or(anywhere, Element::centre);
        let finger = random.random_range(0..10);
        match random.random_range(0..200) {
            0..60 if self.is_suspended => {
                self.is_suspended = false;
                app.op("resume")
            }
            0..20 if can_pass_gate(&app.screen) => app.pass_gate(),
            0..90 => app.tap_at(target),
            90..100 => app.tap_at(anywhere),
            100..115 => app.finger("down", finger, target),
            115..122 => app.finger("move", finger, anywhere),
            122..135 => app.finger("up", finger, *[target, anywhere].choose(random).unwrap()),
            135..138 => app.finger("cancel", finger, anywhere),
            138..148 => app.key(KEYS.choose(random).unwrap()),
            148..151 => app.op("back"),
            151..157 => {
                let (size, insets) =
                    *layout::PHONES.iter().chain(&layout::TABLETS).choose(random).unwrap();
                self.insets = insets;
                app.send(
                    json!({"op": "resize", "width": size[0], "height": size[1], "insets": insets}),
                )
            }
            157..159 => app.send(json!({"op": "language", "lang": LANGUAGES.choose(random)})),
            159 => {
                self.is_suspended = true;
                app.op("suspend")
            }
            160..162 => app.send(json!({"op": "clipboard", "text": PASTES.choose(random)})),
            162..168 => app.wait(random.random_range(0..30_000)),
            _ => app.wait(random.random_range(0..1500)),
        };
    }
}

/// Most lives begin on a new install, and five in a hundred at places that chance never reaches.
fn begin(seed: u64) -> (App, TempDir) {
    let place = match seed % 100 {
        1 => "parents.damage",
        2 => "dig.done",
        3 => "maths.won",
        4 => "journey.dash",
        5 => "journey.end",
        _ => "home",
    };
    let is_damaged = place == "parents.damage";
    let saves = if is_damaged { after_three_years() } else { tempfile::tempdir().unwrap() };
    if is_damaged {
        for copy in ["child-0-0.json.gz", "child-0-0-copy.json.gz"] {
            std::fs::write(saves.path().join(copy), "cut").unwrap();
        }
    }
    let mut app = App::launch(None, saves.path(), &format!("--reveal --seed {seed}"));
    match place {
        "home" => {}
        "dig.done" => {
            app.open_lesson("add-to-10");
            app.follow_to(place);
        }
        "maths.won" => {
            app.tap("play.maths grade.1");
            app.finish_level(true);
        }
        "parents.damage" => {
            app.pass_gate();
            app.tap("damage");
        }
        _ => {
            app.set_off(9);
            app.follow_to(place);
        }
    }
    assert_eq!(app.screen.name, place);
    (app, saves)
}

fn can_pass_gate(screen: &Screen) -> bool {
    screen.find("challenge").is_some() && screen.value("entered") == 0
}

/// Ways out are picked less often, or no game would ever be finished.
fn pick_target<'a>(screen: &'a Screen, random: &mut Random) -> Option<&'a Element> {
    let targets: Vec<&Element> = screen.elements.iter().filter(|it| it.tap).collect();
    let weight = |target: &&Element| match target.id.split('.').next() {
        Some("cell" | "touch-to-hear") => 1,
        Some("home" | "back" | "pause") => 2,
        _ => 20,
    };
    targets.choose_weighted(random, weight).ok().copied()
}

#[test]
fn a_monkey_finds_no_panic_no_dead_end_and_no_fault_of_layout() {
    let first = setting("MONKEY_SEED", 0);
    let (mut seen, mut faults) = (BTreeSet::new(), BTreeSet::new());
    for seed in first..first + setting("MONKEY_STEPS", 2 * LIFE).div_ceil(LIFE) {
        let (mut app, _saves) = begin(seed);
        let (logged, random) = (app.log(), Random::seed_from_u64(seed));
        let mut monkey = Monkey { app, random, insets: [0; 4], is_suspended: false };
        for step in 0..LIFE {
            monkey.step();
            if !has_target(&monkey.app.screen) {
                // An ending, or what has come up under a finger, ignores taps for a moment.
                monkey.app.op("resume");
                monkey.is_suspended = false;
                monkey.app.wait(800);
            }
            let screen = &monkey.app.screen;
            let place = || {
                format!(
                    "seed {seed}, step {step}, {} {:?} {:?}",
                    screen.name, screen.size, monkey.insets
                )
            };
            for fault in layout::faults(screen, monkey.insets) {
                if faults.insert(fault.clone()) {
                    println!("{}: {fault}", place());
                }
            }
            assert!(has_target(screen), "{}", place());
            seen.insert(screen.name.clone());
        }
        monkey.app.op("resume");
        monkey.app.go_home();
        assert_eq!(monkey.app.log(), logged, "seed {seed}");
    }
    println!("It saw {} screens: {seen:?}", seen.len());
    assert_eq!(faults, [].into());
    assert!(seen.len() >= 15, "{seen:?}");
}

fn has_target(screen: &Screen) -> bool {
    screen.elements.iter().any(|it| it.tap)
}
