//! The picker chooses a child's next problem, for every game that adapts.

use super::belief::expected;
use super::{Focus, Learner, SkillState};
use crate::problem::{Problem, Skill, SkillStep, Strand};
use crate::random::Random;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

const MOST_TIMES_LATELY: usize = 3;
/// A sum with a zero comes at most once in this many questions.
const QUESTIONS_A_ZERO: usize = 10;
/// A problem that the child is less likely to know than this waits until they have caught up.
const WITHIN_REACH: f64 = 0.45;
/// A skill opens when the child is this likely to know the first step of each that it needs.
const PREREQUISITE_KNOWS: f64 = 0.6;
/// A skill that the child is this likely to know is checked until it is mastered.
const WORTH_CHECKING: f64 = 0.82;
const QUESTIONS_A_CHECK: u32 = 4;
/// Placement aims this much lower after its first questions, since a harder one tells more.
const PLACEMENT_DARING: f64 = 0.15;
const GENTLE_QUESTIONS: u32 = 2;
/// The aim falls by this much for each answer that the child is ahead of the target.
const AIM_A_LEAD: f64 = 0.08;
/// Steps this far from the aim are picked about a third as often as the nearest.
const AIM_TOLERANCE: f64 = 0.04;

/// A clock may be put on a step that the child is this likely to know.
const KNOWN: f64 = 0.9;
/// A round against the clock needs this many known steps, or it would repeat itself.
const STEPS_FOR_A_DASH: usize = 4;

/// No problem is harder than this many logits.
const HARDEST: f64 = 16.0;

pub(crate) struct Request<'a> {
    pub focus: Option<Focus>,
    pub is_for_moles: bool,
    pub choices: usize,
    pub suits: &'a dyn Fn(Problem) -> bool,
}

struct Picker<'a> {
    learner: &'a Learner,
    request: &'a Request<'a>,
    /// This is false only when nothing fresh is left.
    wants_fresh: bool,
}

impl Learner {
    /// Picks a problem that suits the request, if there is one.
    pub(crate) fn pick(&self, request: &Request, random: &mut Random) -> Option<Problem> {
        Picker { learner: self, request, wants_fresh: true }.pick(random)
    }

    /// Picks one even if it must repeat more than it should.
    pub(crate) fn pick_any(&self, request: &Request, random: &mut Random) -> Problem {
        let anything = Request { suits: &|_| true, ..*request };
        let stale = |request| Picker { learner: self, request, wants_fresh: false };
        self.pick(request, random)
            .or_else(|| stale(request).pick(random))
            .or_else(|| stale(&anything).pick(random))
            .expect("every skill and table has problems")
    }

    /// Returns whether the child knows enough of what moles ask for a round against the clock.
    pub fn can_dash(&self) -> bool {
        self.known_steps().len() >= STEPS_FOR_A_DASH
    }

    /// Picks a problem that the child already knows, and a harder one sooner than an easier one.
    pub(crate) fn pick_known(&self, request: &Request, random: &mut Random) -> Option<Problem> {
        let weight = |step: SkillStep| (step, libm::exp(0.5 * step.skill.difficulty()));
        let steps = Vec::from_iter(self.known_steps().into_iter().map(weight));
        let anything = Request { suits: &|_| true, ..*request };
        let [fresh, stale] = [(request, true), (&anything, false)]
            .map(|(request, wants_fresh)| Picker { learner: self, request, wants_fresh });
        fresh.weighted(steps.clone(), random).or_else(|| stale.weighted(steps, random))
    }

    /// Returns how far a problem is from what the child should be asked now, where 0 is ideal. One
    /// whose skill has not been taught, or that has come too often, is a last resort.
    pub(crate) fn misfit(&self, problem: Problem, choices: usize) -> f64 {
        let is_untaught = self.is_placed() && self.state(problem.skill()) == SkillState::New;
        let aim = (self.target() - AIM_A_LEAD * self.lead()).min(0.95);
        let distance = (expected(self.knows(problem), choices) - aim).abs();
        distance + 0.1 * f64::from(is_untaught) + 0.2 * f64::from(!self.is_fresh(problem))
    }

    fn known_steps(&self) -> Vec<SkillStep> {
        let steps = Skill::all().filter(|skill| skill.is_classic()).flat_map(Skill::steps);
        steps.filter(|&step| self.is_placed() && self.knows_step(step) >= KNOWN).collect()
    }

