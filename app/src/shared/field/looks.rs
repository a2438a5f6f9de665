//! How a game's towers and enemies look and sound, as its file in `assets/looks` says.

use bevy::prelude::*;
use molehill_content::sound::Sound;
use molehill_rules::battle::Enemy;
use molehill_rules::id::Id;
use molehill_ui::{Area, Art, Block, Canvas, Msg};
use serde::Deserialize;

/// A tower's head leans at most this many radians, so that it stays upright.
const MOST_TILT: f32 = 0.42;
/// An enemy's feet are this far down its picture.
const FEET: f32 = 112.0 / 120.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Looks {
    towers: Vec<TowerLook>,
    enemies: Vec<EnemyLook>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TowerLook {
    pub id: Id,
    pub name: Msg,
    /// This advice shows when the tower is picked in the shop.
    pub tip: Option<Msg>,
    pub levels: Vec<LevelLook>,
    /// A tower with no shot does not turn.
    pub shot: Option<ShotLook>,
}

#[derive(Deserialize, Clone, Copy)]
#[serde(deny_unknown_fields)]
pub struct LevelLook {
    pub stand: Art,
    pub head: Art,
}

#[derive(Deserialize, Clone, Copy)]
#[serde(deny_unknown_fields)]
pub struct ShotLook {
    pub art: Art,
    pub sound: Sound,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyLook {
    pub id: Id,
    pub name: Msg,
    /// This advice shows when the first of its kind appears.
    pub tip: Option<Msg>,
    pub walk: [Art; 2],
    pub flinch: Option<Art>,
    /// This shows while its ability is at work.
    pub act: Option<Art>,
    /// This is a boss that has lost.
    pub beaten: Option<Art>,
    /// The width is measured in cells.
    pub width: f32,
    /// This share of its picture is empty above its head.
    pub headroom: f32,
    /// This is the id of the look of the pieces that it splits into.
    pub fragment: Option<Id>,
}

impl Looks {
    pub fn parse(file: &str, text: &str) -> Self {
        ron::from_str(text).unwrap_or_else(|error| panic!("assets/looks/{file}:{error}"))
    }

    /// A saved game may have a kind that has since been retired. It looks like the first.
    pub fn tower(&self, id: &str) -> &TowerLook {
        self.towers.iter().find(|look| look.id == id).unwrap_or(&self.towers[0])
    }

    pub fn enemy_kind(&self, id: &str) -> &EnemyLook {
        self.enemies.iter().find(|look| look.id == id).unwrap_or(&self.enemies[0])
    }

    pub fn enemy(&self, enemy: &Enemy) -> &EnemyLook {
        let whole = self.enemy_kind(enemy.kind.as_str());
        match whole.fragment {
            Some(fragment) if enemy.is_fragment => self.enemy_kind(fragment.as_str()),
            _ => whole,
        }
    }

    /// Checks that each of these towers, with all its levels, and each enemy has exactly one look.
    #[cfg(test)]
    pub fn assert_covers(&self, towers: &[molehill_rules::defence::TowerKind], enemies: &[Id]) {
        for kind in towers {
            let id = kind.id;
            let looks = self.towers.iter().filter(|look| look.id == id);
            let levels: Vec<usize> = looks.map(|look| look.levels.len()).collect();
            assert_eq!(levels, [kind.levels.len()], "tower `{id}` needs one look, with each level");
        }
        let fragments = self.enemies.iter().filter_map(|look| look.fragment);
        for id in enemies.iter().copied().chain(fragments) {
            let looks = self.enemies.iter().filter(|look| look.id == id);
            assert_eq!(looks.count(), 1, "enemy `{id}` needs one look");
        }
    }
}

impl TowerLook {
    /// Draws it at rest, as in a shop.
    pub fn draw(&self, canvas: &mut Canvas, level: usize, room: Area) {
        let area = room.fitted(vec2(1.0, 1.1));
        let cell = Area::new(area.x, area.bottom() - area.w, area.w, area.w);
        self.draw_stand(canvas, level, cell);
        self.draw_head(canvas, level, cell, Vec2::X, 0.0);
    }

    fn at_level(&self, level: usize) -> LevelLook {
        self.levels[level.min(self.levels.len() - 1)]
    }

    pub fn draw_stand(&self, canvas: &mut Canvas, level: usize, cell: Area) {
        canvas.picture(self.at_level(level).stand, cell);
    }

    /// Makes a picture that is this wide, and as high as the row that it stands in.
    pub fn block(&self, level: usize, width: f32) -> Block<'_> {
        Block::custom(0.0, move |canvas, area| self.draw(canvas, level, area)).width(width)
    }

    /// `aim` is a direction on the screen, and `recoil` is from 0 to 1.
    pub fn draw_head(&self, canvas: &mut Canvas, level: usize, cell: Area, aim: Vec2, recoil: f32) {
        let head = self.at_level(level).head;
        let area = cell.moved(0.0, -0.16 * cell.h);
        let aim = if self.shot.is_some() { aim } else { Vec2::X };
        let side = if aim.x < 0.0 { -1.0 } else { 1.0 };
        let tilt = aim.y.atan2(aim.x.abs()).clamp(-MOST_TILT, MOST_TILT);
        canvas.turned(area.at(0.5, 0.6), side * tilt, |canvas| {
            let kicked = area.moved(-0.12 * side * recoil * cell.w, 0.0);
            canvas.facing(head, kicked, Color::WHITE, side < 0.0);
        });
    }
}

impl EnemyLook {
    /// Returns the area of its picture when its feet are at this point.
    pub fn area(&self, feet: Vec2, cell: f32) -> Area {
        let size = vec2(1.0, 1.2) * self.width * cell;
        Area::new(feet.x - size.x / 2.0, feet.y - FEET * size.y, size.x, size.y)
    }
}
