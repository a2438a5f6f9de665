//! Hands the canvas to Bevy's sprite renderer. It goes there directly, since an entity for each of
//! two thousand quads would cost more than the whole game.

use super::patch::Patch;
use super::quads::{Cutter, Quad, Texture};
use super::still::StillPicture;
use super::{ShowCanvas, can_draw, hidden, pages};
use crate::Canvas;
use bevy::asset::RenderAssetUsages;
use bevy::camera::visibility::NoFrustumCulling;
use bevy::image::ImageSampler;
use bevy::math::Affine3A;
use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    Extent3d, Origin3d, PipelineCache, TexelCopyBufferLayout, TexelCopyTextureInfo,
    TextureDimension, TextureFormat,
};
use bevy::render::renderer::RenderQueue;
use bevy::render::texture::GpuImage;
use bevy::render::{MainWorld, Render, RenderApp, RenderSystems};
use bevy::sprite_render::{ExtractedSprite, ExtractedSpriteKind, ExtractedSprites, SpriteSystems};
use bevy::window::AppLifecycle;

/// One carrier would do, but the renderer hashes each quad by its carrier alone.
const CARRIERS: usize = 128;

#[derive(Resource)]
struct Sprites {
    cutter: Cutter,
    still: StillPicture,
    visible: Vec<Quad>,
    textures: Textures,
    /// These are the entities that the camera sees, in whose names the quads are drawn.
    carriers: [Entity; CARRIERS],
    /// This is the window's centre, in dp.
    centre: Vec2,
    scale_factor: f32,
}

#[derive(Default)]
struct Textures {
    pages: Vec<Option<Handle<Image>>>,
    still: Handle<Image>,
    still_size: Option<UVec2>,
}

impl Textures {
    fn id(&self, texture: Texture) -> AssetId<Image> {
        match texture {
            Texture::StillPicture => self.still.id(),
            Texture::Page(page) => self.pages[page].as_ref().map(Handle::id).unwrap_or_default(),
        }
    }
}

/// These pixels wait in the render world for their texture.
#[derive(Resource, Default)]
struct Uploads(Vec<(AssetId<Image>, Patch)>);

pub fn plugin(app: &mut App) {
    let carriers =
        [(); CARRIERS].map(|()| app.world_mut().spawn((Sprite::default(), NoFrustumCulling)).id());
    let (cutter, still, visible, textures, centre) = default();
    app.insert_resource(Sprites {
        cutter,
        still,
        visible,
        textures,
        carriers,
        centre,
        scale_factor: 1.0,
    })
    .add_systems(Update, (forget_on_return, cut).chain().in_set(ShowCanvas));
    app.sub_app_mut(RenderApp)
        .init_resource::<Uploads>()
        .add_systems(ExtractSchedule, extract.after(SpriteSystems::ExtractSprites))
        .add_systems(Render, upload.in_set(RenderSystems::PrepareResources));
}

/// iOS may drop what was sent to the GPU in the last frame before the app was suspended.
fn forget_on_return(
    mut lifecycle: MessageReader<AppLifecycle>,
    mut sprites: ResMut<Sprites>,
    mut was_suspended: Local<bool>,
) {
    for &stage in lifecycle.read() {
        if stage == AppLifecycle::Suspended {
            *was_suspended = true;
        } else if stage == AppLifecycle::Running && std::mem::take(&mut *was_suspended) {
            (sprites.cutter, sprites.still) = default();
        }
    }
}

