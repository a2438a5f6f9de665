//! Draws glyphs. Bevy's own text keeps a texture for each size, and cannot outline.

use super::patch::Pixels;
use crate::typeset::Glyph;
use bevy::prelude::*;
use swash::FontRef;
use swash::scale::image::Image as Mask;
use swash::scale::{Render, ScaleContext, Source};
use swash::zeno::{Join, Stroke};

/// This rounds the corners of letters to match the art, and makes the Chinese font bold.
const SOFTENING: f32 = 0.018;

/// Draws the glyph's filling, and a round stroke along its edge. Returns `None` if it has no ink.
pub fn draw(scalers: &mut ScaleContext, glyph: &Glyph, size: f32, spread: f32) -> Option<Pixels> {
    let spread = spread + SOFTENING;
    let font = FontRef::from_index(glyph.font.data.data(), glyph.font.index as usize)?;
    let mut scaler = scalers.builder_with_id(font, [glyph.font.data.id(), 0]).size(size).build();
    let mut render = Render::new(&[Source::Outline]);
    let filling = render.render(&mut scaler, glyph.id)?;
    let stroke = *Stroke::new(2.0 * spread * size).join(Join::Round);
    let mut masks = vec![filling, render.style(stroke).render(&mut scaler, glyph.id)?];
    masks.retain(|mask| !mask.data.is_empty());
    let whole = masks.iter().map(bounds).reduce(|a, b| a.union(b))?.inflate(1);
    let draw = Box::new(move || merge(&masks, whole));
    Some(Pixels {
        size: whole.size().as_uvec2(),
        offset: whole.min.as_vec2(),
        draw,
        is_slow: false,
    })
}

fn merge(masks: &[Mask], whole: IRect) -> Vec<[u8; 4]> {
    let size = whole.size().as_uvec2();
    let mut rgba = vec![[255, 255, 255, 0u8]; size.element_product() as usize];
    for mask in masks {
        let corner = (bounds(mask).min - whole.min).as_uvec2();
        for (index, &coverage) in (0..).zip(&mask.data) {
            let at = corner + uvec2(index % mask.placement.width, index / mask.placement.width);
            let alpha = &mut rgba[(at.y * size.x + at.x) as usize][3];
            // The stroke straddles the filling's edge, so half of it is already covered.
            *alpha = alpha
                .saturating_add(if *alpha > 0 { coverage.div_ceil(2) } else { coverage })
                .max(coverage);
        }
    }
    rgba
}

fn bounds(mask: &Mask) -> IRect {
    let corner = ivec2(mask.placement.left, -mask.placement.top);
    IRect::from_corners(
        corner,
        corner + uvec2(mask.placement.width, mask.placement.height).as_ivec2(),
    )
}
