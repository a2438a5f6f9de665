//! The end of a dig, with the plant of its skill.

use super::session::{DigSession, Origin};
use crate::services::saves::Saves;
use crate::shared::scenery::mole::{Burrow, Look};
use crate::shared::scenery::{garden, plants, sparkles};
use bevy::prelude::*;
use molehill_content::teaching;
use molehill_rules::dig::{Plan, QUESTIONS};
use molehill_ui::motion::spring;
use molehill_ui::theme::{GAP, TARGET};
use molehill_ui::{
    Area, Art, Audience, Block, Button, Canvas, Element, Label, Msg, TextStyle, Tone, scroll,
    theme, widgets,
};

pub fn draw(
    mut canvas: ResMut<Canvas>,
    session: Res<DigSession>,
    saves: Res<Saves>,
    origin: Res<Origin>,
) {
    let (canvas, child) = (&mut *canvas, saves.child());
    let Some(dig) = &session.outcome else { return };
    let words = canvas.words().clone();
    let skill = if let Plan::Skill(skill) = dig.plan() { skill } else { dig.skill() };
    let scale = canvas.surroundings().text_scale;
    let (mut stage, sheet);
    if canvas.safe().is_wide() {
        [stage, sheet] = canvas.safe().at_most(780.0, 340.0 * scale).columns([1.0, scale], GAP);
    } else {
        [stage, sheet] = canvas.safe().at_most(420.0, 620.0 * scale).rows([1.2, scale], GAP);
    }
    let title = stage.cut_top(2.0 * TARGET);
    garden::draw(canvas, stage.at(0.0, 0.7).y, &[title, stage, sheet]);
    canvas.on_back(origin.way_out(dig.plan()));
    canvas.set_prompt(Audience::Youngest, 0, words.get(Msg::DigDone));
    widgets::title(
        canvas,
        title,
        Label::new(Msg::DigDone, TextStyle::Title, Tone::GOLD_TITLE).lines(3),
    );
    draw_prize(canvas, stage, plants::as_grown(skill, &child.learner));

    let text = |text: String, style| Block::text(Label::new(text, style, Tone::PAPER).full_size());
    let right = dig.right();
    let count =
        text(words.with(Msg::DigRight, &[("right", right), ("count", QUESTIONS)]), TextStyle::Body);
    let lines = [
        text(teaching::skill_name(words.locale(), skill), TextStyle::Heading),
        count.element(move |area| Element::new("right", area).value(right)),
    ];
    let go = Button::new("go", origin.way_out(dig.plan()))
        .prominent(Art::IconPlay, Msg::Continue)
        .at_least(60.0);
    let again = super::button("again", child, dig.plan())
        .tone(Tone::SKY)
        .labelled(Art::IconAgain, Msg::PlayAgain);
    let room = widgets::board(canvas, sheet);
    scroll::show_above_buttons(
        canvas,
        room,
        Block::column(GAP, [Block::column(GAP, lines).grow(1.0), again]),
        go,
    );
    canvas.mark_as_next("go");
}

/// The mole has come up beside the plant, with the chest that it dug out.
fn draw_prize(canvas: &mut Canvas, room: Area, plant: Art) {
    let since = canvas.since_entered();
    let scene = room.fitted(vec2(2.0, 1.0));
    let halo = Area::square(scene.centre(), 1.6 * scene.h);
    sparkles::rays(canvas, halo, theme::CREAM, 0.2);
    let look = Look::cheering(canvas.idle_seconds());
    Burrow::within(Area::square(scene.at(0.18, 0.66), 0.68 * scene.h)).draw_mole(canvas, look);
    canvas.picture(Art::DigChest, Area::square(scene.at(0.84, 0.78), 0.52 * scene.h));
    let place = Area::square(scene.at(0.52, 0.5), scene.h);
    canvas.scaled(place.at(0.5, 1.0), Vec2::splat(spring(since / 0.6)), |canvas| {
        canvas.picture(plant, place)
    });
    sparkles::burst(canvas, place.centre(), scene.h, 18, (since - 0.2) / 1.3);
}
