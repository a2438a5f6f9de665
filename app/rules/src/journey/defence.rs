//! A defence: problems earn the coins for towers, and number shields are broken in the wave.

use super::config::{MOST_WAVES, Pay};
use super::{Fit, JourneyConfig, Level, Newcomer, Prize, Shield, ShieldKind, Throw, Twist, waves};
use crate::battle::{self, Ability, Battle, Cell, Enemy, Spawn};
use crate::check::{Fault, TOO_LARGE, are_counts, are_factors, in_entry, require};
use crate::defence::{BuildError, TowerKind, check_towers, level_of, next_level};
use crate::dig::{self, Dig, Plan};
use crate::id::Id;
use crate::learning::{Answer, Learner};
use crate::random::{Random, Stream};
use crate::tick::TICK_MS;
use serde::{Deserialize, Serialize};

const PROBLEMS_AT_FIRST: u32 = 3;
const PROBLEMS_A_WAVE: u32 = 2;
/// A shield is shown once its carrier has come this far along its route.
const NEAR_PERCENT: u32 = 25;
/// The battle creeps on by one step in this many while a shield is shown, and soon stands still,
/// so that thinking costs nothing.
const TICKS_A_SLOW_STEP: u32 = 8;
const CREEPING_MS: u32 = 3000;
/// The carrier rushes on by these shares of its route, after a first miss and after each later one.
/// One slip costs little, and guessing through the tools costs a lot.
const LURCH_PERCENTS: [u32; 2] = [12, 45];
/// A boss rushes less far, since it can end the game by itself.
const BOSS_LURCH_PERCENTS: [u32; 2] = [8, 20];
/// A shield that breaks with no miss, or with one, takes these shares of its carrier's health.
const BLOW_PERCENTS: [u32; 2] = [100, 85];
const BOSS_BLOW_PERCENTS: [u32; 2] = [50, 45];
const ENTRANCE_MS: u32 = 3200;
const WAVE_DONE_MS: u32 = 1800;
/// With help, enemies have this much of their health.
const HELPED_PERCENT: u32 = 60;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Problems,
    Build,
    /// The boss is making its entrance.
    Entrance {
        shown_ms: u32,
    },
    Wave,
    WaveDone {
        shown_ms: u32,
    },
    Won,
    Lost,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Question(dig::Command),
    /// Leaves the scene that introduces a newcomer.
    Go,
    Build {
        kind: usize,
        cell: Cell,
    },
    Upgrade(Cell),
    /// Takes a tower back between waves, for all that it cost.
    TakeBack(Cell),
    StartWave,
    UndoWave,
    Throw(u16),
    SetFast(bool),
    SetPaused(bool),
}

#[derive(Debug, Clone, PartialEq)]
pub enum Event {
    Question(dig::Event),
    Paid,
    ProblemsDone,
    Built(Cell),
    Upgraded(Cell),
    TakenBack(Cell),
    Refused(BuildError),
    BossEnters,
    WaveBegan,
    WaveUndone,
    ShieldShown,
    Thrown(Throw, Option<Answer>),
    ShieldBroken,
    Battle(battle::Event),
    WaveDone,
}

/// This is what has happened so far, for the stars and for advice after a loss.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub shields: u32,
    /// These broke with no miss.
    pub clean_shields: u32,
    pub lost_to_carriers: u32,
    pub lost_to_flyers: u32,
    /// The latest wave began with these coins in the purse.
    pub unspent: u32,
}

/// It keeps its own copy of every figure, so that it can go on after the content has changed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Defence {
    towers: Vec<TowerKind>,
    waves: Vec<Vec<Spawn>>,
    pay: Pay,
    full_lives: u32,
    carrier: Id,
    boss: Option<Id>,
    twist: Option<Twist>,
    is_helped: bool,
    /// These are still to be introduced.
    newcomers: Vec<Newcomer>,
    random: Random,
    dig: Dig,
    battle: Battle,
    phase: Phase,
    /// This is the index of the wave that is coming or being fought.
    wave: usize,
    coins: u32,
    shield: Option<Shield>,
    tally: Tally,
    is_fast: bool,
    is_paused: bool,
}

/// This is what the child brings to a defence.
pub struct Kit<'a> {
    pub prizes: &'a [Prize],
    pub newcomers: Vec<Newcomer>,
    pub is_helped: bool,
}

