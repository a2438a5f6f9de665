//! The desktop binary's command line and the QA driver. `docs/qa-interface.md` is their manual.

mod arguments;
mod check_pack;
mod driver;
mod frame_log;
mod reply;
mod request;
mod screenshot;
mod teaching;

use crate::base::clock::Clock;
use crate::base::frame::Mode;
use crate::base::seeds::any_seed;
use crate::launch::Launch;
use crate::platform::desktop::{self, Desktop};
use crate::platform::inbox::{self, Arrival};
use crate::platform::{Device, SystemInfo};
use crate::services::describe::Reveal;
use arguments::{Arguments, Tool};
use bevy::prelude::*;
use molehill_content::dates;
use molehill_ui::render::Pass;
use std::process::ExitCode;

pub fn run_command_line() -> ExitCode {
    let arguments = Arguments::parse_or_exit();
    if let Some(tool) = &arguments.tool {
        return run_tool(tool, &arguments);
    }
    if !arguments.headless && !desktop::has_display() {
        eprintln!(
            "error: there is no display to open a window on; set DISPLAY, or pass --drive --headless"
        );
        return ExitCode::FAILURE;
    }

    let system_info = SystemInfo {
        language: arguments.lang.unwrap_or_else(desktop::system_language),
        insets: arguments.insets,
        prefers_reduced_motion: arguments.reduced_motion,
        text_scale: arguments.text_scale,
        ..default()
    };
    let save_folder = arguments.data_dir.unwrap_or_else(desktop::usual_save_folder);
    let graphics_notes = Some(save_folder.join("graphics"));
    let device = Desktop::new(save_folder, system_info, arguments.drive);
    let window =
        Window { title: "Molehill".into(), resolution: arguments.device.into(), ..default() };
    let mode = match (arguments.drive, arguments.headless) {
        (false, _) => Mode::Live,
        (true, false) => Mode::Driven,
        (true, true) => Mode::Headless,
    };
    let device = Device(Box::new(device));
    let mut app = Launch { device, window, mode, seed: arguments.seed, graphics_notes }.build();
    if !arguments.headless {
        app.add_systems(Update, (desktop::set_window_icon, desktop::allow_input_method));
    }
    if arguments.reveal {
        app.insert_resource(Reveal);
    }
    #[cfg(any(target_os = "linux", target_os = "macos"))]
    app.add_plugins(desktop::signals::plugin);
    if arguments.drive {
        app.world_mut().resource_mut::<Clock>().set_wall(arguments.date.unwrap_or_else(dates::now));
        driver::attach(&mut app, arguments.headless);
    }
    if let Some(path) = &arguments.frame_log {
        match std::fs::File::create(path) {
            Ok(log) => frame_log::attach(&mut app, log, |world| world.resource::<Pass>().has_drawn),
            Err(fault) => {
                eprintln!("error: cannot write {}: {fault}", path.display());
                return ExitCode::from(2);
            }
        }
    }
    if let Some(path) = &arguments.file {
        inbox::deliver(Arrival::file_at(path));
    }
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(code) => code.get().into(),
    }
}

/// A flag may stand before the subcommand as well as after it.
fn run_tool(tool: &Tool, before: &Arguments) -> ExitCode {
    match tool {
        Tool::CheckPack { file, encoding, json } => check_pack::run(file, *encoding, *json),
        Tool::Skills { json } => teaching::skills(*json),
        Tool::Sample { skill, count, seed, lang, region, json } => {
            let seed = seed.or(before.seed).unwrap_or_else(any_seed);
            let language = lang.or(before.lang).unwrap_or_default();
            let region = region.unwrap_or(language.info().region);
            teaching::sample(*skill, *count as usize, seed, (language, region), *json)
        }
        Tool::Progress { data_dir, json } => {
            let folder = data_dir.clone().or(before.data_dir.clone());
            teaching::progress(&folder.unwrap_or_else(desktop::usual_save_folder), *json)
        }
    }
}

/// Returns the stand-in for a phone's system.
fn system(world: &mut World) -> &mut Desktop {
    let platform: &mut dyn std::any::Any = world.resource_mut::<Device>().into_inner().0.as_mut();
    platform.downcast_mut().expect("the driver runs only on a desktop")
}
