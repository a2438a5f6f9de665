use bevy::prelude::*;
use molehill_ui::render::{Cutter, Quad, leave_out};
use molehill_ui::{Area, Canvas};
use std::f32::consts::TAU;

fn quads(pixels_a_unit: f32, draw: impl FnOnce(&mut Canvas)) -> Vec<Quad> {
    let mut canvas = Canvas::default();
    draw(&mut canvas);
    Cutter::default().cut(canvas.marks(), pixels_a_unit, None).to_vec()
}

#[test]
fn lines_arcs_and_polygons_have_a_texel_for_every_pixel_at_any_scale() {
    type Draw = fn(&mut Canvas);
    let shapes: [(Draw, Vec2); 3] = [
        (
            |canvas| canvas.line([vec2(10.0, 10.0), vec2(50.0, 10.0)], 4.0, Color::WHITE),
            vec2(44.0, 4.0),
        ),
        (
            |canvas| {
                canvas.arc(Vec2::splat(50.0), Vec2::splat(20.0), [0.0, TAU], 2.0, Color::WHITE)
            },
            Vec2::splat(42.0),
        ),
        (
            |canvas| canvas.polygon([Vec2::ZERO, vec2(30.0, 0.0), vec2(0.0, 20.0)], Color::WHITE),
            vec2(30.0, 20.0),
        ),
    ];
    for (draw, size) in shapes {
        for scale in [1.0, 2.625, 3.0] {
            let [quad] = quads(scale, draw)[..] else { panic!("a path is one quad") };
            assert!(quad.size.abs_diff_eq(quad.source.size(), 0.01), "{quad:?}");
            // It has a clear border, and may begin and end within a pixel.
            assert!(quad.size.abs_diff_eq(scale * size + 3.0, 1.5), "{quad:?}");
        }
    }
}

#[test]
fn a_faded_group_does_not_show_its_lower_boxes_through_its_upper_ones() {
    let area = Area::new(0.0, 0.0, 200.0, 200.0);
    let all = quads(1.0, |canvas| {
        canvas.rounded(area, 0.0, Color::BLACK);
        canvas.faded(0.5, |canvas| {
            canvas.rounded(area, 0.0, Color::srgb(1.0, 0.0, 0.0));
            canvas.rounded(area, 0.0, Color::WHITE);
        });
    });
    let mut visible = Vec::new();
    leave_out(&all, &mut visible);
    let colours: Vec<_> = visible.iter().map(|quad| quad.colour).collect();
    assert_eq!(colours, [LinearRgba::BLACK, LinearRgba::WHITE.with_alpha(0.5)]);
}
