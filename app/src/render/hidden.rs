//! Leaves out what an opaque box covers. A panel is five boxes deep, and an old GPU runs out of
//! pixels long before it runs out of triangles.

use super::quads::Quad;
use bevy::prelude::*;

/// In pixels. Less is not worth the extra quads.
const LEAST_SAVING: f32 = 600.0;

fn area(rect: Rect) -> f32 {
    rect.size().element_product()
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
            covers.push(quad.rect());
        }
    }
    visible.reverse();
}

fn add_uncovered(quad: Quad, covers: &[Rect], visible: &mut Vec<Quad>) {
    let whole = quad.rect();
    let Some(first) = covers.iter().position(|cover| area(cover.intersect(whole)) >= LEAST_SAVING)
    else {
        return visible.push(quad);
    };
    let Rect { min, max } = covers[first].intersect(whole);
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

#[test]
fn only_an_opaque_box_in_front_hides_anything_and_the_rest_keeps_its_part_of_the_picture() {
    let square = |x: f32, is_opaque| Quad {
        source: Rect::new(0.0, 0.0, 10.0, 10.0),
        centre: vec2(x, 50.0),
        size: Vec2::splat(100.0),
        is_opaque,
        ..default()
    };
    let picture = Quad { is_mirrored: true, ..square(50.0, false) };
    let mut visible = Vec::new();
    leave_out(&[square(90.0, true), picture], &mut visible);
    assert_eq!(visible, [square(90.0, true), picture]);
    leave_out(&[picture, square(90.0, true)], &mut visible);
    let [left, _] = visible[..] else { panic!("{visible:?}") };
    assert_eq!(
        [left.rect(), left.source],
        [Rect::new(0.0, 0.0, 40.0, 100.0), Rect::new(6.0, 0.0, 10.0, 10.0)]
    );
}
