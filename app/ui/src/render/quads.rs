//! Breaks the canvas's marks into textured rectangles.

use super::pages::{Key, Pages, Slot};
use super::patch::Patch;
use super::snapshot::Snapshot;
use super::still::Subject;
use super::{glyphs, hidden, paths, pictures};
use crate::art::MOST_HALVINGS;
use crate::canvas::Path;
use crate::typeset::Paragraph;
use crate::{Area, Art, Mark, Shape};
use bevy::math::Affine2;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use std::hash::BuildHasher;
use std::sync::Arc;
use swash::scale::ScaleContext;

/// These are in pixels. Larger glyphs, paths and corners are drawn at this size and enlarged.
const LARGEST_GLYPH: f32 = 240.0;
const LARGEST_PATH: Vec2 = vec2(1800.0, 640.0);
const LARGEST_RADIUS: u32 = 256;
/// Up to this radius each corner is drawn to the pixel. Beyond it, a few sizes serve them all.
const EXACT_RADIUS: u32 = 32;

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Texture {
    #[default]
    StillPicture,
    Snapshot,
    Page(usize),
}

/// A quad is measured in physical pixels, from the window's top left.
#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub struct Quad {
    pub texture: Texture,
    pub source: Rect,
    pub centre: Vec2,
    pub size: Vec2,
    pub angle: f32,
    pub is_mirrored: bool,
    /// Nothing of its own group shows through any of it.
    pub is_opaque: bool,
    /// This is its group's opacity, which its colour has been given already.
    pub opacity: f32,
    pub colour: LinearRgba,
}

#[derive(Default, Clone)]
pub struct Drawing {
    /// They are in the order of drawing.
    pub quads: Vec<Quad>,
    /// This is the size of the window that they were cut for.
    pub window: Vec2,
}

impl Drawing {
    pub fn draw_calls(&self) -> impl Iterator<Item = &[Quad]> {
        self.quads.chunk_by(|a, b| a.texture == b.texture)
    }
}

#[derive(Default)]
pub struct Cutter {
    pub pages: Pages,
    pub snapshot: Option<Snapshot>,
    scalers: ScaleContext,
    pixels_a_unit: f32,
    quads: Vec<Quad>,
}

/// This is a mark, with what is worked out once for all of its quads.
struct Placed<'a> {
    mark: &'a Mark,
    scale: Vec2,
    angle: f32,
    colour: LinearRgba,
}

impl Quad {
    /// Returns its place as if it were not turned.
    pub fn rect(&self) -> Rect {
        Rect::from_center_size(self.centre, self.size)
    }

    pub(super) fn shows(&self, page: usize, patch: &Patch) -> bool {
        self.texture == Texture::Page(page) && patch.place.as_rect().contains(self.source.center())
    }

    pub fn cropped(self, part: Rect) -> Self {
        let direction = vec2(if self.is_mirrored { -1.0 } else { 1.0 }, 1.0);
        let scale = self.source.size() / self.size;
        let middle = self.source.center() + direction * scale * (part.center() - self.centre);
        let source = Rect::from_center_size(middle, scale * part.size());
        Self { source, centre: part.center(), size: part.size(), ..self }
    }
}

impl Cutter {
    /// Cuts one frame. `painted` is what the still picture shows, if it is ready.
    pub fn cut(
        &mut self,
        marks: &[Mark],
        pixels_a_unit: f32,
        painted: Option<&Subject>,
    ) -> &[Quad] {
        self.pixels_a_unit = pixels_a_unit;
        self.pages.begin_frame(pixels_a_unit);
        self.snapshot.take_if(|snapshot| {
            let last = marks.last().map(|mark| &mark.shape);
            !matches!(last, Some(Shape::Left { marks, .. }) if Arc::ptr_eq(marks, &snapshot.marks))
        });
        loop {
            self.quads.clear();
            for mark in marks {
                self.mark(mark, painted);
            }
            if !self.pages.make_room() {
                return &self.quads;
            }
        }
    }

