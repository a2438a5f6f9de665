//! Turns a page of art into a texture with mip levels.

use crate::ui::art::MIP_LEVELS;
use bevy::asset::RenderAssetUsages;
use bevy::image::{CompressedImageFormats, ImageSampler, ImageType};
use bevy::prelude::*;

pub fn decode(png: &[u8]) -> Image {
    let (kind, usage) = (ImageType::Format(ImageFormat::Png), RenderAssetUsages::RENDER_WORLD);
    let mut page = Image::from_buffer(
        png,
        kind,
        CompressedImageFormats::NONE,
        true,
        ImageSampler::linear(),
        usage,
    )
    .expect("the build wrote a valid PNG");
    let (mut side, mut start) = (page.width() as usize, 0);
    let bytes = page.data.get_or_insert_default();
    bytes.reserve_exact(bytes.len() / 3);
    for _ in 1..MIP_LEVELS {
        let smaller = halve(bytes[start..].as_chunks().0, side);
        (side, start) = (side / 2, bytes.len());
        bytes.extend(smaller.as_flattened());
    }
    page.texture_descriptor.mip_level_count = MIP_LEVELS;
    page
}

fn halve(pixels: &[[u8; 4]], width: usize) -> Vec<[u8; 4]> {
    let mut halved = Vec::with_capacity(pixels.len() / 4);
    for rows in pixels.chunks_exact(2 * width) {
        let (upper, lower) = rows.split_at(width);
        let pairs = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
        halved.extend(pairs.map(|(&[a, b], &[c, d])| mean([a, b, c, d])));
    }
    halved
}

/// Colours count by their opacity, or clear pixels would darken every edge.
fn mean(four: [[u8; 4]; 4]) -> [u8; 4] {
    if four == [four[0]; 4] {
        return four[0];
    }
    let weights = four.map(|pixel| u32::from(pixel[3]));
    let total: u32 = weights.iter().sum();
    let weighted =
        |channel: usize| (0..4).map(|at| u32::from(four[at][channel]) * weights[at]).sum::<u32>();
    // A clear pixel beside a picture keeps that picture's colour, for the same reason.
    let channel = |channel: usize| {
        (weighted(channel) + total / 2).checked_div(total).map_or_else(
            || four.iter().map(|pixel| pixel[channel]).max().unwrap_or(0),
            |mean| mean as u8,
        )
    };
    [channel(0), channel(1), channel(2), ((total + 2) / 4) as u8]
}

#[test]
fn a_clear_pixel_thins_its_neighbours_and_does_not_darken_them() {
    let (red, clear) = ([200, 10, 10, 255], [0; 4]);
    assert_eq!(halve(&[red, clear, red, clear], 2), [[200, 10, 10, 128]]);
}
