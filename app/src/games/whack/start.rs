//! How to play, the choice of difficulty, and the way into a round.

use super::pictures;
use super::session::WhackSession;
use crate::base::screens::Screen;
use crate::services::saves::Saves;
use crate::shared::menu::Menu;
use crate::shared::scenery::mole::{Burrow, Look};
use crate::shared::{dig, shell};
use bevy::prelude::*;
use molehill_rules::whack::{Difficulty, Plan, Records};
use molehill_store::{Child, Slot, WhackProgress};
use molehill_ui::motion::wave;
use molehill_ui::theme::{GAP, SMALL_GAP, TINY_GAP, WIDE_GAP};
use molehill_ui::{
    Actions, Area, Art, Audience, Block, Button, Canvas, Element, Label, Msg, Role, Text,
    TextStyle, Tone, Words, dots, scroll, theme, widgets,
};

type DrawStep = fn(&mut Canvas, Area);

/// These three pictures need no reading: see 2 + 1, tap the 3, win a star.
const STEPS: [(Msg, DrawStep); 3] =
    [(Msg::WhackHowLook, draw_look), (Msg::WhackHowTap, draw_tap), (Msg::WhackHowWin, draw_win)];

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Difficulty),
    SwitchPowerUps,
}

pub fn act(actions: Res<Actions>, mut saves: ResMut<Saves>) {
    for action in actions.of::<Action>() {
        let progress = &mut saves.child_mut().whack;
        match action {
            Action::Choose(difficulty) => progress.difficulty = difficulty,
            Action::SwitchPowerUps => progress.has_power_ups = !progress.has_power_ups,
        }
        saves.commit();
    }
}

pub fn draw(mut canvas: ResMut<Canvas>, saves: Res<Saves>) {
    let (canvas, child) = (&mut *canvas, saves.child());
    let room = Menu::new(Msg::WhackName, [780.0, 300.0], [440.0, 620.0]).draw(canvas);
    shell::draw_undo_button(canvas, child, Slot::Whack);
    let steps = STEPS.map(|(words, _)| canvas.words().get(words));
    canvas.set_prompt(Audience::Youngest, 0, steps.join(", "));

    let progress = &child.whack;
    let start = shell::new_game_button::<WhackSession>("start", progress.plan());
    let play = play_buttons(start, shell::continue_button(child, Slot::Whack)).grow(1.0);
    let levels = levels(progress.difficulty).grow(2.2);
    let options = best_and_powers(canvas.words(), progress).grow(0.4);
    let (how_to, modes) = (how_to(steps.join("\n")).grow(2.0), modes(child).grow(0.4));
    let page = if canvas.surroundings().keeps_text_size {
        // The page scrolls, so the way into a round comes first.
        Block::column(GAP, [play, levels, modes, options, how_to])
    } else if room.is_wide() {
        let controls = Block::column(GAP, [levels, options, play]);
        Block::row(WIDE_GAP, [Block::column(GAP, [how_to, modes]).share(1.15), controls])
    } else {
        Block::column(GAP, [how_to, levels, options, play, modes])
    };
    scroll::show(canvas, room, &page);
}

fn levels(chosen: Difficulty) -> Block<'static> {
    let levels = Difficulty::ALL.map(|difficulty| {
        let (name, words, plant) = pictures::difficulty(difficulty);
        let button = Button::new(format!("level.{name}"), Action::Choose(difficulty));
        button.choice(difficulty == chosen).around(|tone| {
            let caption = Block::text(Label::new(words, TextStyle::Body, tone));
            let picture =
                Block::picture(plant, 20.0).or_beyond_scale(1.9, Block::picture(plant, 48.0));
            Block::column(0.0, [picture.grow(1.0), caption]).padded(TINY_GAP, SMALL_GAP)
        })
    });
    Block::grid(GAP, 3, 70.0, levels)
}

