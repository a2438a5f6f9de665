//! Bevy's plugins, set up for phones' drivers, and the event loop's rest.

use bevy::a11y::AccessibilityPlugin;
use bevy::app::PanicHandlerPlugin;
use bevy::camera::CameraPlugin;
use bevy::diagnostic::FrameCountPlugin;
use bevy::input::InputPlugin;
use bevy::log::LogPlugin;
use bevy::mesh::MeshPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::render_resource::WgpuFeatures;
use bevy::render::settings::{InstanceFlags, WgpuSettings};
use bevy::time::TimePlugin;
use std::path::PathBuf;

/// These are the few that the app needs. Pipelined rendering would show each touch a frame later.
pub fn add(app: &mut App, windows: WindowPlugin, graphics_notes: Option<PathBuf>) {
    app.add_plugins((PanicHandlerPlugin, LogPlugin::default(), TaskPoolPlugin::default()))
        .add_plugins((FrameCountPlugin, TimePlugin, InputPlugin))
        .add_plugins((windows, AccessibilityPlugin, AssetPlugin::default()));
    // Other desktops' signals are caught in `platform::desktop`.
    #[cfg(windows)]
    app.add_plugins(bevy::app::TerminalCtrlCHandlerPlugin);
    #[cfg(target_family = "wasm")]
    app.add_plugins(crate::platform::web::CanvasPlugin);
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(bevy::winit::WinitPlugin::default());
    // With a file for its notes, Molehill opens the GPU itself on the systems that have two APIs.
    match graphics_notes {
        #[cfg(any(target_os = "android", target_os = "linux"))]
        Some(notes) => app.add_plugins(super::graphics::GraphicsPlugin { notes }),
        _ => app.add_plugins(renderer()),
    };
    // The renderer's own systems ask for what these hold.
    app.add_plugins((ImagePlugin::default(), MeshPlugin, CameraPlugin));
}

fn renderer() -> RenderPlugin {
    // Without this feature Bevy skips its culling shaders, which abort on some phones.
    let settings = WgpuSettings {
        disabled_features: Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE),
        // The default flags compile compute shaders at launch, which nothing here needs.
        instance_flags: InstanceFlags::empty(),
        ..default()
    };
    RenderPlugin {
        render_creation: settings.into(),
        synchronous_pipeline_compilation: true,
        ..default()
    }
}

/// Stops drawing while nothing moves. Any window event starts it again, and so does `inbox::wake`.
#[cfg(not(target_family = "wasm"))]
pub fn rest_when_asleep(
    clock: Res<crate::base::clock::Clock>,
    mut settings: ResMut<bevy::winit::WinitSettings>,
) {
    use bevy::winit::{UpdateMode, WinitSettings};
    use std::time::Duration;
    let mode = if clock.is_asleep() {
        UpdateMode::reactive_low_power(Duration::from_secs(60))
    } else {
        UpdateMode::Continuous
    };
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
