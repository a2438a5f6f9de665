//! `cargo mobile init` needs the SDKs, so these tests run only the step that links the assets.

use cargo_mobile2::util::ln::{TargetStyle, force_symlink_relative};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// cargo-mobile2 links the assets into each of these folders.
const PROJECTS: [&str; 2] = ["gen/android/app/src/main", "gen/apple"];

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn tracked_files() -> Vec<String> {
    let listed = output(Command::new("git").arg("ls-files").args(PROJECTS).current_dir(root()));
    assert!(PROJECTS.iter().all(|&project| listed.contains(project)));
    listed.lines().map(String::from).collect()
}

/// Returns a folder with the Makefile, the two projects and an empty `assets`.
fn fresh_copy(name: &str) -> PathBuf {
    let copy = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if copy.exists() {
        fs::remove_dir_all(&copy).unwrap();
    }
    fs::create_dir_all(copy.join("assets")).unwrap();
    fs::copy(root().join("Makefile"), copy.join("Makefile")).unwrap();
    for file in tracked_files() {
        fs::create_dir_all(copy.join(&file).parent().unwrap()).unwrap();
        fs::copy(root().join(&file), copy.join(&file)).unwrap();
    }
    copy
}

/// Makes the call that cargo-mobile2 makes for each project, and returns whether it succeeded.
fn link_assets(copy: &Path) -> [bool; 2] {
    PROJECTS.map(|project| {
        force_symlink_relative(copy.join("assets"), copy.join(project), TargetStyle::Directory)
            .is_ok()
    })
}

fn make(copy: &Path, arguments: &[&str]) -> String {
    output(Command::new("make").args(arguments).current_dir(copy).env_remove("MAKEFLAGS"))
}

/// Once this fails, cargo-mobile2 is mended and `unlink-assets` can go.
#[test]
fn a_second_bare_run_deletes_both_projects() {
    let copy = fresh_copy("bare-init");
    assert_eq!(link_assets(&copy), [true, true]);
    assert_eq!(link_assets(&copy), [false, false]);
    for project in PROJECTS {
        assert!(!copy.join(project).exists(), "{project} is still there");
    }
}

#[test]
fn a_second_run_is_harmless_once_the_links_are_removed() {
    let copy = fresh_copy("guarded-init");
    fs::write(copy.join("assets/picture"), "").unwrap();
    for _ in 0..2 {
        make(&copy, &["unlink-assets"]);
        assert_eq!(link_assets(&copy), [true, true]);
    }
    for file in tracked_files() {
        assert!(copy.join(&file).exists(), "{file} is gone");
    }
    for project in PROJECTS {
        assert!(copy.join(project).join("assets/picture").exists());
    }
}

#[test]
fn each_target_removes_the_links_before_it_runs_init() {
    let copy = fresh_copy("order-of-init");
    let removal = make(&copy, &["--dry-run", "--no-print-directory", "unlink-assets"]);
    for target in ["projects", "apk"] {
        let commands = make(&copy, &["--dry-run", target]);
        let (before, _) = commands.split_once("cargo mobile init").unwrap();
        assert!(before.contains(&removal), "{commands}");
    }
}