fn cut(
    mut sprites: ResMut<Sprites>,
    mut images: ResMut<Assets<Image>>,
    canvas: Res<Canvas>,
    window: Single<&Window>,
) {
    sprites.centre = window.size() / 2.0;
    sprites.scale_factor = window.scale_factor();
    let Sprites { cutter, still, visible, textures, .. } = &mut *sprites;
    let pixels_a_unit = canvas.surroundings().viewport.zoom * window.scale_factor();
    let painted =
        still.follow(canvas.marks(), pixels_a_unit, window.physical_size().max(UVec2::ONE));
    let quads = cutter.cut(canvas.marks(), pixels_a_unit, painted);
    hidden::leave_out(hidden::in_front(quads, window.physical_size().as_vec2()), visible);
    textures.pages.resize(cutter.pages.in_use().len(), None);
    for (texture, is_used) in textures.pages.iter_mut().zip(cutter.pages.in_use()) {
        if is_used != texture.is_some() {
            *texture = is_used.then(|| images.add(blank(UVec2::splat(pages::SIDE))));
        }
    }
    if let Some(size) = still.size().filter(|&size| Some(size) != textures.still_size) {
        textures.still = images.add(blank(size));
        textures.still_size = Some(size);
    }
}

fn blank(size: UVec2) -> Image {
    let size = Extent3d { width: size.x, height: size.y, ..default() };
    let format = TextureFormat::Rgba8UnormSrgb;
    let page =
        Image::new_uninit(size, TextureDimension::D2, format, RenderAssetUsages::RENDER_WORLD);
    Image { sampler: ImageSampler::linear(), ..page }
}

fn extract(
    mut main_world: ResMut<MainWorld>,
    mut extracted: ResMut<ExtractedSprites>,
    mut uploads: ResMut<Uploads>,
    mut commands: Commands,
    mut names: Local<Vec<Entity>>,
) {
    let Sprites { cutter, still, visible, textures, carriers, centre, scale_factor } =
        main_world.resource_mut::<Sprites>().into_inner();
    let unsent = cutter.pages.take_due(visible).into_iter();
    uploads.0.extend(unsent.map(|(page, patch)| (textures.id(Texture::Page(page)), patch)));
    uploads.0.extend(still.unsent.drain(..).map(|patch| (textures.still.id(), patch)));

    // The renderer tells its items apart by an entity, which needs nothing on it.
    while names.len() < visible.len() {
        names.push(commands.spawn_empty().id());
    }
    extracted.sprites.clear();
    extracted.sprites.extend(visible.iter().zip(&*names).enumerate().map(
        |(index, (quad, &name))| {
            let place = (quad.centre / *scale_factor - *centre) * vec2(1.0, -1.0);
            let mut pose = if quad.angle == 0.0 {
                Affine3A::IDENTITY
            } else {
                Affine3A::from_rotation_z(-quad.angle)
            };
            pose.translation = place.extend(index as f32 / 64.0).into();
            ExtractedSprite {
                main_entity: carriers[index % CARRIERS],
                render_entity: name,
                transform: pose.into(),
                color: quad.colour,
                image_handle_id: textures.id(quad.texture),
                flip_x: quad.is_mirrored,
                flip_y: false,
                kind: ExtractedSpriteKind::Single {
                    anchor: Vec2::ZERO,
                    rect: Some(quad.source),
                    scaling_mode: None,
                    custom_size: Some(quad.size / *scale_factor),
                },
            }
        },
    ));
}

fn upload(
    mut uploads: ResMut<Uploads>,
    images: Res<RenderAssets<GpuImage>>,
    queue: Res<RenderQueue>,
    mut pipelines: ResMut<PipelineCache>,
    mut has_shaders: Local<bool>,
) {
    // At launch the shaders compile first, while the first screen's pictures are decoded.
    if !*has_shaders {
        pipelines.process_queue();
        *has_shaders = can_draw(&pipelines);
        if !*has_shaders {
            return;
        }
    }
    // The other threads began at the first, so this one shares the work from the last.
    uploads.0.iter().rev().for_each(|(_, patch)| _ = patch.rgba());
    uploads.0.retain(|(texture, patch @ Patch { place, .. })| {
        let Some(page) = images.get(*texture) else { return true };
        let (origin, size) = (Origin3d { x: place.min.x, y: place.min.y, z: 0 }, place.size());
        queue.write_texture(
            TexelCopyTextureInfo { origin, ..page.texture.as_image_copy() },
            patch.rgba().as_flattened(),
            TexelCopyBufferLayout { bytes_per_row: Some(4 * size.x), ..default() },
            Extent3d { width: size.x, height: size.y, ..default() },
        );
        false
    });
}
