//! The pixels of a picture, or of a box's corners.

use super::patch::Pixels;
use crate::art::MOST_HALVINGS;
use bevy::prelude::*;
use std::io::Cursor;

const VALID: &str = "the build wrote a valid PNG with a palette";

/// `size` is the PNG's own.
pub fn picture(png: &'static [u8], size: UVec2, halvings: u32) -> Pixels {
    let draw = Box::new(move || decode(png, halvings));
    Pixels { size: size >> halvings, offset: Vec2::ZERO, draw, is_slow: true }
}

fn decode(png: &[u8], halvings: u32) -> Vec<[u8; 4]> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().expect(VALID);
    let mut places = vec![0; reader.output_buffer_size().expect(VALID)];
    reader.next_frame(&mut places).expect(VALID);
    let png::Info { width, palette, trns, .. } = reader.info();
    let colours = palette.as_deref().expect(VALID).as_chunks().0.iter();
    let mut palette = [[0; 4]; 256];
    for ((entry, &[red, green, blue]), &alpha) in
        palette.iter_mut().zip(colours).zip(trns.as_deref().expect(VALID))
    {
        *entry = [red, green, blue, alpha];
    }
    let row = *width as usize;
    match halvings {
        0 => places.iter().map(|&place| palette[usize::from(place)]).collect(),
        1 => shrink::<2>(&places, row, &palette),
        2 => shrink::<4>(&places, row, &palette),
        _ => shrink::<{ 1 << MOST_HALVINGS }>(&places, row, &palette),
    }
}

/// Draws a white disc, with two full rows and columns between its quarters.
pub fn disc(radius: u32) -> Pixels {
    let side = 2 * radius + 2;
    let pixel = move |index: u32| {
        let from_middle =
            (uvec2(index % side, index / side).as_vec2() + 0.5 - side as f32 / 2.0).abs();
        let cover = if from_middle.min_element() < 1.0 {
            1.0
        } else {
            radius as f32 + 0.5 - (from_middle - 1.0).length()
        };
        [255, 255, 255, (255.0 * cover).round() as u8]
    };
    let draw = Box::new(move || (0..side * side).map(pixel).collect());
    Pixels { size: UVec2::splat(side), offset: Vec2::ZERO, draw, is_slow: false }
}

/// Makes one pixel of each square of `SIDE` by `SIDE` places in the palette.
pub fn shrink<const SIDE: usize>(
    places: &[u8],
    width: usize,
    palette: &[[u8; 4]; 256],
) -> Vec<[u8; 4]> {
    let mut shrunk = Vec::with_capacity(places.len() / (SIDE * SIDE));
    for band in places.chunks_exact(SIDE * width) {
        let rows: [&[[u8; SIDE]]; SIDE] =
            std::array::from_fn(|row| band[row * width..][..width].as_chunks().0);
        shrunk.extend((0..width / SIDE).map(|column| {
            let first = rows[0][column][0];
            // Most squares are of one colour.
            if rows.iter().all(|row| row[column] == [first; SIDE]) {
                return palette[usize::from(first)];
            }
            mean(&rows.map(|row| row[column]), palette)
        }));
    }
    shrunk
}

/// Colours count by their opacity, or clear pixels would darken every edge.
fn mean<const SIDE: usize>(square: &[[u8; SIDE]; SIDE], palette: &[[u8; 4]; 256]) -> [u8; 4] {
    let (mut weighted, mut opacity, mut brightest) = (UVec3::ZERO, 0, UVec3::ZERO);
    for &place in square.as_flattened() {
        let [red, green, blue, alpha] = palette[usize::from(place)];
        let colour = uvec3(red.into(), green.into(), blue.into());
        weighted += colour * u32::from(alpha);
        opacity += u32::from(alpha);
        brightest = brightest.max(colour);
    }
    // A clear pixel beside a picture keeps that picture's colour, for the same reason.
    let colour = if opacity == 0 { brightest } else { (weighted + opacity / 2) / opacity };
    let count = (SIDE * SIDE) as u32;
    [colour.x as u8, colour.y as u8, colour.z as u8, ((opacity + count / 2) / count) as u8]
}
