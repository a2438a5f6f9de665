//! The first screen: the child's own mole at home, and the ways into the games.

mod cards;

use crate::base::clock::Clock;
use crate::base::cues::{Cue, Haptic};
use crate::base::frame::{Step, Stepping};
use crate::base::router::ThroughGate;
use crate::base::screens::Screen;
use crate::games::journey::{home, looks};
use crate::services::saves::Saves;
use crate::shared::avatar;
use crate::shared::guide::{self, Guide, Mood};
use crate::shared::hand;
use crate::shared::scenery::mole::Look;
use crate::shared::scenery::{garden, sparkles};
use bevy::prelude::*;
use molehill_content::sound::Sound;
use molehill_store::Child;
use molehill_ui::motion::{hump, wave};
use molehill_ui::theme::{GAP, RADIUS, SMALL_GAP, TARGET};
use molehill_ui::{
    Actions, Area, Art, Audience, Block, Button, Canvas, Element, Label, Msg, Role, TextStyle,
    Tone, scroll, widgets,
};
use std::time::Duration;

const GIGGLE_SECONDS: f32 = 1.0;

/// As an action, it tickles the mole.
#[derive(Clone, Copy)]
struct Tickle;

#[derive(Resource, Default)]
struct TickledAt(Option<Duration>);

pub fn plugin(app: &mut App) {
    app.init_resource::<TickledAt>().add_systems(Step, tickle.in_set(Stepping::Act));
    Screen::Home.is_drawn_by(app, draw);
}

fn tickle(
    actions: Res<Actions>,
    clock: Res<Clock>,
    mut at: ResMut<TickledAt>,
    mut cues: MessageWriter<Cue>,
) {
    for Tickle in actions.of() {
        at.0 = Some(clock.now);
        cues.write_batch(Cue::both(Sound::Giggle, Haptic::Light));
    }
}

fn draw(
    mut canvas: ResMut<Canvas>,
    saves: Res<Saves>,
    clock: Res<Clock>,
    tickled: Res<TickledAt>,
    guide: Res<Guide>,
) {
    let (canvas, child) = (&mut *canvas, saves.child());
    let has_large_text = canvas.surroundings().keeps_text_size;
    let mut room = canvas.safe();
    let mut bar = room.cut_top(TARGET);
    room.cut_top(SMALL_GAP);
    let [scene, games] = match (room.is_wide(), has_large_text) {
        (true, _) => {
            room.at_most(860.0, 420.0).columns([1.0, if has_large_text { 2.2 } else { 1.45 }], GAP)
        }
        (false, false) => room.at_most(440.0, 760.0).rows([1.0, 1.62], GAP),
        (false, true) => room.at_most(440.0, 760.0).rows([1.0, 2.8], GAP),
    };
    let scene = scene.fitted(vec2((scene.w / scene.h).clamp(1.0, 1.62), 1.0));
    let (profile, settings) = (bar.cut_left(TARGET), bar.cut_right(TARGET));
    let parents = bar.cut_right(TARGET + GAP).cut_left(TARGET);
    garden::draw(canvas, scene.at(0.0, 0.56).y, &[profile, parents, settings, bar, scene, games]);
    widgets::title(
        canvas,
        bar,
        Label::new(Msg::AppName, TextStyle::Title, Tone::GOLD_TITLE).lines(2).of_any_length(),
    );

    let classics = Block::grid(
        GAP,
        cards::GAMES.len(),
        if has_large_text { 90.0 } else { 0.0 },
        cards::GAMES.iter().map(cards::classic),
    );
    let homework = cards::homework(canvas.words(), &saves);
    let garden = cards::garden(canvas.words(), child, has_large_text || homework.is_some());
    let columns = if homework.is_some() && !has_large_text { 2 } else { 1 };
    let last_row = Block::grid(GAP, columns, 0.0, homework.into_iter().chain([garden]));
    let blocks = [cards::adventure(child).grow(3.0), classics.grow(2.0), last_row.grow(0.6)];
    scroll::show(canvas, games, &Block::column(GAP, blocks));
    let since_tickle = tickled.0.map_or(f32::INFINITY, |at| clock.seconds_since(at));
    draw_scene(canvas, scene, child, since_tickle, clock.is_asleep());

    let button = if saves.is_child_locked {
        Button::new("profile", ThroughGate(Screen::Profiles))
    } else {
        Button::new("profile", Screen::Profiles)
    };
    let button = button.value(child.id()).tone(Tone::SUN);
    button.draw_icon(canvas, profile, avatar::look(child.avatar).0, Msg::Profiles);
    Button::new("parents", Screen::Parents).tone(Tone::SKY).draw_icon(
        canvas,
        parents,
        Art::IconParents,
        Msg::Parents,
    );
    Button::new("settings", Screen::Settings).tone(Tone::SKY).draw_icon(
        canvas,
        settings,
        Art::IconSettings,
        Msg::Settings,
    );

    // A child who has played knows the way, and is not greeted each time that they pass.
    if child.learner.answers() == 0 {
        canvas.set_prompt(Audience::Youngest, 0, canvas.words().get(Msg::JourneyHello));
        if guide.is_needed(canvas) {
            hand::point_down_at(canvas, "play.journey");
        }
    }
}

