//! The QA interface itself.

use crate::*;

#[test]
fn each_device_has_its_size_and_phone_is_the_default() {
    let sizes = DEVICES.map(|device| App::new(&format!("--device {device}")).screen.size);
    assert_eq!(sizes, [[360, 640], [390, 844], [844, 390], [1280, 800], [800, 1280]]);
    assert_eq!(
        [App::new("").screen.size, App::new("--device 412x915").screen.size],
        [[390, 844], [412, 915]]
    );
}

#[test]
fn a_bad_argument_exits_2_and_names_the_cause() {
    for (arguments, cause) in [
        ("--device watch", "small-phone"),
        ("--device 0x0", "from 200 to 4096"),
        ("--device 99999x800", "from 200 to 4096"),
        ("--insets 1,2,3", "four lengths"),
        ("--insets -1,0,0,0", "four lengths"),
        ("--insets NaN,0,0,0", "four lengths"),
        ("--insets 0,200,0,200", "insets leave"),
        ("--lang fr", "zh-CN"),
        ("--seed many", "--seed"),
        ("--headless", "--drive"),
        ("--colour", "--colour"),
        ("check-pack", "<FILE>"),
    ] {
        let output = molehill().args(arguments.split(' ')).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments}");
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn a_bad_request_gets_an_error_that_names_the_cause_and_the_app_goes_on() {
    let mut app = playing("");
    let before = app.op("look").clone();
    let too_long = vec![b' '; 3 << 20];
    for (line, cause) in [
        (&b"tap"[..], "bad request"),
        (b"", "bad request"),
        (b"\xff\xfe", "bad request"),
        (&too_long, "at most"),
        (br#"{"op":"cheat"}"#, "cheat"),
        (br#"{"op":"tap","x":1}"#, "`y`"),
        (br#"{"op":"up","finger":4}"#, "finger 4"),
        (br#"{"op":"key","key":"Hyper"}"#, "Hyper"),
        (br#"{"op":"wait","ms":-1}"#, "`ms`"),
        (br#"{"op":"wait","ms":1e30}"#, "`ms`"),
        (br#"{"op":"resize","width":0,"height":500}"#, "from 200"),
        (br#"{"op":"type","text":"a"}"#, "no text field"),
        (br#"{"op":"open","path":"quiz.csv"}"#, "quiz.csv"),
        (br#"{"op":"shot","path":"a.png"}"#, "headless"),
    ] {
        let reply = app.exchange(line);
        assert!(reply["error"].as_str().unwrap().contains(cause), "{reply}");
    }
    assert_eq!(app.op("look"), &before);
    assert_eq!(app.exchange(b"{\"op\": \"look\"}\r")["screen"], "whack.play");
}

#[test]
fn the_end_of_input_quits() {
    assert!(playing("").end_input().success());
}

#[test]
fn the_same_seed_and_requests_give_the_same_replies_and_another_seed_does_not() {
    let replies = |seed: u32| {
        let mut seen = Vec::new();
        playing(&format!("--seed {seed}")).finish_round(700, |screen| {
            seen.push(screen.clone());
            seen.len() % 3 != 0
        });
        seen
    };
    assert_eq!(replies(5), replies(5));
    assert_ne!(replies(5), replies(6));
}

#[test]
fn many_short_waits_equal_one_long_one_at_any_size() {
    let moles = |app: &App| -> Vec<_> {
        app.screen.all("mole.").iter().map(|mole| (mole.id.clone(), mole.text.clone())).collect()
    };
    let (mut stepped, mut leapt) =
        (playing("--device small-phone"), playing("--device phone-landscape"));
    for _ in 0..1000 {
        stepped.wait(7);
    }
    leapt.wait(7000);
    assert_eq!((moles(&stepped), stepped.screen.value("time")), (moles(&leapt), 53));
}

#[test]
fn a_wave_runs_alike_at_any_size_and_at_about_30_60_and_120_frames_a_second() {
    for (start, moves) in [
        ("play.maths grade.1", "wave.start"),
        ("play.quiz start", "buy.basic cell.2.3 confirm wave.start"),
    ] {
        let runs = [("small-phone", 32), ("phone", 16), ("tablet", 8)].map(|(device, frame_ms)| {
            let mut app = App::new(&format!("--device {device}"));
            app.tap(start);
            app.solve_problems();
            app.tap(moves);
            for _ in 0..4800 / frame_ms {
                app.wait(frame_ms);
            }
            // Places can be compared only at one size.
            let enemies = app.resize([844, 390]).all("enemy.");
            Vec::from_iter(enemies.iter().map(|it| (it.id.clone(), it.rect, it.value)))
        });
        assert!(!runs[0].is_empty() && runs.iter().all(|run| *run == runs[0]), "{runs:?}");
    }
}
