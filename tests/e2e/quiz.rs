//! Quiz Defence, played by taps.

use crate::*;
use molehill_content::balance::QUIZ;

fn quizzing(arguments: &str) -> App {
    let mut app = App::new(arguments);
    app.tap("play.quiz start");
    app
}

#[test]
fn a_game_is_won_with_the_score_of_the_formula_and_its_best_survives_a_kill() {
    let saves = tempfile::tempdir().unwrap();
    let mut app = App::launch(None, saves.path(), "--device small-phone");
    assert!(app.tap("play.quiz").get("level.normal").selected);
    app.tap("map.1 start");
    app.defend_until(10, &["basic"]);
    let gold = app.tap("wave.start").value("gold");
    assert!(app.screen.heard("sound:boss"));
    let won = app.surrender().clone();
    let [right, kills, towers, lives] =
        ["right", "kills", "towers", "lives"].map(|id| won.value(id));
    let score = 10 * kills + 5 * towers + 1000 + 25 * right + 250 + 50 * lives + gold / 10;
    assert_eq!((&won.name[..], won.value("score"), won.find("review")), ("quiz.won", score, None));
    assert_eq!(won.get("right").text, format!("{} (100%)", won.value("answered")));

    assert_eq!(app.tap("endless").get("wave").text, "11");
    assert!(app.surrender().value("wave") > 11 && app.screen.value("best") != score);
    drop(app);
    let mut app = App::launch(None, saves.path(), "");
    assert_eq!([app.tap("play.quiz").value("map.0"), app.screen.value("map.1")], [0, score]);
    assert_eq!(app.tap("level.easy").value("map.1"), 0);
}

#[test]
fn a_game_is_lost_without_towers_and_its_missed_questions_can_be_reviewed() {
    let mut app = quizzing("--device tablet");
    let missed = [(); 2].map(|()| {
        let shown = [&app.screen.get("question").text, &app.screen.option(false).text];
        let missed = (shown.map(String::clone), app.screen.asked());
        app.reply(false);
        app.wait(10_000);
        missed
    });
    let lost = app.surrender();
    assert_eq!((&lost.name[..], &lost.get("wave").text[..]), ("quiz.lost", "2/10"));
    // The score is for one wave and 280 gold.
    assert_eq!(lost.value("score"), 128);
    for (taps, (shown, question)) in ["review", "next"].into_iter().zip(missed) {
        let page = app.tap(taps);
        assert_eq!(["question", "given"].map(|id| page.get(id).text.clone()), shown);
        assert_eq!(page.get("right").text, question.right_answer());
    }
    assert_eq!(app.op("back").name, "quiz.lost");
    assert_eq!([app.tap("again").value("gold"), app.screen.value("lives")], [300, 20]);
}

#[test]
fn each_verdict_pays_explains_and_holds_for_its_time() {
    for (think_ms, rightly, gold, words, shows_ms) in [
        (0, true, 330, "CORRECT! +30", 1000),
        (4000, false, 290, "WRONG −10 Correct: ", 4000),
        (0, false, 290, "Take your time", 10_000),
    ] {
        let mut app = quizzing("");
        let question = app.wait(think_ms).asked();
        let judged = app.reply(rightly);
        let feedback = &judged.get("feedback").text;
        assert!(feedback.contains(words) && feedback.contains(&question.explanation), "{feedback}");
        assert!(judged.heard(if rightly { "sound:right" } else { "sound:wrong" }));
        assert_eq!(judged.value("gold"), gold);
        assert!(app.wait(shows_ms - 40).find("feedback").is_some());
        assert_eq!(app.wait(20).get("number").text, "Question 2");
    }
}

