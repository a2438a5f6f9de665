//! The map, with the controls that keep the next stop and its prize in sight.

use super::trail::Trail;
use super::welcome::Age;
use super::{prizes, stops};
use crate::base::clock::Clock;
use crate::base::screens::Screen;
use crate::services::saves::Saves;
use crate::shared::guide::{self, Guide, Mood};
use crate::shared::scenery::underground;
use crate::shared::{menu, shell};
use bevy::prelude::*;
use molehill_rules::journey::Stop;
use molehill_store::{Child, Slot};
use molehill_ui::motion::wave;
use molehill_ui::theme::{GAP, RADIUS, SMALL_GAP, TARGET, TINY_GAP};
use molehill_ui::{
    Area, Art, Audience, Button, Canvas, Element, Label, Msg, Role, TextStyle, Tone, scroll,
    widgets,
};

const DOCK: f32 = 72.0;

struct Layout {
    back: Area,
    land: Area,
    pager: [Area; 2],
    undo: Area,
    view: Area,
    guide: Area,
    card: Area,
    go: Area,
}

impl Layout {
    fn new(mut view: Area, has_undo: bool) -> Self {
        if view.is_wide() {
            let mut rail = view.cut_left(TARGET);
            let (back, down) = (rail.cut_top(TARGET), rail.cut_bottom(TARGET));
            let up = rail.cut_bottom(TARGET + GAP).cut_top(TARGET);
            let undo = rail.cut_top(TARGET + GAP).cut_bottom(TARGET);
            let mut dock = view.cut_right(148.0);
            let (land, go) = (dock.cut_top(TARGET), dock.cut_bottom(DOCK));
            let card = dock.cut_bottom(DOCK + 2.0 * GAP).cut_top(DOCK + GAP);
            let guide = dock.cut_bottom(TARGET + GAP).at_most(TARGET + GAP, TARGET + GAP);
            return Self {
                back,
                land,
                pager: [up, down],
                undo,
                view: view.inset(SMALL_GAP, 0.0),
                guide,
                card,
                go,
            };
        }
        let mut land = view.cut_top(TARGET);
        let (back, down) = (land.cut_left(TARGET), land.cut_right(TARGET));
        let up = land.cut_right(TARGET + SMALL_GAP).cut_left(TARGET);
        let undo = land.cut_right(if has_undo { TARGET + SMALL_GAP } else { 0.0 }).cut_left(TARGET);
        let mut dock = view.cut_bottom(DOCK).at_most(420.0, DOCK);
        let guide = dock.cut_left(TARGET + GAP).at_most(TARGET + GAP, TARGET + GAP);
        let [card, go] = dock.columns([1.0, 1.15], GAP);
        let view = view.inset(0.0, GAP);
        Self {
            back,
            land: land.inset(SMALL_GAP, 0.0),
            pager: [up, down],
            undo,
            view,
            guide,
            card,
            go,
        }
    }
}

pub fn turn_to_today(mut saves: ResMut<Saves>, clock: Res<Clock>) {
    if saves.child_mut().journey.turn_to(clock.today()) {
        saves.commit();
    }
}

