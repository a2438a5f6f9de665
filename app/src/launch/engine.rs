//! Bevy's plugins, set up for phones' drivers, and the event loop's rest.

use bevy::app::PluginGroupBuilder;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::render_resource::WgpuFeatures;
use bevy::render::settings::{InstanceFlags, WgpuSettings};
use std::path::PathBuf;

/// With a file for its notes, Molehill opens the GPU itself on the systems that have two APIs.
pub fn plugins(graphics_notes: Option<PathBuf>) -> PluginGroupBuilder {
    // Without this feature Bevy skips its culling shaders, which abort on some phones.
    let settings = WgpuSettings {
        disabled_features: Some(WgpuFeatures::INDIRECT_FIRST_INSTANCE),
        // The default flags compile compute shaders at launch, which nothing here needs.
        instance_flags: InstanceFlags::empty(),
        ..default()
    };
    let plugins = DefaultPlugins.set(RenderPlugin {
        render_creation: settings.into(),
        synchronous_pipeline_compilation: true,
        ..default()
    });
    let plugins = match graphics_notes {
        #[cfg(any(target_os = "android", target_os = "linux"))]
        Some(notes) => plugins
            .add_before::<RenderPlugin>(super::graphics::GraphicsPlugin { notes })
            .disable::<RenderPlugin>(),
        _ => plugins,
    };
    #[cfg(target_family = "wasm")]
    return plugins.add_before::<RenderPlugin>(crate::platform::web::CanvasPlugin);
    // Pipelining would show each touch a frame later.
    #[cfg(not(target_family = "wasm"))]
    plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>()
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