    fn mark(&mut self, mark: &Mark, painted: Option<&Subject>) {
        let (scale, angle, _) = if mark.pose.matrix2 == Mat2::IDENTITY {
            (Vec2::ONE, 0.0, Vec2::ZERO)
        } else {
            mark.pose.to_scale_angle_translation()
        };
        let colour = mark.colour.with_alpha(mark.colour.alpha() * mark.opacity).into();
        let placed = Placed { mark, scale: scale * self.pixels_a_unit, angle, colour };
        match &mark.shape {
            Shape::Picture { art, area, is_mirrored } => {
                self.picture(&placed, *art, *area, *is_mirrored)
            }
            Shape::Rounded { area, radius } => self.rounded(&placed, *area, *radius),
            Shape::Path(path) => self.path(&placed, path),
            Shape::Text { paragraph, corner, spread } => {
                self.text(&placed, paragraph, *corner, *spread)
            }
            Shape::Still(marks) => match painted.filter(|subject| subject.marks == *marks) {
                Some(subject) => {
                    let size = subject.size;
                    self.fill_window(&placed, size.as_vec2(), Texture::StillPicture, size)
                }
                None => marks.iter().for_each(|part| self.mark(part, None)),
            },
            Shape::Left { marks, area } => self.left(&placed, marks, *area, painted),
        }
    }

    fn left(
        &mut self,
        placed: &Placed,
        marks: &Arc<[Mark]>,
        area: Area,
        painted: Option<&Subject>,
    ) {
        let window = (area.size() * self.pixels_a_unit).round();
        let sent = self.snapshot.take().filter(|snapshot| snapshot.unsent.is_none());
        let snapshot = sent.unwrap_or_else(|| {
            let (first, mut quads) = (self.quads.len(), Vec::new());
            marks.iter().for_each(|part| self.mark(part, painted));
            hidden::leave_out(&self.quads.split_off(first), &mut quads);
            Snapshot::new(marks.clone(), Drawing { quads, window }, self.pixels_a_unit)
        });
        self.fill_window(placed, window, Texture::Snapshot, snapshot.size);
        self.snapshot = Some(snapshot);
    }

    fn fill_window(&mut self, placed: &Placed, window: Vec2, texture: Texture, size: UVec2) {
        let quad = Quad {
            texture,
            source: Rect::from_corners(Vec2::ZERO, size.as_vec2()),
            centre: window / 2.0,
            size: window,
            is_opaque: placed.mark.opacity >= 1.0,
            colour: placed.colour,
            ..default()
        };
        self.push(placed.mark, quad);
    }

    fn picture(&mut self, placed: &Placed, art: Art, area: Area, is_mirrored: bool) {
        let kept = art.placement();
        let Some(png) = kept.png.bytes() else { return };
        let scale = area.size() / kept.frame;
        // Filtering stays smooth down to half a picture's size.
        let too_large_by = 1.1 / (scale.max_element() * self.pixels_a_unit);
        let halvings = (too_large_by as u32).max(1).ilog2().min(MOST_HALVINGS);
        let make = || Some(pictures::picture(png, kept.size.as_uvec2(), halvings));
        let Some(slot) = self.pages.get(Key::Picture { art, halvings }, make) else { return };
        let left =
            if is_mirrored { kept.frame.x - kept.offset.x - kept.size.x } else { kept.offset.x };
        let corner = area.at(0.0, 0.0) + kept.offset.with_x(left) * scale;
        // Filtering needs only one texel of the picture's clear border, and the rest would cost fill.
        let spare = ((1 << (MOST_HALVINGS - halvings)) - 1) as f32;
        let trimmed = Slot { source: slot.source.inflate(-spare), ..slot };
        let inset = spare * (1 << halvings) as f32 * scale;
        self.posed(placed, trimmed, corner + inset, kept.size * scale - 2.0 * inset);
    }

    /// A box is four quarters of a disc and three plain boxes, on whole pixels so that no seam can show.
    fn rounded(&mut self, placed: &Placed, area: Area, radius: f32) {
        let centre = placed.mark.pose.transform_point2(area.centre()) * self.pixels_a_unit;
        let [near, far] =
            [-0.5, 0.5].map(|side| (centre + side * area.size() * placed.scale).round());
        let radius = (radius * placed.scale).round().min(((far - near) / 2.0).floor());
        let drawn = match radius.max_element() as u32 {
            exact @ ..=EXACT_RADIUS => exact,
            large => large.next_power_of_two().min(LARGEST_RADIUS),
        };
        let Some(disc) =
            self.pages.get(Key::Disc { radius: drawn }, || Some(pictures::disc(drawn)))
        else {
            return;
        };
        let mut add = |rect: Rect, source: Rect, is_opaque: bool| {
            let (centre, size) = (rect.center(), rect.size());
            let quad = Quad {
                texture: Texture::Page(disc.page),
                source,
                centre,
                size,
                is_opaque,
                colour: placed.colour,
                ..default()
            };
            self.push(placed.mark, quad);
        };
        let (inner, whole) =
            (Rect { min: near + radius, max: far - radius }, Rect { min: near, max: far });
        let plain = Rect::from_center_size(disc.source.center(), Vec2::splat(0.5));
        for rect in [
            Rect::new(inner.min.x, near.y, inner.max.x, inner.min.y),
            Rect::new(near.x, inner.min.y, far.x, inner.max.y),
            Rect::new(inner.min.x, inner.max.y, inner.max.x, far.y),
        ] {
            add(rect, plain, placed.mark.colour.alpha() >= 1.0);
        }
        for corner in [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE] {
            let between = |outer: Rect, inner: Rect| {
                Rect::from_corners(
                    outer.min + corner * outer.size(),
                    inner.min + corner * inner.size(),
                )
            };
            add(
                between(whole, inner),
                between(disc.source, disc.source.inflate(-(drawn as f32))),
                false,
            );
        }
    }

