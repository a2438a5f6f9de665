//! Which screen is shown. Only the router changes that, so the gate has no way round it.

use super::clock::Clock;
use super::frame::{Draw, Drawing, Step, Stepping};
use super::screens::Screen;
use bevy::ecs::schedule::ScheduleLabel;
use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;
use molehill_ui::{Actions, Canvas, Input};
use std::time::Duration;

#[derive(Resource)]
pub struct Router {
    screen: Screen,
    /// This is the last screen whose hooks have run.
    entered: Screen,
    entered_at: Duration,
    /// The gate leads here once it is passed.
    beyond_gate: Screen,
}

/// As a button's action, it opens a screen that is not gated, but only after the gate.
#[derive(Clone, Copy)]
pub struct ThroughGate(pub Screen);

#[derive(ScheduleLabel, Debug, Clone, PartialEq, Eq, Hash)]
struct OnEnter(Screen);

impl Router {
    pub fn screen(&self) -> Screen {
        self.screen
    }

    pub fn entered_at(&self) -> Duration {
        self.entered_at
    }

    /// A gated screen opens at once from another gated one, and otherwise after the gate.
    pub fn open(&mut self, screen: Screen) {
        if screen.is_gated() && !self.screen.is_gated() {
            self.open_through_gate(screen);
        } else {
            self.screen = screen;
        }
    }

    pub fn open_through_gate(&mut self, screen: Screen) {
        self.screen = Screen::Gate;
        self.beyond_gate = screen;
    }

    pub fn pass_gate(&mut self) {
        self.screen = self.beyond_gate;
    }
}

impl Screen {
    pub fn is_drawn_by<M>(self, app: &mut App, draw: impl IntoScheduleConfigs<ScheduleSystem, M>) {
        app.add_systems(Draw, draw.run_if(self.is_shown()).in_set(Drawing::Screen));
    }

    /// The hook runs each time that the screen is entered, before it is drawn.
    pub fn on_enter<M>(self, app: &mut App, hook: impl IntoScheduleConfigs<ScheduleSystem, M>) {
        app.add_systems(OnEnter(self), hook);
    }

    /// Makes a condition for a system that belongs to this screen.
    pub fn is_shown(self) -> impl Fn(Res<Router>) -> bool + Clone {
        move |router| router.screen == self
    }
}

/// As a hook, it puts a screen's own state back to the start.
pub fn reset<State: Resource + Default>(world: &mut World) {
    world.insert_resource(State::default());
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Router {
        screen: Screen::Home,
        entered: Screen::Home,
        entered_at: Duration::ZERO,
        beyond_gate: Screen::Parents,
    })
    .add_systems(Step, open_pressed.after(Stepping::Input).before(Stepping::Act))
    .add_systems(Step, enter.in_set(Stepping::Enter));
}

fn open_pressed(actions: Res<Actions>, mut router: ResMut<Router>) {
    for screen in actions.of() {
        router.open(screen);
    }
    for ThroughGate(screen) in actions.of() {
        router.open_through_gate(screen);
    }
}

fn enter(world: &mut World) {
    let now = world.resource::<Clock>().now;
    let mut router = world.resource_mut::<Router>();
    let screen = router.screen;
    if screen == router.entered {
        return;
    }
    router.entered = screen;
    router.entered_at = now;
    world.resource_mut::<Clock>().stay_awake();
    world.resource_scope(|world, mut canvas: Mut<Canvas>| {
        canvas.change_screen();
        world.resource_mut::<Input>().change_screen(&mut canvas);
    });
    // Most screens have no hook, and so no schedule.
    let _ = world.try_run_schedule(OnEnter(screen));
}
