//! Breaks the canvas's marks into textured rectangles.

use super::glyphs::GlyphAtlas;
use crate::ui::typeset::Paragraph;
use crate::ui::{Area, Art, Mark, Shape};
use bevy::math::Affine2;
use bevy::prelude::*;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Page {
    Art(usize),
    Glyphs(usize),
}

/// In physical pixels, from the window's top left.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Quad {
    pub page: Page,
    pub source: Rect,
    pub centre: Vec2,
    pub size: Vec2,
    pub angle: f32,
    pub is_mirrored: bool,
    pub colour: Color,
}

pub struct Cutter<'a> {
    pub glyphs: &'a mut GlyphAtlas,
    pub images: &'a mut Assets<Image>,
    pub pixels_a_unit: f32,
    pub quads: Vec<Quad>,
}

impl Cutter<'_> {
    pub fn cut(&mut self, mark: &Mark) {
        match &mark.shape {
            Shape::Picture { art, area, is_mirrored } => {
                self.picture(mark, *art, *area, *is_mirrored)
            }
            Shape::Rounded { area, radius } => self.rounded(mark, *area, *radius),
            Shape::Text { paragraph, corner, spread } => {
                self.text(mark, paragraph, *corner, *spread)
            }
        }
    }

    fn picture(&mut self, mark: &Mark, art: Art, area: Area, is_mirrored: bool) {
        let kept = art.placement();
        let scale = area.size() / kept.frame;
        let left =
            if is_mirrored { kept.frame.x - kept.offset.x - kept.size.x } else { kept.offset.x };
        let corner = area.at(0.0, 0.0) + kept.offset.with_x(left) * scale;
        let source = Rect::from_corners(kept.at, kept.at + kept.size);
        self.posed(mark, Page::Art(kept.page), source, corner, kept.size * scale);
    }

    /// The disc in nine slices. Their edges lie on whole pixels, so no seam can show.
    fn rounded(&mut self, mark: &Mark, area: Area, radius: f32) {
        let disc = Art::ShapeDisc.placement();
        let (start, middle) = (disc.at - disc.offset, disc.frame / 2.0);
        let sources = [start, start + middle - 0.5, start + middle + 0.5, start + disc.frame];

        let scale = mark.pose.to_scale_angle_translation().0 * self.pixels_a_unit;
        let centre = mark.pose.transform_point2(area.centre()) * self.pixels_a_unit;
        let [near, far] = [-0.5, 0.5].map(|side| (centre + side * area.size() * scale).round());
        let radius = (radius * scale).round().min(((far - near) / 2.0).floor());
        let edges = [near, near + radius, far - radius, far];

        for (column, row) in (0..3).flat_map(|row| (0..3).map(move |column| (column, row))) {
            let slice = |lines: [Vec2; 4]| {
                Rect::new(lines[column].x, lines[row].y, lines[column + 1].x, lines[row + 1].y)
            };
            let (centre, size) = (slice(edges).center(), slice(edges).size());
            let quad = Quad {
                page: Page::Art(disc.page),
                source: slice(sources),
                centre,
                size,
                angle: 0.0,
                is_mirrored: false,
                colour: mark.colour,
            };
            self.push(mark, quad);
        }
    }

    fn text(&mut self, mark: &Mark, paragraph: &Paragraph, corner: Vec2, spread: f32) {
        let pixels = self.pixels_a_unit;
        for glyph in &paragraph.glyphs {
            let Some(drawn) =
                self.glyphs.get(self.images, glyph, paragraph.font_size * pixels, spread)
            else {
                continue;
            };
            // A baseline on a whole pixel keeps small text sharp.
            let origin = (corner + glyph.origin) * pixels;
            let corner = (vec2(origin.x, origin.y.round()) + drawn.offset * drawn.scale) / pixels;
            self.posed(
                mark,
                Page::Glyphs(drawn.page),
                drawn.source,
                corner,
                drawn.source.size() * drawn.scale / pixels,
            );
        }
    }

    fn posed(&mut self, mark: &Mark, page: Page, source: Rect, corner: Vec2, size: Vec2) {
        let (scale, angle, _) = mark.pose.to_scale_angle_translation();
        let centre = mark.pose.transform_point2(corner + size / 2.0) * self.pixels_a_unit;
        let size = size * scale * self.pixels_a_unit;
        let is_mirrored = matches!(mark.shape, Shape::Picture { is_mirrored: true, .. });
        self.push(
            mark,
            Quad { page, source, centre, size, angle, is_mirrored, colour: mark.colour },
        );
    }

    fn push(&mut self, mark: &Mark, mut quad: Quad) {
        let sunk = (quad.centre.y + quad.size.y / 2.0 - mark.floor * self.pixels_a_unit).max(0.0);
        if quad.size.x > 0.0 && quad.size.y > sunk {
            quad.source.max.y -= quad.source.height() * sunk / quad.size.y;
            quad.size.y -= sunk;
            quad.centre.y -= sunk / 2.0;
            if mark.seat != Affine2::IDENTITY {
                quad.centre = mark.seat.matrix2 * quad.centre
                    + (mark.seat.translation * self.pixels_a_unit).round();
                quad.angle += mark.seat.matrix2.x_axis.to_angle();
            }
            self.quads.push(quad);
        }
    }
}
