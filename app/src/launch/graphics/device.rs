//! Asks for a device, where the engine would panic if it got none. It knows only Bevy, so that the
//! benchmark's baseline can draw in the same way.

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::renderer::{
    RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper,
};
use bevy::render::settings::RenderCreation;
use bevy::tasks::block_on;
use bevy::winit::DisplayHandleWrapper;
use std::sync::Arc;
use wgpu::{
    Backends, DeviceDescriptor, InstanceDescriptor, InstanceFlags, Limits, MemoryHints,
    PowerPreference, RequestAdapterOptions,
};

const BLOCK: u64 = 4 << 20;

/// Call it once the app has winit's plugin. Returns the renderer's plugin for the device.
pub fn open(app: &App, backends: Backends) -> Result<RenderPlugin> {
    let display = app.world().resource::<DisplayHandleWrapper>().0.clone();
    let instance = wgpu::Instance::new(InstanceDescriptor {
        backends,
        // The default flags compile compute shaders at launch, which some drivers cannot.
        flags: InstanceFlags::empty(),
        ..InstanceDescriptor::new_with_display_handle(Box::new(display))
    });
    // With no preference, a software driver that is listed first would win over a GPU.
    let wish = RequestAdapterOptions { power_preference: PowerPreference::LowPower, ..default() };
    let adapter = block_on(instance.request_adapter(&wish))?;
    let (device, queue) = block_on(adapter.request_device(&DeviceDescriptor {
        // With a browser's limits and no features, the engine keeps to what every driver does well.
        required_limits: Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
        // Vulkan's first blocks of memory would otherwise be 128 and 64 MB. With the smallest, each
        // texture has a block of its own, which goes back to the system with it.
        memory_hints: MemoryHints::Manual { suballocated_device_memory_block_size: BLOCK..BLOCK },
        ..default()
    }))?;
    info!("{:?}", adapter.get_info());
    let render_creation = RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    );
    Ok(RenderPlugin { render_creation, synchronous_pipeline_compilation: true, ..default() })
}
