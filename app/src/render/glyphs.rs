//! Draws glyphs at the size they are shown, into pages that all sizes share. Bevy's own text keeps
//! a texture for each size, and cannot outline.

use crate::ui::typeset::Glyph;
use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use etagere::{AtlasAllocator, size2};
use std::collections::HashMap;
use swash::FontRef;
use swash::scale::image::Image as Mask;
use swash::scale::{Render, ScaleContext, Source};
use swash::zeno::{Join, Stroke};

const PAGE: u32 = 1024;
const MOST_PAGES: usize = 4;
/// Larger glyphs are drawn at this size and enlarged.
const LARGEST_PIXELS: f32 = 240.0;
/// Rounds the corners of letters, to match the art. Chinese strokes lie closer, and take less.
const LATIN_SOFTENING: f32 = 0.018;
const CHINESE_SOFTENING: f32 = 0.008;
const GUTTER: i32 = 1;

#[derive(Clone, Copy)]
pub struct Drawn {
    pub page: usize,
    pub source: Rect,
    /// From the glyph's origin to the source's top left.
    pub offset: Vec2,
    /// What to enlarge it by, to reach the size that was asked for.
    pub scale: f32,
}

#[derive(Default)]
pub struct GlyphAtlas {
    scalers: ScaleContext,
    pages: Vec<(Handle<Image>, AtlasAllocator)>,
    /// By font, glyph, size and spread. `None` is a glyph with no ink.
    drawn: HashMap<(u64, u16, u32, u32), Option<Drawn>>,
}

impl GlyphAtlas {
    pub fn page(&self, page: usize) -> &Handle<Image> {
        &self.pages[page].0
    }

    /// Starts afresh once too much has piled up, and says whether it did. Call it between frames.
    pub fn tidy(&mut self) -> bool {
        let is_full = self.pages.len() > MOST_PAGES;
        if is_full {
            self.pages.clear();
            self.drawn.clear();
        }
        is_full
    }

    pub fn get(
        &mut self,
        images: &mut Assets<Image>,
        glyph: &Glyph,
        pixels: f32,
        spread: f32,
    ) -> Option<Drawn> {
        let size = pixels.min(LARGEST_PIXELS);
        let key = (glyph.font.data.id(), glyph.id, size.to_bits(), spread.to_bits());
        if !self.drawn.contains_key(&key) {
            let spread = spread + if glyph.is_latin { LATIN_SOFTENING } else { CHINESE_SOFTENING };
            let drawn =
                self.masks(glyph, size, spread).and_then(|masks| self.store(images, &masks));
            self.drawn.insert(key, drawn);
        }
        self.drawn[&key].map(|drawn| Drawn { scale: pixels / size, ..drawn })
    }

    /// The glyph's filling, and a round stroke along its edge.
    fn masks(&mut self, glyph: &Glyph, size: f32, spread: f32) -> Option<Vec<Mask>> {
        let font = FontRef::from_index(glyph.font.data.data(), glyph.font.index as usize)?;
        let mut scaler =
            self.scalers.builder_with_id(font, [glyph.font.data.id(), 0]).size(size).build();
        let mut render = Render::new(&[Source::Outline]);
        let filling = render.render(&mut scaler, glyph.id)?;
        let stroke = *Stroke::new(2.0 * spread * size).join(Join::Round);
        let mut masks = vec![filling, render.style(stroke).render(&mut scaler, glyph.id)?];
        masks.retain(|mask| !mask.data.is_empty());
        Some(masks)
    }

    fn store(&mut self, images: &mut Assets<Image>, masks: &[Mask]) -> Option<Drawn> {
        let bounds = masks.iter().map(bounds).reduce(|a, b| a.union(b))?.inflate(GUTTER);
        let (page, slot) = self.allocate(images, bounds.size())?;
        let mut image = images.get_mut(self.page(page))?;
        let pixels = image.data.as_mut()?;
        for mask in masks {
            let corner = (slot + self::bounds(mask).min - bounds.min).as_uvec2();
            for (index, &coverage) in (0..).zip(&mask.data) {
                let at = corner + uvec2(index % mask.placement.width, index / mask.placement.width);
                let alpha = &mut pixels[4 * (at.y * PAGE + at.x) as usize + 3];
                // The stroke straddles the filling's edge, so half of it is already covered.
                *alpha = alpha
                    .saturating_add(if *alpha > 0 { coverage.div_ceil(2) } else { coverage })
                    .max(coverage);
            }
        }
        let source = IRect::from_corners(slot, slot + bounds.size()).as_rect();
        Some(Drawn { page, source, offset: bounds.min.as_vec2(), scale: 1.0 })
    }

    fn allocate(&mut self, images: &mut Assets<Image>, size: IVec2) -> Option<(usize, IVec2)> {
        let size = size2(size.x, size.y);
        let slot = self.pages.last_mut().and_then(|(_, slots)| slots.allocate(size));
        let slot = slot.or_else(|| {
            let slots = AtlasAllocator::new(size2(PAGE as i32, PAGE as i32));
            self.pages.push_mut((images.add(blank_page()), slots)).1.allocate(size)
        })?;
        Some((self.pages.len() - 1, slot.rectangle.min.to_array().into()))
    }
}

fn bounds(mask: &Mask) -> IRect {
    let corner = ivec2(mask.placement.left, -mask.placement.top);
    IRect::from_corners(
        corner,
        corner + uvec2(mask.placement.width, mask.placement.height).as_ivec2(),
    )
}

fn blank_page() -> Image {
    let size = Extent3d { width: PAGE, height: PAGE, ..default() };
    let clear_white = [255, 255, 255, 0];
    Image::new_fill(
        size,
        TextureDimension::D2,
        &clear_white,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::all(),
    )
}
