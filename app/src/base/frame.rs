//! A frame is one `Step`, which changes state, and one `Draw`, which shows it. They are schedules
//! of their own so that the QA driver can run them on its own clock.

use super::clock::Clock;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::platform::time::Instant;
use bevy::prelude::*;
use molehill_content::dates;
use molehill_rules::tick::LONGEST_FRAME;
use std::time::Duration;

#[derive(Resource, Clone, Copy, PartialEq)]
pub enum Mode {
    Live,
    /// The QA driver runs the frames.
    Driven,
    /// It is driven, and neither drawn nor heard.
    Headless,
}

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Step;

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
pub struct Draw;

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub enum Stepping {
    Presence,
    Input,
    Act,
    /// The screen that was opened in this step is entered.
    Enter,
    /// Cues are played and saves are written.
    Consequences,
}

#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub enum Drawing {
    Begin,
    Screen,
    Overlay,
    /// The voice and screen readers are told what was drawn.
    Tell,
}

/// This is the system in `Update` that runs frames, on the real clock or the driver's.
#[derive(SystemSet, Debug, Clone, PartialEq, Eq, Hash)]
pub struct RunFrames;

#[derive(Resource)]
struct LastFrame(Instant);

pub fn plugin(app: &mut App) {
    use {Drawing::*, Stepping::*};
    app.init_resource::<Clock>()
        .insert_resource(LastFrame(Instant::now()))
        .configure_sets(Step, (Presence, Input, Act, Enter, Consequences).chain())
        .configure_sets(Draw, (Begin, Screen, Overlay, Tell).chain());
}

/// Call it once the app is put together. Its systems and the engine's are many and tiny, so handing
/// them to other threads would cost more than they do. A platform's calls also rely on it.
pub fn run_on_one_thread(app: &mut App) {
    for sub_app in app.sub_apps_mut().iter_mut() {
        for (_, schedule) in sub_app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}

pub fn step(world: &mut World, delta: Duration) {
    world.resource_mut::<Clock>().begin_step(delta, Duration::ZERO);
    world.run_schedule(Step);
}

/// Runs a frame as long as the real time since the last one.
pub fn run_in_real_time(world: &mut World) {
    let now = Instant::now();
    let elapsed = now - std::mem::replace(&mut world.resource_mut::<LastFrame>().0, now);
    let mut clock = world.resource_mut::<Clock>();
    // Time spent asleep is not time that anything on screen should move through.
    if clock.is_asleep() {
        clock.begin_step(Duration::ZERO, elapsed);
    } else {
        clock.begin_step(elapsed.min(LONGEST_FRAME), Duration::ZERO);
    }
    clock.set_wall(dates::now());
    world.run_schedule(Step);
    world.run_schedule(Draw);
}