    /// Returns the pin whose turn it is, and takes it from those that are `waiting`. After a miss
    /// it is the same one, so that a like problem follows.
    pub(crate) fn next_pin(
        &self,
        waiting: &mut Vec<Focus>,
        can_ask: impl Fn(Focus) -> bool,
        random: &mut Random,
    ) -> Option<Focus> {
        let pins = || self.pinned.iter().copied().filter(|&focus| can_ask(focus));
        if let Some(&(missed, false)) = self.recent.back()
            && !self.is_struggling()
            && let Some(same) = pins().find(|focus| focus.holds(missed))
        {
            return Some(same);
        }
        waiting.retain(|waiting| pins().any(|focus| focus == *waiting));
        if waiting.is_empty() {
            waiting.extend(pins());
            waiting.shuffle(random);
        }
        waiting.pop()
    }

    /// Returns whether the problem may come again so soon.
    pub(crate) fn is_fresh(&self, problem: Problem) -> bool {
        let latest = || self.recent.iter().rev().map(|&(asked, _)| asked);
        let has_had_zero = || latest().take(QUESTIONS_A_ZERO - 1).any(Problem::has_zero);
        latest().filter(|asked| asked.is_same_fact(problem)).count() < MOST_TIMES_LATELY
            && !(problem.has_zero() && has_had_zero())
    }

    /// Returns whether the last two answers were both misses.
    pub(crate) fn is_struggling(&self) -> bool {
        self.recent.iter().rev().take_while(|(_, is_right)| !is_right).count() >= 2
    }

    pub(crate) fn is_within_reach(&self, problem: Problem) -> bool {
        self.knows(problem) >= WITHIN_REACH
    }

    /// Returns a function that weights problems for a draw from a fixed range: due ones most, and
    /// then weak ones. A child who has just missed twice gets easy ones.
    pub(crate) fn favour(&self) -> impl Fn(Problem) -> f64 {
        let due: Vec<Problem> = self.due().collect();
        let is_struggling = self.is_struggling();
        move |problem| match problem {
            _ if !self.is_fresh(problem) => 1e-9,
            _ if is_struggling => libm::exp(HARDEST - problem.difficulty()),
            _ if due.contains(&problem) => 20.0,
            _ if self.recent.is_empty() => 1.0,
            _ => 0.5 + 2.0 * (1.0 - self.knows(problem)),
        }
    }

    /// Returns how many of the latest answers in a focus were misses.
    fn misses_running(&self, focus: Focus) -> usize {
        let own = self.recent.iter().rev().filter(|(problem, _)| focus.holds(*problem));
        own.take_while(|(_, is_right)| !is_right).count()
    }
}

