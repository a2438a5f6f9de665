//! `--frame-log`: a line of JSON for each frame. It knows only Bevy, so that the benchmark's
//! baseline can be measured by the same code.

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::WindowEvent;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::Write;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

/// Counting sprites takes time, so most frames repeat the last count.
const FRAMES_A_COUNT: u32 = 16;

/// Moments are in microseconds since 1970.
#[derive(Default, Clone, Serialize, Deserialize)]
pub struct Frame {
    pub began: u64,
    /// All but the drawing is done.
    pub updated: u64,
    pub ended: u64,
    /// The shaders are ready, so it can be seen.
    pub is_visible: bool,
    pub has_press: bool,
    pub has_change: bool,
    pub sprites: usize,
    /// Runs of sprites that share a texture.
    pub draw_calls: usize,
    /// The sprites' area, in windows.
    pub overdraw: f32,
}

#[derive(Resource, Default, Clone)]
struct Shared(Arc<Mutex<Frame>>);

impl Shared {
    fn frame(&self) -> MutexGuard<'_, Frame> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_micros() as u64
}

pub fn attach(app: &mut App, mut log: File) {
    let shared = Shared::default();
    app.insert_resource(shared.clone())
        .add_systems(First, |shared: Res<Shared>| shared.frame().began = now())
        .add_systems(Last, (note_update, count_sprites).chain());
    let write = move |pipelines: Res<PipelineCache>| {
        let mut frame = shared.frame();
        frame.ended = now();
        frame.is_visible = pipelines.pipelines().next().is_some()
            && pipelines.waiting_pipelines().next().is_none();
        let line = serde_json::to_string(&*frame).unwrap_or_default() + "\n";
        if let Err(fault) = log.write_all(line.as_bytes()) {
            warn_once!("cannot write the frame log: {fault}");
        }
    };
    app.sub_app_mut(RenderApp).add_systems(Render, write.in_set(RenderSystems::PostCleanup));
}

fn note_update(
    shared: Res<Shared>,
    mut events: MessageReader<WindowEvent>,
    changed: Query<(), Changed<Sprite>>,
) {
    let mut frame = shared.frame();
    frame.updated = now();
    frame.has_change = !changed.is_empty();
    let is_press = |event: &&WindowEvent| matches!(event, WindowEvent::MouseButtonInput(it) if it.state.is_pressed());
    frame.has_press = events.read().filter(is_press).count() > 0;
}

fn count_sprites(
    shared: Res<Shared>,
    sprites: Query<(&Sprite, &Transform, &ViewVisibility)>,
    window: Single<&Window>,
    mut frames: Local<u32>,
) {
    *frames = (*frames + 1) % FRAMES_A_COUNT;
    if *frames != 1 {
        return;
    }
    let mut shown: Vec<_> = sprites.iter().filter(|(.., visibility)| visibility.get()).collect();
    shown.sort_by(|a, b| a.1.translation.z.total_cmp(&b.1.translation.z));
    let screen = Rect::from_center_size(Vec2::ZERO, window.size());
    let areas = shown.iter().map(|(sprite, place, _)| {
        let size = sprite.custom_size.unwrap_or_default();
        Rect::from_center_size(place.translation.xy(), size)
            .intersect(screen)
            .size()
            .element_product()
    });
    let mut frame = shared.frame();
    frame.sprites = shown.len();
    frame.draw_calls = shown.chunk_by(|a, b| a.0.image == b.0.image).count();
    frame.overdraw = areas.sum::<f32>() / window.size().element_product();
}
