//! The journey's screens: the map, the stops and their endings.

mod dock;
mod end;
mod field;
pub mod home;
pub mod looks;
mod lost;
mod map;
mod newcomer;
pub mod prizes;
mod questions;
mod session;
mod shield;
mod stops;
mod trail;
mod welcome;
mod won;

use crate::base::cues::Tune;
use crate::base::frame::{Step, Stepping};
use crate::base::router::{self, Router};
use crate::base::screens::Screen;
use crate::services::saves::Saves;
use crate::shared::scenery::land;
use crate::shared::shell;
use bevy::prelude::*;
use molehill_store::Child;
use session::JourneySession;

pub use stops::{next_stop, prize};

pub fn plugin(app: &mut App) {
    shell::add_session::<JourneySession>(app);
    app.init_resource::<welcome::Age>()
        .add_systems(Step, welcome::act.in_set(Stepping::Act))
        .add_systems(Step, choose_tune.after(Stepping::Enter).before(Stepping::Consequences));
    Screen::JourneyWelcome.on_enter(app, router::reset::<welcome::Age>);
    Screen::JourneyWelcome.is_drawn_by(app, welcome::draw);
    Screen::JourneyMap.on_enter(app, map::turn_to_today);
    Screen::JourneyMap.is_drawn_by(app, map::draw);
    for screen in
        [Screen::JourneyLesson, Screen::JourneyDig, Screen::JourneyDash, Screen::JourneyProblem]
    {
        screen.is_drawn_by(app, questions::draw);
    }
    for screen in [Screen::JourneyBuild, Screen::JourneyWave] {
        screen.is_drawn_by(app, field::draw);
    }
    Screen::JourneyWon.on_enter(app, won::play_cues);
    Screen::JourneyWon.is_drawn_by(app, won::draw);
    Screen::JourneyLost.on_enter(app, lost::play_cues);
    Screen::JourneyLost.is_drawn_by(app, lost::draw);
    Screen::JourneyEnd.on_enter(app, end::play_cues);
    Screen::JourneyEnd.is_drawn_by(app, end::draw);
}

/// Returns the screen that the journey opens on for this child.
pub fn first_screen(child: &Child) -> Screen {
    if child.learner.grade().is_none() { Screen::JourneyWelcome } else { Screen::JourneyMap }
}

fn choose_tune(
    router: Res<Router>,
    saves: Res<Saves>,
    session: Res<JourneySession>,
    mut tune: ResMut<Tune>,
) {
    let progress = &saves.child().journey;
    let place = match router.screen() {
        Screen::JourneyMap => next_stop(progress).map(|(land, _)| land.id),
        Screen::JourneyWon | Screen::JourneyLost => session.outcome.as_ref().map(|it| it.game.land),
        screen if screen.parent() == Some(Screen::JourneyMap) => {
            progress.game.as_ref().map(|game| game.land)
        }
        _ => None,
    };
    *tune = place.map_or_else(Tune::default, |id| Tune(land::by_id(id.as_str()).tune));
}