#[test]
fn an_upgrade_takes_a_right_answer_and_a_sale_can_be_undone() {
    let mut app = quizzing("");
    let cell = app.buy_tower("basic");
    let state = |screen: &Screen| (screen.value("gold"), screen.get(&cell).value);
    assert_eq!(state(app.tap("undo")), (300, None));
    app.buy_tower("basic");
    assert_eq!(app.tap(&format!("{cell} upgrade")).get("number").kind, "upgrade");
    assert_eq!(state(app.reply(false)), (200, Some(1)));
    app.wait(10_000);
    assert_eq!(state(app.earn()), (140, Some(2)));
    assert_eq!(state(app.tap(&format!("{cell} sell"))), (252, None));
    assert_eq!(state(app.tap("undo")), (140, Some(2)));

    app.tap(&format!("{cell} upgrade"));
    app.wait(400);
    assert_eq!(app.tap("cancel").get("number").kind, "");
    assert_eq!(state(app.earn()), (170, Some(2)));
}

#[test]
fn battle_and_quiz_take_a_thumb_each_and_nothing_covers_or_moves_the_quiz() {
    for device in ["small-phone", "phone-landscape", "640x360"] {
        let mut app = quizzing(&format!("--device {device} --insets 24,0,32,0"));
        let quiz = |screen: &Screen| {
            ["question", "answer.0", "answer.1", "answer.2", "answer.3"]
                .map(|id| screen.get(id).clone())
        };
        let before = quiz(&app.screen);
        assert!(before[0].font >= Some(16) && before[1].rect[3] >= 48);
        let answer = app.screen.option(true).centre();
        app.finger("down", 1, answer);
        for id in ["wave.start", "buy.basic", "cell.2.3", "confirm", "cell.2.3"] {
            let screen = app.tap(id);
            assert_eq!(quiz(screen), before, "{device} {id}");
            let covers =
                |it: &Element| before.iter().any(|part| part != it && layout::overlap(part, it));
            assert_eq!(screen.elements.iter().find(|it| covers(it)), None);
        }
        assert_eq!(app.finger("up", 1, answer).value("gold"), 230);
        assert_eq!(quiz(app.wait(1000)).map(|it| it.rect), before.map(|it| it.rect));
    }
}

#[test]
fn a_tablet_gives_the_quiz_three_tenths_of_its_width() {
    let left = quizzing("--device tablet").screen.get("answer.0").rect[0];
    assert!((880..=920).contains(&left), "{left}");
}

#[test]
fn a_break_previews_the_wave_and_counts_down_and_a_leak_is_heard_and_felt() {
    let mut app = quizzing("");
    assert_eq!((app.screen.value("preview.0"), app.screen.value("wave.start")), (12, 55));
    assert_eq!(app.wait(52_500).value("countdown"), 3);
    assert!(app.wait(3000).get("banner").text.starts_with("Caterpillars"));
    while app.wait(1000).value("lives") == 20 {}
    assert!(app.screen.heard("sound:leak") && app.screen.heard("haptic:double"));
    while app.wait(1000).value("wave") == 1 {}
    assert_eq!(app.screen.get("banner").text, "Wave complete!");
    assert_eq!([app.screen.value("preview.0"), app.screen.value("preview.1")], [9, 9]);
}

#[test]
fn following_the_hand_builds_the_first_tower() {
    let mut app = quizzing("--device small-phone");
    while let Some(hand) = app.screen.find("hand") {
        app.tap_at(hand.centre());
    }
    assert_eq!(app.screen.cells("basic").len(), 1);
    assert_eq!(app.screen.get("banner").text, "Answer the quiz to earn gold.");
}

#[test]
fn only_the_chosen_topics_are_asked_and_one_always_stays_on() {
    let mut app = App::new("--lang da");
    let topics: Vec<Element> =
        app.tap("play.quiz topics").all("topic.").into_iter().cloned().collect();
    assert!(topics.len() == 10 && topics.iter().all(|it| it.selected == (it.id != "topic.sums")));
    topics[..9].iter().for_each(|topic| _ = app.tap(&topic.id));
    app.tap("back start");
    for _ in 0..30 {
        assert!(app.earn().asked().id.starts_with("da-everyday-"));
    }
    app.send(serde_json::json!({"op": "language", "lang": "zh-CN"}));
    assert!(app.earn().asked().id.starts_with("zh-CN-everyday-"));
}

