//! The pixels of a line or a polygon.

use super::patch::Pixels;
use bevy::prelude::*;
use swash::zeno::{Cap, Command, Join, Mask, Stroke};

/// The points and the stroke's width are in pixels. Returns `None` if it covers nothing.
pub fn draw(points: &[Vec2], stroke: Option<f32>) -> Option<Pixels> {
    let (first, rest) = points.split_first()?;
    let mut commands = vec![Command::MoveTo(first.to_array().into())];
    commands.extend(rest.iter().map(|point| Command::LineTo(point.to_array().into())));
    if stroke.is_none() {
        commands.push(Command::Close);
    }
    let mut mask = Mask::new(&commands[..]);
    if let Some(width) = stroke {
        mask.style(*Stroke::new(width).cap(Cap::Round).join(Join::Round));
    }
    let (coverage, placement) = mask.render();
    if coverage.is_empty() {
        return None;
    }
    // A clear white border keeps filtering from darkening the edge.
    let (width, size) = (placement.width as usize, uvec2(placement.width, placement.height) + 2);
    let mut rgba = vec![[255, 255, 255, 0]; size.element_product() as usize];
    for (row, drawn) in rgba.chunks_mut(width + 2).skip(1).zip(coverage.chunks(width)) {
        for (pixel, &alpha) in row[1..].iter_mut().zip(drawn) {
            pixel[3] = alpha;
        }
    }
    let offset = ivec2(placement.left - 1, placement.top - 1).as_vec2();
    Some(Pixels { size, offset, draw: Box::new(|| rgba), is_slow: false })
}