pub fn draw(mut canvas: ResMut<Canvas>, saves: Res<Saves>, guide: Res<Guide>, age: Res<Age>) {
    let (canvas, child) = (&mut *canvas, saves.child());
    let (progress, words) = (&child.journey, canvas.words().clone());
    let layout = Layout::new(canvas.safe(), child.has_replaced_game(Slot::Journey));
    let next = stops::next_stop(progress).map(|(_, stop)| stop);
    let trail = Trail::new(progress, next.as_ref().map(|stop| stop.id), layout.view.w);
    let mut name = Msg::JourneyName;
    let [up, down] =
        scroll::world(canvas, layout.view, trail.height(), trail.focus(), |canvas, content| {
            name = trail.name_at(layout.view.centre().y - content.y);
            trail.draw(canvas, content);
        });

    underground::draw_margins(canvas, layout.view);
    menu::draw_back_button(canvas, layout.back);
    draw_sign(canvas, layout.land, name);
    up.draw_icon(canvas, layout.pager[0], Art::IconUp, Msg::JourneyEarlier);
    down.draw_icon(canvas, layout.pager[1], Art::IconDown, Msg::JourneyLater);
    shell::draw_undo_button_in(canvas, layout.undo, child, Slot::Journey);
    guide::draw_button(canvas, layout.guide, Mood::Calm);
    let Some(stop) = next else { return draw_day_done(canvas, &layout) };

    draw_card(canvas, layout.card, child, &stop);
    let go = if progress.game.is_some() { Msg::Continue } else { Msg::JourneyGo };
    stops::button("go", progress, stop.id).primary().draw_labelled(
        canvas,
        layout.go,
        Art::IconPlay,
        go,
    );
    guide.lead_to(canvas, "go", progress.is_new());

    // A child who had a grade already has not seen the welcome, and so hears the story here.
    let has_missed_story = progress.is_new() && progress.game.is_none() && !age.is_picked();
    let story = has_missed_story.then(|| words.get(Msg::JourneyStory));
    let (.., goal) = stops::goal(&words, progress.goal(&stop, &child.learner));
    let lines = [
        words.get(stops::look(&stop).1),
        prizes::announcement(&words, stops::prize(progress, &stop)),
        words.about(Msg::GoalName, ("goal", &goal)),
    ];
    guide::speak(canvas, story.into_iter().chain(lines));
}

fn draw_sign(canvas: &mut Canvas, area: Area, name: Msg) {
    let area = area.at_most(220.0, TARGET);
    canvas.element(Element::new("land", area).role(Role::Heading), |canvas| {
        let face = widgets::slab(canvas, area, RADIUS, Tone::WOOD, 0.0);
        let label = Label::new(name, TextStyle::Heading, Tone::WOOD).lines(2).of_any_length();
        label.draw(canvas, face.inset(SMALL_GAP, 0.0));
    });
}

/// Shows what the next stop gives: its prize, and the star for its goal.
fn draw_card(canvas: &mut Canvas, area: Area, child: &Child, stop: &Stop) {
    let (progress, words) = (&child.journey, canvas.words().clone());
    let face = widgets::slab(canvas, area, RADIUS + SMALL_GAP, Tone::PAPER, 0.0).shrunk(TINY_GAP);
    let [picture, side] = face.columns([1.35, 1.0], TINY_GAP);
    let prize = stops::prize(progress, stop);
    canvas.add(prizes::element(&words, prize, picture));
    canvas.turned(picture.at(0.5, 0.9), 0.06 * wave(canvas.idle_seconds(), 1.8), |canvas| {
        prizes::draw(canvas, prize, picture)
    });

    let (icon, count, goal) = stops::goal(&words, progress.goal(stop, &child.learner));
    canvas.add(Element::picture("goal", side, words.about(Msg::GoalName, ("goal", &goal))));
    canvas.rounded(side, RADIUS, Tone::SAND.face);
    let [star, mut sign] = side.shrunk(TINY_GAP).rows([1.0, 1.2], 0.0);
    canvas.picture(Art::IconStar, star);
    if let Some(count) = count {
        Label::new(count, TextStyle::Button, Tone::SAND)
            .at_least(8.0)
            .ornament(canvas, sign.cut_right(0.45 * sign.w));
    }
    canvas.picture(icon, sign);
}

/// Today's stops are done, so the way on is to the garden.
fn draw_day_done(canvas: &mut Canvas, layout: &Layout) {
    canvas.set_prompt(Audience::Youngest, 0, canvas.words().get(Msg::JourneyTomorrow));
    canvas.element(Element::status("guide", layout.card), |canvas| {
        let face = widgets::slab(canvas, layout.card, RADIUS, Tone::PAPER, 0.0).shrunk(TINY_GAP);
        Label::new(Msg::JourneyTomorrow, TextStyle::Body, Tone::PAPER).lines(4).draw(canvas, face);
    });
    Button::new("go", Screen::Garden).primary().draw_captioned(
        canvas,
        layout.go,
        Art::PlantSunflower,
        Msg::GardenName,
    );
}
