//! The GPU's copies of the pages, the still picture and the snapshot.

use super::patch::Patch;
use super::pipeline;
use super::quads::Texture;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::BindGroupEntries;
use bevy::render::renderer::RenderDevice;
use wgpu::{
    BindGroup, BindGroupDescriptor, BindGroupLayout, BindingResource, Device, Extent3d, FilterMode,
    Origin3d, Queue, Sampler, SamplerDescriptor, TexelCopyBufferLayout, TexelCopyTextureInfo,
    TextureDescriptor, TextureDimension, TextureFormat, TextureUsages, TextureView,
};

pub struct Held {
    pixels: wgpu::Texture,
    pub view: TextureView,
    pub binding: BindGroup,
    pub size: UVec2,
}

#[derive(Resource)]
pub struct Textures {
    pub layout: BindGroupLayout,
    sampler: Sampler,
    pub held: HashMap<Texture, Held>,
}

impl FromWorld for Textures {
    fn from_world(world: &mut World) -> Self {
        let device = world.resource::<RenderDevice>().wgpu_device();
        let smooth = SamplerDescriptor {
            mag_filter: FilterMode::Linear,
            min_filter: FilterMode::Linear,
            ..default()
        };
        let (layout, sampler) = (pipeline::texture_layout(device), device.create_sampler(&smooth));
        Self { layout, sampler, held: default() }
    }
}

impl Textures {
    /// Makes those that are missing, and frees all others. `drawn_as` is the pipeline's format.
    pub fn hold(&mut self, device: &Device, wanted: &[(Texture, UVec2)], drawn_as: TextureFormat) {
        for (_, held) in self.held.extract_if(|&name, held| !wanted.contains(&(name, held.size))) {
            held.pixels.destroy();
        }
        for &(name, size) in wanted {
            if !self.held.contains_key(&name) {
                let (format, usage) = match name {
                    Texture::Snapshot => (drawn_as, TextureUsages::RENDER_ATTACHMENT),
                    _ => (TextureFormat::Rgba8UnormSrgb, TextureUsages::COPY_DST),
                };
                self.held.insert(name, self.blank(device, size, format, usage));
            }
        }
    }

    fn blank(
        &self,
        device: &Device,
        size: UVec2,
        format: TextureFormat,
        usage: TextureUsages,
    ) -> Held {
        let pixels = device.create_texture(&TextureDescriptor {
            label: None,
            size: extent(size),
            mip_level_count: 1,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format,
            usage: TextureUsages::TEXTURE_BINDING | usage,
            view_formats: &[],
        });
        let view = pixels.create_view(&default());
        let binding = device.create_bind_group(&BindGroupDescriptor {
            label: None,
            layout: &self.layout,
            entries: &BindGroupEntries::sequential((
                &view,
                BindingResource::Sampler(&self.sampler),
            )),
        });
        Held { pixels, view, binding, size }
    }

    pub fn write(&self, queue: &Queue, name: Texture, patch: &Patch) {
        let Some(held) = self.held.get(&name) else { return };
        let (UVec2 { x, y }, size) = (patch.place.min, patch.place.size());
        queue.write_texture(
            TexelCopyTextureInfo { origin: Origin3d { x, y, z: 0 }, ..held.pixels.as_image_copy() },
            patch.rgba().as_flattened(),
            TexelCopyBufferLayout { bytes_per_row: Some(4 * size.x), ..default() },
            extent(size),
        );
    }
}

fn extent(size: UVec2) -> Extent3d {
    Extent3d { width: size.x, height: size.y, ..default() }
}
