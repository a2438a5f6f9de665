//! Days, as the device's clock names them and as they really pass.

use serde::{Deserialize, Serialize};

/// A local date, counted from 1 January 1970.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

/// Counts the days that pass. It never runs backwards, and a long leap counts as a short one, so a
/// wrong clock does no harm.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Calendar {
    last: Option<Day>,
    passed: u32,
}

impl Calendar {
    /// A longer leap may be a wrong clock as well as a holiday.
    pub fn turn_to(&mut self, today: Day, longest_leap: u32) {
        let leap = self.last.replace(today).map_or(0, |last| today.0.saturating_sub(last.0));
        self.passed = self.passed.saturating_add(leap.clamp(0, longest_leap as i32) as u32);
    }

    /// By the count or by the date, whichever says fewer, so that a clock which jumps to and fro
    /// adds nothing.
    pub fn days_since(self, then: Self) -> u32 {
        let by_date =
            self.last.zip(then.last).map_or(0, |(now, then)| now.0.saturating_sub(then.0));
        self.passed.saturating_sub(then.passed).min(by_date.max(0) as u32)
    }

    pub fn passed(self) -> u32 {
        self.passed
    }
}