impl Defence {
    pub fn new(
        config: &JourneyConfig,
        level: &Level,
        kit: Kit,
        seed: u64,
        learner: &Learner,
    ) -> Self {
        let tower = |id: &Id| {
            let mut kind = config.towers.iter().find(|kind| kind.id == *id)?.clone();
            if !kit.prizes.contains(&Prize::Upgrade(*id)) {
                kind.levels.truncate(1);
            }
            Some(kind)
        };
        Self {
            towers: level.towers.iter().filter_map(tower).collect(),
            waves: waves::spawns(config, level, if kit.is_helped { HELPED_PERCENT } else { 100 }),
            pay: config.pay,
            full_lives: config.lives,
            carrier: config.carrier,
            boss: level.boss,
            twist: level.twist,
            is_helped: kit.is_helped,
            newcomers: kit.newcomers,
            random: Stream::Shields.seeded(seed),
            dig: Dig::new(Plan::Adaptive, seed, learner),
            battle: Battle::new(level.map.clone(), config.physics, config.lives),
            phase: Phase::Problems,
            wave: 0,
            coins: level.coins,
            shield: None,
            tally: Tally::default(),
            is_fast: false,
            is_paused: false,
        }
    }

    pub fn towers(&self) -> &[TowerKind] {
        &self.towers
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    pub fn dig(&self) -> &Dig {
        &self.dig
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn coins(&self) -> u32 {
        self.coins
    }

    pub fn full_lives(&self) -> u32 {
        self.full_lives
    }

    pub fn boss(&self) -> Option<Id> {
        self.boss
    }

    pub fn twist(&self) -> Option<Twist> {
        self.twist
    }

    pub fn is_helped(&self) -> bool {
        self.is_helped
    }

    pub fn shield(&self) -> Option<&Shield> {
        self.shield.as_ref()
    }

    pub fn tally(&self) -> Tally {
        self.tally
    }

    pub fn is_fast(&self) -> bool {
        self.is_fast
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Returns the number of the wave, counted from 1, and how many there are.
    pub fn wave(&self) -> [u32; 2] {
        [self.wave as u32 + 1, self.waves.len() as u32]
    }

    /// Returns the enemies of the wave that is coming or being fought.
    pub fn spawns(&self) -> &[Spawn] {
        &self.waves[self.wave]
    }

    pub fn has_flyers(&self) -> bool {
        self.spawns().iter().any(|spawn| spawn.stats.ability == Ability::Flies)
    }

    /// Returns how many of this wave's problems are behind the child, and how many it has.
    pub fn problems(&self) -> [u32; 2] {
        let count = if self.wave == 0 { PROBLEMS_AT_FIRST } else { PROBLEMS_A_WAVE };
        [(self.dig.finished() + count).saturating_sub(self.problems_by_now()), count]
    }

    /// Returns the tower or enemy that is being introduced, before the towers are built.
    pub fn newcomer(&self) -> Option<Newcomer> {
        let is_due = |newcomer: &&Newcomer| match **newcomer {
            Newcomer::Tower(_) => true,
            Newcomer::Enemy(id) => self.spawns().iter().any(|spawn| spawn.kind == id),
        };
        self.newcomers.iter().find(is_due).copied().filter(|_| self.phase == Phase::Build)
    }

    /// Returns the kind of shield that an enemy carries. The kinds come in turn.
    pub fn shield_kind(&self, enemy: &Enemy) -> ShieldKind {
        let carriers = self.battle.enemies().iter().filter(|other| other.has_number_shield);
        let ahead = carriers.take_while(|other| other.id != enemy.id).count();
        ShieldKind::ALL[(self.tally.shields as usize + ahead) % ShieldKind::ALL.len()]
    }

    /// A wave can be taken back until an enemy is hurt or two cells in.
    pub fn can_undo_wave(&self) -> bool {
        let is_fresh = |enemy: &Enemy| enemy.health == enemy.stats.health && !enemy.is_far_in();
        self.phase == Phase::Wave
            && self.shield.is_none()
            && self.battle.enemies_left() == self.spawns().len()
            && self.battle.enemies().iter().all(is_fresh)
    }

    /// A command that does not fit the moment changes nothing.
    pub fn apply(&mut self, command: Command) -> Vec<Event> {
        let is_building = self.phase == Phase::Build && self.newcomer().is_none();
        let can_buy = is_building || (self.phase == Phase::Wave && self.shield.is_none());
        let event = match command {
            Command::SetPaused(is_paused) => {
                self.is_paused = is_paused && !matches!(self.phase, Phase::Problems | Phase::Build);
                None
            }
            _ if self.is_paused => None,
            Command::Question(command) if self.phase == Phase::Problems => {
                return self.answer(command);
            }
            Command::Go => {
                let met = self.newcomer();
                self.newcomers.retain(|&newcomer| Some(newcomer) != met);
                None
            }
            Command::Build { kind, cell } if can_buy => self.build(kind, cell),
            Command::Upgrade(cell) if can_buy => self.upgrade(cell),
            Command::TakeBack(cell) if is_building => self.take_back(cell),
            Command::StartWave if is_building => Some(self.start_wave()),
            Command::UndoWave if self.can_undo_wave() => {
                self.battle.cancel_wave();
                self.phase = Phase::Build;
                Some(Event::WaveUndone)
            }
            Command::Throw(size) => {
                let thrown = self.shield.as_mut().and_then(|shield| shield.throw_tool(size));
                thrown.map(|(throw, answer)| Event::Thrown(throw, answer))
            }
            Command::SetFast(is_fast) => {
                self.is_fast = is_fast;
                None
            }
            _ => None,
        };
        event.into_iter().collect()
    }

    pub fn tick(&mut self, learner: &Learner) -> Vec<Event> {
        match self.phase {
            _ if self.is_paused => {}
            Phase::Problems => {
                let event = self.dig.pass_time(TICK_MS, learner).map(Event::Question);
                let is_done = self.dig.finished() >= self.problems_by_now();
                if is_done {
                    self.phase = Phase::Build;
                }
                return event.into_iter().chain(is_done.then_some(Event::ProblemsDone)).collect();
            }
            Phase::Entrance { shown_ms: ENTRANCE_MS.. } => {
                self.phase = Phase::Wave;
                return vec![Event::WaveBegan];
            }
            Phase::Entrance { shown_ms } => {
                self.phase = Phase::Entrance { shown_ms: shown_ms + TICK_MS }
            }
            Phase::Wave if self.shield.is_some() => return self.tick_shield(),
            Phase::Wave => return self.fight(learner),
            Phase::WaveDone { shown_ms: WAVE_DONE_MS.. } if self.wave + 1 == self.waves.len() => {
                self.phase = Phase::Won
            }
            Phase::WaveDone { shown_ms: WAVE_DONE_MS.. } => {
                (self.wave, self.phase) = (self.wave + 1, Phase::Problems)
            }
            Phase::WaveDone { shown_ms } => {
                self.phase = Phase::WaveDone { shown_ms: shown_ms + TICK_MS }
            }
            Phase::Build | Phase::Won | Phase::Lost => {}
        }
        Vec::new()
    }

    /// Checks that a defence that was read from a save can be played on.
    pub(super) fn check(&self) -> Result<(), Fault> {
        let Tally { shields, clean_shields, lost_to_carriers, lost_to_flyers, .. } = self.tally;
        let Pay { first_try, later_try, shield } = self.pay;
        let is_in_range = self.wave < self.waves.len()
            && self.waves.len() <= MOST_WAVES
            && clean_shields <= shields
            && are_counts(&[self.coins, shields, lost_to_carriers, lost_to_flyers])
            && are_factors(&[first_try, later_try, shield, self.full_lives]);
        require(is_in_range, "defence", TOO_LARGE)?;
        let is_over = matches!(self.phase, Phase::Won | Phase::Lost) || self.battle.lives() == 0;
        require(!is_over, "defence", "it is over")?;
        check_towers(&self.towers)?;
        for spawn in self.waves.iter().flatten() {
            in_entry("enemy", spawn.check())?;
        }
        self.battle.check(|id, level| level_of(&self.towers, id, level).is_some(), |_| true)?;
        self.shield.iter().try_for_each(Shield::check)?;
        require(self.shield.is_none() || self.phase == Phase::Wave, "shield", "no wave is on")?;
        self.dig.check()
    }

    fn problems_by_now(&self) -> u32 {
        PROBLEMS_AT_FIRST + PROBLEMS_A_WAVE * self.wave as u32
    }

    fn answer(&mut self, command: dig::Command) -> Vec<Event> {
        let is_asked = self.dig.stage() == dig::Stage::Try;
        let Some(event) = self.dig.apply(command) else { return Vec::new() };
        let coins = match &event {
            dig::Event::Answered { is_right: true, first_try: Some(_) } => self.pay.first_try,
            dig::Event::Answered { is_right: true, .. } if is_asked => self.pay.later_try,
            _ => return vec![Event::Question(event)],
        };
        self.coins += coins;
        vec![Event::Question(event), Event::Paid]
    }

    fn build(&mut self, kind: usize, cell: Cell) -> Option<Event> {
        let TowerKind { id, levels } = self.towers.get(kind)?;
        let built = levels[0].build(&mut self.battle, *id, cell, &mut self.coins);
        Some(built.map_or_else(Event::Refused, |()| Event::Built(cell)))
    }

    fn upgrade(&mut self, cell: Cell) -> Option<Event> {
        let tower = self.battle.tower_at(cell)?;
        let (next, level) = (next_level(&self.towers, tower)?, tower.level + 1);
        let Some(change) = self.coins.checked_sub(next.cost) else {
            return Some(Event::Refused(BuildError::TooDear));
        };
        self.coins = change;
        self.battle.refit(cell, level, next.stats);
        Some(Event::Upgraded(cell))
    }

    fn take_back(&mut self, cell: Cell) -> Option<Event> {
        self.coins += self.refund(cell)?;
        self.battle.demolish(cell);
        Some(Event::TakenBack(cell))
    }

    /// Returns all that the tower on this cell has cost.
    pub fn refund(&self, cell: Cell) -> Option<u32> {
        let tower = self.battle.tower_at(cell)?;
        (0..=tower.level).map(|it| Some(level_of(&self.towers, tower.kind, it)?.cost)).sum()
    }

    fn start_wave(&mut self) -> Event {
        self.tally.unspent = self.coins;
        self.battle.begin_wave(self.waves[self.wave].iter().copied());
        if self.boss.is_some() {
            self.phase = Phase::Entrance { shown_ms: 0 };
            return Event::BossEnters;
        }
        self.phase = Phase::Wave;
        Event::WaveBegan
    }

    fn fight(&mut self, learner: &Learner) -> Vec<Event> {
        let mut events = self.advance(self.is_fast);
        // Shields are shown in the order in which their carriers came.
        let mut carriers = self.battle.enemies().iter().filter(|enemy| enemy.has_number_shield);
        let first = carriers.clone().next().map(|enemy| (enemy.id, self.shield_kind(enemy)));
        if self.battle.lives() == 0 {
            self.phase = Phase::Lost;
        } else if self.battle.enemies_left() == 0 {
            self.phase = Phase::WaveDone { shown_ms: 0 };
            events.push(Event::WaveDone);
        } else if let Some((carrier, kind)) = first
            && carriers.any(|enemy| enemy.percent_travelled() >= NEAR_PERCENT)
        {
            self.shield = Some(Shield::new(carrier, kind, learner, &mut self.random));
            events.push(Event::ShieldShown);
        }
        events
    }

    fn advance(&mut self, is_fast: bool) -> Vec<Event> {
        let events = self.battle.advance(is_fast);
        for event in &events {
            let &battle::Event::Leaked { lives_lost, kind } = event else { continue };
            let flies = |it: &Spawn| it.kind == kind && it.stats.ability == Ability::Flies;
            if self.spawns().iter().any(flies) {
                self.tally.lost_to_flyers += lives_lost;
            } else if kind == self.carrier {
                self.tally.lost_to_carriers += lives_lost;
            }
        }
        events.into_iter().map(Event::Battle).collect()
    }

    fn tick_shield(&mut self) -> Vec<Event> {
        let Some(shield) = &mut self.shield else { return Vec::new() };
        let ended = shield.pass_time(TICK_MS);
        let (carrier, misses) = (shield.carrier, shield.misses() as usize);
        let creeps = shield.throw().is_none()
            && shield.open_ms() < CREEPING_MS
            && shield.open_ms().is_multiple_of(TICKS_A_SLOW_STEP * TICK_MS);
        match ended {
            Some(Throw { fit: Fit::Exact, .. }) => self.break_shield(carrier, misses),
            Some(Throw { is_miss: true, .. }) => {
                let percents =
                    if self.is_boss(carrier) { BOSS_LURCH_PERCENTS } else { LURCH_PERCENTS };
                let percent = percents[usize::from(misses > 1)];
                Vec::from_iter(self.battle.lurch(carrier, percent).map(Event::Battle))
            }
            // No life is ever lost behind a shield.
            None if creeps && !self.battle.is_base_in_danger() => self.advance(false),
            _ => Vec::new(),
        }
    }

    fn is_boss(&self, id: u32) -> bool {
        self.battle.enemies().iter().any(|enemy| enemy.id == id && Some(enemy.kind) == self.boss)
    }

    fn break_shield(&mut self, carrier: u32, misses: usize) -> Vec<Event> {
        self.shield = None;
        self.tally.shields += 1;
        let mut events = vec![Event::ShieldBroken];
        let percents = if self.is_boss(carrier) { BOSS_BLOW_PERCENTS } else { BLOW_PERCENTS };
        let blow_percent = percents.get(misses).copied().unwrap_or(0);
        if misses == 0 {
            self.tally.clean_shields += 1;
            self.coins += self.pay.shield;
            events.push(Event::Paid);
        }
        events
            .extend(self.battle.break_shield(carrier, blow_percent).into_iter().map(Event::Battle));
        events
    }
}
