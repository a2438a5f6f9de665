//! What stands on a number shield, and how one is picked for a child.

use crate::check::{Fault, require};
use crate::learning::Learner;
use crate::problem::kinds::{Change, Elapsed, PlaceValue, Shaded, Share};
use crate::problem::model::Whole;
use crate::problem::{Problem, Region};
use crate::random::Random;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

pub(super) const TOOLS: usize = 4;
/// The best of this many puzzles is asked.
const CANDIDATES: usize = 60;
/// Puzzles that suit a child within this much of one another take turns.
const VARIETY: f64 = 0.12;
/// A split has room for this many groups, of this many each.
const MOST_GROUPS: u16 = 6;
const MOST_IN_A_GROUP: u16 = 9;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShieldKind {
    Fill,
    Chip,
    Split,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Unit {
    Ones,
    Money(Region),
    Minutes,
    /// The whole is 1, in equal parts.
    Parts,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    /// It holds `filled` of the whole, and the child throws the rest.
    Fill { filled: u16, unit: Unit },
    /// The guide's blow takes `struck` off the whole, and the child's must take the rest.
    Chip { struck: u16 },
    /// The child knocks the whole down in a few blows, with hammers of round sizes.
    Hammer,
    /// The child says how many of the whole go to each group.
    Split { groups: u16 },
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub form: Form,
    pub whole: u16,
    /// This is the problem that the learner model knows it by.
    pub problem: Problem,
    /// The shield asks that very problem. If it only resembles it, a miss says nothing about it.
    pub(super) is_evidence: bool,
}

impl ShieldKind {
    pub const ALL: [Self; 3] = [Self::Fill, Self::Chip, Self::Split];
}

impl Puzzle {
    pub fn kind(self) -> ShieldKind {
        match self.form {
            Form::Fill { .. } => ShieldKind::Fill,
            Form::Chip { .. } | Form::Hammer => ShieldKind::Chip,
            Form::Split { .. } => ShieldKind::Split,
        }
    }

    /// Returns what has to be thrown in all.
    pub fn answer(self) -> u16 {
        match self.form {
            Form::Fill { filled: gone, .. } | Form::Chip { struck: gone } => self.whole - gone,
            Form::Hammer => self.whole,
            Form::Split { groups } => self.whole / groups,
        }
    }

    /// Returns the sizes of the hammers that knock it down, from the smallest on.
    pub(super) fn hammers(self) -> Vec<u16> {
        match self.whole {
            ..=20 => vec![1, 5, 10],
            _ => vec![1, 10, 100],
        }
    }

    /// Returns how far apart its tools lie.
    pub(super) fn spacing(self) -> u16 {
        match self.form {
            Form::Fill { unit: Unit::Minutes, .. } => 5,
            _ if self.whole > 20 && self.answer().is_multiple_of(10) => 10,
            _ => 1,
        }
    }

    /// Picks the puzzle that suits the child best, of those whose answer can have this rank.
    pub(super) fn pick(
        kind: ShieldKind,
        rank: u16,
        learner: &Learner,
        random: &mut Random,
    ) -> Self {
        let draw = |random: &mut Random| match kind {
            ShieldKind::Fill => draw_fill(learner.region(), random),
            ShieldKind::Chip => draw_chip(random),
            ShieldKind::Split => draw_split(random),
        };
        let misfit = |puzzle: &Self| {
            let lacks_rank = puzzle.answer() <= rank * puzzle.spacing();
            let fit = learner.misfit(puzzle.problem, TOOLS) + 0.15 * f64::from(lacks_rank);
            fit + f64::from(puzzle.has_unit_new_to(learner))
        };
        let drawn = std::iter::repeat_with(|| (draw(random), VARIETY * random.random::<f64>()));
        let sound = drawn.filter(|(puzzle, _)| puzzle.check().is_ok()).take(CANDIDATES);
        let scored = sound.map(|(puzzle, luck)| (misfit(&puzzle) + luck, puzzle));
        scored.min_by(|a, b| a.0.total_cmp(&b.0)).expect("there are candidates").1
    }

    /// However quick at sums, a child cannot read minutes, money or fractions before meeting them.
    fn has_unit_new_to(self, learner: &Learner) -> bool {
        let skill = self.problem.skill();
        matches!(self.form, Form::Fill { unit, .. } if unit != Unit::Ones)
            && learner.grade().is_some_and(|grade| grade < skill.grade_in(learner.region()))
            && !learner.has_had_lesson(skill)
    }

    pub(super) fn check(self) -> Result<(), Fault> {
        self.problem.check()?;
        let is_sound = match self.form {
            Form::Fill { filled, unit } => {
                filled < self.whole && self.whole <= if unit == Unit::Parts { 12 } else { 100 }
            }
            Form::Chip { struck } => struck < self.whole && self.whole < 1000,
            Form::Hammer => (1..1000).contains(&self.whole),
            Form::Split { groups } => {
                (2..=MOST_GROUPS).contains(&groups)
                    && self.whole.is_multiple_of(groups)
                    && (1..=MOST_IN_A_GROUP).contains(&(self.whole / groups))
            }
        };
        require(is_sound, "shield", "its numbers do not fit")
    }

    fn asking(problem: Problem, form: Form, whole: u16) -> Self {
        Self { form, whole, problem, is_evidence: true }
    }

    fn resembling(problem: Problem, form: Form, whole: u16) -> Self {
        Self { form, whole, problem, is_evidence: false }
    }
}

fn draw_fill(region: Region, random: &mut Random) -> Puzzle {
    let fill = |filled: u16, unit: Unit| Form::Fill { filled, unit };
    let any = |among: &[u16], random: &mut Random| *among.choose(random).unwrap_or(&10);
    match random.random_range(0..10) {
        0..2 => {
            let holes = random.random_range(1..=10);
            Puzzle::asking(Problem::Count(holes), fill(0, Unit::Ones), holes)
        }
        2..6 => {
            let total = any(&[4, 5, 5, 6, 8, 10, 10, 10, 12, 15, 20, 20], random);
            let known = random.random_range(1..total);
            Puzzle::asking(Problem::MissingTerm { known, total }, fill(known, Unit::Ones), total)
        }
        6 => {
            let step = any(&[1, 5, 10], random);
            let filled = step * random.random_range(10 / step..=90 / step);
            Puzzle::asking(Problem::Subtract(100, filled), fill(filled, Unit::Ones), 100)
        }
        7 => {
            let paid = any(&[10, 20, 50, 100], random);
            let price = random.random_range(paid / 5..paid);
            let problem = Problem::Change(Change { region, price, paid });
            Puzzle::asking(problem, fill(price, Unit::Money(region)), paid)
        }
        8 => {
            // The skill's own problems never end on the hour.
            let past = 5 * random.random_range(2..=10);
            let like = Elapsed { start: 65, minutes: 60 - past, wants_end: false };
            Puzzle::resembling(Problem::Elapsed(like), fill(past, Unit::Minutes), 60)
        }
        _ => {
            let parts = any(&[4, 6, 8], random);
            let missing = random.random_range(1..parts);
            let problem = Problem::Shaded(Shaded(Whole::new(false, missing, parts)));
            Puzzle::resembling(problem, fill(parts - missing, Unit::Parts), parts)
        }
    }
}

fn draw_chip(random: &mut Random) -> Puzzle {
    let subtract = |whole: u16, struck: u16| {
        Puzzle::asking(Problem::Subtract(whole, struck), Form::Chip { struck }, whole)
    };
    match random.random_range(0..10) {
        0..2 => {
            let bricks = random.random_range(1..=10);
            Puzzle::asking(Problem::Count(bricks), Form::Chip { struck: 0 }, bricks)
        }
        2..5 => {
            let whole = random.random_range(2..=20);
            subtract(whole, random.random_range(1..whole.min(10)))
        }
        5..7 => {
            let whole = random.random_range(21..100);
            subtract(whole, random.random_range(2..whole - 10))
        }
        7 => {
            let whole = random.random_range(11..=17);
            Puzzle::resembling(Problem::Count(whole), Form::Hammer, whole)
        }
        _ => {
            let counts = [0..=3, 2..=4, 1..=3].map(|range| random.random_range(range));
            let problem = Problem::PlaceValue(PlaceValue { counts, is_written: counts[0] > 0 });
            Puzzle::resembling(problem, Form::Hammer, problem.answer())
        }
    }
}

fn draw_split(random: &mut Random) -> Puzzle {
    let groups = random.random_range(2..=MOST_GROUPS);
    let each = random.random_range(2..=MOST_IN_A_GROUP);
    let pairs = |problem: Problem, each: u16| {
        Puzzle::resembling(problem, Form::Split { groups: 2 }, 2 * each)
    };
    let asking = |problem| Puzzle::asking(problem, Form::Split { groups }, groups * each);
    match random.random_range(0..8) {
        0 => pairs(Problem::Count(2 * (each / 3 + 1)), each / 3 + 1),
        1..3 => pairs(Problem::Add(each, each), each),
        3..5 => asking(Problem::Share(Share { plates: groups, each, wants_plates: false })),
        _ => asking(Problem::Divide(groups * each, groups)),
    }
}
