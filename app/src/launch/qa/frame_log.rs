//! `--frame-log`: a line of JSON for each frame. It knows nothing of the app, so that the benchmark's
//! baseline can be measured by the same code.

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::sprite_render::{ExtractedSprite, ExtractedSpriteKind, ExtractedSprites};
use bevy::window::WindowEvent;
use serde::{Deserialize, Serialize};
use std::fs::File;
use std::io::Write;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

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
    /// It differs when any sprite has changed its place or size.
    pub fingerprint: f64,
    pub sprites: usize,
    /// Runs of sprites that share a texture.
    pub draw_calls: usize,
    /// This is the sprites' area, in windows.
    pub overdraw: f32,
    #[serde(skip)]
    window: Vec2,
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
        .add_systems(Last, note_update);
    let write = move |pipelines: Res<PipelineCache>, extracted: Res<ExtractedSprites>| {
        let mut frame = shared.frame();
        frame.ended = now();
        frame.is_visible = molehill_ui::render::can_draw(&pipelines);
        frame.describe(&extracted.sprites);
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
    window: Single<&Window>,
) {
    let mut frame = shared.frame();
    frame.updated = now();
    frame.window = window.size();
    let is_press = |event: &&WindowEvent| matches!(event, WindowEvent::MouseButtonInput(it) if it.state.is_pressed());
    frame.has_press = events.read().filter(is_press).count() > 0;
}

impl Frame {
    /// The sprites are in the order of drawing.
    fn describe(&mut self, sprites: &[ExtractedSprite]) {
        let rects = sprites.iter().map(|sprite| {
            let size = match sprite.kind {
                ExtractedSpriteKind::Single { custom_size: Some(size), .. } => size,
                _ => Vec2::ZERO,
            };
            Rect::from_center_size(sprite.transform.translation().xy(), size)
        });
        let window = Rect::from_center_size(Vec2::ZERO, self.window);
        let area: f32 =
            rects.clone().map(|rect| rect.intersect(window).size().element_product()).sum();
        self.overdraw = area / self.window.element_product();
        self.fingerprint = rects.map(|rect| f64::from(rect.min.length() + rect.width())).sum();
        self.sprites = sprites.len();
        self.draw_calls = sprites.chunk_by(|a, b| a.image_handle_id == b.image_handle_id).count();
    }
}