#[test]
fn digits_and_letters_answer() {
    let mut app = App::new("");
    app.press_by_tab("play.quiz start");
    for keys in [["1", "2", "3", "4"], ["a", "b", "c", "d"], ["A", "B", "C", "D"]].repeat(3) {
        let choice: usize = app.screen.option(true).id["answer.".len()..].parse().unwrap();
        assert!(app.key(keys[choice]).heard("sound:right"));
        assert_eq!(app.key(keys[0]).cues, [""; 0]);
        app.wait(1000);
    }
}

#[test]
fn the_answer_keys_can_be_switched_off_and_tab_still_reaches_the_answers() {
    let mut app = App::new("");
    app.tap("settings access shortcuts");
    app.go_home();
    app.press_by_tab("play.quiz start");
    for key in ["1", "2", "3", "4", "a", "b", "c", "d"] {
        assert_eq!(app.key(key).cues, [""; 0]);
    }
    let right = app.screen.option(true).id.clone();
    assert!(app.press_by_tab(&right).heard("sound:right"));
}

#[test]
fn a_game_survives_a_turn_a_suspension_and_a_kill_and_a_pause_hides_the_question() {
    let play = |app: &mut App| {
        app.tap("play.quiz start");
        app.defend_until(3, &["basic", "slow", "aoe"]);
        app.tap("wave.start");
        app.wait(7000);
        app.reply(false);
        app.resize([844, 390]);
        app.op("suspend");
    };
    let saves = tempfile::tempdir().unwrap();
    let mut straight = App::new("");
    play(&mut straight);
    play(&mut App::launch(None, saves.path(), ""));
    let mut killed = App::launch(None, saves.path(), "--seed 99 --device phone-landscape");
    straight.op("resume");
    killed.tap("play.quiz continue");
    let [straight, killed] = [straight, killed].map(|mut app| {
        assert!(app.wait(600_000).paused && app.screen.find("question").is_none());
        app.tap("resume");
        app.wait(15_000).elements.clone()
    });
    assert_eq!(straight, killed);
}

#[test]
fn every_map_can_be_chosen_on_the_smallest_phone() {
    for device in ["320x568", "568x320"] {
        let mut app = App::new(&format!("--device {device}"));
        app.turns_pages = true;
        app.tap("play.quiz");
        for id in (0..QUIZ.levels.len()).map(|place| format!("map.{place}")) {
            assert!(app.tap(&id).get(&id).selected, "{device} {id}");
            assert_eq!(layout::faults(&app.screen, [0; 4]), [""; 0]);
        }
    }
}

#[test]
fn a_script_can_answer_straight_after_play() {
    for device in DEVICES {
        let mut app = quizzing(&format!("--device {device}"));
        assert!(app.screen.get("answer.0").tap, "{device}");
        app.go_home();
        assert!(app.tap("play.quiz start").get("answer.0").tap, "{device}, over a saved game");
    }
}

#[test]
fn with_a_game_saved_play_says_new_game_and_undo_brings_the_old_one_back() {
    let mut app = App::new("");
    assert_eq!(app.tap("play.quiz").get("start").text, "Play");
    app.tap("start");
    app.earn();
    app.go_home();
    assert_eq!(app.tap("play.quiz").get("start").text, "New game");
    assert_eq!(app.tap("start").value("gold"), 300);
    app.go_home();
    assert_eq!(app.tap("play.quiz undo continue").value("gold"), 330);
}

#[test]
fn an_ending_ignores_taps_for_its_first_moments() {
    let mut app = quizzing("");
    while app.screen.name == "quiz.play" {
        if app.screen.find("wave.start").is_some() {
            app.tap("wave.start");
        }
        app.wait(200);
    }
    app.wait(500);
    assert_eq!(app.tap("again").name, "quiz.lost");
    app.wait(300);
    assert_eq!(app.tap("again").name, "quiz.play");
}

