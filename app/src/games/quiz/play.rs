//! The screen on which the battle and the quiz run side by side.

use super::layout::Layout;
use super::looks::{self, LOOKS};
use super::session::QuizSession;
use super::view::{QuizView, is_boss};
use super::{dock, explanation, hud, news, panel, reader};
use crate::services::saves::Saves;
use crate::shared::field::{Ground, Pick, Scene};
use crate::shared::pause;
use bevy::prelude::*;
use molehill_rules::battle::Ability;
use molehill_rules::quiz::Game;
use molehill_rules::tick::TICK_MS;
use molehill_store::Child;
use molehill_ui::motion::{hump, wave};
use molehill_ui::theme::{GAP, TARGET};
use molehill_ui::{Area, Art, Canvas, Msg};

const QUAKE_SECONDS: f32 = 1.4;

pub fn draw<const IS_HOMEWORK: bool>(
    mut canvas: ResMut<Canvas>,
    saves: Res<Saves>,
    session: Res<QuizSession<IS_HOMEWORK>>,
) {
    canvas.hidden_heading(if IS_HOMEWORK { Msg::Homework } else { Msg::QuizName });
    if let Some(game) = QuizSession::<IS_HOMEWORK>::game(saves.child()) {
        draw_game(&mut canvas, saves.child(), game, &session.view);
    }
}

fn draw_game(canvas: &mut Canvas, child: &Child, game: &Game, view: &QuizView) {
    let is_left_handed = child.settings.left_handed;
    let Layout { counters, controls, field, dock, quiz } =
        Layout::new(canvas.safe(), is_left_handed, canvas.surroundings().text_scale);
    let ground = Ground::fit(game.battle().map(), field);
    let in_front = [counters, controls, ground.area.shrunk(-8.0), dock, quiz];
    let horizon = ground.area.y.max(controls.bottom()) + 4.0;
    scene(canvas, ground, game, view).draw(canvas, horizon, &in_front);
    draw_wanted_upgrade(canvas, ground, game);
    if game.is_paused() {
        return draw_paused(canvas, game, view);
    }

    panel::set_prompt(canvas, game.asker());
    if view.reader.is_open(game.asker()) {
        return reader::draw(canvas, game, view);
    }
    let selection = view.battle.selection;
    hud::draw_counters(canvas, counters, game, &view.battle, false);
    hud::draw_controls(canvas, controls, game, view.last_answered.is_some());
    dock::draw(canvas, dock, game, selection);
    panel::draw(canvas, quiz, game);
    news::draw(canvas, field, ground, game, view, child.quiz.records.is_empty());
    if selection.kind.is_some() || selection.cell.is_some() {
        canvas.on_back(Pick::Nothing);
    }
}

fn scene<'a>(canvas: &Canvas, ground: Ground, game: &'a Game, view: &'a QuizView) -> Scene<'a> {
    let difficulty = game.options().difficulty;
    Scene {
        battle: game.battle(),
        kinds: &game.config().towers,
        looks: &LOOKS,
        land: looks::land_of(game.options()),
        view: &view.battle,
        ground,
        full_lives: game.config().settings(difficulty).lives,
        is_fast: game.is_fast(),
        has_flyers: (game.config().spawns(difficulty, game.waves_completed()))
            .any(|spawn| spawn.stats.ability == Ability::Flies),
        tremor: quake(canvas, game),
    }
}

fn draw_wanted_upgrade(canvas: &mut Canvas, ground: Ground, game: &Game) {
    if let Some(cell) = game.wanted_upgrade() {
        let area = ground.cell_area(cell);
        let above = area.at(0.7, -0.15 + 0.06 * wave(canvas.idle_seconds(), 0.8));
        canvas.picture(Art::IconQuiz, Area::square(above, 0.75 * area.w));
    }
}

/// Returns how far the field shakes, which it does as a boss comes in.
fn quake(canvas: &Canvas, game: &Game) -> f32 {
    let battle = game.battle();
    let Some(boss) = battle.enemies().iter().find(|enemy| is_boss(game, enemy.kind)) else {
        return 0.0;
    };
    let seconds = (boss.age_ms / battle.physics().step_ms * TICK_MS) as f32 / 1000.0;
    3.0 * hump(canvas.unless_reduced(seconds) / QUAKE_SECONDS) * wave(seconds, 0.13)
}

/// The open question is left out, so that a pause is no time to think.
fn draw_paused(canvas: &mut Canvas, game: &Game, view: &QuizView) {
    let mut room = canvas.safe();
    let top = room.cut_top(TARGET);
    room.cut_top(GAP);
    let asker = game.asker();
    let on_show = asker.verdict().map(|verdict| (asker.question(), verdict.choice));
    let earlier = view.last_answered.as_ref().map(|(question, choice)| (question, *choice));
    match on_show.or(earlier) {
        Some((question, choice)) => {
            let explanation = explanation::block(question, choice, "last.", canvas.language());
            pause::dialog_with_explanation(canvas, room, explanation);
        }
        None => pause::dialog(canvas, room),
    }
    hud::draw_counters(canvas, top.at_most(360.0, 36.0), game, &default(), true);
}
