use bevy::prelude::*;
use molehill_ui::render::{Bands, Cutter, Quad, Texture, in_front, leave_out, shrink};
use molehill_ui::{Area, Canvas, Mark, Shape};
use std::ops::Range;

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

#[test]
fn a_clear_pixel_thins_its_neighbours_and_does_not_darken_them() {
    let mut palette = [[0; 4]; 256];
    palette[1] = [200, 10, 10, 255];
    assert_eq!(
        shrink::<2>(&[1, 0, 1, 1, 1, 0, 1, 1], 4, &palette),
        [[200, 10, 10, 128], palette[1]]
    );
}

/// Each is a path of its own. At scale 2 it takes about a twentieth of the main page.
fn squares(numbers: Range<u16>) -> Canvas {
    let mut canvas = Canvas::default();
    for side in numbers.map(|number| 200.0 + f32::from(number) / 2.0) {
        let corners = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];
        canvas.polygon(corners.map(|corner| side * corner), Color::WHITE);
    }
    canvas
}

/// Returns the frame's draw calls, and the pages that it leaves in use.
fn draw(cutter: &mut Cutter, canvas: &Canvas) -> (usize, usize) {
    let quads = cutter.cut(canvas.marks(), 2.0, None);
    assert_eq!(quads.len(), canvas.marks().len());
    (quads.chunk_by(|a, b| a.texture == b.texture).count(), cutter.pages.in_use().count())
}

#[test]
fn a_screen_that_spilled_onto_two_pages_comes_together_on_one_once_the_old_screen_is_gone() {
    let mut cutter = Cutter::default();
    assert_eq!(draw(&mut cutter, &squares(0..12)), (1, 1));
    assert_eq!(draw(&mut cutter, &squares(0..20)).1, 2);
    let new_screen = squares(12..20);
    assert_eq!((0..60).map(|_| draw(&mut cutter, &new_screen)).last(), Some((1, 1)));
}

#[test]
fn a_new_screen_takes_the_place_of_the_last_and_opens_no_page() {
    let mut cutter = Cutter::default();
    for first in [0, 12, 24, 0] {
        assert_eq!(draw(&mut cutter, &squares(first..first + 12)), (1, 1));
    }
}

#[test]
fn pixels_behind_a_full_cover_are_sent_one_frame_later() {
    let (mut canvas, mut cutter) = (squares(0..3), Cutter::default());
    canvas.rounded(Area::new(0.0, 0.0, 100.0, 100.0), 0.0, Color::BLACK);
    canvas.rounded(Area::new(0.0, 50.0, 100.0, 100.0), 0.0, Color::WHITE);
    let sent = [(); 3].map(|()| {
        let visible = in_front(cutter.cut(canvas.marks(), 1.0, None), Vec2::splat(100.0)).to_vec();
        (visible.len(), cutter.pages.take_due(&[&visible]).len())
    });
    assert_eq!(sent, [(2, 1), (2, 3), (2, 0)]);
}

#[test]
fn the_screen_that_was_left_is_drawn_once_and_fades_as_one_quad() {
    let (mut canvas, mut cutter) = (squares(0..3), Cutter::default());
    canvas.change_screen();
    let frames = [0, 60, 250].map(|ms| {
        super::begin(&mut canvas, ms, default());
        canvas.finish();
        let shown =
            Vec::from_iter(cutter.cut(canvas.marks(), 1.0, None).iter().map(|it| it.texture));
        let drawn =
            cutter.snapshot.as_mut().map(|it| it.unsent.take().map_or(0, |it| it.quads.len()));
        (shown, drawn)
    });
    let fading = || vec![Texture::Snapshot];
    assert_eq!(frames, [(fading(), Some(3)), (fading(), Some(0)), (vec![], None)]);
}

#[test]
fn the_bands_fill_the_picture_and_blend_in_linear_light() {
    let mut canvas = Canvas::default();
    canvas.rounded(Area::new(0.0, 0.0, 10.0, 25.0), 0.0, Color::srgb_u8(4, 100, 240));
    canvas.rounded(Area::new(5.0, 0.0, 5.0, 25.0), 0.0, Color::BLACK.with_alpha(0.5));
    let bands = Bands::new(canvas.marks(), 40.0, uvec2(400, 1000));
    let pixels = Vec::from_iter(bands.flat_map(|band| band.rgba().to_vec()));
    assert!(pixels == [[[4, 100, 240, 255]; 200], [[2, 71, 176, 255]; 200]].concat().repeat(1000));
}

#[test]
fn what_stands_still_lies_beneath_the_rest_and_does_not_follow_the_clock() {
    let [first, later] = [0, 5000].map(|ms| {
        let mut canvas = Canvas::default();
        super::begin(&mut canvas, ms, default());
        canvas.rounded(canvas.safe(), 0.0, Color::WHITE);
        canvas.still(|canvas| canvas.rounded(canvas.safe(), canvas.idle_seconds(), Color::BLACK));
        canvas.finish();
        canvas.marks().to_vec()
    });
    assert!(matches!(&first[..], [Mark { shape: Shape::Still(_), .. }, _]));
    assert!(first == later);
}
