//! A game is one level: problems, building and a wave, round after round.

use super::config::{Course, MathsConfig};
use super::ranges::Grade;
use super::sheet::{ProblemVerdict, Sheet};
use crate::battle::{self, Battle, Cell, Enemy};
use crate::check::{Fault, TOO_LARGE, are_counts, require};
use crate::defence::{BuildError, level_of, next_level};
use crate::learning::Learner;
use crate::problem::Problem;
use crate::random::Stream;
use crate::tick::TICK_MS;
use serde::{Deserialize, Serialize};

const WAVE_DONE_MS: u32 = 2000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Problems,
    Build,
    Wave,
    WaveDone { left_ms: u32 },
    Won,
    Lost,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    /// The command names the problem that the child saw, so a late tap never answers the next.
    Answer {
        problem: Problem,
        choice: usize,
    },
    Build {
        /// This is an index into the config's towers.
        kind: usize,
        cell: Cell,
    },
    Upgrade(Cell),
    /// Takes back the latest purchase or, in the first moments of a wave, the wave.
    Undo,
    StartWave,
    SetFast(bool),
    Pause,
    Resume,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Right {
        coins: u32,
    },
    Wrong,
    MathsDone,
    Built(Cell),
    Upgraded(Cell),
    Undone(Cell),
    Refused(BuildError),
    WaveBegan,
    /// The wave was taken back, and the game is in its build phase again.
    WaveUndone,
    Battle(battle::Event),
    WaveDone,
    NewRound,
    Won,
    Lost,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Purchase {
    cell: Cell,
    paid: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Game {
    /// The game keeps the config that it began with, so that an update cannot change it midway.
    config: MathsConfig,
    course: Course,
    phase: Phase,
    is_paused: bool,
    is_fast: bool,
    coins: u32,
    sheet: Sheet,
    battle: Battle,
    /// These are the purchases of this build phase, which can still be undone.
    purchases: Vec<Purchase>,
    /// This is true from the start of a wave until a zombie is hit or has come too far.
    #[serde(default)]
    is_wave_undoable: bool,
    first_tries: u32,
    waves_survived: u32,
}

impl Game {
    pub fn new(
        config: &MathsConfig,
        grade: Grade,
        course: Course,
        seed: u64,
        learner: &Learner,
    ) -> Self {
        let level = config.level(course);
        Self {
            config: config.for_course(course),
            course,
            phase: Phase::Problems,
            is_paused: false,
            is_fast: false,
            coins: level.coins,
            sheet: Sheet::new(grade, 0, Stream::Questions.seeded(seed), learner),
            battle: Battle::new(level.map.clone(), config.physics, config.base_health),
            purchases: Vec::new(),
            is_wave_undoable: false,
            first_tries: 0,
            waves_survived: 0,
        }
    }

    pub fn config(&self) -> &MathsConfig {
        &self.config
    }

    pub fn course(&self) -> Course {
        self.course
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_fast(&self) -> bool {
        self.is_fast
    }

    pub fn coins(&self) -> u32 {
        self.coins
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn battle(&self) -> &Battle {
        &self.battle
    }

    /// Returns whether a round has just begun, which is a good place to stop for the day.
    pub fn is_between_rounds(&self) -> bool {
        self.phase == Phase::Problems
            && self.sheet.solved() == 0
            && self.sheet.answer_given().is_none()
    }

    /// Returns whether there is a purchase, or a wave that has just begun, to take back.
    pub fn can_undo(&self) -> bool {
        match self.phase {
            Phase::Build => !self.purchases.is_empty(),
            Phase::Wave => self.is_wave_undoable,
            _ => false,
        }
    }

    /// Returns whether no tower is built although the coins would pay for one.
    pub fn is_undefended(&self) -> bool {
        let can_afford_one = self.config.towers.iter().any(|kind| kind.price() <= self.coins);
        self.battle.towers().is_empty() && can_afford_one
    }

    pub fn first_tries(&self) -> u32 {
        self.first_tries
    }

    pub fn waves_survived(&self) -> u32 {
        self.waves_survived
    }

    pub fn score(&self) -> u32 {
        10 * self.battle.kills()
            + 20 * self.first_tries
            + 50 * self.waves_survived
            + 25 * self.battle.lives()
    }

    /// A command that does not suit the moment does nothing.
    pub fn apply(&mut self, command: Command) -> Option<Event> {
        match (command, self.phase) {
            (Command::Pause, _) => self.is_paused = true,
            (Command::Resume, _) => self.is_paused = false,
            _ if self.is_paused => {}
            (Command::SetFast(is_fast), _) => self.is_fast = is_fast,
            (Command::Answer { problem, choice }, Phase::Problems) => {
                return self.answer(problem, choice);
            }
            (Command::Build { kind, cell }, Phase::Build) => return self.build(kind, cell),
            (Command::Upgrade(cell), Phase::Build) => return self.upgrade(cell),
            (Command::Undo, Phase::Build) => return self.undo_purchase(),
            (Command::Undo, Phase::Wave) if self.is_wave_undoable => return Some(self.undo_wave()),
            (Command::StartWave, Phase::Build) => {
                self.battle.begin_wave(self.config.spawns(self.course, self.sheet.round()));
                self.is_wave_undoable = true;
                self.phase = Phase::Wave;
                return Some(Event::WaveBegan);
            }
            _ => {}
        }
        None
    }

    pub fn tick(&mut self, learner: &Learner) -> Vec<Event> {
        if self.is_paused {
            return Vec::new();
        }
        match self.phase {
            Phase::Problems => {
                let is_sheet_done = self.sheet.pass_time(TICK_MS, learner);
                if !is_sheet_done {
                    return Vec::new();
                }
                self.phase = Phase::Build;
                vec![Event::MathsDone]
            }
            Phase::Wave => self.fight(),
            Phase::WaveDone { left_ms } if left_ms > TICK_MS => {
                self.phase = Phase::WaveDone { left_ms: left_ms - TICK_MS };
                Vec::new()
            }
            Phase::WaveDone { .. } if self.is_last_round() => {
                self.phase = Phase::Won;
                vec![Event::Won]
            }
            Phase::WaveDone { .. } => {
                self.sheet = self.sheet.next_round(learner);
                self.phase = Phase::Problems;
                vec![Event::NewRound]
            }
            Phase::Build | Phase::Won | Phase::Lost => Vec::new(),
        }
    }

    /// Checks that a game that was read from a save can be played on.
    pub fn check(&self) -> Result<(), Fault> {
        let config = &self.config;
        config.check()?;
        require(config.courses().any(|it| it == self.course), "course", "its level is unknown")?;
        require(!matches!(self.phase, Phase::Won | Phase::Lost), "phase", "the game is over")?;
        let mut counts = vec![self.coins, self.first_tries, self.waves_survived];
        counts.extend(self.purchases.iter().map(|purchase| purchase.paid));
        require(are_counts(&counts), "game", TOO_LARGE)?;
        self.sheet.check()?;
        self.battle.check(
            |kind, level| level_of(&config.towers, kind, level).is_some(),
            |kind| kind == config.zombie,
        )
    }

    fn is_last_round(&self) -> bool {
        self.course != Course::Endless && self.sheet.round() + 1 >= self.config.waves.len()
    }

    fn answer(&mut self, problem: Problem, choice: usize) -> Option<Event> {
        if !self.sheet.answer(problem, choice)? {
            return Some(Event::Wrong);
        }
        if self.sheet.verdict() != Some(ProblemVerdict::FirstTry) {
            return Some(Event::Right { coins: 0 });
        }
        let coins = self.config.wave(self.sheet.round()).coins_an_answer;
        self.first_tries += 1;
        self.coins += coins;
        Some(Event::Right { coins })
    }

    fn build(&mut self, kind: usize, cell: Cell) -> Option<Event> {
        let kind = self.config.towers.get(kind)?;
        let first = kind.levels[0];
        if let Err(error) = first.build(&mut self.battle, kind.id, cell, &mut self.coins) {
            return Some(Event::Refused(error));
        }
        self.purchases.push(Purchase { cell, paid: first.cost });
        Some(Event::Built(cell))
    }

    fn upgrade(&mut self, cell: Cell) -> Option<Event> {
        let tower = self.battle.tower_at(cell)?;
        let next = next_level(&self.config.towers, tower)?;
        if next.cost > self.coins {
            return Some(Event::Refused(BuildError::TooDear));
        }
        self.battle.refit(cell, tower.level + 1, next.stats);
        self.coins -= next.cost;
        self.purchases.push(Purchase { cell, paid: next.cost });
        Some(Event::Upgraded(cell))
    }

    fn undo_purchase(&mut self) -> Option<Event> {
        let Purchase { cell, paid } = self.purchases.pop()?;
        let tower = self.battle.tower_at(cell)?;
        match tower.level.checked_sub(1) {
            Some(level) => self.battle.refit(
                cell,
                level,
                level_of(&self.config.towers, tower.kind, level)?.stats,
            ),
            None => self.battle.demolish(cell),
        }
        self.coins += paid;
        Some(Event::Undone(cell))
    }

    fn undo_wave(&mut self) -> Event {
        self.battle.cancel_wave();
        self.is_wave_undoable = false;
        self.phase = Phase::Build;
        Event::WaveUndone
    }

    /// Returns whether the wave has gone too far to be taken back, given this tick's events.
    fn is_wave_under_way(&self, events: &[battle::Event]) -> bool {
        let is_damage = |event: &battle::Event| {
            matches!(event, battle::Event::Hit { .. } | battle::Event::Leaked { .. })
        };
        events.iter().any(is_damage) || self.battle.enemies().iter().any(Enemy::is_far_in)
    }

    fn fight(&mut self) -> Vec<Event> {
        let fought = self.battle.advance(self.is_fast);
        if self.is_wave_under_way(&fought) {
            self.is_wave_undoable = false;
            self.purchases.clear();
        }
        let mut events: Vec<Event> = fought.into_iter().map(Event::Battle).collect();
        if self.battle.lives() == 0 {
            self.phase = Phase::Lost;
            events.push(Event::Lost);
        } else if self.battle.enemies_left() == 0 {
            self.coins += self.config.coins_a_wave;
            self.waves_survived += 1;
            self.phase = Phase::WaveDone { left_ms: WAVE_DONE_MS };
            events.push(Event::WaveDone);
        }
        events
    }
}
