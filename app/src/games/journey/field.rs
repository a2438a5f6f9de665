//! The screen on which towers are built and the wave is fought.

use super::looks::LOOKS;
use super::session::JourneySession;
use super::{dock, newcomer, shield};
use crate::services::saves::Saves;
use crate::shared::field::{Ground, Pick, Scene};
use crate::shared::guide::Guide;
use crate::shared::scenery::land;
use crate::shared::{menu, pause};
use bevy::prelude::*;
use molehill_rules::journey::defence::{Defence, Phase};
use molehill_ui::motion::wave;
use molehill_ui::theme::{GAP, SMALL_GAP, TARGET, TINY_GAP};
use molehill_ui::widgets::Counter;
use molehill_ui::{Area, Art, Canvas, Msg};

const COUNTER: f32 = 34.0;
/// A child is shown each move of building until they have won this many stops.
const BEGINNER_STOPS: usize = 2;

struct Layout {
    corner: Area,
    counters: [Area; 3],
    field: Area,
    card: Area,
    shop: Area,
}

impl Layout {
    fn new(mut field: Area) -> Self {
        let (corner, counters, card, shop);
        if field.is_wide() {
            let mut panel = field.cut_right((0.26 * field.w).clamp(196.0, 220.0));
            field.cut_right(GAP);
            let mut bar = panel.cut_top(TARGET);
            corner = bar.cut_right(TARGET);
            let [wave, lives] = panel.cut_top(COUNTER).columns([1.0; 2], SMALL_GAP);
            counters = [
                bar.inset(0.0, (TARGET - COUNTER) / 2.0).left_strip(bar.w - SMALL_GAP),
                wave,
                lives,
            ];
            panel.cut_top(SMALL_GAP);
            shop = panel.cut_bottom((panel.h - 64.0).min(220.0));
            panel.cut_bottom(SMALL_GAP);
            card = panel.bottom_strip(76.0);
        } else {
            let mut bar = field.cut_top(TARGET);
            corner = bar.cut_left(TARGET);
            counters = bar
                .inset(SMALL_GAP, 0.0)
                .at_most(340.0, COUNTER + TINY_GAP)
                .columns([1.2, 1.0, 1.0], SMALL_GAP);
            shop = field.cut_bottom(74.0).at_most(440.0, 74.0);
            field.cut_bottom(SMALL_GAP + TINY_GAP);
            card = field.cut_bottom(52.0).at_most(440.0, 52.0);
            field.cut_bottom(GAP);
        }
        Self { corner, counters, field, card, shop }
    }
}

pub fn draw(
    mut canvas: ResMut<Canvas>,
    saves: Res<Saves>,
    session: Res<JourneySession>,
    guide: Res<Guide>,
) {
    let (canvas, progress) = (&mut *canvas, &saves.child().journey);
    let Some((game, defence)) = progress.game.as_ref().and_then(|it| Some((it, it.defence()?)))
    else {
        return;
    };
    let (land, layout) = (land::by_id(game.land.as_str()), Layout::new(canvas.safe()));
    if let Some(newcomer) = defence.newcomer() {
        newcomer::draw(canvas, land, newcomer, session.demo.as_ref());
        return guide.lead_to(canvas, "go", false);
    }
    canvas.hidden_heading(land.name);
    let ground = Ground::fit(defence.battle().map(), layout.field);
    let sky = if canvas.safe().is_wide() {
        ground.area.y + 0.5 * ground.cell
    } else {
        ground.area.y - GAP
    };
    let scene = Scene {
        battle: defence.battle(),
        kinds: defence.towers(),
        looks: &LOOKS,
        land,
        view: &session.view,
        ground,
        full_lives: defence.full_lives(),
        is_fast: defence.is_fast(),
        has_flyers: defence.has_flyers(),
        tremor: 0.0,
    };
    scene.draw(canvas, sky, &[ground.area.shrunk(-GAP), layout.card, layout.shop]);
    draw_carried_shields(canvas, &scene, defence);
    if defence.is_paused() {
        pause::dialog(canvas, canvas.safe());
        return canvas.mark_as_next("resume");
    }
    if let Some(open) = defence.shield() {
        let carrier = defence.battle().enemies().iter().find(|enemy| enemy.has_number_shield);
        return shield::draw(
            canvas,
            open,
            carrier.map(|enemy| LOOKS.enemy(enemy)),
            defence.battle().lives(),
        );
    }
    if let (Phase::Entrance { shown_ms }, Some(boss)) = (defence.phase(), defence.boss()) {
        return newcomer::draw_entrance(
            canvas,
            LOOKS.enemy_kind(boss.as_str()),
            shown_ms,
            defence.wave(),
        );
    }

    draw_counters(canvas, &layout, defence);
    // Finding a good move weighs every free cell, so it is done once a frame.
    let advice = (defence.phase() == Phase::Build).then(|| defence.good_move());
    dock::draw_card(canvas, layout.card, defence, &session.view, advice);
    dock::draw_shop(canvas, layout.shop, defence, session.view.selection, advice);
    if !session.view.selection.is_empty() {
        canvas.on_back(Pick::Nothing);
    }
    if let Some(advice) = advice {
        let is_beginner = progress.stops_won() < BEGINNER_STOPS || defence.is_helped();
        let next = dock::next_step(defence, session.view.selection, advice);
        guide.lead_to(canvas, &next, is_beginner);
    }
}

fn draw_counters(canvas: &mut Canvas, layout: &Layout, defence: &Defence) {
    if defence.phase() == Phase::Build {
        menu::draw_back_button(canvas, layout.corner);
    } else {
        pause::draw_button(canvas, layout.corner);
    }
    let ([coins, wave, lives], [number, waves]) = (layout.counters, defence.wave());
    Counter::new("coins", Msg::NameCoins, Art::IconCoin, defence.coins()).draw(canvas, coins);
    Counter::new("wave", Msg::NameWave, Art::IconFlag, number)
        .text(format!("{number}/{waves}"))
        .draw(canvas, wave);
    Counter::new("lives", Msg::FieldLives, Art::IconHeart, defence.battle().lives())
        .draw(canvas, lives);
}

fn draw_carried_shields(canvas: &mut Canvas, scene: &Scene, defence: &Defence) {
    for enemy in scene.battle.enemies().iter().filter(|enemy| enemy.has_number_shield) {
        let figure = scene.place_of(enemy).1;
        let across = if scene.faces_left(enemy) { 0.2 } else { 0.8 };
        let area = Area::square(figure.at(across, 0.64), 0.62 * scene.ground.cell);
        let shine = 0.75 + 0.25 * wave(canvas.idle_seconds(), 0.9);
        canvas.tinted(Art::EffectGlow, area.shrunk(-0.45 * area.w), Color::WHITE.with_alpha(shine));
        canvas.picture(shield::emblem(defence.shield_kind(enemy)), area);
    }
}
