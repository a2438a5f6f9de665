//! The desktop binary's command line and the QA driver. `docs/qa-interface.md` is their manual.

mod arguments;
mod driver;
mod reply;
mod request;
mod screenshot;

use crate::app::{self, Launch};
use crate::frame::{self, RunFrames};
use crate::platform::Device;
use crate::platform::desktop::{self, Desktop};
use crate::render;
use arguments::{Arguments, Tool};
use bevy::prelude::*;
use std::process::ExitCode;

pub fn run_command_line() -> ExitCode {
    let arguments = Arguments::parse_or_exit();
    if let Some(Tool::CheckPack { file, .. }) = &arguments.tool {
        eprintln!(
            "error: {}: this version of Molehill has no game that plays question packs",
            file.display()
        );
        return ExitCode::FAILURE;
    }
    if !arguments.headless && !desktop::has_display() {
        eprintln!(
            "error: there is no display to open a window on; set DISPLAY, or pass --drive --headless"
        );
        return ExitCode::FAILURE;
    }

    let mut app = app::build(Launch {
        device: Device(Box::new(Desktop::new(
            arguments.data_dir,
            arguments.lang,
            arguments.insets,
        ))),
        window: Window {
            title: "Molehill".into(),
            resolution: arguments.device.into(),
            ..default()
        },
        seed: arguments.seed,
        headless: arguments.headless,
    });
    if !arguments.headless {
        app.add_systems(Update, desktop::set_window_icon);
    }
    if arguments.drive {
        driver::attach(&mut app, arguments.headless);
    } else {
        app.add_systems(
            Update,
            (frame::run_in_real_time, render::rest_when_asleep).chain().in_set(RunFrames),
        );
    }
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => code.get().into(),
    }
}