    fn path(&mut self, placed: &Placed, path: &Path) {
        let Some(&origin) = path.points.first() else { return };
        let bounds =
            path.points.iter().fold(Rect::EMPTY, |bounds, &point| bounds.union_point(point));
        let size = bounds.size() + path.stroke.unwrap_or(0.0);
        let fitting = (LARGEST_PATH / vec2(size.max_element(), size.min_element())).min_element();
        let scale = self.pixels_a_unit.min(fitting);
        // In quarters of a pixel, a path that has only moved keeps its key.
        let quarters: Vec<IVec2> = path
            .points
            .iter()
            .map(|&point| (4.0 * scale * (point - origin)).round().as_ivec2())
            .collect();
        let stroke = path.stroke.map(|width| width * scale);
        let key = Key::Path(FixedHasher.hash_one((&quarters, stroke.map(f32::to_bits))));
        let points = || Vec::from_iter(quarters.iter().map(|point| point.as_vec2() / 4.0));
        if let Some(slot) = self.pages.get(key, || paths::draw(&points(), stroke)) {
            let corner = ((origin * scale).round() + slot.offset) / scale;
            self.posed(placed, slot, corner, slot.source.size() / scale);
        }
    }

    fn text(&mut self, placed: &Placed, paragraph: &Paragraph, corner: Vec2, spread: f32) {
        let pixels = self.pixels_a_unit;
        let size = (paragraph.font_size * pixels).min(LARGEST_GLYPH);
        let units_a_pixel = paragraph.font_size / size;
        for glyph in &paragraph.glyphs {
            let key = Key::Glyph {
                font: glyph.font.data.id(),
                id: glyph.id,
                shape: [size, spread].map(f32::to_bits),
            };
            let Some(slot) =
                self.pages.get(key, || glyphs::draw(&mut self.scalers, glyph, size, spread))
            else {
                continue;
            };
            // A baseline on a whole pixel keeps small text sharp.
            let origin = corner + glyph.origin;
            let corner =
                origin.with_y((origin.y * pixels).round() / pixels) + slot.offset * units_a_pixel;
            self.posed(placed, slot, corner, slot.source.size() * units_a_pixel);
        }
    }

    fn posed(
        &mut self,
        placed: &Placed,
        Slot { page, source, .. }: Slot,
        corner: Vec2,
        size: Vec2,
    ) {
        let Placed { mark, scale, angle, colour } = *placed;
        let centre = mark.pose.transform_point2(corner + size / 2.0) * self.pixels_a_unit;
        let is_mirrored = matches!(mark.shape, Shape::Picture { is_mirrored: true, .. });
        self.push(
            mark,
            Quad {
                texture: Texture::Page(page),
                source,
                centre,
                size: size * scale,
                angle,
                is_mirrored,
                colour,
                ..default()
            },
        );
    }

    fn push(&mut self, mark: &Mark, mut quad: Quad) {
        let [min, max] = [mark.clip.min, mark.clip.max].map(|at| (at * self.pixels_a_unit).round());
        let shown = quad.rect().intersect(Rect { min, max });
        if shown.is_empty() {
            return;
        }
        if shown != quad.rect() {
            quad = quad.cropped(shown);
        }
        if mark.seat != Affine2::IDENTITY {
            let shift = (mark.seat.translation * self.pixels_a_unit).round();
            quad.centre = mark.seat.matrix2 * quad.centre + shift;
            quad.angle += mark.seat.matrix2.x_axis.to_angle();
        }
        self.quads.push(Quad { opacity: mark.opacity, ..quad });
    }
}
