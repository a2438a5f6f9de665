//! All that stands on the field: the gate, the cottage, rocks, towers and enemies.

use super::{Change, Scene};
use bevy::prelude::*;
use molehill_rules::battle::{Cell, Enemy, Event, Tower};
use molehill_ui::motion::{hump, spring, wave};
use molehill_ui::{Area, Art, Canvas, Element, theme};

const FLINCH_SECONDS: f32 = 0.22;
const GROWING_SECONDS: f32 = 0.35;
const SHAKE_SECONDS: f32 = 0.5;
/// A flyer is this many cells above the ground.
const FLYING_HEIGHT: f32 = 0.3;

/// What stands in the dark has this colour.
const UNLIT: Color = Color::srgb(0.2, 0.18, 0.36);

enum Actor<'a> {
    Gate,
    Cottage,
    Rock(Cell),
    Tower(&'a Tower),
    Enemy(&'a Enemy),
}

/// Returns the picture of the cottage with this share of its lives left.
pub fn cottage(lives: u32, full_lives: u32) -> Art {
    match lives {
        0 => Art::FieldCottageRuined,
        _ if lives >= full_lives => Art::FieldCottageWhole,
        _ if 2 * lives > full_lives => Art::FieldCottageWorn,
        _ => Art::FieldCottageBattered,
    }
}

impl Scene<'_> {
    pub(super) fn draw_actors(&self, canvas: &mut Canvas) {
        let (map, ground) = (self.battle.map(), &self.ground);
        let depth = |cell| ground.cell_area(cell).centre().y;
        let mut actors = vec![(f32::MIN, Actor::Gate), (depth(map.base()) + 1.0, Actor::Cottage)];
        actors.extend(
            self.battle.towers().iter().map(|tower| (depth(tower.cell), Actor::Tower(tower))),
        );
        actors.extend(self.battle.enemies().iter().map(|enemy| {
            let above_all = if enemy.flies() { ground.area.h } else { 0.0 };
            (ground.spot(enemy.at).y + above_all, Actor::Enemy(enemy))
        }));
        actors.extend(map.rocks.iter().map(|&cell| (depth(cell), Actor::Rock(cell))));
        actors.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (_, actor) in actors {
            match actor {
                Actor::Gate => canvas.picture(Art::FieldGate, self.building(map.entry(), 1.15)),
                Actor::Cottage => self.draw_cottage(canvas),
                Actor::Rock(cell) => {
                    let art = self.land.rocks[usize::from(cell.0 + cell.1) % 2];
                    canvas.picture(art, self.building(cell, 1.0))
                }
                Actor::Tower(tower) => self.draw_tower(canvas, tower),
                Actor::Enemy(enemy) => self.draw_enemy(canvas, enemy),
            }
        }
        if let Some((kind, cell)) = self.view.selection.order() {
            let look = self.looks.tower(self.kinds[kind].id.as_str());
            canvas.faded(0.85, |canvas| {
                look.draw_stand(canvas, 0, ground.cell_area(cell));
                look.draw_head(canvas, 0, ground.cell_area(cell), Vec2::X, 0.0);
            });
        }
        for enemy in self.battle.enemies() {
            self.draw_health(canvas, enemy);
            self.add_enemy(canvas, enemy);
        }
    }

    fn building(&self, cell: Cell, cells: f32) -> Area {
        let area = self.ground.cell_area(cell);
        Area::square(area.at(0.5, 1.0 - cells / 2.0), cells * area.w)
    }

    fn draw_cottage(&self, canvas: &mut Canvas) {
        let since = self
            .view
            .since(canvas, |change| matches!(change, Change::Battle(Event::Leaked { .. })));
        let area = self.building(self.battle.map().base(), 1.3);
        let shaken = (canvas.unless_reduced(since) / SHAKE_SECONDS).min(1.0);
        let shake = 0.14 * hump(shaken) * wave(shaken, 0.24);
        canvas.turned(area.at(0.5, 1.0), shake, |canvas| {
            canvas.picture(cottage(self.battle.lives(), self.full_lives), area)
        });
    }

    /// Draws the stands of the towers that have finished growing.
    pub(super) fn draw_stands(&self, canvas: &mut Canvas) {
        for tower in self.battle.towers() {
            if self.growth(canvas, tower) >= 1.0 {
                let look = self.looks.tower(tower.kind.as_str());
                look.draw_stand(canvas, tower.level, self.ground.cell_area(tower.cell));
            }
        }
    }

    /// Rises from 0 as a tower is built or upgraded, and passes 1 once it has sprung up.
    fn growth(&self, canvas: &Canvas, tower: &Tower) -> f32 {
        let placed = self.view.since(canvas, |change| {
            matches!(change, Change::Built(cell) | Change::Upgraded(cell) if cell == tower.cell)
        });
        canvas.unless_reduced(placed) / GROWING_SECONDS
    }

    fn draw_tower(&self, canvas: &mut Canvas, tower: &Tower) {
        let area = self.ground.cell_area(tower.cell);
        let fired = self.view.since(canvas, |change| {
            matches!(change, Change::Battle(Event::Fired { from, .. }) if from == tower.cell)
        });
        let growth = self.growth(canvas, tower);
        let is_growing = growth < 1.0;
        let grown = if is_growing { 0.4 + 0.6 * spring(growth) } else { 1.0 };
        let recoil = hump(canvas.unless_reduced(fired) / 0.18);
        let aim = self.view.aim(tower.cell).map_or(Vec2::X, |aim| self.ground.direction(aim));
        canvas.scaled(area.at(0.5, 0.9), Vec2::splat(grown), |canvas| {
            let look = self.looks.tower(tower.kind.as_str());
            // The selection's highlight covers all that stands still.
            if is_growing || self.view.selection.cell == Some(tower.cell) {
                look.draw_stand(canvas, tower.level, area);
            }
            look.draw_head(canvas, tower.level, area, aim, recoil);
        });
        if tower.asleep_ms > 0 {
            let bob = 0.06 * wave(canvas.idle_seconds(), 0.9);
            canvas.picture(Art::EffectSleep, Area::square(area.at(0.75, bob), 0.7 * area.w));
        }
    }

    /// Returns where its shadow falls, and the area of its picture.
    pub fn place_of(&self, enemy: &Enemy) -> (Vec2, Area) {
        let ahead_ms = self.view.ahead_ms(self.battle, self.is_fast);
        let cell = self.ground.cell;
        let shadow =
            self.ground.spot(self.battle.place_after(enemy, ahead_ms)) + vec2(0.0, 0.28 * cell);
        let height = if enemy.flies() { FLYING_HEIGHT * cell } else { 0.0 };
        (shadow, self.looks.enemy(enemy).area(shadow - vec2(0.0, height), cell))
    }

    fn draw_enemy(&self, canvas: &mut Canvas, enemy: &Enemy) {
        let look = self.looks.enemy(enemy);
        let (shadow, area) = self.place_of(enemy);
        let hit = self.view.since(canvas, |change| {
            matches!(change, Change::Battle(Event::Hit { enemy: id, .. }) if id == enemy.id)
        }) / FLINCH_SECONDS;
        let ticks = enemy.age_ms / self.battle.physics().step_ms;
        let strides = ticks as f32 / 16.0 + 0.37 * enemy.id as f32;
        let art = look.flinch.filter(|_| hit < 1.0).or(look.act.filter(|_| enemy.is_acting()));
        let art = art.unwrap_or(look.walk[strides as usize % 2]);
        let tint = match enemy.slow {
            _ if !self.battle.is_lit(enemy.at) => UNLIT,
            Some(_) => theme::ICE,
            None if hit < 1.0 && look.flinch.is_none() => theme::PINK,
            None => Color::WHITE,
        };

        canvas.rounded(Area::around(shadow, 0.55 * area.w, 0.16 * area.w), area.w, theme::SHADOW);
        let sway = if canvas.reduces_motion() { 0.0 } else { 0.07 * wave(strides, 2.0) };
        let grown = 0.5 + 0.5 * spring(canvas.unless_reduced(ticks as f32 / 14.0));
        let squash = grown * (Vec2::ONE + vec2(0.1, -0.1) * hump(canvas.unless_reduced(hit)));
        canvas.turned(area.at(0.5, 0.9), sway, |canvas| {
            canvas.scaled(area.at(0.5, 0.9), squash, |canvas| {
                canvas.facing(art, area, tint, self.faces_left(enemy))
            });
        });
        self.draw_state(canvas, enemy, area);
    }

    /// On a stretch that runs up or down, an enemy faces the way that it will turn next.
    pub fn faces_left(&self, enemy: &Enemy) -> bool {
        let across = |ms: u32| self.ground.spot(self.battle.place_after(enemy, ms)).x;
        let mut shifts = (1..=12).map(|step| across(100 * step * step) - across(0));
        shifts.find(|shift| shift.abs() > 0.5).is_some_and(|shift| shift < 0.0)
    }

    fn draw_health(&self, canvas: &mut Canvas, enemy: &Enemy) {
        let (look, area) = (self.looks.enemy(enemy), self.place_of(enemy).1);
        let thickness = (0.13 * self.ground.cell).max(6.0);
        // A tall enemy on the top row would carry its bar out of sight.
        let highest = self.ground.area.y - 0.12 * self.ground.cell;
        let bar = Area::around(
            (area.at(0.5, look.headroom) - vec2(0.0, thickness / 2.0)).max(vec2(0.0, highest)),
            0.72 * area.w,
            thickness,
        );
        let share = enemy.health as f32 / enemy.stats.health as f32;
        let colour = match share {
            0.6.. => theme::RIGHT_GLOW,
            0.3.. => theme::SUN,
            _ => theme::WRONG_GLOW,
        };
        canvas.rounded(bar, thickness, theme::INK);
        let mut inside = bar.shrunk(1.3);
        canvas.rounded(inside.cut_left((share * inside.w).max(2.0)), thickness, colour);

        if enemy.stats.threat > 0 && enemy.stats.lives > 1 {
            canvas.picture(Art::IconCrown, Area::square(bar.at(0.0, 0.0), 2.6 * thickness));
        }
    }

    fn add_enemy(&self, canvas: &mut Canvas, enemy: &Enemy) {
        let body = Area::square(self.ground.spot(enemy.at), 0.8 * self.ground.cell);
        let description = self.describe_enemy(canvas.words(), enemy);
        let element = Element::picture(format!("enemy.{}", enemy.id), body, description);
        canvas.add(element.kind(self.looks.enemy(enemy).id.as_str()).value(enemy.health));
    }
}