/// Draws the mole in front of its home, with the name of the child whose turn it is.
fn draw_scene(canvas: &mut Canvas, scene: Area, child: &Child, since_tickle: f32, is_asleep: bool) {
    let (words, mut stage) = (canvas.words().clone(), scene);
    let sign = stage.cut_bottom(32.0 * canvas.surroundings().text_scale.powf(0.7));
    let house = Area::around(stage.at(0.6, 0.44), 0.78 * stage.w, 0.92 * stage.h);
    canvas
        .add(Element::unlisted(Role::Picture, house).named(home::describe(&words, &child.journey)));
    home::draw(canvas, house, home::lanterns_won(&child.journey) as f32);

    let side = (0.72 * stage.h).min(0.5 * stage.w).max(TARGET);
    let place = stage.bottom_strip(side).left_strip(side);
    let giggle = since_tickle / GIGGLE_SECONDS;
    let look = if giggle < 1.0 {
        let wriggle = hump(canvas.unless_reduced(giggle)) * wave(since_tickle, 0.16);
        Look { sway: 0.04 * wriggle, ..looks::cheering(canvas) }
    } else if is_asleep {
        Look::new(Art::MoleFaceSleep, Art::MolePawsRest)
    } else {
        looks::idle(canvas)
    };
    garden::draw_butterfly(
        canvas,
        stage.inset(0.1 * stage.w, 0.4 * stage.h).moved(0.0, 0.3 * stage.h),
    );
    looks::draw_mole(
        canvas,
        place.shrunk(-0.04 * side).moved(0.0, 0.04 * side),
        child.journey.hat,
        look,
    );
    sparkles::burst(canvas, place.centre(), 0.7 * side, 8, giggle);
    let mole = Button::new("own-mole", Tickle).named(super::garden::mole_name(&words, child));
    canvas.add(mole.into_element(place));

    let flight = vec2(0.88 + 0.04 * wave(canvas.idle_seconds(), 5.0), 0.78);
    guide::draw_firefly(
        canvas,
        Area::square(stage.at(flight.x, flight.y), 0.34 * stage.h.min(0.7 * stage.w)),
        Mood::Calm,
    );

    let label =
        Label::new(avatar::name(&words, child), TextStyle::Button, Tone::WOOD).of_any_length();
    let room = sign.inset(GAP + sign.h / 2.0, 3.0);
    let width =
        (label.measure(canvas, room).w + 3.0 * GAP + sign.h).clamp(side.min(sign.w), sign.w);
    let sign = sign.left_strip(width);
    canvas.element(Element::new("name", sign), |canvas| {
        let face = widgets::slab(canvas, sign, RADIUS, Tone::WOOD, 0.0);
        widgets::icon_and_text(
            canvas,
            face.inset(SMALL_GAP, 0.0),
            avatar::look(child.avatar).0,
            label,
        );
    });
}
