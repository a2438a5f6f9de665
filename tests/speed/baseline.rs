//! An empty Bevy app with Molehill's features and engine settings: one sprite and one line of text.

use crate::frame_log;
use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::winit::WinitSettings;
use std::fs::File;
use swash::scale::{Render, ScaleContext, Source};

pub fn run(log: File) {
    let window = Window { title: "Molehill".into(), resolution: (390, 844).into(), ..default() };
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>();
    let mut app = App::new();
    app.add_plugins((engine, bevy_kira_audio::AudioPlugin))
        .insert_resource(WinitSettings::continuous())
        .add_systems(Startup, set_up);
    frame_log::attach(&mut app, log);
    app.run();
}

/// Bevy's own text is not among those features, so each letter is a sprite.
fn set_up(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    commands.spawn((Camera2d, Msaa::Off));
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
        let size =
            Extent3d { width: mask.placement.width, height: mask.placement.height, ..default() };
        let pixels = mask.data.iter().flat_map(|&alpha| [255, 255, 255, alpha]).collect();
        let image = Image::new(
            size,
            TextureDimension::D2,
            pixels,
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::RENDER_WORLD,
        );
        commands.spawn((
            Sprite::from_image(images.add(image)),
            Transform::from_xyz(22.0 * place as f32 - 80.0, 0.0, 0.0),
        ));
    }
}
