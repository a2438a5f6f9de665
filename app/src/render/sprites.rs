//! Keeps a pool of sprites in step with the canvas, touching only those that changed.

use super::atlas;
use super::glyphs::GlyphAtlas;
use super::quads::{Cutter, Page, Quad};
use crate::ui::{Canvas, art};
use bevy::camera::visibility::NoFrustumCulling;

use bevy::prelude::*;

#[derive(Resource)]
pub struct Sprites {
    art_pages: Vec<Handle<Image>>,
    glyphs: GlyphAtlas,
    pool: Vec<Entity>,
    /// What the first sprites of the pool show; the rest are hidden.
    shown: Vec<Quad>,
    /// The window's physical size and scale factor when they were placed.
    placed_for: (UVec2, f32),
}

impl FromWorld for Sprites {
    fn from_world(world: &mut World) -> Self {
        let mut images = world.resource_mut::<Assets<Image>>();
        let art_pages = std::thread::scope(|scope| {
            let decoding: Vec<_> =
                art::PAGES.iter().map(|png| scope.spawn(|| atlas::decode(png))).collect();
            decoding
                .into_iter()
                .map(|page| images.add(page.join().expect("the atlas decodes")))
                .collect()
        });
        Self {
            art_pages,
            glyphs: default(),
            pool: Vec::new(),
            shown: Vec::new(),
            placed_for: default(),
        }
    }
}

pub fn show(
    mut commands: Commands,
    mut sprites: ResMut<Sprites>,
    mut images: ResMut<Assets<Image>>,
    mut pooled: Query<(&mut Sprite, &mut Transform, &mut Visibility)>,
    canvas: Res<Canvas>,
    window: Single<&Window>,
) {
    let Sprites { art_pages, glyphs, pool, shown, placed_for } = &mut *sprites;
    let (pixels, scale_factor) = (window.physical_size(), window.scale_factor());
    let is_all_stale =
        glyphs.tidy() | (std::mem::replace(placed_for, (pixels, scale_factor)) != *placed_for);

    let pixels_a_unit = canvas.viewport.zoom * scale_factor;
    let mut cutter = Cutter {
        glyphs,
        images: &mut images,
        pixels_a_unit,
        quads: Vec::with_capacity(shown.len()),
    };
    canvas.marks.iter().for_each(|mark| cutter.cut(mark));
    let quads = cutter.quads;

    for (index, quad) in quads.iter().enumerate() {
        if !is_all_stale && shown.get(index) == Some(quad) {
            continue;
        }
        let image = match quad.page {
            Page::Art(page) => art_pages[page].clone(),
            Page::Glyphs(page) => glyphs.page(page).clone(),
        };
        let size = quad.size / scale_factor;
        let sprite = Sprite {
            image,
            color: quad.colour,
            flip_x: quad.is_mirrored,
            rect: Some(quad.source),
            custom_size: Some(size),
            ..default()
        };
        let centre = (quad.centre - pixels.as_vec2() / 2.0) / scale_factor;
        let transform = Transform::from_xyz(centre.x, -centre.y, index as f32 / 64.0)
            .with_rotation(Quat::from_rotation_z(-quad.angle));
        match pool.get(index).and_then(|&entity| pooled.get_mut(entity).ok()) {
            Some(mut parts) => {
                (*parts.0, *parts.1, *parts.2) = (sprite, transform, Visibility::Inherited)
            }
            None => pool.push(commands.spawn((sprite, transform, NoFrustumCulling)).id()),
        }
    }
    for &entity in pool.iter().take(shown.len()).skip(quads.len()) {
        if let Ok((_, _, mut visibility)) = pooled.get_mut(entity) {
            *visibility = Visibility::Hidden;
        }
    }
    *shown = quads;
}
