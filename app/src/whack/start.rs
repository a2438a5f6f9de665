//! How to play, the choice of difficulty, and the way into a round.

use super::pictures;
use super::session::Session;
use crate::app::Seeds;
use crate::saves::Saves;
use crate::scenery::mole::{Burrow, Look};
use crate::screens::Screen;
use crate::screens::menu::Menu;
use crate::ui::motion::wave;
use crate::ui::theme::{GAP, TARGET};
use crate::ui::{Actions, Area, Art, Button, Canvas, Label, Tone, dots, theme, widgets};
use bevy::prelude::*;
use molehill_files::save::WhackProgress;
use molehill_rules::whack::{BoardSize, Command, Difficulty, Records, Round};

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Difficulty),
    NewRound,
    Continue,
}

pub fn act(
    actions: Res<Actions>,
    canvas: Res<Canvas>,
    mut saves: ResMut<Saves>,
    mut seeds: ResMut<Seeds>,
    mut session: ResMut<Session>,
    mut screen: ResMut<Screen>,
) {
    for action in actions.of::<Action>() {
        let progress = &mut saves.child_mut().whack;
        match (action, &mut progress.round) {
            (Action::Choose(difficulty), _) => progress.difficulty = difficulty,
            (Action::Continue, Some(round)) => {
                round.apply(Command::Pause);
                progress.difficulty = round.difficulty();
            }
            (Action::NewRound | Action::Continue, round) => {
                let size =
                    if canvas.viewport.is_tablet() { BoardSize::Tablet } else { BoardSize::Phone };
                *round = Some(Round::new(progress.difficulty, size, seeds.take()));
            }
        }
        if !matches!(action, Action::Choose(_)) {
            *session = Session::default();
            *screen = Screen::WhackPlay;
        }
        saves.commit();
    }
}

pub fn draw(mut canvas: ResMut<Canvas>, saves: Res<Saves>) {
    let canvas = &mut *canvas;
    let progress = &saves.child().whack;
    let room = Menu {
        title: "whack-name",
        back: Screen::Home,
        wide: [780.0, 270.0],
        tall: [440.0, 540.0],
    }
    .draw(canvas);
    let [how_to, controls] = match room.is_wide() {
        true => room.columns([1.15, 1.0], 1.5 * GAP),
        false => room.rows([1.0, 1.45], 2.0 * GAP),
    };
    draw_how_to(canvas, how_to);

    let gap = (0.04 * controls.h).max(GAP);
    let [levels, best, play] = controls.rows([2.0, 1.05, 1.45], gap);
    draw_levels(canvas, levels, progress.difficulty);
    draw_best(canvas, best.at_most(best.w, 1.25 * TARGET), progress);
    draw_play(canvas, play, progress.round.is_some());
}

fn draw_levels(canvas: &mut Canvas, area: Area, chosen: Difficulty) {
    for (difficulty, cell) in Difficulty::ALL.into_iter().zip(area.grid(3, 1, GAP)) {
        let (name, words, plant) = pictures::difficulty(difficulty);
        let button = Button::new(format!("level.{name}"), Action::Choose(difficulty));
        button.draw_choice(canvas, cell, difficulty == chosen, |canvas, face, tone| {
            let [picture, caption] = face.shrunk(5.0).rows([3.0, 1.0], 2.0);
            canvas.picture(plant, picture);
            Label::new(canvas.words(words), 19.0, tone).draw(canvas, caption);
        });
    }
}

fn draw_best(canvas: &mut Canvas, area: Area, progress: &WhackProgress) {
    let best = progress.records.get(&progress.difficulty).map_or(0, Records::best);
    Button::new("best", Screen::WhackBest).value(best).draw(canvas, area, |canvas, face, tone| {
        let mut room = face.inset(10.0, 3.0);
        canvas.picture(Art::IconTrophy, room.cut_left(room.h));
        canvas.picture(Art::IconList, room.cut_right(room.h));
        Label::new(format!("{}  {best}", canvas.words("best")), 24.0, tone)
            .draw(canvas, room.inset(4.0, 0.0));
    });
}

fn draw_play(canvas: &mut Canvas, area: Area, has_round: bool) {
    let start = Button::new("start", Action::NewRound);
    if !has_round {
        return start.primary().draw_labelled(canvas, area, Art::IconPlay, canvas.words("play"));
    }
    let [left, right] = area.columns([1.0, 1.9], GAP);
    start.tone(Tone::SKY).draw_captioned(canvas, left, Art::IconAgain, canvas.words("new-game"));
    Button::new("continue", Action::Continue).primary().draw_labelled(
        canvas,
        right,
        Art::IconPlay,
        canvas.words("continue"),
    );
}

/// Three pictures that need no reading: see 2 + 1, tap the 3, win a star.
fn draw_how_to(canvas: &mut Canvas, area: Area) {
    let room = widgets::board(canvas, area);
    let steps = [
        ("whack-how-look", draw_look as fn(&mut Canvas, Area)),
        ("whack-how-tap", draw_tap),
        ("whack-how-win", draw_win),
    ];
    for ((words, draw_step), mut picture) in steps.into_iter().zip(room.grid(3, 1, 6.0)) {
        let caption = picture.cut_bottom(42.0).inset(3.0, 0.0);
        canvas.rounded(picture, 12.0, theme::MEADOW);
        draw_step(canvas, picture.shrunk(3.0).fitted(vec2(1.0, 1.25)));
        Label::new(canvas.words(words), 16.0, Tone::PAPER).lines(2).draw(canvas, caption);
    }
}

fn draw_look(canvas: &mut Canvas, room: Area) {
    let [eyes, sign] = room.rows([1.0, 1.6], 0.0);
    canvas.picture(Art::IconEye, eyes);
    let face = widgets::slab(canvas, sign.inset(2.0, 4.0), 10.0, Tone::PAPER, 0.0);
    let [sum, counters] = face.shrunk(3.0).rows([1.6, 1.0], 0.0);
    Label::new("2 + 1", 34.0, Tone::PAPER).draw(canvas, sum);
    for (count, across) in [(2, 0.24), (1, 0.8)] {
        dots::draw(
            canvas,
            count,
            Area::around(counters.at(across, 0.4), 0.56 * counters.w, counters.h),
        );
    }
}

fn draw_tap(canvas: &mut Canvas, room: Area) {
    let seconds = canvas.idle_seconds();
    let burrow = Burrow::within(room);
    burrow.draw_mole_holding(canvas, Look::idle(Art::MoleSign, seconds), |canvas, sign| {
        Label::new(3, 0.98 * sign.h, Tone::PAPER).draw(canvas, sign);
    });
    let hand = Area::square(burrow.area.at(0.78, 0.88), 0.46 * room.w);
    let press = 1.0 + 0.1 * wave(seconds, 0.9);
    canvas.scaled(hand.at(0.6, 1.0), Vec2::splat(press), |canvas| {
        canvas.picture(Art::EffectHand, hand)
    });
}

fn draw_win(canvas: &mut Canvas, room: Area) {
    let seconds = canvas.idle_seconds();
    let burrow = Burrow::within(room.moved(0.0, 0.08 * room.h));
    burrow
        .draw_mole(canvas, Look::new(Art::MoleFaceJoy, Art::MolePawsCheer).bouncing(seconds, 0.6));
    for (across, down, size) in [(0.16, 0.13, 0.26), (0.5, 0.05, 0.32), (0.84, 0.13, 0.26)] {
        let star = Area::square(
            room.at(across, down + 0.015 * wave(seconds + across, 1.2)),
            size * room.w,
        );
        canvas.picture(Art::IconStar, star);
    }
}
