use crate::*;

#[test]
fn a_whole_round_is_played_by_taps_and_its_best_score_survives_a_kill() {
    for (device, holes) in [("phone", 6), ("tablet", 9)] {
        let saves = tempfile::tempdir().unwrap();
        let launch = || App::launch(None, saves.path(), &format!("--device {device}"));
        let mut app = launch();
        assert_eq!(app.start_whack("easy").all("hole.").len(), holes);

        let (mut answers, mut expected) = (0, 20);
        let results = app.finish_round(2000, |screen| {
            assert_eq!(screen.value("score"), expected - 20);
            answers += 1;
            expected += [5, 5, 10, 10, 15][screen.value("level") as usize - 1]
                * if answers >= 3 { 2 } else { 1 };
            true
        });
        assert_eq!(results.name, "whack.results");
        assert_eq!(
            ["score", "best", "right", "wrong", "streak"].map(|id| results.value(id)),
            [expected, expected, answers, 0, answers]
        );
        assert_eq!(
            [&results.get("medal").kind, &results.get("perfect").text],
            ["gold", "Perfect game +20"]
        );
        drop(app);

        let mut app = launch();
        assert_eq!(app.tap("play.whack").value("best"), expected);
        assert_eq!(app.screen.find("continue"), None);
        assert_eq!(app.tap("level.hard").value("best"), 0);
    }
}

#[test]
fn the_countdown_hides_the_question() {
    let mut app = App::new("");
    app.tap("play.whack start");
    for number in [3, 2, 1] {
        assert_eq!((app.screen.value("countdown"), app.screen.value("time")), (number, 60));
        assert!(app.screen.find("question").is_none() && app.screen.all("mole.").is_empty());
        app.wait(1000);
    }
    assert_eq!(app.screen.all("mole.").len(), 4);
}

#[test]
fn a_right_answer_scores_sounds_and_builds_a_streak() {
    let mut app = playing("");
    let screen = app.hit(true);
    assert_eq!(screen.cues, ["sound:right", "haptic:light"]);
    assert_eq!([&screen.get("feedback").text, &screen.all("points.")[0].text], ["Right!", "+5"]);
    assert!(screen.all("mole.").iter().all(|mole| !mole.tap));
    app.wait(400);
    app.answer(true);
    let screen = app.hit(true);
    assert_eq!([screen.value("score"), screen.value("streak")], [20, 3]);
    assert_eq!(screen.get("feedback").text, "Great! 3 in a row!");
}

#[test]
fn a_wrong_answer_shows_the_right_mole_with_the_whole_sum_and_the_results_list_it() {
    let mut app = playing("");
    while !app.screen.get("question").text.contains('+') {
        app.answer(true);
    }
    let sum = format!("{} = {}", app.screen.get("question").text, app.screen.answer());
    let score = app.screen.value("score");
    assert_eq!(app.hit(false).cues, ["sound:wrong", "haptic:double"]);
    let screen = app.wait(1900);
    assert_eq!([screen.value("score"), screen.value("streak")], [(score - 1).max(0), 0]);
    assert_eq!((&screen.get("feedback").text, screen.all("mole.").len()), (&sum, 2));
    screen.mole(true);
    assert_eq!(app.wait(60_000).get("missed.0").text, sum);
}

#[test]
fn stages_bring_a_banner_a_fanfare_and_more_moles() {
    let mut app = playing("--device tablet");
    let stages = [15_000, 15_000, 10_000, 10_000].map(|ms| {
        let screen = app.wait(ms);
        let open = screen.all("hole.").iter().filter(|hole| hole.kind == "open").count();
        let is_announced = screen.heard("sound:fanfare") && screen.heard("haptic:medium");
        (screen.get("level").text.clone(), is_announced, open, screen.all("mole.").len())
    });
    let expected = [
        ("Level 2!", false, 6, 4),
        ("Level 3!", true, 8, 5),
        ("Level 4!", false, 8, 5),
        ("Level 5!", true, 9, 6),
    ];
    assert_eq!(
        stages,
        expected.map(|(words, is_announced, open, moles)| (
            words.into(),
            is_announced,
            open,
            moles
        ))
    );
}

#[test]
fn results_ignore_taps_for_800_ms() {
    let mut app = playing("");
    let screen = app.wait(60_000);
    assert!(screen.heard("sound:end") && screen.get("medal").kind == "none");
    app.wait(740);
    assert_eq!(app.tap("again home").name, "whack.results");
    app.wait(20);
    assert_eq!(app.tap("again").value("countdown"), 3);
}

#[test]
fn results_compare_with_last_time_and_the_ten_best_are_listed() {
    let mut app = playing("");
    let mut scores = Vec::new();
    for right_answers in [2, 1, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] {
        for _ in 0..right_answers {
            app.answer(true);
        }
        let results = app.wait(61_000);
        let change = scores.last().map(|last| results.value("score") - last);
        assert_eq!(results.find("change").and_then(|change| change.value), change);
        scores.push(results.value("score"));
        app.tap("again");
        app.wait(3000);
    }
    app.tap("pause home play.whack best");
    let listed: Vec<i64> =
        app.screen.all("round.").iter().map(|round| round.value.unwrap()).collect();
    assert_eq!(listed, [130, 120, 110, 100, 90, 80, 70, 60, 30, 20]);
}

#[test]
fn every_missed_sum_can_be_seen_however_many_there_are() {
    let mut app = App::new("--device 640x360");
    app.start_whack("hard");
    let mut missed = std::collections::BTreeSet::new();
    app.finish_round(0, |screen| {
        let question = screen.get("question");
        // Each is missed once, and answered when it returns.
        !question.text.contains(['+', '−', '×']) || !missed.insert(question.text.clone())
    });
    let mut seen = Vec::new();
    while seen.first() != Some(&app.screen.get("missed.0").text) {
        seen.extend(app.screen.all("missed.").iter().map(|sum| sum.text.clone()));
        app.tap("more");
    }
    assert!(missed.len() > 12);
    assert_eq!(seen.len(), missed.len());
}

#[test]
fn a_round_keeps_its_board_and_its_question_when_the_window_changes() {
    let mut app = playing("--device tablet");
    let shown = |screen: &Screen| {
        (screen.all("hole.").len(), screen.answer(), screen.mole(true).id.clone())
    };
    let before = shown(&app.screen);
    for size in [[800, 1280], [390, 844], [844, 390]] {
        assert_eq!((app.resize(size).size, shown(&app.screen)), (size, before.clone()));
    }
    assert_eq!(app.hit(true).value("score"), 5);
}

#[test]
fn the_tablet_board_starts_at_600_dp() {
    let holes = ["599x1000", "1000x599", "600x1000", "1000x600"]
        .map(|size| playing(&format!("--device {size}")).screen.all("hole.").len());
    assert_eq!(holes, [6, 6, 9, 9]);
}