impl Picker<'_> {
    fn pick(&self, random: &mut Random) -> Option<Problem> {
        match self.request.focus {
            Some(Focus::Table(table)) => self.in_table(table, random),
            Some(Focus::Skill(skill)) => self.in_skill(skill, random),
            None => self
                .after_miss(random)
                .or_else(|| self.due_fact(random))
                .or_else(|| self.check(random))
                .or_else(|| self.near_aim(self.open_steps(), random)),
        }
    }

    fn suits(&self, problem: Problem) -> bool {
        (!self.request.is_for_moles || problem.suits_moles())
            && (!self.wants_fresh || self.learner.is_fresh(problem))
            && (self.request.suits)(problem)
    }

    fn draw(&self, step: SkillStep, random: &mut Random) -> Option<Problem> {
        // Moles ask only the number strands, so the others are not worth drawing from.
        if self.request.is_for_moles && step.skill.strand() > Strand::Multiplying {
            return None;
        }
        step.draw_if(self.learner.region(), |problem| self.suits(problem), random)
    }

    /// A table asks all its facts before it repeats one that was right.
    fn in_table(&self, table: u16, random: &mut Random) -> Option<Problem> {
        let pass = self.learner.tables.get(&table);
        let outcome = |times: u16| pass.and_then(|pass| pass.get(&times)).copied();
        let facts = |is_wanted: &dyn Fn(Option<bool>) -> bool| -> Vec<Problem> {
            let times = (1..=10).filter(|&times| !self.wants_fresh || is_wanted(outcome(times)));
            times
                .map(|times| Problem::Multiply(times, table))
                .filter(|&it| self.suits(it))
                .collect()
        };
        let not_yet_right = facts(&|outcome| outcome != Some(true));
        if self.learner.misses_running(Focus::Table(table)) >= 2 {
            return not_yet_right
                .into_iter()
                .min_by(|a, b| a.difficulty().total_cmp(&b.difficulty()));
        }
        facts(&|outcome| outcome.is_none()).choose(random).copied()
    }

    fn in_skill(&self, skill: Skill, random: &mut Random) -> Option<Problem> {
        let misses = self.learner.misses_running(Focus::Skill(skill));
        let reached = self.learner.progress(skill).step;
        // On moles, a parent's pin is never left.
        let last = self.learner.recent.back().map(|(problem, _)| problem.skill_step());
        if misses >= 2 && last == Some(skill.at(0)) && !self.request.is_for_moles {
            let nearest =
                skill.needs().iter().map(|&need| need.at(self.learner.progress(need).step));
            let easier = self.near_aim(nearest.collect(), random);
            if easier.is_some() {
                return easier;
            }
        }
        let step = if misses == 0 && random.random_ratio(1, 6) {
            random.random_range(0..=reached)
        } else {
            reached
        };
        let mut nearest = Vec::from_iter(skill.steps());
        nearest.sort_by_key(|other| other.step.abs_diff(step));
        nearest.into_iter().find_map(|step| self.draw(step, random))
    }

    /// One miss is followed by a like problem, and two by an easier step or a prerequisite.
    fn after_miss(&self, random: &mut Random) -> Option<Problem> {
        let &(missed, false) = self.learner.recent.back()? else { return None };
        let step = missed.skill_step();
        let is_first = self.learner.misses_running(Focus::Skill(step.skill)) == 1;
        if is_first {
            return step.draw_if(
                self.learner.region(),
                |it| it != missed && self.suits(it),
                random,
            );
        }
        self.near_aim(steps_below(step), random)
    }

    fn due_fact(&self, random: &mut Random) -> Option<Problem> {
        let can_return = |&it: &Problem| self.suits(it) && self.learner.is_within_reach(it);
        self.learner.due().find(can_return).filter(|_| random.random_ratio(1, 4))
    }

    /// Now and then reviews a mastered skill, or gathers evidence of one that is likely known.
    fn check(&self, random: &mut Random) -> Option<Problem> {
        let learner = self.learner;
        if !learner.is_placed() || !random.random_ratio(1, QUESTIONS_A_CHECK) {
            return None;
        }
        let weight = |skill: Skill| match learner.state(skill) {
            _ if learner.is_review_due(skill) => 30.0,
            SkillState::Mastered => 0.0,
            _ if learner.knows_step(skill.last_step()) < WORTH_CHECKING => 0.0,
            // Moles cannot show that a typed skill is mastered.
            SkillState::Learning if skill.is_typed() && self.request.is_for_moles => 0.0,
            // A skill that is begun is finished first.
            _ => 1.0 + f64::from(learner.evidence(skill).at_last_step.total().pow(2)),
        };
        self.weighted(Skill::all().map(|it| (it.last_step(), weight(it))).collect(), random)
    }

    fn open_steps(&self) -> Vec<SkillStep> {
        let is_known = |&need: &Skill| self.learner.knows_step(need.at(0)) >= PREREQUISITE_KNOWS;
        let open = Skill::all().filter(|skill| skill.needs().iter().all(is_known));
        open.flat_map(Skill::steps).collect()
    }

    fn aim(&self) -> f64 {
        let is_placing =
            !self.learner.is_placed() && self.learner.answers_rated() >= GENTLE_QUESTIONS;
        let daring = if is_placing { PLACEMENT_DARING } else { 0.0 };
        (self.learner.target() - daring - AIM_A_LEAD * self.learner.lead()).min(0.95)
    }

    /// Picks from the steps in which the child is right about as often as the aim says.
    fn near_aim(&self, steps: Vec<SkillStep>, random: &mut Random) -> Option<Problem> {
        let aim = self.aim();
        let last = self.learner.recent.back().map(|(problem, _)| problem.skill());
        let weighted = steps.into_iter().map(|step| {
            let chance = expected(self.learner.knows_step(step), self.request.choices);
            let nearness =
                libm::exp(-((chance - aim) / AIM_TOLERANCE).powi(2)).max(f64::MIN_POSITIVE);
            let is_stale = Some(step.skill) == last
                || self.learner.progress(step.skill).state() == Some(SkillState::Mastered);
            (step, if is_stale { 0.4 * nearness } else { nearness })
        });
        self.weighted(weighted.collect(), random)
    }

    /// Picks from steps by their weights, and passes over any that has nothing suitable.
    fn weighted(&self, mut steps: Vec<(SkillStep, f64)>, random: &mut Random) -> Option<Problem> {
        loop {
            let &(step, _) = steps.choose_weighted(random, |&(_, weight)| weight).ok()?;
            if let Some(problem) = self.draw(step, random) {
                return Some(problem);
            }
            steps.retain(|&(other, _)| other != step);
        }
    }
}

/// Returns the earlier steps of a skill, and all steps of the skills that it builds on.
fn steps_below(step: SkillStep) -> Vec<SkillStep> {
    let mut needs = step.skill.needs().to_vec();
    let mut next = 0;
    while let Some(&need) = needs.get(next) {
        let further = Vec::from_iter(need.needs().iter().filter(|it| !needs.contains(it)).copied());
        needs.extend(further);
        next += 1;
    }
    let earlier = step.skill.steps().take(step.step.into());
    earlier.chain(needs.into_iter().flat_map(Skill::steps)).collect()
}
