//! The lasting signs of what towers and enemies can do.

use super::Scene;
use bevy::prelude::*;
use molehill_rules::battle::Enemy;
use molehill_ui::motion::wave;
use molehill_ui::{Area, Art, Canvas, theme};

impl Scene<'_> {
    /// Draws the dotted line that flyers follow.
    pub(super) fn draw_flight_line(&self, canvas: &mut Canvas) {
        let map = self.battle.map();
        let [from, to] = [map.entry(), map.base()].map(|cell| self.ground.spot(cell.centre()));
        let dots = (2.5 * from.distance(to) / self.ground.cell).round();
        let drift = canvas.idle_seconds().fract();
        for dot in 0..dots as u32 {
            let area =
                Area::square(from.lerp(to, (dot as f32 + drift) / dots), 0.18 * self.ground.cell);
            canvas.tinted(Art::ShapeDisc, area, Color::srgb(0.2, 0.3, 0.6));
            canvas.tinted(Art::ShapeDisc, area.shrunk(0.2 * area.w), Color::WHITE);
        }
    }

    pub(super) fn draw_support_rings(&self, canvas: &mut Canvas) {
        for tower in self.battle.towers().iter().filter(|tower| tower.stats.boost_percent > 0) {
            let reach = self.ground.circle(self.battle, tower.cell.centre(), tower.stats.range);
            canvas.clipped(self.ground.area, |canvas| {
                canvas.tinted(Art::EffectRing, reach, theme::PINK.with_alpha(0.8))
            });
        }
    }

    /// Draws a note beside each tower that fires faster for being supported.
    pub(super) fn draw_supported(&self, canvas: &mut Canvas) {
        let shooters = self.battle.towers().iter().filter(|tower| tower.stats.targets > 0);
        for tower in shooters.filter(|tower| self.battle.boost_percent(tower) > 0) {
            let cell = self.ground.cell_area(tower.cell);
            let bob = 0.05 * wave(canvas.idle_seconds() + cell.x, 0.9);
            canvas.picture(Art::EffectNote, Area::square(cell.at(0.86, 0.08 + bob), 0.4 * cell.w));
        }
    }

    /// Draws the signs of being slowed, hurried, sheltered or shielded on the picture in `area`.
    pub(super) fn draw_state(&self, canvas: &mut Canvas, enemy: &Enemy, area: Area) {
        if enemy.slow.is_some() {
            canvas.picture(Art::EffectFrost, Area::square(area.at(0.5, 0.62), 0.95 * area.w));
        }
        if enemy.haste_percent > 0 {
            canvas.picture(Art::EffectNote, Area::square(area.at(0.1, 0.25), 0.4 * area.w));
        }
        if enemy.shelter_percent > 0 {
            canvas.tinted(
                Art::EffectRing,
                Area::square(area.at(0.5, 0.54), 1.2 * area.w),
                theme::PINK,
            );
        }
        if enemy.is_shielded() && self.looks.enemy(enemy).act.is_none() {
            canvas.picture(Art::EffectBubble, Area::square(area.at(0.5, 0.54), 1.3 * area.w));
        }
    }
}
