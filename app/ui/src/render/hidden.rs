//! Leaves out what an opaque box covers. A panel is five boxes deep, and an old GPU runs out of
//! pixels long before it runs out of triangles.

use super::quads::Quad;
use bevy::prelude::*;

/// Saving fewer pixels than this is not worth the extra quads.
const LEAST_SAVING: f32 = 600.0;

struct Cover {
    rect: Rect,
    opacity: f32,
}

fn area(rect: Rect) -> f32 {
    rect.size().element_product()
}

/// Drops all that lies behind a quad that hides the whole window, as a screen does at first when
/// the one that was left fades over it.
pub fn in_front(quads: &[Quad], window: Vec2) -> &[Quad] {
    let hides_all = |quad: &Quad| {
        let is_solid = quad.is_opaque && quad.opacity >= 1.0 && quad.angle == 0.0;
        is_solid && [Vec2::ZERO, window].iter().all(|&corner| quad.rect().contains(corner))
    };
    &quads[quads.iter().rposition(hides_all).unwrap_or(0)..]
}

/// Both lists are in the order of drawing.
pub fn leave_out(quads: &[Quad], visible: &mut Vec<Quad>) {
    let mut covers = Vec::new();
    visible.clear();
    for quad in quads.iter().rev() {
        if quad.angle != 0.0 || quad.size.element_product() < LEAST_SAVING {
            visible.push(*quad);
            continue;
        }
        let before = visible.len();
        add_uncovered(*quad, &covers, visible);
        if quad.is_opaque && visible.len() > before {
            covers.push(Cover { rect: quad.rect(), opacity: quad.opacity });
        }
    }
    visible.reverse();
}

fn add_uncovered(quad: Quad, covers: &[Cover], visible: &mut Vec<Quad>) {
    let whole = quad.rect();
    let hides = |Cover { rect, opacity }: &Cover| {
        // Most covers lie wholly above or below, and this is the quickest way to tell.
        rect.min.y < whole.max.y
            && rect.max.y > whole.min.y
            // A faded box hides only what fades with it.
            && (*opacity >= 1.0 || *opacity == quad.opacity)
            && area(rect.intersect(whole)) >= LEAST_SAVING
    };
    let Some(first) = covers.iter().position(hides) else {
        return visible.push(quad);
    };
    let Rect { min, max } = covers[first].rect.intersect(whole);
    let around = [
        Rect::new(whole.min.x, whole.min.y, whole.max.x, min.y),
        Rect::new(whole.min.x, max.y, whole.max.x, whole.max.y),
        Rect::new(whole.min.x, min.y, min.x, max.y),
        Rect::new(max.x, min.y, whole.max.x, max.y),
    ];
    for part in around.into_iter().filter(|part| !part.is_empty()) {
        add_uncovered(quad.cropped(part), &covers[first + 1..], visible);
    }
}
