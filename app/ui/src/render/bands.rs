//! Paints marks on the CPU, a band of rows at a time. It samples and blends in linear light, as
//! the GPU does, so that nothing changes on the screen when its picture takes their place.

use super::patch::Patch;
use super::quads::{Cutter, Quad};
use crate::{Mark, theme};
use bevy::color::ColorToComponents;
use bevy::prelude::*;
use std::sync::LazyLock;

/// A page has no threads, so there a band must be a small part of a frame.
const PIXELS_A_BAND: u32 = if cfg!(target_family = "wasm") { 30_000 } else { 250_000 };
/// A pixel of light takes 16 bytes, so a band is painted in strips.
const ROWS_A_STRIP: u32 = 32;
/// With this many steps of light, even the darkest shade comes back as itself.
const LIGHT_STEPS: usize = 4096;

static LIGHT_OF_SHADE: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|shade| Srgba::gamma_function(shade as f32 / 255.0)));
static SHADE_OF_LIGHT: LazyLock<[u8; LIGHT_STEPS]> = LazyLock::new(|| {
    let shade = |step| Srgba::gamma_function_inverse(step as f32 / (LIGHT_STEPS - 1) as f32);
    std::array::from_fn(|step| (255.0 * shade(step)).round() as u8)
});

pub struct Bands {
    quads: Vec<Quad>,
    /// These are the pictures that the quads are cut from, each with its page.
    sources: Vec<(usize, Patch)>,
    size: UVec2,
    rows_painted: u32,
}

impl Bands {
    pub fn new(marks: &[Mark], pixels_a_unit: f32, size: UVec2) -> Self {
        let (mut cutter, mut quads) = (Cutter::default(), Vec::new());
        super::leave_out(cutter.cut(marks, pixels_a_unit, None), &mut quads);
        Self { quads, sources: cutter.pages.unsent, size, rows_painted: 0 }
    }

    fn source_of(&self, quad: &Quad) -> Option<&Patch> {
        self.sources.iter().find(|(page, patch)| quad.shows(*page, patch)).map(|(_, patch)| patch)
    }

    fn paint(&self, quad: &Quad, strip: URect, light: &mut [Vec4]) {
        let turn = Vec2::from_angle(quad.angle);
        let bounds = turn.x.abs() * quad.size + turn.y.abs() * quad.size.yx();
        let part = Rect::from_center_size(quad.centre, bounds).intersect(strip.as_rect());
        let Some(source) = (!part.is_empty()).then(|| self.source_of(quad)).flatten() else {
            return;
        };
        // A pixel is covered if its centre is.
        let [near, far] = [part.min, part.max].map(|at| (at - 0.5).ceil().as_uvec2());
        let mirror = vec2(if quad.is_mirrored { -1.0 } else { 1.0 }, 1.0);
        let (turn_back, texels_a_pixel) =
            (turn * vec2(1.0, -1.0), mirror * quad.source.size() / quad.size);
        let middle = quad.source.center() - source.place.min.as_vec2();
        let tint = quad.colour.to_vec4();
        let plain = (quad.source.size().max_element() < 1.0).then(|| tint * sample(source, middle));
        for y in near.y..far.y {
            let row = &mut light[((y - strip.min.y) * strip.width()) as usize..];
            for x in near.x..far.x {
                let colour = plain.unwrap_or_else(|| {
                    let within = turn_back.rotate(uvec2(x, y).as_vec2() + 0.5 - quad.centre);
                    if quad.angle != 0.0 && within.abs().cmpgt(quad.size / 2.0).any() {
                        return Vec4::ZERO;
                    }
                    tint * sample(source, middle + within * texels_a_pixel)
                });
                row[x as usize] = row[x as usize].lerp(colour, colour.w);
            }
        }
    }
}

impl Iterator for Bands {
    type Item = Patch;

    fn next(&mut self) -> Option<Patch> {
        let bottom = (self.rows_painted + PIXELS_A_BAND.div_ceil(self.size.x)).min(self.size.y);
        let place = URect::new(0, self.rows_painted, self.size.x, bottom);
        if place.is_empty() {
            return None;
        }
        self.rows_painted = bottom;
        let shades = &*SHADE_OF_LIGHT;
        let pixel = |light: &Vec4| {
            let steps =
                (light.clamp(Vec4::ZERO, Vec4::ONE) * (LIGHT_STEPS - 1) as f32 + 0.5).as_uvec4();
            [shades[steps.x as usize], shades[steps.y as usize], shades[steps.z as usize], 255]
        };
        let mut rgba = Vec::with_capacity(place.size().element_product() as usize);
        for top in (place.min.y..bottom).step_by(ROWS_A_STRIP as usize) {
            let strip = URect::new(0, top, self.size.x, bottom.min(top + ROWS_A_STRIP));
            let cleared = theme::GRASS.to_linear().to_vec4();
            let mut light = vec![cleared; strip.size().element_product() as usize];
            for quad in &self.quads {
                self.paint(quad, strip, &mut light);
            }
            rgba.extend(light.iter().map(pixel));
        }
        Some(Patch::new(place, || rgba))
    }
}

/// Mixes the four texels around a point of the patch.
fn sample(patch: &Patch, at: Vec2) -> Vec4 {
    let (size, rgba, lights) = (patch.place.size(), patch.rgba(), &*LIGHT_OF_SHADE);
    let at = (at - 0.5).max(Vec2::ZERO);
    let first = at.as_uvec2().min(size - 2);
    let share = at - first.as_vec2();
    let texel = |across: u32, down: u32| {
        let [red, green, blue, alpha] =
            rgba[((first.y + down) * size.x + first.x + across) as usize];
        let light = |shade: u8| lights[usize::from(shade)];
        vec4(light(red), light(green), light(blue), f32::from(alpha) / 255.0)
    };
    let row = |down: u32| texel(0, down).lerp(texel(1, down), share.x);
    row(0).lerp(row(1), share.y)
}
