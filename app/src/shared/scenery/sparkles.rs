//! Stars and rays are a function of time, so there is nothing to keep or clean up.

use bevy::prelude::*;
use molehill_ui::motion::{ease_out, scatter};
use molehill_ui::{Area, Art, Canvas, theme};
use std::f32::consts::TAU;

/// Draws stars that fly out as `progress` goes from 0 to 1, unless motion is reduced.
pub fn burst(canvas: &mut Canvas, centre: Vec2, reach: f32, count: u32, progress: f32) {
    if canvas.reduces_motion() || !(0.0..1.0).contains(&progress) {
        return;
    }
    for index in 0..count {
        let direction = Vec2::from_angle(TAU * (index as f32 + scatter(index, 5)) / count as f32);
        let flown = reach * (0.55 + 0.45 * scatter(index, 6)) * ease_out(progress);
        let spot = centre + direction * flown + vec2(0.0, 0.3 * reach * progress * progress);
        let area =
            Area::square(spot, (20.0 + 14.0 * scatter(index, 7)) * (1.0 - progress * progress));
        canvas.turned(spot, 3.0 * progress * direction.x, |canvas| match index % 4 {
            0 | 2 => canvas.picture(Art::IconStar, area),
            1 => canvas.picture(Art::EffectSparkle, area),
            _ => canvas.tinted(Art::EffectSparkle, area, theme::PINK),
        });
    }
}

/// Draws rays that turn for ever, at `speed` radians a second.
pub fn rays(canvas: &mut Canvas, halo: Area, colour: Color, speed: f32) {
    canvas.turned(halo.centre(), speed * canvas.idle_seconds(), |canvas| {
        canvas.tinted(Art::EffectRays, halo, colour)
    });
}
