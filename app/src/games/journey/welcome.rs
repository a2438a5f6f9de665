//! The first visit tells the story in a picture, and asks only for an age.

use super::{home, looks};
use crate::base::router::Router;
use crate::base::screens::Screen;
use crate::services::saves::Saves;
use crate::shared::guide::{self, Guide, Mood};
use crate::shared::menu;
use crate::shared::scenery::land;
use crate::shared::scenery::mole::Look;
use bevy::prelude::*;
use molehill_rules::journey::{Progress, grade_at};
use molehill_ui::motion::{ease_out, wave};
use molehill_ui::theme::{GAP, SMALL_GAP, TARGET};
use molehill_ui::{Actions, Area, Art, Block, Button, Canvas, Element, Label, Msg, TextStyle};
use std::ops::RangeInclusive;

const AGES: RangeInclusive<u8> = 4..=12;

/// This is the age that has been picked. As an action, it picks one.
#[derive(Resource, Default, Clone, Copy, PartialEq)]
pub struct Age(Option<u8>);

impl Age {
    pub fn is_picked(self) -> bool {
        self.0.is_some()
    }
}

#[derive(Clone, Copy)]
struct SetOff(u8);

pub fn act(
    actions: Res<Actions>,
    mut age: ResMut<Age>,
    mut saves: ResMut<Saves>,
    mut router: ResMut<Router>,
) {
    *age = actions.of().last().unwrap_or(*age);
    for SetOff(age) in actions.of() {
        let learner = &mut saves.child_mut().learner;
        learner.set_grade(Some(grade_at(age)));
        learner.set_age(age);
        saves.commit();
        router.open(Screen::JourneyMap);
    }
}

pub fn draw(mut canvas: ResMut<Canvas>, saves: Res<Saves>, age: Res<Age>, guide: Res<Guide>) {
    let canvas = &mut *canvas;
    canvas.hidden_heading(Msg::JourneyName);
    let mut stage = canvas.safe();
    let (back, form);
    if stage.is_wide() {
        form = stage.cut_right((0.42 * stage.w).min(330.0)).at_most(330.0, 380.0);
        back = stage.cut_top(TARGET).cut_left(TARGET);
    } else {
        back = stage.cut_top(TARGET).cut_left(TARGET);
        form = stage.cut_bottom((0.56 * stage.h).min(360.0)).at_most(340.0, 360.0);
    }
    let scene = stage.fitted(vec2(1.5, 1.0));
    land::in_turn(0).draw(canvas, scene.at(0.0, 0.5).y, &[scene, form]);
    menu::draw_back_button(canvas, back);
    draw_story(canvas, scene, &saves.child().journey);

    let words = canvas.words().clone();
    let spoken = [Msg::JourneyStory, Msg::JourneyAge].map(|line| words.get(line));
    guide::speak(canvas, spoken);
    let ages = AGES.map(|years| {
        let button =
            Button::new(format!("age.{years}"), Age(Some(years))).choice(age.0 == Some(years));
        let name = words.with(Msg::JourneyYears, &[("age", years.into())]);
        button.described(name).around(|tone| Block::line(Label::new(years, TextStyle::Title, tone)))
    });
    let go = Button::optional("go", age.0.map(SetOff))
        .primary_if_enabled()
        .labelled(Art::IconPlay, Msg::JourneyGo);
    let question = guide::saying("guide", Msg::JourneyAge, Mood::Calm);
    Block::column(GAP, [question, Block::grid(SMALL_GAP, 3, 0.0, ages).grow(3.0), go.grow(1.0)])
        .draw_fitted(canvas, form);
    if age.0.is_some() {
        guide.lead_to(canvas, "go", true);
    }
}

/// The zombies file away from the mole's home, each with a lantern.
fn draw_story(canvas: &mut Canvas, scene: Area, progress: &Progress) {
    canvas.add(Element::picture("story", scene, Msg::JourneyStoryPicture));
    home::draw_bare(canvas, Area::around(scene.at(0.33, 0.36), 0.62 * scene.w, 0.7 * scene.h));
    let (gone, seconds) = (ease_out(canvas.since_entered() / 4.0), canvas.idle_seconds());
    for (index, land) in land::LANDS.iter().enumerate().rev() {
        let place = 1.0 - index as f32 / 5.0;
        let goal = vec2(0.42 + 0.5 * place.powf(0.75), 0.82 - 0.36 * place);
        let spot = vec2(0.33, 0.62).lerp(goal, gone);
        let zombie = Area::square(scene.at(spot.x, spot.y), (0.34 - 0.13 * place) * scene.h);
        canvas.turned(zombie.at(0.5, 1.0), 0.06 * wave(seconds + place, 0.8), |canvas| {
            looks::draw_creature(canvas, zombie, "zombie");
            canvas.picture(land.lantern, Area::square(zombie.at(0.86, 0.76), 0.52 * zombie.h));
        });
    }
    let sad = Look::new(Art::MoleFaceSad, Art::MolePawsRest);
    looks::draw_mole(canvas, Area::square(scene.at(0.14, 0.76), 0.46 * scene.h), progress.hat, sad);
}
