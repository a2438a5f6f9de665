//! The desktop binary's command line and the QA driver. `docs/qa-interface.md` is their manual.

mod arguments;
mod driver;
mod reply;
mod request;
mod screenshot;

use crate::app::{Launch, Mode};
use crate::platform::desktop::{self, Desktop};
use crate::platform::{Device, Facts};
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

    let facts = Facts {
        language: arguments.lang.unwrap_or_else(desktop::system_language),
        insets: arguments.insets,
        prefers_reduced_motion: arguments.reduced_motion,
        text_scale: arguments.text_scale,
        has_motor: false,
    };
    let save_folder = arguments.data_dir.unwrap_or_else(desktop::usual_save_folder);
    let device = Desktop { save_folder, facts, keeps_screen_on: false, was_asked_to_leave: false };
    let window =
        Window { title: "Molehill".into(), resolution: arguments.device.into(), ..default() };
    let mode = match (arguments.drive, arguments.headless) {
        (false, _) => Mode::Live,
        (true, false) => Mode::Driven,
        (true, true) => Mode::Headless,
    };
    let mut app =
        Launch { mode, seed: arguments.seed, ..Launch::live(Device(Box::new(device)), window) }
            .build();
    if !arguments.headless {
        app.add_systems(Update, desktop::set_window_icon);
    }
    if arguments.drive {
        driver::attach(&mut app, arguments.headless);
    }
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => code.get().into(),
    }
}

/// The stand-in for a phone's system.
fn system(world: &mut World) -> &mut Desktop {
    let platform: &mut dyn std::any::Any = world.resource_mut::<Device>().into_inner().0.as_mut();
    platform.downcast_mut().expect("the driver runs only on a desktop")
}
