//! `--frame-log`: a line of JSON for each frame. The benchmark's baseline is timed by the same
//! code.

use bevy::prelude::*;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::WindowEvent;
use molehill_ui::render::{Drawing, Quad, Scene};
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
    /// It has reached the window.
    pub is_visible: bool,
    pub has_press: bool,
    /// It differs when any sprite has changed its place or size.
    pub fingerprint: f64,
    pub sprites: usize,
    /// Runs of sprites that share a texture.
    pub draw_calls: usize,
    /// This is the sprites' area, in windows.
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

/// `can_draw` is asked of the render world.
pub fn attach(app: &mut App, mut log: File, can_draw: fn(&World) -> bool) {
    let shared = Shared::default();
    app.insert_resource(shared.clone())
        .add_systems(First, |shared: Res<Shared>| shared.frame().began = now())
        .add_systems(Last, note_update);
    let write = move |world: &mut World| {
        let mut frame = shared.frame();
        frame.ended = now();
        frame.is_visible = can_draw(world);
        if let Some(scene) = world.get_resource::<Scene>() {
            frame.describe(&scene.frame);
        }
        let line = serde_json::to_string(&*frame).unwrap_or_default() + "\n";
        if let Err(fault) = log.write_all(line.as_bytes()) {
            warn_once!("cannot write the frame log: {fault}");
        }
    };
    app.sub_app_mut(RenderApp).add_systems(Render, write.in_set(RenderSystems::PostCleanup));
}

fn note_update(shared: Res<Shared>, mut events: MessageReader<WindowEvent>) {
    let mut frame = shared.frame();
    frame.updated = now();
    let is_press = |event: &&WindowEvent| matches!(event, WindowEvent::MouseButtonInput(it) if it.state.is_pressed());
    frame.has_press = events.read().filter(is_press).count() > 0;
}

impl Frame {
    fn describe(&mut self, drawing: &Drawing) {
        let rects = drawing.quads.iter().map(Quad::rect);
        let window = Rect::from_corners(Vec2::ZERO, drawing.window);
        let area: f32 =
            rects.clone().map(|rect| rect.intersect(window).size().element_product()).sum();
        self.overdraw = area / drawing.window.element_product().max(1.0);
        self.fingerprint = rects.map(|rect| f64::from(rect.min.length() + rect.width())).sum();
        self.sprites = drawing.quads.len();
        self.draw_calls = drawing.draw_calls().count();
    }
}
