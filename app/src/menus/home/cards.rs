//! The cards on the home screen: one for the journey, one for each classic game, and the garden.

use crate::base::screens::Screen;
use crate::games::journey::{self, prizes};
use crate::games::{maths, quiz, whack};
use crate::shared::scenery::{land, plants};
use bevy::prelude::*;
use molehill_rules::learning::{Growth, Skill};
use molehill_store::{Child, Family};
use molehill_ui::motion::wave;
use molehill_ui::theme::{self, GAP, RADIUS, SMALL_GAP, TINY_GAP};
use molehill_ui::{Area, Art, Block, Button, Canvas, Label, Msg, TextStyle, Tone, Words, widgets};

pub struct Game {
    id: &'static str,
    start: Screen,
    name: Msg,
    poster: fn(&mut Canvas, Area),
}

pub const GAMES: &[Game] = &[
    Game {
        id: "play.whack",
        start: Screen::WhackStart,
        name: Msg::WhackName,
        poster: whack::draw_poster,
    },
    Game {
        id: "play.maths",
        start: Screen::MathsStart,
        name: Msg::MathsName,
        poster: maths::draw_poster,
    },
    Game {
        id: "play.quiz",
        start: Screen::QuizStart,
        name: Msg::QuizName,
        poster: quiz::draw_poster,
    },
];

fn draw_frame(canvas: &mut Canvas, area: Area, ground: Color) {
    canvas.rounded(area, RADIUS + TINY_GAP, theme::INK);
    canvas.rounded(area.shrunk(TINY_GAP), RADIUS, ground);
}

pub fn classic(game: &Game) -> Block<'_> {
    Button::new(game.id, game.start).primary().tone(Tone::PAPER).around(|tone| {
        let poster = Block::custom(36.0, |canvas, area| {
            draw_frame(canvas, area, theme::LIGHT_GRASS);
            (game.poster)(canvas, area.shrunk(SMALL_GAP));
        });
        Block::column(
            0.0,
            [poster.padded(TINY_GAP, TINY_GAP).grow(1.0), name(game, tone).padded(1.0, 0.0)],
        )
        .padded(TINY_GAP, TINY_GAP)
    })
}

/// The three names take the same height, so that their posters line up.
fn name(game: &Game, tone: Tone) -> Block<'_> {
    let measure = move |canvas: &mut Canvas, width| {
        let style = NameStyle::shared(canvas, tone, width);
        GAMES.iter().map(|it| style.label(it).height(canvas, width)).fold(22.0, f32::max)
    };
    Block::new(measure, move |canvas, area| {
        NameStyle::shared(canvas, tone, area.w).label(game).draw(canvas, area)
    })
}

#[derive(Clone, Copy)]
struct NameStyle {
    size: f32,
    tone: Tone,
    is_one_line: bool,
}

impl NameStyle {
    /// All three names have the size of the one that must shrink most.
    fn shared(canvas: &mut Canvas, tone: Tone, width: f32) -> Self {
        let mut style = Self { size: TextStyle::Body.size(), tone, is_one_line: false };
        if canvas.surroundings().keeps_text_size {
            return style;
        }
        let room = Area::new(0.0, 0.0, width, 36.0);
        // A name with hyphens reads better a little smaller than broken at one of them.
        let one_line = Self { is_one_line: true, ..style };
        style.is_one_line = GAMES.iter().all(|it| one_line.label(it).fits(canvas, room));
        let sizes = GAMES.iter().map(|it| style.label(it).size_in(canvas, room));
        Self { size: sizes.fold(f32::INFINITY, f32::min), ..style }
    }

    fn label(self, game: &Game) -> Label {
        let label = Label::sized(game.name, self.size, self.tone);
        if self.is_one_line { label } else { label.full_size() }
    }
}

/// The card shows the land that the child has come to, and the prize that waits there.
pub fn adventure(child: &Child) -> Block<'_> {
    let next = journey::next_stop(&child.journey);
    let land = next.as_ref().map_or(land::in_turn(0), |(land, _)| land::by_id(land.id.as_str()));
    let prize = next.and_then(|(_, stop)| journey::prize(&child.journey, &stop));
    let window = Block::custom(56.0, move |canvas, area| {
        draw_frame(canvas, area, *land.colours.sky_bottom);
        let inside = area.shrunk(TINY_GAP);
        canvas.rounded(inside.bottom_strip(0.4 * inside.h), RADIUS, *land.colours.ground);
        let [landmark, waiting] = inside.shrunk(SMALL_GAP).columns([1.25, 1.0], 0.0);
        canvas.picture(land.landmark, landmark);
        canvas.tinted(
            Art::EffectGlow,
            Area::square(waiting.centre(), 1.3 * waiting.w.min(waiting.h)),
            Color::WHITE,
        );
        let bob = 2.5 * wave(canvas.idle_seconds(), 1.6);
        prizes::draw(canvas, prize, waiting.inset(TINY_GAP, GAP).moved(0.0, bob));
    });
    Button::new("play.journey", journey::first_screen(child)).tone(Tone::GO).around(|tone| {
        Block::row(SMALL_GAP, [window.share(1.0), name_over_sign(tone).share(1.0)])
            .padded(SMALL_GAP + TINY_GAP, SMALL_GAP + TINY_GAP)
    })
}

