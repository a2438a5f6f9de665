//! The short scenes that introduce a new tower, a new enemy and a boss.

use super::looks::{self, LOOKS};
use crate::shared::field::{BattleView, Change, EnemyLook, Ground, Scene};
use crate::shared::guide::{self, Mood};
use crate::shared::scenery::land::Land;
use crate::shared::shell::StepContext;
use crate::shared::{menu, pause};
use bevy::prelude::*;
use molehill_content::balance::JOURNEY;
use molehill_rules::battle::{Ability, Battle};
use molehill_rules::journey::Newcomer;
use molehill_rules::journey::defence::Command;
use molehill_ui::motion::{ease_in, hump, wave};
use molehill_ui::theme::{GAP, TARGET};
use molehill_ui::{Art, Block, Button, Canvas, Element, Label, Msg, TextStyle, Tone, widgets};

/// The scene begins again after this many ticks with no enemy.
const RESTING_TICKS: u32 = 50;

/// This is a small battle that plays over and over.
pub struct Demo {
    newcomer: Newcomer,
    battle: Battle,
    view: BattleView,
    resting_ticks: u32,
}

impl Demo {
    pub fn follow(
        demo: &mut Option<Self>,
        newcomer: Option<Newcomer>,
        ticks: u32,
        step: &StepContext,
    ) {
        if demo
            .as_ref()
            .is_none_or(|it| Some(it.newcomer) != newcomer || it.resting_ticks > RESTING_TICKS)
        {
            let set_up = |newcomer| {
                Some(Self {
                    newcomer,
                    battle: JOURNEY.demo(newcomer)?,
                    view: default(),
                    resting_ticks: 0,
                })
            };
            *demo = newcomer.and_then(set_up);
        }
        let Some(Self { battle, view, resting_ticks, .. }) = demo else { return };
        for event in (0..ticks.min(RESTING_TICKS)).flat_map(|_| battle.advance(false)) {
            // Its sounds are left out, since the guide is speaking.
            view.show(Change::Battle(event), &LOOKS, step.clock.now);
        }
        *resting_ticks += if battle.enemies_left() == 0 { ticks } else { 0 };
        view.follow(battle, ticks, &step.clock);
    }
}

pub fn draw(canvas: &mut Canvas, land: &'static Land, newcomer: Newcomer, demo: Option<&Demo>) {
    let (name, tip) = match newcomer {
        Newcomer::Tower(id) => (LOOKS.tower(id.as_str()).name, LOOKS.tower(id.as_str()).tip),
        Newcomer::Enemy(id) => {
            (LOOKS.enemy_kind(id.as_str()).name, LOOKS.enemy_kind(id.as_str()).tip)
        }
    };
    let mut room = canvas.safe();
    let mut bar = room.cut_top(TARGET);
    let is_wide = room.is_wide();
    let (portrait, stage, foot);
    if is_wide {
        foot = room.cut_bottom(64.0).at_most(620.0, 64.0);
        [portrait, stage] = room.inset(0.0, GAP).columns([1.0, 2.6], GAP);
    } else {
        foot = room.cut_bottom(140.0).at_most(420.0, 140.0);
        [portrait, stage] = room.inset(0.0, GAP).rows([1.0, 1.1], GAP);
    }
    let (portrait, stage) =
        (portrait.at_most(220.0, 220.0), stage.inset(GAP, 0.0).fitted(vec2(5.0, 2.3)));
    let horizon = portrait.at(0.0, 0.6).y.min(stage.y);
    let in_front = [portrait, stage.shrunk(-GAP), foot];
    if let Some(Demo { battle, view, .. }) = demo.filter(|demo| demo.newcomer == newcomer) {
        let has_flyers = battle.enemies().iter().any(|enemy| enemy.stats.ability == Ability::Flies);
        let ground = Ground::fit(battle.map(), stage);
        Scene {
            battle,
            kinds: &[],
            looks: &LOOKS,
            land,
            view,
            ground,
            full_lives: battle.lives(),
            is_fast: false,
            has_flyers,
            tremor: 0.0,
        }
        .draw(canvas, horizon, &in_front);
        canvas.cover();
    } else {
        land.draw(canvas, horizon, &in_front);
    }
    canvas.add(Element::picture("newcomer", portrait, name));
    looks::draw_halo(canvas, portrait);
    match newcomer {
        Newcomer::Tower(id) => LOOKS.tower(id.as_str()).draw(canvas, 0, portrait),
        Newcomer::Enemy(id) => looks::draw_creature(canvas, portrait, id.as_str()),
    }

    menu::draw_back_button(canvas, bar.cut_left(TARGET));
    bar.cut_right(TARGET);
    widgets::title(canvas, bar, Label::new(name, TextStyle::Title, Tone::GOLD_TITLE).lines(2));
    let tip = tip.unwrap_or(name);
    introduce(canvas, name, tip);
    let parts = [
        guide::saying("guide", tip, Mood::Calm).share(2.2).grow(1.0),
        Button::new("go", Command::Go).prominent(Art::IconPlay, Msg::Continue).grow(1.0),
    ];
    let foot_block = if is_wide { Block::row(GAP, parts) } else { Block::column(GAP, parts) };
    foot_block.draw_fitted(canvas, foot);
}

/// The boss drops in with a thud, and struts while the guide says who it is.
pub fn draw_entrance(
    canvas: &mut Canvas,
    boss: &EnemyLook,
    shown_ms: u32,
    [wave_number, waves]: [u32; 2],
) {
    canvas.cover();
    let seconds = canvas.unless_reduced(shown_ms as f32 / 1000.0);
    canvas.rounded(
        canvas.screen(),
        0.0,
        Color::srgba(0.12, 0.02, 0.16, 0.75 * (seconds / 0.2).min(1.0)),
    );
    let mut room = canvas.safe();
    let mut bar = room.cut_top(TARGET);
    let mut room = room.at_most(440.0, 480.0);
    let bubble = room.cut_bottom(60.0);
    let area = room.shrunk(GAP).fitted(vec2(1.0, 1.2));
    looks::draw_halo(canvas, area);
    let fall = vec2(0.0, (ease_in(seconds / 0.45) - 1.0) * area.bottom());
    let landing = hump((seconds - 0.45) / 0.35);
    let quake = vec2(6.0 * landing * wave(canvas.idle_seconds(), 0.09), 0.0);
    canvas.moved(fall + quake, |canvas| {
        canvas.scaled(area.at(0.5, 0.93), Vec2::ONE + landing * vec2(0.18, -0.22), |canvas| {
            looks::draw_creature(canvas, area, boss.id.as_str())
        });
    });

    pause::draw_button(canvas, bar.cut_right(TARGET));
    bar.cut_left(TARGET);
    widgets::title(canvas, bar, Label::new(boss.name, TextStyle::Title, Tone::GOLD_TITLE).lines(2));
    canvas.add(Element::picture("boss", area, boss.name));
    let tip = if wave_number == waves { Msg::GuideLastWave } else { boss.tip.unwrap_or(boss.name) };
    introduce(canvas, boss.name, tip);
    guide::saying("guide", tip, Mood::Thinking).draw_fitted(canvas, bubble);
}

fn introduce(canvas: &mut Canvas, name: Msg, tip: Msg) {
    let lines = [name, tip].map(|line| canvas.words().get(line));
    guide::speak(canvas, lines);
}
