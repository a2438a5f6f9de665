//! A belief is a probability distribution over a child's ability in one strand. A single Elo
//! rating moves a fixed step at a time, and takes dozens of questions to find a child far from
//! where it began; weighing every ability at once takes ten.

use serde::{Deserialize, Serialize};

const LOWEST: f64 = -2.0;
const SPACING: f64 = 0.5;
const POINTS: usize = 40;
/// The weights add up to this. They are whole numbers, which come through a save unchanged.
const TOTAL: f64 = 1_000_000.0;
/// Each answer moves this share of a weight to each neighbour, since children learn and forget.
const DRIFT: f64 = 0.06;
/// This share is spread over all abilities, so that none is ever ruled out.
const DOUBT: f64 = 0.002;
/// A child who knows the answer misses it anyway this often.
const SLIPS: f64 = 0.03;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Belief(Vec<u32>);

pub(crate) fn logistic(logit: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-logit))
}

/// Returns the chance of a right answer, by knowing it and not slipping, or by guessing.
pub(super) fn expected(knows: f64, choices: usize) -> f64 {
    let guess = 1.0 / choices.max(1) as f64;
    guess + (1.0 - guess) * (1.0 - SLIPS) * knows
}

fn ability(point: usize) -> f64 {
    LOWEST + SPACING * point as f64
}

impl Belief {
    /// Returns a prior around an expected ability. Its tails are long, as a grade says only so
    /// much.
    pub fn around(expected: f64) -> Self {
        Self::normalised(
            (0..POINTS)
                .map(|point| 1.0 / (1.0 + ((ability(point) - expected) / 3.0).powi(2)))
                .collect(),
        )
    }

    pub fn is_sound(&self) -> bool {
        let total: f64 = self.0.iter().copied().map(f64::from).sum();
        self.0.len() == POINTS && (total / TOTAL - 1.0).abs() < 0.01
    }

    fn normalised(weights: Vec<f64>) -> Self {
        let total: f64 = weights.iter().sum();
        Self(weights.iter().map(|weight| (TOTAL * weight / total).ceil() as u32).collect())
    }

    /// Returns the chance that the child knows the answer to a problem of this difficulty.
    pub fn knows(&self, difficulty: f64) -> f64 {
        // Each point's odds follow from the last one's, which spares a pick thousands of `exp`s.
        let (mut odds, step) =
            (libm::exp((LOWEST - difficulty).clamp(-50.0, 50.0)), libm::exp(SPACING));
        let mut sum = 0.0;
        for &weight in &self.0 {
            sum += f64::from(weight) * odds / (1.0 + odds);
            odds *= step;
        }
        (sum / TOTAL).min(1.0)
    }

    /// Updates the belief with an answer. `weight` runs from 0, which counts for nothing, to 1.
    pub fn take_in(&mut self, difficulty: f64, choices: usize, is_right: bool, weight: f64) {
        let updated = |(point, &prior): (usize, &u32)| {
            let right = expected(logistic(ability(point) - difficulty), choices);
            f64::from(prior) * libm::pow(if is_right { right } else { 1.0 - right }, weight)
        };
        let now: Vec<f64> = self.0.iter().enumerate().map(updated).collect();
        let doubt = weight * DOUBT * now.iter().sum::<f64>() / POINTS as f64;
        let drifted = |point: usize| {
            let around = now[point.saturating_sub(1)] + now[(point + 1).min(now.len() - 1)];
            now[point] + weight * DRIFT * (around - 2.0 * now[point]) + doubt
        };
        *self = Self::normalised((0..now.len()).map(drifted).collect());
    }
}
