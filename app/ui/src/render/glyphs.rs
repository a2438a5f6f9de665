//! Draws glyphs. Bevy's own text keeps a texture for each size, and cannot outline.

use super::patch::Pixels;
use crate::typeset::Glyph;
use bevy::prelude::*;
use swash::FontRef;
use swash::scale::ScaleContext;
use swash::scale::outline::Outline;
use swash::zeno::{self, Fill, Join, Mask, Stroke, Style};

/// This rounds the corners of letters to match the art, and makes the Chinese font bold.
const SOFTENING: f32 = 0.018;
/// From this size in pixels, a glyph is worth drawing on another thread.
const SLOW_SIZE: f32 = 60.0;

/// Returns `None` if the glyph has no ink.
pub fn draw(scalers: &mut ScaleContext, glyph: &Glyph, size: f32, spread: f32) -> Option<Pixels> {
    let font = FontRef::from_index(glyph.font.data.data(), glyph.font.index as usize)?;
    let mut scaler = scalers.builder_with_id(font, [glyph.font.data.id(), 0]).size(size).build();
    let outline = scaler.scale_outline(glyph.id).filter(|it| !it.points().is_empty())?;
    let (ink, reach) = (outline.bounds(), (spread + SOFTENING) * size);
    // A font's y runs upwards. The clear border keeps filtering from darkening the edge.
    let bounds = Rect::new(ink.min.x, -ink.max.y, ink.max.x, -ink.min.y).inflate(reach + 1.0);
    let whole = Rect { min: bounds.min.floor(), max: bounds.max.ceil() };
    Some(Pixels {
        size: whole.size().as_uvec2(),
        offset: whole.min,
        draw: Box::new(move || fill_and_stroke(&outline, reach, whole)),
        is_slow: size >= SLOW_SIZE,
    })
}

fn fill_and_stroke(outline: &Outline, reach: f32, whole: Rect) -> Vec<[u8; 4]> {
    let UVec2 { x: width, y: height } = whole.size().as_uvec2();
    let place = zeno::Transform::scale(1.0, -1.0).then_translate(-whole.min.x, -whole.min.y);
    let coverage = |style: Style| {
        Mask::new(outline.path()).style(style).transform(Some(place)).size(width, height).render().0
    };
    let filling = coverage(Fill::NonZero.into());
    let stroke = coverage(Style::Stroke(*Stroke::new(2.0 * reach).join(Join::Round)));
    // The stroke straddles the filling's edge, so half of it is already covered.
    let alpha = |filling: u8, stroke: u8| filling.saturating_add(stroke.div_ceil(2)).max(stroke);
    std::iter::zip(filling, stroke).map(|(a, b)| [255, 255, 255, alpha(a, b)]).collect()
}
