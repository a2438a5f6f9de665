//! The child's own garden, with its plants and pieces, the mole's wardrobe and the book of creatures.

mod book;
mod lawn;
mod plant;
mod wardrobe;

use crate::base::cues::{Cue, Haptic, Say};
use crate::base::frame::{Step, Stepping};
use crate::base::screens::Screen;
use crate::services::saves::Saves;
use crate::shared::guide::{self, Mood};
use crate::shared::menu;
use crate::shared::scenery::underground;
use bevy::prelude::*;
use lawn::Lawn;
use molehill_content::sound::Sound;

use molehill_rules::id::Id;
use molehill_rules::learning::Skill;
use molehill_store::Child;
use molehill_ui::theme::{GAP, SMALL_GAP, TARGET};
use molehill_ui::{Actions, Area, Art, Audience, Button, Canvas, Msg, Tone, Words, scroll};

/// This is what is going on during one visit.
#[derive(Resource, Default)]
struct Visit {
    /// These plants have grown since the last visit, and do so now.
    growing: Vec<Skill>,
    /// This plant's card is open.
    plant: Option<Skill>,
    /// The piece on this spot has been picked up.
    lifted: Option<u8>,
}

#[derive(Clone, Copy)]
enum Action {
    Look(Option<Skill>),
    Spot(u8),
    Wear(Option<Id>),
    Read([Msg; 2]),
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Visit>().add_systems(Step, act.in_set(Stepping::Act));
    Screen::Garden.on_enter(app, arrive);
    Screen::Garden.is_drawn_by(app, draw);
    Screen::Wardrobe.is_drawn_by(app, wardrobe::draw);
    Screen::Book.is_drawn_by(app, book::draw);
}

pub fn mole_name(words: &Words, child: &Child) -> String {
    match child.journey.mole_name.trim() {
        "" => words.get(Msg::GardenMole),
        name => name.into(),
    }
}

fn arrive(mut visit: ResMut<Visit>, mut saves: ResMut<Saves>, mut cues: MessageWriter<Cue>) {
    let Child { journey, learner, .. } = saves.child_mut();
    *visit = Visit { growing: journey.newly_grown(learner), ..default() };
    journey.see_garden(learner);
    if visit.growing.is_empty() {
        cues.write(Cue::Sound(Sound::Hello));
    } else {
        cues.write_batch(Cue::both(Sound::Grow, Haptic::Light));
        saves.commit();
    }
}

fn act(
    actions: Res<Actions>,
    words: Res<Words>,
    mut visit: ResMut<Visit>,
    mut saves: ResMut<Saves>,
    mut cues: MessageWriter<Cue>,
    mut say: MessageWriter<Say>,
) {
    for action in actions.of::<Action>() {
        match action {
            Action::Look(plant) => (visit.plant, visit.lifted) = (plant, None),
            Action::Spot(spot) => match visit.lifted.take() {
                Some(from) => {
                    saves.child_mut().journey.swap_spots(from, spot);
                    cues.write_batch(Cue::both(Sound::Build, Haptic::Light));
                    saves.commit();
                }
                None => visit.lifted = Some(spot),
            },
            Action::Wear(hat) => {
                saves.child_mut().journey.hat = hat;
                cues.write(Cue::Sound(Sound::Giggle));
                saves.commit();
            }
            Action::Read(lines) => {
                _ = say.write(Say(guide::sentences(lines.map(|line| words.get(line)))))
            }
        }
    }
}

fn draw(mut canvas: ResMut<Canvas>, saves: Res<Saves>, visit: Res<Visit>) {
    let (canvas, child) = (&mut *canvas, saves.child());
    canvas.hidden_heading(Msg::GardenName);
    let mut view = canvas.safe();
    let (back, up, down, dress, book, words);
    if view.is_wide() {
        let (mut left, mut right) = (view.cut_left(TARGET), view.cut_right(TARGET));
        (back, down) = (left.cut_top(TARGET), left.cut_bottom(TARGET));
        up = left.cut_bottom(TARGET + GAP).cut_top(TARGET);
        (dress, book) = (right.cut_top(TARGET), right.cut_top(TARGET + GAP).cut_bottom(TARGET));
        view = view.inset(SMALL_GAP, 0.0);
        words = view.cut_bottom(TARGET).at_most(400.0, TARGET);
    } else {
        let mut bar = view.cut_top(TARGET);
        (back, down) = (bar.cut_left(TARGET), bar.cut_right(TARGET));
        up = bar.cut_right(TARGET + SMALL_GAP).cut_left(TARGET);
        [dress, book] = bar.at_most(2.0 * TARGET + GAP, TARGET).columns([1.0; 2], GAP);
        words = view.cut_bottom(TARGET + SMALL_GAP).at_most(400.0, TARGET + SMALL_GAP);
        view = view.inset(0.0, GAP);
    }
    let lawn = Lawn::new(child, &visit, view.w);
    let [earlier, later] =
        scroll::world(canvas, view, lawn.height(), lawn.focus(), |canvas, content| {
            lawn.draw(canvas, content)
        });
    underground::draw_margins(
        canvas,
        Area { h: if canvas.safe().is_wide() { canvas.screen().h } else { view.h }, ..view },
    );
    if let Some(skill) = visit.plant {
        return plant::draw_card(canvas, child, skill);
    }
    if visit.lifted.is_some() {
        canvas.on_back(Action::Look(None));
    }
    menu::draw_back_button(canvas, back);
    Button::new("wardrobe", Screen::Wardrobe).tone(Tone::SUN).draw_pictured(
        canvas,
        dress,
        Art::JourneyWardrobe,
        Msg::GardenMole,
    );
    Button::new("book", Screen::Book).tone(Tone::SUN).draw_pictured(
        canvas,
        book,
        Art::JourneyBook,
        Msg::GardenBook,
    );
    earlier.draw_icon(canvas, up, Art::IconUp, Msg::GardenUp);
    later.draw_icon(canvas, down, Art::IconDown, Msg::GardenDown);
    let (line, mood) = match (visit.lifted, &visit.growing[..]) {
        (Some(_), _) => (Msg::GardenMove, Mood::Calm),
        (None, [_, ..]) => (Msg::GuideGrown, Mood::Cheering),
        (None, []) => (Msg::GardenHint, Mood::Calm),
    };
    canvas.set_prompt(Audience::Youngest, 0, canvas.words().get(line));
    guide::saying("guide", line, mood).draw_fitted(canvas, words);
}
