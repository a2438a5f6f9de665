//! The towers that a game sells.

use super::{TableFault, in_entry, require};
use crate::battle::{Battle, Cell, Tower, TowerStats};
use serde::Deserialize;

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TowerKind {
    pub name: String,
    pub levels: Vec<TowerLevel>,
}

#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TowerLevel {
    /// Of the step from the level before.
    pub cost: u32,
    pub stats: TowerStats,
}

/// Why something cannot be bought.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Refusal {
    TooDear,
    NoRoom,
}

impl TowerKind {
    pub fn price(&self) -> u32 {
        self.levels[0].cost
    }
}

impl TowerLevel {
    /// Builds a tower of this level, and takes its cost from the purse.
    pub(crate) fn build(
        self,
        battle: &mut Battle,
        kind: usize,
        cell: Cell,
        purse: &mut u32,
    ) -> Result<(), Refusal> {
        let change = purse.checked_sub(self.cost).ok_or(Refusal::TooDear)?;
        if !battle.build(cell, kind, self.stats) {
            return Err(Refusal::NoRoom);
        }
        *purse = change;
        Ok(())
    }
}

/// What an upgrade would make of a tower, unless it is at its highest level.
pub fn next_level(kinds: &[TowerKind], tower: &Tower) -> Option<TowerLevel> {
    kinds.get(tower.kind)?.levels.get(tower.level + 1).copied()
}

pub(crate) fn check_towers(kinds: &[TowerKind]) -> Result<(), TableFault> {
    require(!kinds.is_empty(), "towers", "there are none")?;
    for (index, TowerKind { name, levels }) in kinds.iter().enumerate() {
        let entry = format!("tower `{name}`");
        require(kinds[..index].iter().all(|other| other.name != *name), &entry, "it stands twice")?;
        require(!levels.is_empty(), &entry, "it has no levels")?;
        for (number, level) in (1..).zip(levels) {
            let entry = format!("{entry}, level {number}");
            require(level.cost > 0, &entry, "it is free")?;
            in_entry(entry, level.stats.check())?;
        }
    }
    Ok(())
}
