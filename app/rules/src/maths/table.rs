//! The game's figures, as `assets/balance/maths.ron` gives them.

use crate::battle::{EnemyStats, Map, Physics, Spawn};
use crate::defence::{TableFault, TowerKind, check_towers, in_entry, require};
use crate::percent_of;
use crate::tick::TICK_MS;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Table {
    pub physics: Physics,
    pub base_health: u32,
    pub coins_a_wave: u32,
    pub towers: Vec<TowerKind>,
    pub waves: Vec<Wave>,
    pub levels: Vec<Level>,
    pub endless: Level,
    /// What each endless wave adds to the one before, once `waves` have run out.
    pub endless_growth: Growth,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    /// For each problem before it that is solved at the first try.
    pub coins_an_answer: u32,
    pub zombies: u32,
    pub health: u32,
    pub speed: u32,
    pub gap_ms: u32,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub coins: u32,
    pub health_percent: u32,
    pub map: Map,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Growth {
    pub zombies: u32,
    pub health_percent: u32,
}

/// What is played. Each opens when the one before it is won.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Course {
    /// From 0.
    Level(usize),
    Endless,
}

impl Default for Course {
    fn default() -> Self {
        Self::Level(0)
    }
}

impl Table {
    pub fn courses(&self) -> impl Iterator<Item = Course> + use<> {
        (0..self.levels.len()).map(Course::Level).chain([Course::Endless])
    }

    pub fn course_after(&self, course: Course) -> Option<Course> {
        self.courses().find(|&later| later > course)
    }

    pub fn level(&self, course: Course) -> &Level {
        match course {
            Course::Level(index) => self.levels.get(index).unwrap_or(&self.endless),
            Course::Endless => &self.endless,
        }
    }

    /// `round` is from 0.
    pub fn wave(&self, round: usize) -> Wave {
        let last = self.waves.len() - 1;
        let Growth { zombies, health_percent } = self.endless_growth;
        (last..round).fold(self.waves[round.min(last)], |wave, _| Wave {
            zombies: wave.zombies + zombies,
            health: percent_of(wave.health, 100 + health_percent),
            ..wave
        })
    }

    pub(super) fn spawns(&self, course: Course, round: usize) -> impl Iterator<Item = Spawn> {
        let Wave { zombies, health, speed, gap_ms, .. } = self.wave(round);
        let health = percent_of(health, self.level(course).health_percent).max(1);
        let stats = EnemyStats { health, speed, ..EnemyStats::default() };
        (0..zombies).map(move |index| Spawn {
            at_ms: index * gap_ms,
            kind: 0,
            stats,
            pace_percent: 100,
        })
    }

    pub fn check(&self) -> Result<(), TableFault> {
        require(self.physics.step_ms == TICK_MS, "physics", "a step must be one tick")?;
        require(self.physics.units_a_cell > 0, "physics", "a cell has no size")?;
        require(self.base_health > 0, "base_health", "the base starts fallen")?;
        check_towers(&self.towers)?;
        require(!self.waves.is_empty(), "waves", "there are none")?;
        for (number, &Wave { zombies, health, speed, .. }) in (1..).zip(&self.waves) {
            let entry = format!("wave {number}");
            require(zombies > 0, &entry, "it has no zombies")?;
            in_entry(entry, EnemyStats { health, speed, ..EnemyStats::default() }.check())?;
        }
        require(!self.levels.is_empty(), "levels", "there are none")?;
        let numbered =
            (1..).zip(&self.levels).map(|(number, level)| (format!("level {number}"), level));
        for (entry, level) in numbered.chain([("endless".into(), &self.endless)]) {
            require(level.health_percent > 0, &entry, "its zombies have no health")?;
            in_entry(entry, level.map.check())?;
        }
        Ok(())
    }
}
