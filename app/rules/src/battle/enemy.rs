//! These types describe enemies and their abilities.

use super::map::{Point, Route};
use super::tower::Slow;
use crate::check::{TOO_LARGE, are_factors, are_times};
use crate::id::Id;
use serde::{Deserialize, Serialize};

pub(super) const MOST_HASTE: u32 = 400;
/// A yawn can be seen for this long.
const YAWN_MS: u32 = 900;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct EnemyStats {
    pub health: u32,
    /// The speed is in units a second.
    pub speed: u32,
    pub armour_percent: u32,
    /// The player loses this many lives when the enemy reaches the base.
    pub lives: u32,
    /// A tower that hunts shoots the greatest threat first.
    pub threat: u32,
    pub ability: Ability,
}

/// An ability's timers start when the enemy spawns, and ignore slows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ability {
    Nothing,
    Flies,
    Heals {
        every_ms: u32,
        health: u32,
        radius: u32,
    },
    Shields {
        open_ms: u32,
        closed_ms: u32,
    },
    /// Each fragment stands `spacing` behind the one before.
    Splits {
        fragments: u32,
        health_percent: u32,
        spacing: u32,
    },
    Jumps {
        every_ms: u32,
        cells: u32,
        stops_short_by_cells: u32,
    },
    /// It loses its armour once its health is down to this share.
    Sheds {
        health_percent: u32,
    },
    /// Others within the radius walk this much faster.
    Rallies {
        radius: u32,
        percent: u32,
    },
    /// It and others within the radius take this much less damage, for part of the time.
    Shelters {
        open_ms: u32,
        closed_ms: u32,
        radius: u32,
        percent: u32,
    },
    /// It goes this much faster in bursts, and is never slowed.
    Sprints {
        walk_ms: u32,
        sprint_ms: u32,
        percent: u32,
    },
    /// Towers within the radius sleep for `ms`.
    Lulls {
        every_ms: u32,
        radius: u32,
        ms: u32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spawn {
    /// The enemy appears this long after the wave starts.
    pub at_ms: u32,
    pub kind: Id,
    pub stats: EnemyStats,
    /// This scales the speed. It is a separate factor so that nothing is rounded.
    pub pace_percent: u32,
    #[serde(default)]
    pub lane: u8,
    #[serde(default)]
    pub has_number_shield: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Enemy {
    pub id: u32,
    pub kind: Id,
    pub stats: EnemyStats,
    pub is_fragment: bool,
    pub health: u32,
    pub at: Point,
    pub age_ms: u32,
    /// This is the slow in effect, whose `ms` is the time that it has left.
    pub slow: Option<Slow>,
    /// No tower can hurt it until the child has broken its shield.
    #[serde(default)]
    pub has_number_shield: bool,
    /// This and `shelter_percent` are what other enemies did for it in the last step.
    #[serde(default)]
    pub haste_percent: u32,
    #[serde(default)]
    pub shelter_percent: u32,
    #[serde(default)]
    pub(super) lane: u8,
    pub(super) pace_percent: u32,
    /// `gone` is the distance covered and `route` the whole distance, as a `Point` measures them.
    pub(super) gone: u32,
    pub(super) route: u32,
}

impl Spawn {
    /// Makes an enemy that takes the main path at its own speed.
    pub fn new(at_ms: u32, kind: Id, stats: EnemyStats) -> Self {
        Self { at_ms, kind, stats, pace_percent: 100, lane: 0, has_number_shield: false }
    }
}

impl Default for EnemyStats {
    fn default() -> Self {
        Self {
            health: 0,
            speed: 0,
            armour_percent: 0,
            lives: 1,
            threat: 0,
            ability: Ability::Nothing,
        }
    }
}

impl EnemyStats {
    pub fn check(&self) -> Result<(), &'static str> {
        match self.ability {
            _ if self.health == 0 => Err("it has no health"),
            _ if self.speed == 0 => Err("it has no speed"),
            _ if self.armour_percent >= 100 => Err("its armour stops everything"),
            Ability::Heals { every_ms: 0, .. }
            | Ability::Jumps { every_ms: 0, .. }
            | Ability::Lulls { every_ms: 0, .. }
            | Ability::Shelters { closed_ms: 0, .. }
            | Ability::Sprints { walk_ms: 0, .. } => Err("its ability has no interval"),
            Ability::Shields { open_ms: 0, .. } => Err("its shield never opens"),
            _ if !are_factors(&[self.speed, self.lives]) || !self.ability.is_in_range() => {
                Err(TOO_LARGE)
            }
            _ => Ok(()),
        }
    }
}

impl Ability {
    fn is_in_range(self) -> bool {
        match self {
            Self::Nothing | Self::Flies => true,
            Self::Heals { health, radius, .. } => are_factors(&[health, radius]),
            Self::Shields { open_ms, closed_ms } => are_times(&[open_ms, closed_ms]),
            Self::Splits { fragments, spacing, .. } => fragments <= 10 && spacing <= 100,
            Self::Jumps { cells, stops_short_by_cells, .. } => {
                cells.max(stops_short_by_cells) <= 100
            }
            Self::Sheds { health_percent } => health_percent <= 100,
            Self::Rallies { radius, percent } => are_factors(&[radius]) && percent <= MOST_HASTE,
            Self::Shelters { open_ms, closed_ms, radius, percent } => {
                are_times(&[open_ms, closed_ms]) && are_factors(&[radius]) && percent < 100
            }
            Self::Sprints { walk_ms, sprint_ms, percent } => {
                are_times(&[walk_ms, sprint_ms]) && percent <= MOST_HASTE
            }
            Self::Lulls { every_ms, radius, ms } => are_factors(&[radius]) && ms < every_ms,
        }
    }
}

impl Enemy {
    pub fn flies(&self) -> bool {
        self.stats.ability == Ability::Flies
    }

    pub fn is_shielded(&self) -> bool {
        matches!(self.stats.ability, Ability::Shields { open_ms, closed_ms }
            if self.age_ms % (open_ms + closed_ms) >= open_ms)
    }

    /// Returns whether its ability is at work just now, in a way that can be seen.
    pub fn is_acting(&self) -> bool {
        let is_in_second_part = |first: u32, second: u32| self.age_ms % (first + second) >= first;
        match self.stats.ability {
            Ability::Shields { .. } => self.is_shielded(),
            Ability::Sheds { .. } => self.stats.armour_percent == 0,
            Ability::Rallies { .. } => is_in_second_part(300, 300),
            Ability::Shelters { open_ms, closed_ms, .. } => is_in_second_part(closed_ms, open_ms),
            Ability::Sprints { walk_ms, sprint_ms, .. } => is_in_second_part(walk_ms, sprint_ms),
            Ability::Lulls { every_ms, .. } => {
                self.age_ms >= every_ms && self.age_ms % every_ms < YAWN_MS
            }
            _ => false,
        }
    }

    pub fn way(&self) -> Route {
        if self.flies() { Route::Flight } else { Route::Lane(self.lane) }
    }

    pub(crate) fn percent_travelled(&self) -> u32 {
        (100 * u64::from(self.gone) / u64::from(self.route.max(1))) as u32
    }

    pub(super) fn can_be_hurt(&self) -> bool {
        !self.has_number_shield && !self.is_shielded()
    }

    /// Returns whether it is two cells in, which is too far for its wave to be taken back.
    pub(crate) fn is_far_in(&self) -> bool {
        self.gone >= 2 * Point::CELL as u32
    }

    /// Returns whether it has left the first third of its route behind.
    #[cfg(feature = "bots")]
    pub(crate) fn is_well_on_its_way(&self) -> bool {
        2 * self.gone > self.route_left()
    }

    pub(super) fn route_left(&self) -> u32 {
        self.route.saturating_sub(self.gone)
    }
}
