//! The untimed screens that teach a skill and then ask it. Practice, the garden and the parents'
//! page lead here, and the journey asks its questions in the same way.

mod answers;
mod done;
mod play;
mod session;

pub use play::{Layout, draw_dig, draw_tunnel};
pub use session::{commands, follow, is_in_lesson, status};

use super::shell;
use crate::base::frame::{Step, Stepping};
use crate::base::router::Router;
use crate::base::screens::Screen;
use crate::services::saves::Saves;
use bevy::prelude::*;
use molehill_rules::dig::Plan;
use molehill_store::{Child, Slot};
use molehill_ui::{Actions, Button};
use session::{DigSession, Origin, Start};

pub(super) fn plugin(app: &mut App) {
    shell::add_session::<DigSession>(app);
    app.init_resource::<Origin>();
    app.add_systems(Step, hand_over.after(Stepping::Input).before(Stepping::Act));
    Screen::Lesson.is_drawn_by(app, play::draw);
    Screen::Dig.is_drawn_by(app, play::draw);
    Screen::DigDone.is_drawn_by(app, done::draw);
}

/// Makes a button that begins a dig for this child, who need not be the one who is playing.
pub fn button(id: impl Into<String>, child: &Child, plan: Plan) -> Button {
    shell::new_game_button::<DigSession>(id, Start { child: child.id(), plan })
}

/// Makes a button that goes on with the playing child's dig if it has this plan, or else begins one.
pub fn continuing_button(id: impl Into<String>, child: &Child, plan: Plan) -> Button {
    if child.dig.as_ref().is_some_and(|dig| dig.plan() == plan) {
        shell::resuming_button(id, Slot::Dig)
    } else {
        button(id, child, plan)
    }
}

/// The shell begins a game for whoever is playing, so that must be the dig's child by then.
fn hand_over(
    actions: Res<Actions>,
    router: Res<Router>,
    mut saves: ResMut<Saves>,
    mut origin: ResMut<Origin>,
) {
    if let Some(start) = shell::begun::<DigSession>(&actions) {
        saves.play_as(start.child);
        if router.screen() != Screen::DigDone {
            origin.is_garden = router.screen() == Screen::Garden;
        }
    }
}
