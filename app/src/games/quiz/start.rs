//! The choice of difficulty and map, and the way into a game.

use super::looks::land_of;
use super::session::{QuizSession, Start};
use crate::base::screens::Screen;
use crate::services::saves::Saves;
use crate::shared::field::thumbnail;
use crate::shared::menu::Menu;
use crate::shared::shell;
use bevy::prelude::*;
use molehill_content::balance::QUIZ;
use molehill_rules::quiz::{Difficulty, GameOptions, Length};
use molehill_store::{Child, QuizProgress, Slot};
use molehill_ui::theme::{GAP, SMALL_GAP, TINY_GAP, WIDE_GAP};
use molehill_ui::{
    Actions, Art, Block, Button, Canvas, Label, Msg, TextStyle, Tone, Words, scroll, widgets,
};

/// From this width, at the usual text size, the maps stand beside the difficulties.
const TWO_COLUMNS_FROM: f32 = 520.0;

/// As an action, it chooses this difficulty and map.
#[derive(Clone, Copy)]
struct Choose(GameOptions);

pub fn act(actions: Res<Actions>, mut saves: ResMut<Saves>) {
    for Choose(options) in actions.of() {
        saves.child_mut().quiz.options = options;
        saves.commit();
    }
}

pub fn draw(mut canvas: ResMut<Canvas>, saves: Res<Saves>) {
    let (canvas, child) = (&mut *canvas, saves.child());
    let menu = Menu::new(Msg::QuizName, [800.0, 360.0], [440.0, 660.0]);
    let room = menu.in_land(land_of(child.quiz.options)).draw(canvas);
    shell::draw_undo_button(canvas, child, Slot::Quiz);
    let words = canvas.words().clone();
    let levels = || {
        let buttons = Difficulty::ALL.map(|it| difficulty_button(&words, &child.quiz, it));
        Block::column(GAP, buttons.map(|button| button.grow(1.0)))
    };
    let rest = || {
        let buttons = buttons(child, true).or_if_narrower(270.0, buttons(child, false));
        Block::column(GAP, [maps(&words, &child.quiz).grow(1.5), buttons.grow(1.0)])
    };

    let mut page = Block::column(WIDE_GAP, [levels(), rest()]);
    if canvas.surroundings().keeps_text_size {
        // The page scrolls, so the way into a game comes first.
        let buttons = buttons(child, false);
        page = Block::column(WIDE_GAP, [buttons, levels(), maps(&words, &child.quiz)]);
    } else if room.is_wide() {
        let wide = Block::row(WIDE_GAP, [levels(), rest().share(1.15)]);
        page = wide.or_if_narrower(TWO_COLUMNS_FROM, page);
    }
    scroll::show(canvas, room, &page);
}

fn difficulty_button(
    words: &Words,
    progress: &QuizProgress,
    difficulty: Difficulty,
) -> Block<'static> {
    let (id, name, about, pest, tone) = match difficulty {
        Difficulty::Easy => {
            ("easy", Msg::QuizEasy, Msg::QuizForBeginners, Art::PestBasic1, Tone::LEAF)
        }
        Difficulty::Normal => {
            ("normal", Msg::QuizNormal, Msg::QuizAverage, Art::PestArmored1, Tone::SUN)
        }
        Difficulty::Hard => ("hard", Msg::QuizHard, Msg::QuizExperts, Art::PestBoss1, Tone::BERRY),
    };
    let settings = QUIZ.settings(difficulty);
    let options = GameOptions { difficulty, ..progress.options };
    let start = [("lives", settings.lives), ("gold", settings.gold)];
    let spoken = [words.get(name), words.get(about), words.with(Msg::QuizStartsWith, &start)];
    let button = Button::new(format!("level.{id}"), Choose(options)).described(spoken.join(", "));
    button.tone(tone).ringed_choice(options == progress.options).around(|tone| {
        let titles = || {
            let name = Block::text(Label::new(name, TextStyle::Heading, tone).left());
            let about = Block::text(Label::new(about, TextStyle::Caption, tone).left());
            Block::column(TINY_GAP, [name, about])
        };
        let figures = || {
            [(Art::IconHeart, settings.lives), (Art::IconCoin, settings.gold)].map(|(icon, it)| {
                let number = Block::line(Label::new(it, TextStyle::Body, Tone::PAPER).left());
                on_chip(Block::row(TINY_GAP, [Block::picture(icon, 20.0), number]))
            })
        };
        let beside = [titles().share(1.7), Block::column(TINY_GAP, figures())];
        let below = [titles(), Block::row(GAP, figures())];
        let text = Block::row(0.0, beside).or_if_narrower(170.0, Block::column(SMALL_GAP, below));
        Block::row(SMALL_GAP, [Block::picture(pest, 48.0), text]).padded(SMALL_GAP, TINY_GAP)
    })
}

/// A red heart would be lost on the red button.
fn on_chip(figure: Block<'_>) -> Block<'_> {
    let chip = figure.padded(TINY_GAP, 0.0).in_well(Tone::PAPER);
    chip.framed(Vec2::ZERO, |canvas, area, draw| {
        let width = 68.0 * canvas.surroundings().text_scale;
        draw(canvas, area.at_most(width, area.h));
    })
}

fn maps(words: &Words, progress: &QuizProgress) -> Block<'static> {
    let buttons = QUIZ.levels.iter().enumerate().map(|(place, level)| {
        let options = GameOptions { level: level.id, ..progress.options };
        let best = progress.records.best(options);
        let name = words.with(Msg::QuizMap, &[("number", place as u32 + 1)]);
        let button = Button::new(format!("map.{place}"), Choose(options)).named(name).value(best);
        button.tone(Tone::SAND).choice(options == progress.options).around(|tone| {
            let score = Label::new(best, TextStyle::Caption, tone);
            let caption = widgets::icon_with_text(Art::IconTrophy, 16.0, score);
            Block::column(TINY_GAP, [thumbnail(&level.map, land_of(options)), caption])
                .padded(SMALL_GAP + TINY_GAP, TINY_GAP)
        })
    });
    Block::grid(SMALL_GAP, 3, 60.0, buttons).on_board()
}

/// The way into a full game stands in the middle of a row, and first in a column.
fn buttons(child: &Child, is_row: bool) -> Block<'static> {
    let topics = Button::new("topics", Screen::QuizTopics).tone(Tone::SKY);
    let topics = topics.captioned(Art::IconBook, Msg::QuizTopics);
    let options = GameOptions { length: Length::Quick, ..child.quiz.options };
    let quick = shell::new_game_button::<QuizSession>("quick", Start::New(options));
    let quick = quick.tone(Tone::LEAF).captioned(Art::IconStopwatch, Msg::QuizQuick).share(1.1);
    let start = shell::new_game_button::<QuizSession>("start", Start::New(child.quiz.options));
    let ways_in = match shell::continue_button(child, Slot::Quiz) {
        Some(resume) => vec![
            resume.captioned(Art::IconPlay, Msg::Continue).share(1.15),
            start.tone(Tone::SKY).captioned(Art::IconAgain, Msg::NewGame),
        ],
        None => vec![start.prominent(Art::IconPlay, Msg::Play).share(2.0)],
    };
    if is_row {
        Block::row(GAP, [topics].into_iter().chain(ways_in).chain([quick]))
    } else {
        Block::column(GAP, ways_in.into_iter().chain([quick, topics]))
    }
}
