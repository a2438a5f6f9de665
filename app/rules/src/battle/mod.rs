//! Every defence game fights this battle, with a path, towers, enemies and shots. It knows nothing
//! of money or questions, and keeps its own copy of every stat, so it needs no config to go on.

mod check;
mod enemy;
mod fire;
mod map;
mod march;
mod number_shields;
mod tower;

pub use enemy::{Ability, Enemy, EnemyStats, Spawn};
pub use map::{Cell, Map, Point, Route, Terrain};
pub use tower::{Shot, Slow, Tower, TowerStats};

use crate::id::Id;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Physics {
    /// Ranges and speeds are in units, and a cell's side is this many of them.
    pub units_a_cell: u32,
    /// One step advances the battle's clock by this much.
    pub step_ms: u32,
    pub shot_ms: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Spawned { kind: Id },
    Fired { from: Cell, kind: Id },
    Hit { enemy: u32, at: Point },
    Burst { at: Point, radius: u32 },
    Killed { at: Point, kind: Id },
    Leaked { lives_lost: u32, kind: Id },
    Healing { at: Point, radius: u32 },
    Healed { at: Point },
    Split { at: Point },
    Yawned { at: Point, radius: u32 },
    Jumped { from: Point, to: Point },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Battle {
    map: Map,
    physics: Physics,
    lives: u32,
    kills: u32,
    towers: Vec<Tower>,
    /// The oldest enemy comes first.
    enemies: Vec<Enemy>,
    waiting: VecDeque<Spawn>,
    shots: Vec<Shot>,
    wave_ms: u32,
    next_id: u32,
}

impl Battle {
    pub fn new(map: Map, physics: Physics, lives: u32) -> Self {
        Self {
            map,
            physics,
            lives,
            kills: 0,
            towers: Vec::new(),
            enemies: Vec::new(),
            waiting: VecDeque::new(),
            shots: Vec::new(),
            wave_ms: 0,
            next_id: 0,
        }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn physics(&self) -> Physics {
        self.physics
    }

    pub fn lives(&self) -> u32 {
        self.lives
    }

    pub fn kills(&self) -> u32 {
        self.kills
    }

    pub fn towers(&self) -> &[Tower] {
        &self.towers
    }

    pub fn enemies(&self) -> &[Enemy] {
        &self.enemies
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// Counts the enemies that are on the field or yet to come in this wave.
    pub fn enemies_left(&self) -> usize {
        self.enemies.len() + self.waiting.len()
    }

    pub fn tower_at(&self, cell: Cell) -> Option<&Tower> {
        self.towers.iter().find(|tower| tower.cell == cell)
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.map.terrain(cell) == Some(Terrain::Grass) && self.tower_at(cell).is_none()
    }

    pub fn free_cells(&self) -> impl Iterator<Item = Cell> {
        self.map.cells().filter(|&cell| self.is_free(cell))
    }

    /// Builds a loaded tower, if the cell is free. Returns whether it was.
    pub fn build(&mut self, cell: Cell, kind: Id, stats: TowerStats) -> bool {
        let is_free = self.is_free(cell);
        if is_free {
            self.towers.push(Tower { cell, kind, level: 0, stats, asleep_ms: 0, reloading_ms: 0 });
        }
        is_free
    }

    pub fn refit(&mut self, cell: Cell, level: usize, stats: TowerStats) {
        if let Some(tower) = self.towers.iter_mut().find(|tower| tower.cell == cell) {
            tower.level = level;
            tower.stats = stats;
        }
    }

    pub fn demolish(&mut self, cell: Cell) {
        self.towers.retain(|tower| tower.cell != cell);
    }

    /// Restores a demolished tower as it was, if its cell is free.
    pub fn put_back(&mut self, tower: Tower) {
        if self.is_free(tower.cell) {
            self.towers.push(tower);
        }
    }

    /// Queues a wave's enemies and loads every tower. `spawns` must be in order of time.
    pub fn begin_wave(&mut self, spawns: impl IntoIterator<Item = Spawn>) {
        self.waiting = spawns.into_iter().collect();
        self.wave_ms = 0;
        self.towers.iter_mut().for_each(|tower| tower.reloading_ms = 0);
    }

    /// Removes the wave's enemies and shots. Lives, kills and towers stay as they are.
    pub(crate) fn cancel_wave(&mut self) {
        self.enemies.clear();
        self.shots.clear();
        self.begin_wave([]);
    }

    /// Runs one tick, which is one step, or two at double speed.
    pub fn advance(&mut self, is_fast: bool) -> Vec<Event> {
        let mut events = Vec::new();
        let steps = if is_fast { 2 } else { 1 };
        for _ in 0..steps {
            if self.lives > 0 {
                self.step(&mut events);
            }
        }
        events
    }

    fn step(&mut self, events: &mut Vec<Event>) {
        self.spawn(events);
        self.march(events);
        self.leak(events);
        if self.lives > 0 {
            self.land_shots(events);
            self.fire(events);
        }
        if self.enemies_left() == 0 {
            self.shots.clear();
            self.towers.iter_mut().for_each(|tower| tower.asleep_ms = 0);
        }
        self.wave_ms += self.physics.step_ms;
    }

    /// Converts a length from units to the scale of a `Point`.
    fn length(&self, units: u32) -> u32 {
        (u64::from(units) * Point::CELL as u64 / u64::from(self.physics.units_a_cell)) as u32
    }

    /// Returns whether two points are at most this many units apart.
    pub fn is_within(&self, a: Point, b: Point, units: u32) -> bool {
        a.distance_squared(b) <= u64::from(self.length(units)).pow(2)
    }
}
