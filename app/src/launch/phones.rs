//! Where Android and iOS start the app.

use super::Launch;
use crate::platform;

/// android-activity calls this on a thread of its own.
#[cfg(target_os = "android")]
#[unsafe(no_mangle)]
fn android_main(activity: bevy::android::android_activity::AndroidApp) {
    let graphics_notes = platform::android::graphics_notes(&activity);
    let (device, plugin) = platform::android::start(activity);
    let launch = Launch::live(device, bevy::window::Window::default());
    Launch { graphics_notes, ..launch }.build().add_plugins(plugin).run();
}

/// `main` in `gen/apple` calls this. It never returns.
#[cfg(target_os = "ios")]
#[unsafe(no_mangle)]
pub extern "C" fn start_app() {
    let (device, window, plugin) = platform::ios::start();
    Launch::live(device, window).build().add_plugins(plugin).run();
}
