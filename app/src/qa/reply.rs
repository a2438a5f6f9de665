//! Describes the screen from what was drawn. It never sees the rules.

use crate::feedback::{Cue, Music};
use crate::platform::Haptic;
use crate::screens::Screen;
use crate::ui::{Canvas, Element, names};
use bevy::prelude::*;
use serde_json::{Value, json};

pub fn describe(world: &mut World, cues: &[String]) -> Value {
    let system = super::system(world);
    let (screen_on, left) =
        (system.keeps_screen_on, std::mem::take(&mut system.was_asked_to_leave));
    let canvas = world.resource::<Canvas>();
    let elements: Vec<Value> = canvas.elements.iter().map(|shown| element(canvas, shown)).collect();
    json!({
        "screen": world.resource::<Screen>().name(),
        "size": canvas.viewport.window.to_array().map(dp),
        "paused": canvas.is_paused,
        "music": world.resource::<Music>().is_playing,
        "screen_on": screen_on,
        "left": left,
        "elements": elements,
        "cues": cues,
    })
}

fn element(canvas: &Canvas, element: &Element) -> Value {
    let zoom = canvas.viewport.zoom;
    // Edges are rounded, not sizes, so that neighbours never seem to overlap.
    let area = element.area.scaled(zoom);
    let [left, top, right, bottom] = [area.x, area.y, area.right(), area.bottom()].map(dp);
    let mut described = json!({
        "id": element.id,
        "rect": [left, top, right - left, bottom - top],
        "text": element.text,
        "name": element.trigger.is_some().then(|| names::of(canvas, element)),
        "font": element.font_size.map(|size| dp(size * zoom)),
        "value": element.value,
        "dots": element.dots,
        "tap": element.trigger.is_some(),
        "kind": element.kind,
        "clipped": element.is_clipped,
        "selected": element.is_selected,
        "focused": element.is_focused.then_some(true),
    });
    if let Some(fields) = described.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    described
}

/// The nudge keeps an exact half from falling either way with rounding error.
fn dp(length: f32) -> i32 {
    (length + 0.01).round() as i32
}

pub fn cue(cue: Cue) -> String {
    match cue {
        Cue::Sound(sound) => format!("sound:{}", sound.name()),
        Cue::Haptic(Haptic::Light) => "haptic:light".into(),
        Cue::Haptic(Haptic::Medium) => "haptic:medium".into(),
        Cue::Haptic(Haptic::Double) => "haptic:double".into(),
    }
}
