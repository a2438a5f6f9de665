//! The one shader, and the numbers that it takes for each quad.

use super::quads::Quad;
use bevy::color::ColorToComponents;
use bevy::math::{Vec2, vec2};
use wgpu::*;

/// These are the fields of `Quad` in the shader, one after another.
pub type Instance = [f32; 14];

/// The sizes are in pixels.
pub fn instance(quad: &Quad, window: Vec2, texture: Vec2) -> Instance {
    let turn = Vec2::from_angle(quad.angle);
    let (across, down) = (quad.size.x * turn, quad.size.y * turn.perp());
    let corner = quad.centre - (across + down + window) / 2.0;
    let [corner, across, down] = [corner, across, down].map(|it| it * vec2(2.0, -2.0) / window);
    let mirror = vec2(if quad.is_mirrored { -1.0 } else { 1.0 }, 1.0);
    let extent = mirror * quad.source.size() / texture;
    let start = quad.source.center() / texture - extent / 2.0;
    let [red, green, blue, alpha] = quad.colour.to_f32_array();
    let pairs = [corner, across, down, start, extent, vec2(red, green), vec2(blue, alpha)];
    std::array::from_fn(|index| pairs[index / 2][index % 2])
}

pub fn texture_layout(device: &Device) -> BindGroupLayout {
    let entry = |binding, ty| BindGroupLayoutEntry {
        binding,
        visibility: ShaderStages::FRAGMENT,
        ty,
        count: None,
    };
    let picture = BindingType::Texture {
        sample_type: TextureSampleType::Float { filterable: true },
        view_dimension: TextureViewDimension::D2,
        multisampled: false,
    };
    device.create_bind_group_layout(&BindGroupLayoutDescriptor {
        label: None,
        entries: &[
            entry(0, picture),
            entry(1, BindingType::Sampler(SamplerBindingType::Filtering)),
        ],
    })
}

pub fn compile(
    device: &Device,
    textures: &BindGroupLayout,
    format: TextureFormat,
) -> RenderPipeline {
    let module = &device.create_shader_module(include_wgsl!("quads.wgsl"));
    let layout = device.create_pipeline_layout(&PipelineLayoutDescriptor {
        bind_group_layouts: &[Some(textures)],
        ..Default::default()
    });
    let instances = VertexBufferLayout {
        array_stride: size_of::<Instance>() as u64,
        step_mode: VertexStepMode::Instance,
        attributes: &vertex_attr_array![0 => Float32x2, 1 => Float32x4, 2 => Float32x4, 3 => Float32x4],
    };
    let target = ColorTargetState { blend: Some(BlendState::ALPHA_BLENDING), ..format.into() };
    device.create_render_pipeline(&RenderPipelineDescriptor {
        label: None,
        layout: Some(&layout),
        vertex: VertexState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            buffers: &[instances],
        },
        fragment: Some(FragmentState {
            module,
            entry_point: None,
            compilation_options: Default::default(),
            targets: &[Some(target)],
        }),
        primitive: PrimitiveState {
            topology: PrimitiveTopology::TriangleStrip,
            ..Default::default()
        },
        depth_stencil: None,
        // Multisampling crashes some phones, and the art has soft edges of its own.
        multisample: Default::default(),
        multiview_mask: None,
        cache: None,
    })
}
