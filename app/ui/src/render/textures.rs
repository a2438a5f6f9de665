//! The GPU's copies of the pages and of the still picture.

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
    TextureDescriptor, TextureDimension, TextureFormat, TextureUsages,
};

pub struct Held {
    pixels: wgpu::Texture,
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
    /// Makes those that are missing, and frees all others.
    pub fn hold(&mut self, device: &Device, wanted: &[(Texture, UVec2)]) {
        for (_, held) in self.held.extract_if(|&name, held| !wanted.contains(&(name, held.size))) {
            held.pixels.destroy();
        }
        for &(name, size) in wanted {
            if !self.held.contains_key(&name) {
                self.held.insert(name, self.blank(device, size));
            }
        }
    }

    fn blank(&self, device: &Device, size: UVec2) -> Held {
        let pixels = device.create_texture(&TextureDescriptor {
            label: None,
            size: extent(size),
            mip_level_count: 1,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format: TextureFormat::Rgba8UnormSrgb,
            usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
            view_formats: &[],
        });
        let binding = device.create_bind_group(&BindGroupDescriptor {
            label: None,
            layout: &self.layout,
            entries: &BindGroupEntries::sequential((
                &pixels.create_view(&default()),
                BindingResource::Sampler(&self.sampler),
            )),
        });
        Held { pixels, binding, size }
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
