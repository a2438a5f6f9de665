//! Marks, and the poses, clips and fades that apply to them. `render` turns them into quads.

use super::Path;
use crate::typeset::Paragraph;
use crate::{Area, Art, Canvas};
use bevy::math::Affine2;
use bevy::prelude::*;
use std::sync::Arc;

const EVERYWHERE: Rect = Rect { min: Vec2::splat(-1e6), max: Vec2::splat(1e6) };

#[derive(Clone, PartialEq)]
pub enum Shape {
    Picture {
        art: Art,
        area: Area,
        is_mirrored: bool,
    },
    Rounded {
        area: Area,
        radius: f32,
    },
    /// `spread` thickens every stroke by that share of the font size, to make an outline.
    Text {
        paragraph: Arc<Paragraph>,
        corner: Vec2,
        spread: f32,
    },
    Path(Path),
    /// These marks were drawn in `Canvas::still`, and fill the screen.
    Still(Arc<[Mark]>),
    /// These marks are the screen that was left, which filled this area. They fade as one picture.
    Left {
        marks: Arc<[Mark]>,
        area: Area,
    },
}

#[derive(Clone, PartialEq)]
pub struct Mark {
    pub shape: Shape,
    pub colour: Color,
    /// This is the opacity of the group that it is in, and multiplies its colour's own.
    pub opacity: f32,
    pub pose: Affine2,
    /// Nothing of it shows outside this.
    pub clip: Rect,
    /// This turns it towards a player, once it has been posed and clipped.
    pub seat: Affine2,
}

pub(crate) struct Painter {
    pub marks: Vec<Mark>,
    pub still: Vec<Mark>,
    pub is_still: bool,
    pose: Affine2,
    clip: Rect,
    opacity: f32,
}

impl Default for Painter {
    fn default() -> Self {
        Self {
            marks: Vec::new(),
            still: Vec::new(),
            is_still: false,
            pose: Affine2::IDENTITY,
            clip: EVERYWHERE,
            opacity: 1.0,
        }
    }
}

impl Canvas {
    /// Draws the picture as large as fits the area.
    pub fn picture(&mut self, art: Art, area: Area) {
        self.tinted(art, area, Color::WHITE);
    }

    pub fn tinted(&mut self, art: Art, area: Area, tint: Color) {
        self.facing(art, area, tint, false);
    }

    /// Draws a picture that faces right, mirrored if it is to face left.
    pub fn facing(&mut self, art: Art, area: Area, tint: Color, is_left: bool) {
        let area = area.fitted(art.placement().frame);
        self.mark(Shape::Picture { art, area, is_mirrored: is_left }, tint);
    }

    pub fn stretched(&mut self, art: Art, area: Area) {
        self.mark(Shape::Picture { art, area, is_mirrored: false }, Color::WHITE);
    }

    pub fn rounded(&mut self, area: Area, radius: f32, colour: Color) {
        let radius = radius.clamp(0.0, area.size().min_element() / 2.0);
        self.mark(Shape::Rounded { area, radius }, colour);
    }

    /// Like every pose, it moves only the picture: an element keeps the area that it was given.
    pub fn moved(&mut self, by: Vec2, draw: impl FnOnce(&mut Self)) {
        self.posed(Affine2::from_translation(by), Vec2::ZERO, draw);
    }

    pub fn scaled(&mut self, pivot: Vec2, scale: Vec2, draw: impl FnOnce(&mut Self)) {
        self.posed(Affine2::from_scale(scale), pivot, draw);
    }

    /// Turns pictures, paths and text clockwise. Rounded boxes stay upright.
    pub fn turned(&mut self, pivot: Vec2, radians: f32, draw: impl FnOnce(&mut Self)) {
        self.posed(Affine2::from_angle(radians), pivot, draw);
    }

    /// Fades what `draw` makes as one group: its boxes go on hiding what lies beneath them in it.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.painter.opacity;
        self.painter.opacity *= opacity.clamp(0.0, 1.0);
        draw(self);
        self.painter.opacity = outer;
    }

    /// Cuts off what `draw` puts outside this area.
    pub fn clipped(&mut self, area: Area, draw: impl FnOnce(&mut Self)) {
        let Painter { clip: outer, pose, .. } = self.painter;
        let [near, far] =
            [area.at(0.0, 0.0), area.at(1.0, 1.0)].map(|at| pose.transform_point2(at));
        self.painter.clip = outer.intersect(Rect::from_corners(near, far));
        draw(self);
        self.painter.clip = outer;
    }

    /// Cuts off what `draw` puts below this line.
    pub fn above(&mut self, floor: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.painter.clip;
        let floor = self.painter.pose.transform_point2(vec2(0.0, floor)).y;
        self.painter.clip.max.y = outer.max.y.min(floor);
        draw(self);
        self.painter.clip = outer;
    }

    /// Puts what `draw` makes beneath all else, and stops its idle movement. The renderer paints
    /// it once, into one picture, and again whenever it changes.
    pub fn still(&mut self, draw: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.painter.is_still, true);
        draw(self);
        self.painter.is_still = outer;
    }

    /// Makes one mark of what stands still, and puts it first.
    pub(super) fn gather_still(&mut self) {
        if !self.painter.still.is_empty() {
            let shape = Shape::Still(self.painter.still.drain(..).collect());
            self.mark(shape, Color::WHITE);
            self.painter.marks.rotate_right(1);
        }
    }

    pub(crate) fn mark(&mut self, shape: Shape, colour: Color) {
        let Painter { pose, clip, opacity, .. } = self.painter;
        if colour.alpha() * opacity > 0.0 && pose.matrix2.determinant() > 1e-4 {
            let seat = Affine2::IDENTITY;
            let Painter { marks, still, is_still, .. } = &mut self.painter;
            let layer = if *is_still { still } else { marks };
            layer.push(Mark { shape, colour, opacity, pose, clip, seat });
        }
    }

    fn posed(&mut self, change: Affine2, pivot: Vec2, draw: impl FnOnce(&mut Self)) {
        let outer = self.painter.pose;
        self.painter.pose *=
            Affine2::from_translation(pivot) * change * Affine2::from_translation(-pivot);
        draw(self);
        self.painter.pose = outer;
    }
}
