//! Draws the scene straight into the window, in one pass. A camera would add a depth buffer and two
//! textures, each as large as the window, and a second pass to copy the picture.

use super::pipeline::{self, Instance};
use super::quads::{Drawing, Texture};
use super::scene::Scene;
use super::textures::Textures;
use crate::theme;
use bevy::camera::NormalizedRenderTarget;
use bevy::prelude::*;
use bevy::render::render_resource::RawBufferVec;
use bevy::render::renderer::{RenderDevice, RenderGraph, RenderQueue};
use bevy::render::view::{ExtractedWindows, ViewTargetAttachments, prepare_windows};
use bevy::render::{GpuResourceAppExt, Render, RenderApp};
use bevy::window::WindowRef;
use wgpu::{
    BufferUsages, LoadOp, Operations, RenderPassColorAttachment, RenderPassDescriptor,
    RenderPipeline, StoreOp, TextureFormat, TextureView,
};

#[derive(Resource)]
pub struct Pass {
    pipeline: Option<(TextureFormat, RenderPipeline)>,
    instances: RawBufferVec<Instance>,
    pub has_drawn: bool,
}

impl Default for Pass {
    fn default() -> Self {
        Self {
            pipeline: None,
            instances: RawBufferVec::new(BufferUsages::VERTEX),
            has_drawn: false,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.sub_app_mut(RenderApp)
        .init_resource::<Pass>()
        .init_gpu_resource::<Textures>()
        .add_systems(Render, ask_for_frames.before(prepare_windows))
        .add_systems(RenderGraph, (compile, upload, draw).chain());
}

/// With no camera, Bevy presents a window only while this is set.
fn ask_for_frames(mut windows: ResMut<ExtractedWindows>) {
    windows.values_mut().for_each(|window| window.needs_initial_present = true);
}

/// It comes first, so that at launch the pictures are decoded meanwhile.
fn compile(
    mut pass: ResMut<Pass>,
    mut textures: ResMut<Textures>,
    windows: Res<ExtractedWindows>,
    device: Res<RenderDevice>,
) {
    if let Some(format) = windows.values().find_map(|it| it.swap_chain_texture_view_format)
        && pass.pipeline.as_ref().is_none_or(|(compiled_for, _)| *compiled_for != format)
    {
        let pipeline = pipeline::compile(device.wgpu_device(), &textures.layout, format);
        pass.pipeline = Some((format, pipeline));
        textures.held.remove(&Texture::Snapshot);
    }
}

fn upload(
    pass: Res<Pass>,
    mut scene: ResMut<Scene>,
    mut textures: ResMut<Textures>,
    device: Res<RenderDevice>,
    queue: Res<RenderQueue>,
) {
    let format = pass.pipeline.as_ref().map_or(TextureFormat::Rgba8UnormSrgb, |it| it.0);
    textures.hold(device.wgpu_device(), &scene.textures, format);
    // The other threads began at the first, so this one shares the work from the last.
    scene.unsent.iter().rev().for_each(|(_, patch)| _ = patch.rgba());
    for (texture, patch) in scene.unsent.drain(..) {
        textures.write(&queue, texture, &patch);
    }
}

fn draw(
    mut pass: ResMut<Pass>,
    (scene, textures): (Res<Scene>, Res<Textures>),
    (windows, stand_ins): (Res<ExtractedWindows>, Res<ViewTargetAttachments>),
    (device, queue): (Res<RenderDevice>, Res<RenderQueue>),
) {
    if let Some(left) = &scene.snapshot {
        pass.draw(left, &textures.held[&Texture::Snapshot].view, &textures, &device, &queue);
    }
    let Some(window) = windows.values().next() else { return };
    // For a screenshot, Bevy puts a texture of its own in the window's place.
    let target =
        WindowRef::Entity(window.entity).normalize(None).map(NormalizedRenderTarget::Window);
    let stand_in = target.and_then(|target| stand_ins.get(&target)).map(|it| &it.view);
    if let Some(view) = stand_in.or(window.swap_chain_texture_view.as_ref()) {
        pass.draw(&scene.frame, view, &textures, &device, &queue);
        pass.has_drawn = pass.pipeline.is_some();
    }
}

impl Pass {
    fn draw(
        &mut self,
        drawing: &Drawing,
        view: &TextureView,
        textures: &Textures,
        device: &RenderDevice,
        queue: &RenderQueue,
    ) {
        let Self { pipeline: Some((_, pipeline)), instances, .. } = self else { return };
        instances.clear();
        for run in drawing.draw_calls() {
            let texture = textures.held[&run[0].texture].size.as_vec2();
            instances
                .extend(run.iter().map(|quad| pipeline::instance(quad, drawing.window, texture)));
        }
        instances.write_buffer(device, queue);

        let mut encoder = device.create_command_encoder(&default());
        let ops = Operations {
            load: LoadOp::Clear(theme::GRASS.to_linear().into()),
            store: StoreOp::Store,
        };
        let attachment =
            RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
        let mut commands = encoder.begin_render_pass(&RenderPassDescriptor {
            color_attachments: &[Some(attachment)],
            ..default()
        });
        if let Some(buffer) = instances.buffer() {
            commands.set_pipeline(pipeline);
            commands.set_vertex_buffer(0, *buffer.slice(..));
            let mut first = 0;
            for run in drawing.draw_calls() {
                let end = first + run.len() as u32;
                commands.set_bind_group(0, &textures.held[&run[0].texture].binding, &[]);
                commands.draw(0..4, first..end);
                first = end;
            }
        }
        drop(commands);
        queue.submit([encoder.finish()]);
    }
}
