//! Turns each frame's canvas into what the GPU is given: quads, textures and new pixels.

use super::patch::Patch;
use super::quads::{Cutter, Drawing, Texture};
use super::still::StillPicture;
use super::{ShowCanvas, hidden};
use crate::Canvas;
use bevy::prelude::*;
use bevy::render::{MainWorld, RenderApp};
use bevy::window::AppLifecycle;

/// It lives in the render world.
#[derive(Resource, Default)]
pub struct Scene {
    pub frame: Drawing,
    /// This is to be drawn first, into `Texture::Snapshot`.
    pub(super) snapshot: Option<Drawing>,
    /// Each comes with its size.
    pub(super) textures: Vec<(Texture, UVec2)>,
    pub(super) unsent: Vec<(Texture, Patch)>,
}

#[derive(Resource, Default)]
struct Cutting {
    cutter: Cutter,
    still: StillPicture,
    frame: Drawing,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Cutting>()
        .add_systems(Update, (forget_on_return, cut).chain().in_set(ShowCanvas));
    app.sub_app_mut(RenderApp).init_resource::<Scene>().add_systems(ExtractSchedule, extract);
}

/// iOS may drop what was sent to the GPU in the last frame before the app was suspended.
fn forget_on_return(
    mut lifecycle: MessageReader<AppLifecycle>,
    mut cutting: ResMut<Cutting>,
    mut was_suspended: Local<bool>,
) {
    for &stage in lifecycle.read() {
        if stage == AppLifecycle::Suspended {
            *was_suspended = true;
        } else if stage == AppLifecycle::Running && std::mem::take(&mut *was_suspended) {
            *cutting = default();
        }
    }
}

fn cut(mut cutting: ResMut<Cutting>, canvas: Res<Canvas>, window: Single<&Window>) {
    let Cutting { cutter, still, frame } = &mut *cutting;
    let size = window.physical_size().max(UVec2::ONE);
    let pixels_a_unit = canvas.surroundings().viewport.zoom * window.scale_factor();
    let painted = still.follow(canvas.marks(), pixels_a_unit, size);
    let quads = cutter.cut(canvas.marks(), pixels_a_unit, painted);
    frame.window = size.as_vec2();
    hidden::leave_out(hidden::in_front(quads, frame.window), &mut frame.quads);
}

fn extract(mut main_world: ResMut<MainWorld>, mut scene: ResMut<Scene>) {
    let Cutting { cutter, still, frame } = main_world.resource_mut::<Cutting>().into_inner();
    scene.frame.clone_from(frame);
    scene.snapshot = cutter.snapshot.as_mut().and_then(|it| it.unsent.take());
    scene.textures.clear();
    scene.textures.extend(cutter.pages.in_use().map(|(page, size)| (Texture::Page(page), size)));
    scene.textures.extend(still.size().map(|size| (Texture::StillPicture, size)));
    scene.textures.extend(cutter.snapshot.iter().map(|it| (Texture::Snapshot, it.size)));
    let left = scene.snapshot.as_ref().map_or(&[][..], |it| &it.quads);
    let due = cutter.pages.take_due(&[&frame.quads, left]).into_iter();
    scene.unsent.extend(due.map(|(page, patch)| (Texture::Page(page), patch)));
    scene.unsent.extend(still.unsent.drain(..).map(|patch| (Texture::StillPicture, patch)));
}
