//! An empty Bevy app with Molehill's features and engine settings.

use crate::frame_log;
use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::{
    CachedPipelineState, Extent3d, PipelineCache, PipelineDescriptor, TextureDimension,
    TextureFormat,
};
use bevy::winit::WinitSettings;
use std::fs::File;
use swash::scale::{Render, ScaleContext, Source};

#[derive(Clone, Copy, PartialEq)]
pub enum Baseline {
    /// It shows one small sprite and one line of text.
    Empty,
    /// It fills the window with one picture, with a texel for each pixel.
    Picture,
}

fn open_graphics(app: &mut App) {
    let renderer = crate::device::open(app, wgpu::Backends::VULKAN).unwrap();
    app.add_plugins(renderer);
}

pub fn run(baseline: Baseline, log: File) {
    let window = Window { title: "Molehill".into(), resolution: (390, 844).into(), ..default() };
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .add_before::<RenderPlugin>(open_graphics)
        .disable::<RenderPlugin>()
        .disable::<PipelinedRenderingPlugin>();
    let mut app = App::new();
    app.add_plugins((engine, bevy_kira_audio::AudioPlugin))
        .insert_resource(WinitSettings::continuous());
    app.world_mut().spawn((Camera2d, Msaa::Off));
    match baseline {
        Baseline::Empty => app.add_systems(Startup, show_sprite_and_text),
        Baseline::Picture => app.add_systems(Startup, show_picture),
    };
    frame_log::attach(&mut app, log, can_draw);
    app.run();
}

/// Only the pipelines that draw count. Where there are no compute shaders, one of Bevy's waits for
/// ever.
fn can_draw(render_world: &World) -> bool {
    let drawing = || {
        let all = render_world.resource::<PipelineCache>().pipelines();
        all.filter(|it| matches!(it.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_)))
    };
    drawing().count() > 0 && drawing().all(|it| matches!(it.state, CachedPipelineState::Ok(_)))
}

fn image(width: u32, height: u32, rgba: Vec<u8>) -> Image {
    let size = Extent3d { width, height, ..default() };
    let format = TextureFormat::Rgba8UnormSrgb;
    Image::new(size, TextureDimension::D2, rgba, format, RenderAssetUsages::RENDER_WORLD)
}

fn show_picture(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    window: Single<&Window>,
) {
    let UVec2 { x: width, y: height } = window.physical_size();
    let rgba = (0..width * height).flat_map(|at| [(at % width) as u8, (at / width) as u8, 99, 255]);
    let image = images.add(image(width, height, rgba.collect()));
    commands.spawn(Sprite { image, custom_size: Some(window.size()), ..default() });
}

/// Bevy's own text is not among those features, so each letter is a sprite.
fn show_sprite_and_text(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    commands.spawn((
        Sprite::from_color(Color::WHITE, Vec2::splat(100.0)),
        Transform::from_xyz(0.0, 100.0, 0.0),
    ));
    let font = swash::FontRef::from_index(notosans::BOLD_TTF, 0).unwrap();
    let mut scalers = ScaleContext::new();
    let mut scaler = scalers.builder(font).size(32.0).build();
    for (place, letter) in "Baseline".chars().enumerate() {
        let mask = Render::new(&[Source::Outline])
            .render(&mut scaler, font.charmap().map(letter))
            .unwrap();
        let pixels = mask.data.iter().flat_map(|&alpha| [255, 255, 255, alpha]).collect();
        let image = image(mask.placement.width, mask.placement.height, pixels);
        commands.spawn((
            Sprite::from_image(images.add(image)),
            Transform::from_xyz(22.0 * place as f32 - 80.0, 0.0, 0.0),
        ));
    }
}