#[test]
fn with_touch_to_hear_start_wave_starts_at_the_second_touch_though_it_counts_down() {
    let mut app = App::new("");
    app.tap("settings access touch-to-hear");
    app.go_home();
    app.tap("play.quiz play.quiz start start");
    let named = app.tap("wave.start").clone();
    assert!(named.said[0].starts_with("Start wave") && !named.heard("sound:wave"));
    assert!(app.wait(1500).value("wave.start") < named.value("wave.start"));
    assert!(app.tap("wave.start").heard("sound:wave"));
}

#[test]
fn the_last_explanation_can_be_read_in_a_pause_which_hides_the_open_question() {
    let mut app = quizzing("");
    assert_eq!(app.tap("pause").find("last.explanation"), None);
    app.tap("resume");
    let answered = app.wait(400).asked();
    let open = app.earn().asked();
    app.tap("pause");
    let paused = app.wait(600_000);
    assert_eq!(paused.get("last.question").text, answered.question);
    assert_eq!(paused.get("last.right").text, answered.right_answer());
    assert_eq!(paused.get("last.explanation").text, answered.explanation);
    assert!(paused.elements.iter().all(|element| element.text != open.question));
}

#[test]
fn with_large_text_the_reader_shows_question_answers_and_explanation_at_full_size() {
    for device in ["320x568", "568x320"] {
        let mut app = quizzing(&format!("--device {device} --text-scale 2"));
        app.turns_pages = true;
        let (question, wrong) = (app.screen.asked(), app.screen.option(false).id.clone());
        let answers: Vec<Element> = app.screen.all("answer.").into_iter().cloned().collect();
        let asked = app.tap("enlarge").get("question");
        assert_eq!((&asked.text, asked.font), (&question.question, Some(42)));
        for answer in answers {
            let large = app.turn_to(&answer.id).get(&answer.id);
            assert_eq!((&large.text, large.font), (&answer.text, Some(36)));
            assert_eq!(layout::faults(&app.screen, [0; 4]), [""; 0]);
        }
        app.turn_to(&wrong);
        app.wait(400);
        let feedback = app.tap(&wrong).get("feedback");
        assert!(feedback.text.contains(&question.explanation) && feedback.font >= Some(30));
        app.tap("pause");
        assert_eq!(app.turn_to("last.explanation").get("last.explanation").font, Some(36));

        app.tap("resume");
        assert_eq!(app.wait(10_000).get("question").font, Some(42));
        assert!(app.op("back").find("enlarge").is_some());
    }
}

#[test]
fn with_large_text_next_reads_each_missed_question_to_its_end_before_the_following_one() {
    let mut app = App::new("--device 568x320");
    app.turns_pages = true;
    app.tap("settings access large-text");
    app.go_home();
    app.tap("play.quiz start");
    let missed = [(); 2].map(|()| {
        let question = app.wait(400).asked();
        app.reply(false);
        app.wait(10_000);
        question
    });
    app.surrender();
    app.tap("review");
    for (page, question) in (1..).zip(missed) {
        assert_eq!(app.screen.get("question").text, question.question);
        let mut has_explained = false;
        while app.screen.value("page") == page {
            let explanation = app.screen.find("explanation");
            has_explained |= explanation.is_some_and(|it| it.font == Some(36));
            if !app.turn_page("next") {
                break;
            }
        }
        assert!(has_explained, "{page}");
    }
}

#[test]
fn a_wave_called_by_a_slip_warns_aloud_and_can_be_undone() {
    let mut app = App::new("");
    let warning = "You have no towers! Tap Undo to buy one.";
    assert_eq!(app.tap("play.quiz start wave.start").said, [warning]);
    assert_eq!(app.wait(3000).get("banner").text, warning);
    assert!(app.screen.said.is_empty());
    assert!(app.tap("undo").all("enemy.").is_empty());
    assert_eq!(app.screen.value("wave.start"), 52);
}

