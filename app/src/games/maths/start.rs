//! The choice of level and grade, and the way into a game.

use super::looks::land_of;
use super::session::MathsSession;
use crate::base::cues::Say;
use crate::services::saves::Saves;
use crate::shared::field::thumbnail;
use crate::shared::hand;
use crate::shared::menu::Menu;
use crate::shared::shell;
use bevy::prelude::*;
use molehill_content::balance::MATHS;
use molehill_content::notation;
use molehill_rules::maths::{Course, Grade};
use molehill_rules::problem::Problem;
use molehill_store::{Child, MathsProgress, Slot};
use molehill_ui::theme::{GAP, SMALL_GAP, TINY_GAP, WIDE_GAP};
use molehill_ui::{
    Actions, Area, Art, Audience, Block, Button, Canvas, Label, Msg, TextStyle, Tone, Words,
    scroll, widgets,
};

/// From this width, at the usual text size, the grades stand beside the levels.
const TWO_COLUMNS_FROM: f32 = 520.0;

/// As an action, it chooses this level.
#[derive(Clone, Copy)]
struct Choose(Course);

/// A level has been tapped on this visit, so the hand shows that a grade starts it.
#[derive(Resource, Default)]
pub struct HasChosen(bool);

pub fn act(
    actions: Res<Actions>,
    words: Res<Words>,
    mut saves: ResMut<Saves>,
    mut has_chosen: ResMut<HasChosen>,
    mut say: MessageWriter<Say>,
) {
    for Choose(course) in actions.of() {
        saves.child_mut().maths.course = course;
        saves.commit();
        has_chosen.0 = true;
        if saves.child().settings.speaks_warnings() {
            say.write(Say(words.get(Msg::MathsSayGrade)));
        }
    }
}

pub fn draw(mut canvas: ResMut<Canvas>, saves: Res<Saves>, has_chosen: Res<HasChosen>) {
    let (canvas, child) = (&mut *canvas, saves.child());
    let menu = Menu::new(Msg::MathsName, [780.0, 320.0], [440.0, 620.0]);
    let room = menu.in_land(land_of(child.maths.course)).draw(canvas);
    shell::draw_undo_button(canvas, child, Slot::Maths);
    let words = canvas.words().clone();
    canvas.set_prompt(Audience::Youngest, 0, words.get(Msg::MathsSayGrade));

    let courses = || courses(&words, &child.maths);
    let mut page = Block::column(WIDE_GAP, [courses().grow(1.0), grades(&words, child).grow(2.0)]);
    if canvas.surroundings().keeps_text_size {
        // The page scrolls, so the ways into a game come first.
        let parts = resume_button(child).into_iter().chain([grade_grid(&words, child), courses()]);
        page = Block::column(WIDE_GAP, parts);
    } else if room.is_wide() {
        let wide = Block::row(WIDE_GAP, [courses(), grades(&words, child).share(1.1)]);
        page = wide.or_if_narrower(TWO_COLUMNS_FROM, page);
    }
    scroll::show(canvas, room, &page);
    if has_chosen.0 && !canvas.surroundings().keeps_text_size {
        hand::point_at(canvas, &format!("grade.{}", own_grade(child)));
    }
}

fn own_grade(child: &Child) -> u32 {
    child.learner.grade().map_or(0, |grade| u32::from(grade).min(3))
}

fn courses(words: &Words, progress: &MathsProgress) -> Block<'static> {
    let columns = if MATHS.courses().count() <= 6 { 3 } else { 4 };
    let buttons =
        MATHS.courses().enumerate().map(|(place, it)| course_button(words, progress, place, it));
    Block::grid(GAP, columns, 50.0, buttons).on_board()
}

