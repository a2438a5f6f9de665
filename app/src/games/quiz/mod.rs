//! Quiz Defence's screens. Homework is played on them too.

mod dealer;
mod dock;
mod end;
mod explanation;
mod hud;
mod language;
mod layout;
mod looks;
mod news;
mod panel;
mod play;
mod question;
mod reader;
mod retry;
mod review;
mod session;
mod start;
mod tally;
mod topics;
mod verdict;
mod view;
mod warning;

pub use looks::draw_poster;
pub use session::homework_button;

use crate::base::frame::{Step, Stepping};
use crate::base::screens::Screen;
use crate::shared::shell;
use bevy::prelude::*;
use session::QuizSession;

pub fn plugin(app: &mut App) {
    app.init_resource::<retry::Retrying>()
        .add_systems(Step, (topics::act, start::act, retry::act).chain().in_set(Stepping::Act))
        .add_systems(Step, language::prepare.in_set(Stepping::Consequences));
    add_game::<false>(app);
    add_game::<true>(app);
    Screen::QuizStart.is_drawn_by(app, start::draw);
    Screen::QuizTopics.is_drawn_by(app, topics::draw);
    Screen::QuizReview.is_drawn_by(app, review::draw);
    Screen::QuizRetry.on_enter(app, retry::enter);
    Screen::QuizRetry.is_drawn_by(app, retry::draw);
}

fn add_game<const IS_HOMEWORK: bool>(app: &mut App) {
    shell::add_session::<QuizSession<IS_HOMEWORK>>(app);
    let [playing, won, lost] = QuizSession::<IS_HOMEWORK>::SCREENS;
    let draw =
        (reader::rewind::<IS_HOMEWORK>, play::draw::<IS_HOMEWORK>, warning::speak::<IS_HOMEWORK>);
    playing.is_drawn_by(app, draw.chain());
    for screen in [won, lost] {
        screen.is_drawn_by(app, end::draw::<IS_HOMEWORK>);
    }
}
