//! The missed questions of a finished game. One is open, with its explanation, among its
//! neighbours in the list.

use super::explanation;
use super::session::QuizSession;
use crate::base::screens::Screen;
use crate::shared::menu::{self, Menu};
use crate::shared::question_row;
use bevy::prelude::*;
use molehill_rules::quiz::Miss;
use molehill_ui::pager::{self, TurnTo};
use molehill_ui::theme::{GAP, SMALL_GAP, TARGET, TINY_GAP};
use molehill_ui::{Area, Art, Block, Button, Canvas, Msg, TextStyle, Tone, scroll};

const ROW_HEIGHT: f32 = 54.0;
/// An open question is given this much height, at the usual text size.
const OPEN_HEIGHT: f32 = 250.0;
const LEAST_WIDTH_BESIDE: f32 = 600.0;

pub fn draw(mut canvas: ResMut<Canvas>, session: Res<QuizSession>) {
    let canvas = &mut *canvas;
    let Some(outcome) = &session.outcome else { return };
    canvas.on_back(<QuizSession>::ending_of(&outcome.game));
    let menu = Menu::new(Msg::QuizReview, [860.0, 440.0], [460.0, 780.0]);
    let mut room = menu.in_land(super::looks::land_of(outcome.game.options())).draw(canvas);
    draw_retry_button(canvas, &mut room);

    let (misses, language) = (outcome.game.asker().misses(), canvas.language());
    let scale = canvas.surroundings().text_scale;
    let view = pager::room_left(room);
    let is_beside = view.is_wide() && view.w >= LEAST_WIDTH_BESIDE * scale;
    let list_height = if is_beside { view.h } else { view.h - OPEN_HEIGHT * scale };
    let has_list = misses.len() > 1 && !canvas.surroundings().keeps_text_size;
    let rows = if has_list { (list_height / (ROW_HEIGHT + SMALL_GAP)) as usize } else { 0 };
    scroll::pages(canvas, room, misses.len(), |page| {
        let Miss { question, choice } = &misses[page];
        let open = explanation::block(question, *choice, "", language).on_board();
        if rows < 2 {
            return open.at_most(f32::INFINITY, OPEN_HEIGHT * scale);
        }
        let first = (page / rows * rows).min(misses.len().saturating_sub(rows));
        let list = (first..misses.len()).take(rows).map(|at| row(&misses[at], at, at == page));
        let list = Block::column(SMALL_GAP, list);
        if is_beside {
            let height = rows.min(misses.len()) as f32 * (ROW_HEIGHT + SMALL_GAP) - SMALL_GAP;
            Block::row(GAP, [list, open.at_most(f32::INFINITY, height.max(OPEN_HEIGHT)).share(1.3)])
        } else {
            Block::column(GAP, [open.at_least(OPEN_HEIGHT * scale - GAP).grow(0.0), list])
        }
    });
}

/// A low screen has no height to spare, so there it stands opposite Back.
fn draw_retry_button(canvas: &mut Canvas, room: &mut Area) {
    let button = Button::new("retry", Screen::QuizRetry).primary();
    if room.h < 280.0 {
        let corner = menu::corner(canvas);
        return button.draw_icon(canvas, corner, Art::IconAgain, Msg::QuizRetry);
    }
    let block = button.labelled(Art::IconAgain, Msg::QuizRetry).at_most(320.0, TARGET);
    let height = block.height(canvas, room.w).max(TARGET);
    block.draw(canvas, room.cut_bottom(height));
    room.cut_bottom(GAP);
}

fn row(miss: &Miss, place: usize, is_open: bool) -> Block<'_> {
    let button = Button::new(format!("missed.{place}"), TurnTo(place)).tone(Tone::PAPER);
    Block::custom(ROW_HEIGHT, move |canvas, area| {
        button.clone().choice(is_open).draw(canvas, area, |canvas, face, tone| {
            let [asked, answer] = face.inset(GAP, TINY_GAP).columns([2.0, 1.0], SMALL_GAP);
            let places = [asked, answer.inset(0.0, 1.0)];
            question_row::draw(canvas, places, &miss.question, TextStyle::Caption, tone, 14.0);
        });
    })
}
