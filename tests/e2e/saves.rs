use crate::*;
use std::fs;
use std::path::{Path, PathBuf};

fn files(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn the_latest_best_score_survives_damage_to_any_one_file() {
    let damages: [fn(&mut Vec<u8>); 3] =
        [Vec::clear, |bytes| bytes.truncate(bytes.len() / 2), |bytes| bytes.fill(0)];
    for (damage, file) in damages.into_iter().flat_map(|damage| [(damage, 0), (damage, 1)]) {
        let saves = tempfile::tempdir().unwrap();
        let launch = || App::launch(None, saves.path(), "");
        let scores = [1, 3].map(|right_answers| launch().score_round(right_answers));
        assert_eq!((scores, files(saves.path()).len()), ([5, 20], 2));

        let path = files(saves.path()).remove(file);
        let mut bytes = fs::read(&path).unwrap();
        damage(&mut bytes);
        fs::write(&path, &bytes).unwrap();
        let mut app = launch();
        assert_eq!((app.tap("play.whack").value("best"), app.screen.find("notice")), (20, None));
        assert!(app.log().contains("is damaged"));
        assert_eq!(fs::read(path.with_extension("damaged-1")).unwrap(), bytes);
    }
}

#[test]
fn a_save_from_a_newer_version_is_left_as_it_is_and_play_goes_on() {
    let saves = tempfile::tempdir().unwrap();
    let (path, newer) = (saves.path().join("save.json"), r#"{"version": 999}"#);
    fs::write(&path, newer).unwrap();
    let mut app = App::launch(None, saves.path(), "");
    assert!(app.screen.get("notice").text.contains("Update Molehill"));
    assert_eq!(app.score_round(2), 10);
    app.op("suspend");
    app.end_input();
    assert_eq!(
        (files(saves.path()), fs::read_to_string(&path).unwrap()),
        (vec![path], newer.into())
    );
}

#[test]
fn when_the_disk_fails_play_goes_on_under_a_notice_until_it_works_again() {
    let parent = tempfile::tempdir().unwrap();
    let saves = parent.path().join("saves");
    let mut app = App::launch(None, &saves, "");
    assert_eq!(app.screen.find("notice"), None);

    fs::remove_dir_all(&saves).unwrap();
    fs::write(&saves, "a file in the folder's place").unwrap();
    assert_eq!(app.score_round(3), 20);
    assert!(app.screen.get("notice").text.starts_with("Nothing is being saved"));
    assert_eq!(app.log().matches("nothing is being saved").count(), 1);

    fs::remove_file(&saves).unwrap();
    assert_eq!(app.op("suspend").find("notice"), None);
    drop(app);
    assert_eq!(App::launch(None, &saves, "").tap("play.whack").value("best"), 20);
}

/// A file size limit of 0 makes every write fail after the file is made, as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_harms_no_earlier_save() {
    let saves = tempfile::tempdir().unwrap();
    App::launch(None, saves.path(), "").score_round(2);
    let mut command = std::process::Command::new("sh");
    command.args([
        "-c",
        r#"trap "" XFSZ; ulimit -f 0; exec "$0" --drive --headless --data-dir "$1" 2>/dev/null"#,
    ]);
    command.arg(molehill().get_program()).arg(saves.path());
    let mut app = App::spawn(command);
    assert!(app.screen.find("notice").is_some());
    assert_eq!((app.score_round(3), app.screen.value("best")), (20, 20));
    drop(app);
    assert_eq!(files(saves.path()).len(), 2);
    assert_eq!(App::launch(None, saves.path(), "").tap("play.whack").value("best"), 10);
}

#[test]
fn the_games_in_the_first_format_play_on() {
    let saves = tempfile::tempdir().unwrap();
    fs::write(saves.path().join("save.json"), include_str!("../fixtures/saves/v1.json")).unwrap();
    let mut app = App::launch(None, saves.path(), "");
    app.tap("play.whack continue resume");
    assert_eq!(app.wait(3000).value("score"), 19);
    assert_eq!(app.finish_round(2000, |_| true).get("medal").kind, "gold");
    for (way, screen) in
        [("play.whack race", "race.play"), ("play.maths", "maths.wave"), ("play.quiz", "quiz.play")]
    {
        app.go_home();
        app.tap(&format!("{way} continue resume"));
        assert_eq!(app.wait(4000).name, screen);
    }
}
