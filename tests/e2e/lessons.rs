//! Lessons, digs, and the subcommands that print skills, problems and progress.

use crate::*;
use molehill_rules::learning::Skill;
use serde_json::{Value, json};
use std::path::Path;
use std::process::{Command, Output};

fn run(arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_molehill"));
    command.args(arguments.split(' ')).env_remove("DISPLAY").output().unwrap()
}

fn printed(arguments: &str) -> Value {
    let output = run(arguments);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn progress(saves: &Path) -> Value {
    printed(&format!("progress --data-dir {} --json", saves.display()))
}

/// Plays each skill's lesson and dig, with two misses in it, and checks the layout all the way.
fn play_every_skill(device: &str, language: &str, skills: impl Iterator<Item = Skill>) {
    let mut app = App::new(&format!("--reveal --device {device} --lang {language}"));
    let mut faults = std::collections::BTreeSet::new();
    let mut check = |screen: &Screen, skill: Skill| {
        faults.extend(
            layout::faults(screen, [0; 4]).into_iter().map(|it| format!("{skill:?}: {it}")),
        );
    };
    for skill in skills {
        app.open_lesson(skill.id());
        let mut has_moved = false;
        app.follow_guide(|screen| {
            check(screen, skill);
            has_moved |= screen.next().is_some_and(|it| it.id == "tool.0");
            screen.name == "dig" && screen.value("progress") == 8 && screen.next().is_some()
        });
        assert!(has_moved && app.screen.get("question").skill == skill.id(), "{skill:?}");
        assert_eq!(app.screen.find("enter").is_some(), skill.is_typed(), "{skill:?}");
        for _ in 0..2 {
            assert!(!app.miss().get("help").text.is_empty());
            for _ in 0..6 {
                check(&app.screen, skill);
                app.wait(3000);
            }
        }
        assert_eq!(app.follow_guide(|screen| screen.name == "dig.done").value("right"), 9);
        app.follow_guide(|screen| screen.name == "home");
    }
    assert!(faults.is_empty(), "{device} {language}\n{}", Vec::from_iter(faults).join("\n"));
}

#[test]
fn every_skill_can_be_played_by_the_guide_on_a_small_phone() {
    for (third, language) in LANGUAGES.into_iter().enumerate() {
        play_every_skill("small-phone", language, Skill::all().skip(third).step_by(3));
    }
}

#[test]
fn every_skill_can_be_played_by_the_guide_on_a_small_phone_on_its_side() {
    for (third, language) in LANGUAGES.into_iter().rev().enumerate() {
        play_every_skill("640x360", language, Skill::all().skip((third + 1) % 3).step_by(3));
    }
}

#[test]
fn the_mole_works_the_example_aloud_and_it_can_be_seen_again() {
    let mut app = App::new("");
    let mut said = app.open_lesson("add-to-20").said.clone();
    (0..40).for_each(|_| said.extend(app.wait(500).said.clone()));
    let script = [
        "8 plus 5",
        "8 needs 2 more to make 10.",
        "Move 2 over to fill the ten.",
        "Now it is 10 plus 3.",
        "8 plus 5 equals 13",
    ];
    assert_eq!(said, script);
    assert_eq!(app.screen.get("question").text, "8 + 5 = 13");
    assert_eq!(app.tap("again").said, script[..1]);
}

#[test]
fn in_a_guided_problem_the_child_makes_the_moves_and_a_hand_points_after_a_pause() {
    let mut app = App::new("");
    app.open_lesson("count-to-5");
    app.tap("go");
    assert_eq!((app.screen.find("hand"), app.screen.find("answer.0")), (None, None));
    assert!(app.wait(5000).find("hand").is_some());
    assert_eq!(app.tap("tool.0").said, ["1"]);

    // A drag makes the move too, wherever it ends.
    let [x, y] = app.wait(500).get("tool.0").centre();
    app.finger("down", 1, [x, y]);
    app.finger("move", 1, [x, y - 150]);
    assert_eq!(app.finger("up", 1, [x, y - 150]).said, ["2"]);
    assert_eq!(app.screen.all("answer.").len(), 4);
}

#[test]
fn a_guided_problem_says_whose_turn_it_is_once_before_and_after_the_question_is_read() {
    let mut app = App::new("");
    app.open_lesson("count-to-5");
    let count =
        |screen: &Screen| screen.elements.iter().filter(|it| it.text == "Your turn").count();
    assert_eq!(count(app.tap("go")), 1);
    assert_eq!(count(app.wait(5000)), 1);
}

#[test]
fn practice_opens_a_pinned_new_skill_s_lesson_once_and_goes_on_after_a_kill() {
    let saves = tempfile::tempdir().unwrap();
    let mut app = App::launch(None, saves.path(), "--reveal");
    app.pass_gate();
    app.tap("child.0 tab.skills practice");
    let id = format!("skill.{}", Skill::Rounding as u8);
    app.turn_to(&id);
    app.wait(400);
    assert_eq!(app.tap(&format!("{id} home play.whack practice")).name, "lesson");
    let is_third = |screen: &Screen| screen.name == "dig" && screen.value("progress") == 3;
    let question = app.follow_guide(is_third).get("question").text.clone();
    app.op("suspend");
    drop(app);

    let mut app = App::launch(None, saves.path(), "--reveal");
    assert_eq!(app.tap("play.whack practice").get("question").text, question);
    app.follow_guide(|screen| screen.name == "whack.start");
    assert_eq!(app.tap("practice").name, "dig");
}

#[test]
fn a_skill_is_mastered_on_its_second_day_unless_the_model_did_the_work() {
    for (uses_model, state) in [(false, "mastered"), (true, "learning")] {
        let saves = tempfile::tempdir().unwrap();
        let mut app = App::launch(None, saves.path(), "--reveal");
        for date in ["2027-03-01", "2027-03-02"] {
            app.set_date(date);
            app.open_lesson("add-to-10");
            while app.follow_guide(|it| it.name != "lesson" && it.next().is_some()).name == "dig" {
                if uses_model && app.screen.find("show").is_some() {
                    app.tap("show");
                }
                app.wait(1500);
                if uses_model {
                    app.tap("picture");
                }
                app.tap_at(app.screen.next().unwrap().centre());
            }
            app.tap("go");
        }
        assert_eq!(app.screen.value("garden"), i64::from(!uses_model));
        app.op("suspend");
        let child = &progress(saves.path())[0];
        assert_eq!(
            child["skills"]["add-to-10"],
            json!({"state": state, "answers": 20, "right": 20})
        );
        assert_eq!(child["answers"], 20);
    }
}

#[test]
fn money_follows_the_device_until_a_parent_chooses_and_never_the_language() {
    let mut app = App::new("--lang da");
    let asked = |app: &mut App| {
        let text = app.open_lesson("give-change").get("question").text.replace('\u{a0}', " ");
        app.go_home();
        text
    };
    assert!(asked(&mut app).contains("27 kr."));
    app.tap("settings language.en");
    app.go_home();
    assert!(asked(&mut app).starts_with("It costs 27 kr. and you pay 50 kr. How"));
    app.pass_gate();
    app.tap("child.0 tab.skills practice");
    app.turn_to("region.uk");
    app.wait(400);
    assert!(app.tap("region.uk").get("region.uk").selected);
    app.go_home();
    assert!(asked(&mut app).starts_with("It costs 27p and you pay 50p."));
}

#[test]
fn a_story_is_told_a_sentence_at_a_time_and_then_as_a_whole() {
    let mut app = App::new("--reveal");
    let mut said = app.open_lesson("stories-to-10").said.clone();
    (0..20).for_each(|_| said.extend(app.wait(500).said.clone()));
    let story = ["3 moles are in the garden.", "2 more pop up.", "How many moles are there now?"];
    assert_eq!(said[..3], story);
    let question =
        app.follow_guide(|it| it.name == "dig").get("question").text.replace('\u{a0}', " ");
    assert_eq!(question.matches(['.', '?']).count(), 3, "{question}");
    app.wait(10_000);
    assert_eq!(app.tap("speak").said, [question]);
}

#[test]
fn a_clock_s_hand_is_turned_past_several_fives_and_springs_back_from_a_wrong_place() {
    let mut app = App::new("--reveal --device tablet");
    app.open_lesson("clock-minutes");
    app.tap("go");
    app.follow_guide(|it| it.get("words").text.starts_with("Turn the long hand"));
    let [x, y] = app.wait(4000).get("tool.0").centre();
    let mut turn_to = |point: [i32; 2]| {
        app.finger("down", 1, [x, y - 90]);
        app.finger("move", 1, point);
        let screen = app.finger("up", 1, point).clone();
        app.wait(1000);
        screen
    };
    assert!(turn_to([x - 90, y]).heard("sound:refuse"));
    assert_eq!(turn_to([x + 90, y]).said, ["15"]);
}

#[test]
fn a_creature_in_the_picture_can_be_tapped_as_the_answer() {
    let mut app = App::new("--reveal");
    app.open_lesson("position");
    app.follow_guide(|it| it.name == "dig");
    let is_above = app.wait(700).get("question").text.contains("above");
    let [x, y, w, h] = app.screen.get("picture").rect;
    let drop = if is_above { -w / 5 } else { w / 6 };
    assert!(app.tap_at([x + w / 2, y + h / 2 + drop]).heard("sound:right"));
}

#[test]
fn a_skill_s_row_opens_its_lesson_for_that_child() {
    let mut app = App::new("");
    app.pass_gate();
    app.tap("add avatar.3 back child.1 tab.skills");
    app.turn_to("skill.count-to-5");
    app.wait(400);
    assert_eq!(app.tap("skill.count-to-5").name, "lesson");
    assert_eq!(app.tap("back").value("profile"), 1);
}

#[test]
fn skills_and_samples_are_printed_without_a_display() {
    let skills = printed("skills --json");
    let adding = skills.as_array().unwrap().iter().find(|it| it["id"] == "add-to-10").unwrap();
    assert_eq!(
        (&adding["strand"], &adding["needs"][0], &adding["standards"][0]),
        (&json!("adding"), &json!("add-to-5"), &json!("K.OA.2"))
    );
    assert_eq!(String::from_utf8(run("skills").stdout).unwrap().lines().count(), Skill::ALL.len());

    let request = "sample division --count 30 --seed 4 --lang da --json";
    let samples = printed(request);
    assert_eq!((samples.as_array().unwrap().len(), &samples), (30, &printed(request)));
    for sample in samples.as_array().unwrap() {
        let (whole, by) = sample["question"].as_str().unwrap().split_once(" : ").unwrap();
        let answer = whole.parse::<u32>().unwrap() / by.parse::<u32>().unwrap();
        let right = sample["right"].as_u64().unwrap() as usize;
        assert_eq!(sample["choices"][right], answer.to_string());
        assert_eq!(sample["spoken"], format!("{whole} divideret med {by}"));
        assert!((0..4).all(|choice| sample["hints"][choice].is_null() == (choice == right)));
    }
    assert_eq!(printed("sample number-line --count 1 --json")[0]["figure"]["model"], "number-line");
    let refused = run("sample adding");
    assert_eq!(refused.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("no such skill"));
}

#[test]
fn progress_reads_an_old_save_and_changes_nothing() {
    let saves = tempfile::tempdir().unwrap();
    assert_eq!(progress(saves.path()), json!([]));
    let old = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/saves/v1.json");
    std::fs::copy(old, saves.path().join("save.json")).unwrap();
    assert_eq!(progress(saves.path())[1]["name"], "Åse 王");
    assert_eq!(std::fs::read_dir(saves.path()).unwrap().count(), 1);

    let missing = saves.path().join("missing");
    let refused = run(&format!("progress --data-dir {}", missing.display()));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("no such folder"));
    assert_eq!((refused.status.code(), missing.exists()), (Some(1), false));
}

#[test]
fn in_a_dig_the_help_after_a_miss_stays_until_the_right_answer() {
    let mut app = App::new("--reveal");
    app.open_lesson("add-to-10");
    let question = app.follow_to("dig").get("question").text.clone();
    app.miss();
    let later = app.wait(600_000);
    assert!(!later.get("help").text.is_empty());
    assert_eq!(later.get("question").text, question);
    let right = later.next().unwrap().centre();
    app.tap_at(right);
    assert_eq!(app.wait(2000).find("help"), None);
}