fn best_and_powers(words: &Words, progress: &WhackProgress) -> Block<'static> {
    let best = progress.records(progress.plan()).map_or(0, Records::best);
    let text = format!("{}  {best}", words.get(Msg::Best));
    let best = Button::new("best", Screen::WhackBest).value(best).labelled(Art::IconTrophy, text);
    let powers = Button::new("power-ups", Action::SwitchPowerUps).choice(progress.has_power_ups);
    Block::grid(GAP, 2, 90.0, [best, powers.captioned(Art::IconPower, Msg::WhackPowerUps)])
}

/// `saved` continues a round, if one is waiting.
pub fn play_buttons(start: Button, saved: Option<Button>) -> Block<'static> {
    let Some(saved) = saved else {
        return start.prominent(Art::IconPlay, Msg::Play);
    };
    let start = start.tone(Tone::SKY).captioned(Art::IconAgain, Msg::NewGame);
    Block::grid(GAP, 2, 120.0, [start, saved.prominent(Art::IconPlay, Msg::Continue)])
}

fn modes(child: &Child) -> Block<'static> {
    let is_on_moles = child.learner.pinned.iter().all(|focus| focus.is_classic());
    let is_round_saved = is_on_moles && child.has_game(Slot::Whack);
    let practice = if is_on_moles {
        shell::new_game_button::<WhackSession>("practice", Plan::Practice)
    } else {
        dig::continuing_button("practice", child, molehill_rules::dig::Plan::Pinned)
    };
    let practice = practice.tone(Tone::LEAF).around(|tone| {
        let name = Label::new(Msg::WhackPractice, TextStyle::Button, tone);
        let mut lines = vec![widgets::icon_with_text(Art::IconPractice, 30.0, name)];
        // Practice takes the saved round's place, just as Play does.
        if is_round_saved {
            lines.push(Block::text(Label::new(Msg::NewGame, TextStyle::Caption, tone)));
        }
        Block::column(0.0, lines).padded(SMALL_GAP, TINY_GAP)
    });
    let race = Button::new("race", Screen::RacePlayers).tone(Tone::LEAF);
    Block::grid(GAP, 2, 110.0, [practice, race.labelled(Art::IconRace, Msg::WhackRace)])
}

/// `all_steps` is the three captions on a line each, for when they are too large for columns.
fn how_to(all_steps: String) -> Block<'static> {
    let picture = |draw: DrawStep| {
        let height = |canvas: &mut Canvas, _| 56.0 * canvas.surroundings().text_scale.sqrt();
        Block::new(height, move |canvas, area| {
            canvas.rounded(area, theme::RADIUS, theme::MEADOW);
            draw(canvas, area.shrunk(3.0).fitted(vec2(1.0, 1.25)));
        })
    };
    let caption = |words: Text| Block::text(Label::new(words, TextStyle::Body, Tone::PAPER));
    let pictures = Block::row(GAP, STEPS.map(|(_, draw)| picture(draw)));
    let captions = Block::row(GAP, STEPS.map(|(words, _)| caption(words.into())));
    let captions = captions.or_beyond_scale(1.25, caption(all_steps.into()));
    let pictures = pictures.element(|area| Element::unlisted(Role::Decoration, area));
    Block::column(SMALL_GAP, [pictures.grow(1.0), captions]).on_board()
}

fn draw_look(canvas: &mut Canvas, room: Area) {
    let [eyes, sign] = room.rows([1.0, 1.6], 0.0);
    canvas.picture(Art::IconEye, eyes);
    let face = widgets::slab(canvas, sign.inset(2.0, 4.0), 10.0, Tone::PAPER, 0.0);
    let [sum, counters] = face.shrunk(3.0).rows([1.6, 1.0], 0.0);
    Label::sized("2 + 1", sum.h, Tone::PAPER).at_least(6.0).ornament(canvas, sum);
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
        Label::sized("3", 0.98 * sign.h, Tone::PAPER).at_least(6.0).ornament(canvas, sign);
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
    burrow.draw_mole(canvas, Look::cheering(seconds));
    for (across, down, size) in [(0.16, 0.13, 0.26), (0.5, 0.05, 0.32), (0.84, 0.13, 0.26)] {
        let star = Area::square(
            room.at(across, down + 0.015 * wave(seconds + across, 1.2)),
            size * room.w,
        );
        canvas.picture(Art::IconStar, star);
    }
}
