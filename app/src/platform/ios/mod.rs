//! iPhone and iPad.

mod audio_session;
mod documents;
mod opener;
mod speech;
mod text_dialog;
mod voiceover;

use super::{Device, Platform, SystemInfo, TextRequest};
use crate::base::cues::Haptic;
use bevy::prelude::*;
use bevy::window::{ScreenEdge, WindowMode};
use bevy::winit::WINIT_WINDOWS;
use molehill_content::locale::Language;
use molehill_store::{Folder, Storage};
use molehill_ui::Insets;
use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2_ui_kit::{
    UIAccessibilityIsReduceMotionEnabled, UIApplication, UIDevice, UIFontMetrics,
    UIImpactFeedbackGenerator, UIImpactFeedbackStyle, UINotificationFeedbackGenerator,
    UINotificationFeedbackType, UIUserInterfaceIdiom, UIViewController,
};
use std::fs::File;
use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

/// This is the size of body text at the system's usual setting, in points.
const BODY_TEXT: f64 = 17.0;

struct Ios {
    /// iOS restarts an app when its language changes.
    language: Language,
}

/// Returns the device, its window, and the plugin that keeps it up to date.
pub fn start() -> (Device, Window, impl Plugin) {
    wait_for_first_unlock();
    opener::install();
    let language = Language::best_for(&sys_locale::get_locales().collect::<Vec<_>>());
    let window = Window {
        mode: WindowMode::BorderlessFullscreen(MonitorSelection::Primary),
        prefers_status_bar_hidden: true,
        // A stray swipe from the bottom edge would otherwise leave the game.
        preferred_screen_edges_deferring_system_gestures: ScreenEdge::Bottom,
        ..default()
    };
    let plugin = |app: &mut App| {
        app.insert_resource(voiceover::start())
            .add_plugins(audio_session::plugin)
            .add_systems(PreUpdate, look_for_opened_files);
    };
    (Device(Box::new(Ios { language })), window, plugin)
}

impl Platform for Ios {
    /// Application Support is private to the app, and part of the device's backup.
    fn storage(&self) -> Arc<dyn Storage> {
        Folder::at(save_folder())
    }

    fn system_info(&self) -> SystemInfo {
        let idiom =
            MainThreadMarker::new().map(|main| UIDevice::currentDevice(main).userInterfaceIdiom());
        SystemInfo {
            language: self.language,
            insets: safe_area_insets().unwrap_or_default(),
            prefers_reduced_motion: UIAccessibilityIsReduceMotionEnabled(),
            text_scale: (UIFontMetrics::defaultMetrics().scaledValueForValue(BODY_TEXT) / BODY_TEXT)
                as f32,
            // No iPad has one.
            has_motor: idiom == Some(UIUserInterfaceIdiom::Phone),
            may_lose_storage: false,
        }
    }

    fn vibrate(&self, haptic: Haptic) {
        let Some(main) = MainThreadMarker::new() else { return };
        let style = match haptic {
            Haptic::Light => UIImpactFeedbackStyle::Light,
            Haptic::Medium => UIImpactFeedbackStyle::Medium,
            Haptic::Double => {
                return UINotificationFeedbackGenerator::new(main)
                    .notificationOccurred(UINotificationFeedbackType::Warning);
            }
        };
        #[expect(deprecated, reason = "its successor needs iOS 17.5")]
        UIImpactFeedbackGenerator::initWithStyle(main.alloc(), style).impactOccurred();
    }

    fn keep_screen_on(&mut self, is_on: bool) {
        if let Some(main) = MainThreadMarker::new() {
            UIApplication::sharedApplication(main).setIdleTimerDisabled(is_on);
        }
    }

    /// iOS has no Back, and does not let an app send itself away.
    fn leave(&mut self) {}

    fn say(&mut self, text: &str, language: Language) {
        speech::say(text, language);
    }

    fn hush(&mut self) {
        speech::hush();
    }

    fn pick_file(&mut self) {
        if let Some(main) = MainThreadMarker::new() {
            documents::pick(main);
        }
    }

    fn save_file(&mut self, name: &str, bytes: Vec<u8>) {
        if let Some(main) = MainThreadMarker::new() {
            documents::save(main, name, &bytes);
        }
    }

    fn paste(&mut self) {
        documents::paste();
    }

    fn ask_for_text(&mut self, request: TextRequest) {
        if let Some(main) = MainThreadMarker::new() {
            text_dialog::show(main, &request);
        }
    }
}

fn save_folder() -> PathBuf {
    std::env::home_dir().unwrap_or_default().join("Library/Application Support/Molehill")
}

/// iOS may start the process ahead of need, while the saves are still locked after a restart. A
/// store that was opened then would save nothing until the next launch.
fn wait_for_first_unlock() {
    let is_locked = || {
        let opened = File::open(save_folder().join("save.json"));
        opened.is_err_and(|fault| fault.kind() == ErrorKind::PermissionDenied)
    };
    while std::env::var_os("ActivePrewarm").is_some() && is_locked() {
        std::thread::sleep(Duration::from_millis(200));
    }
}

fn root_controller(main: MainThreadMarker) -> Option<Retained<UIViewController>> {
    #[expect(deprecated, reason = "its successor needs scenes, which winit does not have")]
    let window = UIApplication::sharedApplication(main).keyWindow();
    window?.rootViewController()
}

fn present(main: MainThreadMarker, dialog: &UIViewController) {
    if let Some(root) = root_controller(main) {
        root.presentViewController_animated_completion(dialog, true, None);
    }
}

/// The file is copied about the time that the app comes to the front, with no event of its own.
fn look_for_opened_files(time: Res<Time<Real>>, mut due: Local<Duration>) {
    if time.elapsed() >= *due {
        *due = time.elapsed() + Duration::from_secs(1);
        documents::collect_opened();
    }
}

/// On iOS, winit's inner rectangle is the safe area and its outer one is the whole window.
fn safe_area_insets() -> Option<Insets> {
    WINIT_WINDOWS.with_borrow(|windows| {
        let window = windows.windows.values().next()?;
        let (safe_corner, corner) = (window.inner_position().ok()?, window.outer_position().ok()?);
        let (safe, whole) = (window.inner_size(), window.outer_size());
        let near = ivec2(safe_corner.x - corner.x, safe_corner.y - corner.y).as_vec2();
        let far = uvec2(whole.width, whole.height).as_vec2()
            - uvec2(safe.width, safe.height).as_vec2()
            - near;
        let [near, far] =
            [near, far].map(|pixels| pixels.max(Vec2::ZERO) / window.scale_factor() as f32);
        Some(Insets { top: near.y, right: far.x, bottom: far.y, left: near.x })
    })
}
