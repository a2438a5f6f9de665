//! The missed questions are asked again, with no clock, until each has been put right.

use super::session::QuizSession;
use super::{explanation, language, question, tally};
use crate::base::cues::{Cue, Haptic};
use crate::base::screens::Screen;
use crate::base::seeds::Seeds;
use crate::shared::menu::Menu;
use crate::shared::scenery::mole::{Burrow, Look};
use crate::shared::scenery::sparkles;
use bevy::prelude::*;
use molehill_content::sound::Sound;
use molehill_rules::quiz::{Question, Retry};
use molehill_ui::theme::{GAP, SMALL_GAP};
use molehill_ui::{
    Actions, Area, Art, Audience, Block, Button, Canvas, Element, Label, Msg, TextStyle, Tone,
    scroll,
};

#[derive(Resource, Default)]
pub struct Retrying(Option<Retry>);

#[derive(Clone, Copy)]
enum Action {
    Answer(usize),
    GoOn,
}

pub fn enter(mut retrying: ResMut<Retrying>, session: Res<QuizSession>, mut seeds: ResMut<Seeds>) {
    let misses = session.outcome.as_ref().map(|outcome| outcome.game.asker().misses());
    retrying.0 = misses.map(|misses| Retry::new(misses, seeds.take()));
}

/// The child has only just read these answers, so being right here goes into no record.
pub fn act(
    actions: Res<Actions>,
    mut retrying: ResMut<Retrying>,
    mut canvas: ResMut<Canvas>,
    mut cues: MessageWriter<Cue>,
) {
    let Some(retry) = &mut retrying.0 else { return };
    for action in actions.of() {
        canvas.rewind();
        cues.write_batch(match action {
            Action::Answer(choice) => match retry.answer(choice) {
                Some(true) => Cue::both(Sound::Right, Haptic::Light),
                Some(false) => Cue::both(Sound::Wrong, Haptic::Double),
                None => Vec::new(),
            },
            Action::GoOn => {
                retry.go_on();
                Vec::from_iter(retry.question().is_none().then_some(Cue::Sound(Sound::Fanfare)))
            }
        });
    }
}

pub fn draw(mut canvas: ResMut<Canvas>, retrying: Res<Retrying>, session: Res<QuizSession>) {
    let canvas = &mut *canvas;
    let (Some(retry), Some(outcome)) = (&retrying.0, &session.outcome) else { return };
    let menu = Menu::new(Msg::QuizRetry, [640.0, 360.0], [420.0, 520.0]);
    let mut room = menu.in_land(super::looks::land_of(outcome.game.options())).draw(canvas);
    let size = vec2(300.0, 24.0) * canvas.surroundings().text_scale;
    let bar = room.cut_top(size.y).at_most(size.x, size.y);
    room.cut_top(SMALL_GAP);
    tally::draw_known(canvas, bar, retry.drill().known(), retry.drill().total());
    match (retry.question(), retry.choice()) {
        (Some(asked), None) => draw_question(canvas, room, asked, retry.asked()),
        (Some(asked), Some(choice)) => {
            let page = explanation::block(asked, choice, "", canvas.language()).on_board();
            canvas.set_prompt(Audience::Readers, retry.asked(), question::spoken_answer(asked));
            canvas.set_prompt_language(language::foreign(asked, canvas.language()));
            scroll::show_above_buttons(canvas, room, page, go_button(Action::GoOn));
            if choice == asked.correct_index {
                let progress = canvas.since_changed("put-right", retry.asked()) / 0.7;
                sparkles::burst(canvas, bar.centre(), 70.0, 9, progress);
            }
        }
        (None, _) => draw_done(canvas, room, <QuizSession>::ending_of(&outcome.game)),
    }
}

fn go_button(action: impl std::any::Any + Send + Sync) -> Block<'static> {
    let button = Button::new("go", action).primary().debounced();
    button.labelled(Art::IconNext, Msg::Continue).at_most(260.0, 0.0)
}

fn draw_question(canvas: &mut Canvas, room: Area, asked: &Question, number: u32) {
    let own = canvas.language();
    canvas.set_prompt(Audience::Readers, number, question::spoken(asked));
    canvas.set_prompt_language(language::foreign(asked, own));
    let choices = 0..asked.answers.len();
    let answers = choices.map(|it| question::answer(asked, it, Action::Answer(it), own));
    let answers = Block::grid(GAP, if room.is_wide() { 2 } else { 1 }, 180.0, answers);
    let page = Block::column(GAP, [question::card(asked, own).grow(1.0), answers.grow(1.0)]);
    scroll::show(canvas, room, &page);
}

fn draw_done(canvas: &mut Canvas, room: Area, ending: Screen) {
    let mole = Block::custom(90.0, |canvas, area| {
        let place = area.at_most(220.0, 220.0);
        Burrow::within(place).draw_mole(canvas, Look::cheering(canvas.idle_seconds()));
        let progress = canvas.since_changed("all-right", ()) / 1.4;
        sparkles::burst(canvas, place.centre(), place.h, 20, progress);
    });
    let praise = Block::text(Label::new(Msg::QuizRetryDone, TextStyle::Heading, Tone::PAPER));
    let praise = praise.element(|area| Element::status("praise", area));
    let page = Block::column(GAP, [mole.grow(1.0), praise.padded(GAP, GAP).on_card(Tone::PAPER)]);
    canvas.set_prompt(Audience::Readers, 0, canvas.words().get(Msg::QuizRetryDone));
    scroll::show_above_buttons(canvas, room, page, go_button(ending));
}