/// On a low card the name gives way to the sign, which is for the child who cannot read it.
fn name_over_sign(tone: Tone) -> Block<'static> {
    let name = move || {
        let label = Label::new(Msg::JourneyName, TextStyle::Title, tone);
        label.at_least(TextStyle::Caption.size()).lines(2).of_any_length()
    };
    let measure = move |canvas: &mut Canvas, width| name().height(canvas, width);
    Block::new(measure, move |canvas, mut area| {
        let wanted = 0.75 * measure(canvas, area.w) + 0.25 * area.h;
        let most = if canvas.surroundings().keeps_text_size { area.h } else { 0.48 * area.h };
        name().draw(canvas, area.cut_top(wanted.min(most)));
        draw_play_sign(canvas, area);
    })
}

/// It is left out where large text has left it no room, since the whole card is the button.
fn draw_play_sign(canvas: &mut Canvas, room: Area) {
    let area = room.at_most(60.0, 60.0).fitted(Vec2::ONE);
    if area.h < 28.0 {
        return;
    }
    let beat = 1.0 + 0.05 * wave(canvas.idle_seconds(), 1.2);
    canvas.scaled(area.centre(), Vec2::splat(beat), |canvas| {
        let face = widgets::slab(canvas, area, area.h, Tone::PAPER, 4.0);
        canvas.picture(Art::IconPlay, face.shrunk(0.14 * area.h).moved(1.0, 0.0));
    });
}

/// Its `value` is the number of questions that the child has yet to know.
pub fn homework(words: &Words, family: &Family) -> Option<Block<'static>> {
    let (child, pack) = (family.child(), family.homework().next()?);
    let left: u32 = family.homework().map(|pack| child.homework_left(pack)).sum();
    let satchel = Block::custom(40.0, |canvas, area| {
        let sway = 0.1 * wave(canvas.idle_seconds(), 1.4);
        canvas.turned(area.centre(), sway, |canvas| canvas.picture(Art::IconHomework, area));
    });
    let button = quiz::homework_button("play.homework", child, pack.id());
    Some(button.tone(Tone::SUN).value(left).around(|tone| {
        let count = words.with(Msg::HomeworkLeft, &[("count", left)]);
        let lines = [(words.get(Msg::Homework), TextStyle::Body), (count, TextStyle::Caption)];
        let lines =
            lines.map(|(text, style)| Block::text(Label::new(text, style, tone).full_size()));
        Block::row(SMALL_GAP, [satchel.width(44.0), Block::column(TINY_GAP, lines)])
            .padded(GAP, TINY_GAP)
    }))
}

/// Its `value` is the number of plants in bloom.
pub fn garden<'a>(words: &Words, child: &'a Child, is_cramped: bool) -> Block<'a> {
    let learner = &child.learner;
    let grown =
        Skill::all().filter(|&skill| learner.growth(skill) == Growth::Mastered).count() as u32;
    let description =
        words.with(Msg::NameGarden, &[("grown", grown), ("all", Skill::ALL.len() as u32)]);
    let has_news = !child.journey.newly_grown(learner).is_empty();
    let bed = Block::custom(40.0, move |canvas, area| {
        plants::draw_best(canvas, area, learner);
        if has_news {
            let size = 26.0 + 4.0 * wave(canvas.idle_seconds(), 0.9);
            canvas.picture(
                Art::EffectSparkle,
                Area::square(area.at(1.0, 0.0) + vec2(-8.0, 8.0), size),
            );
        }
    });
    Button::new("garden", Screen::Garden)
        .tone(Tone::LEAF)
        .value(grown)
        .described(description)
        .around(|tone| {
            let name = Block::text(Label::new(Msg::GardenName, TextStyle::Body, tone).full_size());
            Block::row(SMALL_GAP, [name, bed.share(if is_cramped { 0.6 } else { 2.0 })])
                .padded(GAP, TINY_GAP)
        })
}