#[test]
fn stray_games_with_stray_answers_never_push_the_real_one_out_of_undo() {
    let mut app = App::new("");
    app.tap("play.quiz start");
    for _ in 0..3 {
        app.earn();
    }
    let gold = app.screen.value("gold");
    for is_right in [false, true, false] {
        app.go_home();
        app.tap("play.quiz start");
        app.reply(is_right);
    }
    app.go_home();
    assert_eq!(app.tap("play.quiz undo continue resume").value("gold"), gold);
}

#[test]
fn the_quick_game_has_five_waves_and_a_best_score_of_its_own() {
    let mut app = App::new("");
    assert_eq!(app.tap("play.quiz quick").get("wave").text, "1/5");
    app.defend_until(6, &["basic"]);
    let won = app.wait(800);
    assert_eq!((&won.name[..], won.find("endless")), ("quiz.won", None));
    assert_eq!(app.tap("again").get("wave").text, "1/5");
    app.go_home();
    assert_eq!(app.tap("play.quiz").value("map.0"), 0);
    assert_eq!(app.tap("start").get("wave").text, "1/10");
}

#[test]
fn the_review_lists_the_misses_and_asks_them_again_until_they_are_right() {
    let mut app = quizzing("");
    let missed = [(); 3].map(|()| {
        let question = app.screen.asked();
        app.reply(false);
        app.wait(10_000);
        question
    });
    app.surrender();
    assert_eq!(app.tap("review missed.2").get("question").text, missed[2].question);
    app.tap("retry");
    for (question, is_right) in [(0, false), (1, true), (2, true), (0, true)] {
        assert_eq!(app.wait(400).asked(), missed[question]);
        assert_eq!(app.reply(is_right).get("explanation").text, missed[question].explanation);
        app.wait(400);
        app.tap("go");
    }
    assert_eq!(app.wait(400).value("known"), 3);
    assert_eq!(app.tap("go").name, "quiz.lost");
}

#[test]
fn the_gold_shows_once_the_towers_are_named_and_no_tip_covers_the_cottage() {
    for (device, map) in DEVICES.into_iter().cycle().zip(0..QUIZ.levels.len()) {
        let mut app = App::new(&format!("--device {device}"));
        let screen = app.tap(&format!("play.quiz map.{map} start"));
        assert_eq!(screen.elements.iter().filter(|it| it.text == "300").count(), 1);
        assert!(screen.get("buy.sniper").text.contains("Sniper"));
        let screen = app.tap("buy.basic");
        assert!(!layout::overlap(screen.get("banner"), screen.cells("base")[0]), "{device} {map}");
    }
}

#[test]
fn a_picture_question_shows_its_picture_and_describes_it() {
    let mut app = App::new("--device small-phone");
    let others = app.tap("play.quiz topics").all("topic.").into_iter();
    let others =
        others.filter(|it| it.selected && it.id != "topic.pictures").map(|it| it.id.clone());
    let others = Vec::from_iter(others).join(" ");
    let screen = app.tap(&format!("{others} back start"));
    assert!(screen.asked().picture.is_some() && screen.get("picture").rect[3] >= 48);
}

#[test]
fn the_tally_is_blank_until_there_is_an_answer_and_then_counts_the_right_ones() {
    let mut app = quizzing("--device tablet");
    assert_eq!(app.screen.get("answered").text, "");
    app.earn();
    let tally = &app.earn().get("answered").text;
    // The short form stands where the words have no room.
    assert!(["2 of 2 right", "2/2"].contains(&tally.as_str()), "{tally}");
}

#[test]
fn a_loss_with_no_enemy_stopped_is_no_new_best() {
    let mut app = App::new("");
    app.tap("play.quiz start");
    app.earn();
    let lost = app.surrender();
    let shows = |words: &str| lost.elements.iter().any(|it| it.text == words);
    assert_eq!(["Best", "New best!"].map(shows), [true, false]);
}