fn course_button(
    words: &Words,
    progress: &MathsProgress,
    place: usize,
    course: Course,
) -> Block<'static> {
    let is_open = progress.records.is_open(&MATHS, course);
    let is_won = progress.records.has_won(course);
    let (id, name) = match course {
        Course::Endless => ("endless".into(), Msg::FieldEndless),
        Course::Level(_) if is_won => (format!("map.{place}"), Msg::MathsLevelWon),
        Course::Level(_) => (format!("map.{place}"), Msg::MathsLevel),
    };
    let mut name = words.get(name);
    if !is_open {
        name = format!("{name}, {}", words.get(Msg::MathsLocked));
    }
    let button = Button::new(id, Choose(course)).named(name).tone(Tone::SAND).enabled(is_open);
    button.choice(course == progress.course).around(|tone| {
        let map = thumbnail(&MATHS.level(course).map, land_of(course));
        let picture = map.framed(Vec2::ZERO, move |canvas, area, draw| {
            draw(canvas, area);
            if !is_open {
                canvas.picture(
                    Art::IconLock,
                    Area::square(area.at(1.0, 0.0) + vec2(-11.0, 12.0), 28.0),
                );
            }
        });
        let number = Label::new(place + 1, TextStyle::Body, tone);
        let caption = match course {
            Course::Endless => Block::new(
                move |canvas, width| number.height(canvas, width),
                |canvas, area| canvas.picture(Art::IconEndless, area.inset(0.0, -0.35 * area.h)),
            ),
            Course::Level(_) if is_won => widgets::icon_with_text(Art::IconStar, 18.0, number),
            Course::Level(_) => Block::line(number),
        };
        Block::column(TINY_GAP, [picture, caption]).padded(SMALL_GAP, TINY_GAP)
    })
}

/// Makes the four buttons that begin a game, with Continue below them if one is saved.
fn grades(words: &Words, child: &Child) -> Block<'static> {
    Block::column(GAP, [grade_grid(words, child).grow(5.0)].into_iter().chain(resume_button(child)))
}

fn grade_grid(words: &Words, child: &Child) -> Block<'static> {
    Block::grid(GAP, 2, 130.0, Grade::ALL.map(|grade| grade_button(words, child, grade)))
}

fn resume_button(child: &Child) -> Option<Block<'static>> {
    let button = shell::continue_button(child, Slot::Maths)?;
    Some(button.labelled(Art::IconPlay, Msg::Continue).grow(1.0))
}

fn grade_button(words: &Words, child: &Child, grade: Grade) -> Block<'static> {
    let (plant, tone, example) = match grade {
        Grade::Zero => (Art::IconGrade0, Tone::LEAF, Problem::Add(1, 2)),
        Grade::One => (Art::IconGrade1, Tone::SKY, Problem::Subtract(7, 3)),
        Grade::Two => (Art::IconGrade2, Tone::SUN, Problem::Multiply(4, 5)),
        Grade::Three => (Art::IconGrade3, Tone::BLUSH, Problem::Divide(24, 6)),
    };
    let (progress, number) = (&child.maths, grade.number());
    let best = progress.records.best(grade, progress.course);
    let has_saved_game = child.has_game(Slot::Maths);
    let options = (grade, progress.course);
    let mut button =
        shell::new_game_button::<MathsSession>(format!("grade.{number}"), options).tone(tone);
    // A saved game is the thing to press next, and a grade would replace it.
    if number == own_grade(child) && !has_saved_game {
        button = button.primary();
    }
    button.value(best).around(|tone| {
        let contents = |plant_width: f32| {
            let name = words.with(Msg::MathsGrade, &[("grade", number)]);
            let detail = if has_saved_game {
                Block::text(Label::new(Msg::NewGame, TextStyle::Body, tone))
            } else if best > 0 {
                let label = Label::new(best, TextStyle::Body, tone);
                widgets::icon_with_text(Art::IconTrophy, 20.0, label)
            } else {
                let sum = notation::question(example, words.language()).unwrap_or_default();
                Block::line(Label::new(sum, TextStyle::Body, tone))
            };
            let lines = [Block::text(Label::new(name, TextStyle::Heading, tone)), detail];
            let lines = Block::column(SMALL_GAP, lines);
            Block::row(0.0, [Block::picture(plant, plant_width), lines])
        };
        contents(58.0).or_if_narrower(150.0, contents(36.0)).padded(SMALL_GAP, TINY_GAP)
    })
}
