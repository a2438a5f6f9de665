//! Animation by id, so that a screen keeps no timestamps. Reduced motion is honoured here: every
//! animation is then over before it begins.

use crate::{Canvas, motion};
use bevy::platform::collections::HashMap;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use std::hash::{BuildHasher, Hash};
use std::time::Duration;

/// This is how long a value takes to reach a new target.
const SECONDS: f32 = 0.18;

#[derive(Default)]
pub(crate) struct Animations(HashMap<u64, Animation>);

struct Animation {
    /// This is the hash of what was last seen under its id.
    seen: u64,
    changed_at: Duration,
    from: f32,
    to: f32,
    is_used: bool,
}

impl Animation {
    fn seconds(&self, now: Duration) -> f32 {
        now.saturating_sub(self.changed_at).as_secs_f32()
    }

    fn value(&self, now: Duration) -> f32 {
        self.from.lerp(self.to, motion::ease_out(self.seconds(now) / SECONDS))
    }
}

impl Animations {
    /// What was not drawn in the last frame starts afresh when it comes back.
    pub fn forget_unused(&mut self) {
        self.0.retain(|_, animation| std::mem::take(&mut animation.is_used));
    }

    fn follow(&mut self, id: impl Hash, seen: impl Hash, target: f32, now: Duration) -> &Animation {
        let seen = FixedHasher.hash_one(seen);
        let new = |from| Animation { seen, changed_at: now, from, to: target, is_used: true };
        let animation = self.0.entry(FixedHasher.hash_one(id)).or_insert(new(target));
        if animation.seen != seen {
            *animation = new(animation.value(now));
        }
        animation.is_used = true;
        animation
    }
}

impl Canvas {
    /// Returns a value that glides to `target` whenever that changes. It starts there.
    pub fn animate(&mut self, id: impl Hash, target: f32) -> f32 {
        if self.reduces_motion() {
            return target;
        }
        let now = self.surroundings.now;
        self.memory.animations.follow(id, target.to_bits(), target, now).value(now)
    }

    /// Returns the seconds since `value` changed under this id, or was first drawn.
    pub fn since_changed(&mut self, id: impl Hash, value: impl Hash) -> f32 {
        let now = self.surroundings.now;
        let seconds = self.memory.animations.follow(id, value, 0.0, now).seconds(now);
        self.unless_reduced(seconds)
    }

    /// Returns a value that rises from 0 to 1 when something with this id is first drawn.
    pub fn appearance(&mut self, id: impl Hash) -> f32 {
        motion::ease_out(self.since_changed(id, ()) / SECONDS)
    }

    /// Returns the seconds since this screen was entered.
    pub fn since_entered(&self) -> f32 {
        self.unless_reduced(self.seconds_since(self.surroundings.entered_at))
    }

    /// Passes on the age of an effect that a game's own state times, or infinity if it must not
    /// move.
    pub fn unless_reduced(&self, seconds: f32) -> f32 {
        if self.reduces_motion() { f32::INFINITY } else { seconds }
    }

    /// Returns the seconds for movement that never ends. They stand still if motion is reduced.
    pub fn idle_seconds(&self) -> f32 {
        let stands_still = self.reduces_motion() || self.painter.is_still;
        if stands_still { 0.0 } else { self.surroundings.now.as_secs_f32() }
    }

    /// Returns the true seconds since a moment, for what must show for a time and does not move.
    pub fn seconds_since(&self, moment: Duration) -> f32 {
        self.surroundings.now.saturating_sub(moment).as_secs_f32()
    }

    pub fn reduces_motion(&self) -> bool {
        self.surroundings.reduces_motion
    }
}
