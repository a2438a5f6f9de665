//! Android 8 and later.

mod documents;
mod java;
mod pausing;
mod services;
mod speech;
mod talkback;
mod text_dialog;

use super::inbox::wake;
use super::{Device, Platform, SystemInfo, TextRequest};
use crate::base::cues::Haptic;
use bevy::android::android_activity::AndroidApp;
use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowFocused, WindowResized};
use molehill_content::locale::Language;
use molehill_store::{Folder, Storage};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// Insets and settings change with no event that reaches native code, so they are asked for.
const ASK_EVERY: Duration = Duration::from_millis(250);

/// This is written on Java's main thread, where views may be asked.
static SYSTEM_INFO: LazyLock<Mutex<SystemInfo>> = LazyLock::new(Mutex::default);

#[derive(Resource, Clone)]
struct Android {
    app: AndroidApp,
    voice: Sender<speech::Utterance>,
}

/// Returns the device, and the plugin that keeps it up to date.
pub fn start(activity: AndroidApp) -> (Device, impl Plugin) {
    let android = Android { app: activity.clone(), voice: speech::start() };
    bevy::android::ANDROID_APP.get_or_init(|| activity);
    java::post(&android.app, services::take_over_screen);
    java::post(&android.app, services::ask_for_sixty_hertz);
    android.ask_for_system_info();
    java::post(&android.app, documents::receive_first);

    let device = Device(Box::new(android.clone()));
    let plugin = move |app: &mut App| {
        app.insert_resource(android.clone())
            .insert_resource(talkback::start(&android.app))
            .add_plugins(pausing::plugin)
            .add_systems(PreUpdate, (follow_system_info, hide_bars_again, follow_surface_size));
    };
    (device, plugin)
}

/// The file lies in the folder that no backup takes, since another device has other drivers.
pub fn graphics_notes(activity: &AndroidApp) -> Option<PathBuf> {
    let folder = activity.internal_data_path()?.with_file_name("no_backup");
    // If this fails, so does the counting of starts, which says why.
    let _ = std::fs::create_dir_all(&folder);
    Some(folder.join("graphics"))
}

impl Android {
    fn ask_for_system_info(&self) {
        // It is a call of its own, so that a failure in the other cannot lose a typed name.
        java::post(&self.app, |env, _| text_dialog::collect(env));
        java::post(&self.app, |env, activity| {
            let system_info = services::system_info(env, activity)?;
            let mut known = SYSTEM_INFO.lock().unwrap_or_else(PoisonError::into_inner);
            if *known != system_info {
                *known = system_info;
                wake();
            }
            Ok(())
        });
    }
}

impl Platform for Android {
    /// These are the app's private files, which the system's backup includes.
    fn storage(&self) -> Arc<dyn Storage> {
        Folder::at(self.app.internal_data_path().unwrap_or_default().join("saves"))
    }

    fn system_info(&self) -> SystemInfo {
        *SYSTEM_INFO.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn vibrate(&self, haptic: Haptic) {
        java::post(&self.app, move |env, activity| services::vibrate(env, activity, haptic));
    }

    fn keep_screen_on(&mut self, is_on: bool) {
        java::post(&self.app, move |env, activity| services::keep_screen_on(env, activity, is_on));
    }

    /// The app stays alive, since a process gets only one event loop.
    fn leave(&mut self) {
        java::post(&self.app, services::go_to_background);
    }

    fn say(&mut self, text: &str, language: Language) {
        let _ = self.voice.send(Some((text.into(), language)));
    }

    fn hush(&mut self) {
        let _ = self.voice.send(None);
    }

    fn pick_file(&mut self) {
        java::post(&self.app, documents::pick);
    }

    fn save_file(&mut self, name: &str, bytes: Vec<u8>) {
        let name = name.to_string();
        java::post(&self.app, move |env, activity| documents::save(env, activity, &name, bytes));
    }

    fn paste(&mut self) {
        java::post(&self.app, documents::paste);
    }

    fn ask_for_text(&mut self, request: TextRequest) {
        java::post(&self.app, move |env, activity| text_dialog::show(env, activity, &request));
    }
}

fn follow_system_info(android: Res<Android>, mut asked: Local<Option<Instant>>) {
    if asked.is_none_or(|moment| moment.elapsed() >= ASK_EVERY) {
        *asked = Some(Instant::now());
        android.ask_for_system_info();
    }
}

/// The system's bars come back whenever another window has had the focus.
fn hide_bars_again(android: Res<Android>, mut focus: MessageReader<WindowFocused>) {
    if focus.read().last().is_some_and(|focus| focus.focused) {
        java::post(&android.app, services::take_over_screen);
        // It may be the text dialog that has closed.
        android.ask_for_system_info();
    }
}

/// winit drops a resize that comes while the activity is paused, as on entering split screen.
fn follow_surface_size(
    android: Res<Android>,
    window: Single<(Entity, &mut Window)>,
    mut commands: Commands,
) {
    let Some(surface) = android.app.native_window() else { return };
    let (entity, mut window) = window.into_inner();
    let size = ivec2(surface.width(), surface.height()).max(IVec2::ONE).as_uvec2();
    if size != window.physical_size() {
        window.resolution.set_physical_resolution(size.x, size.y);
        let resized =
            WindowResized { window: entity, width: window.width(), height: window.height() };
        commands.write_message(resized.clone());
        commands.write_message(WindowEvent::from(resized));
    }
}
