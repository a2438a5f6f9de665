//! Lines, arcs and polygons. Each is drawn at the pixel size at which it shows, and then kept, so
//! moving or turning one is free and changing its shape is not.

use crate::{Canvas, Shape};
use bevy::prelude::*;
use std::f32::consts::TAU;

/// An arc is a chain of lines, with this many to a whole turn.
const SEGMENTS_A_TURN: f32 = 96.0;

#[derive(Clone, PartialEq)]
pub struct Path {
    pub points: Vec<Vec2>,
    /// This is the width of a line with round ends and corners. With none, the path is filled.
    pub stroke: Option<f32>,
}

impl Canvas {
    /// Draws a line through all of these points.
    pub fn line(&mut self, points: impl IntoIterator<Item = Vec2>, width: f32, colour: Color) {
        let path = Path { points: points.into_iter().collect(), stroke: Some(width) };
        self.mark(Shape::Path(path), colour);
    }

    /// Draws part of an ellipse. Angles are in radians, clockwise from the right.
    pub fn arc(&mut self, centre: Vec2, radii: Vec2, angles: [f32; 2], width: f32, colour: Color) {
        let [from, to] = angles;
        let segments = (SEGMENTS_A_TURN * (to - from).abs() / TAU).ceil().max(1.0);
        let point =
            |step: u32| centre + radii * Vec2::from_angle(from.lerp(to, step as f32 / segments));
        self.line((0..=segments as u32).map(point), width, colour);
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>, colour: Color) {
        self.mark(
            Shape::Path(Path { points: corners.into_iter().collect(), stroke: None }),
            colour,
        );
    }
}
