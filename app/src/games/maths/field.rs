//! The screen on which towers are built and the wave is fought.

use super::looks::{LOOKS, land_of};
use super::session::MathsSession;
use super::{dock, hud, shop, warning};
use crate::services::saves::Saves;
use crate::shared::field::banner::{Banner, Edge};
use crate::shared::field::{Ground, Pick, Scene, Selection, building_step};
use crate::shared::hand;

use bevy::prelude::*;
use molehill_content::balance::MATHS;
use molehill_rules::battle::Map;
use molehill_rules::defence::BuildError;
use molehill_rules::maths::{Game, Phase};
use molehill_ui::theme::{GAP, TARGET, TINY_GAP, WIDE_GAP};
use molehill_ui::{Area, Art, Canvas, Msg, Tone};

struct Layout {
    hud: Area,
    field: Area,
    card: Area,
    buttons: Area,
}

impl Layout {
    fn new(safe: Area, map: &Map, text_scale: f32) -> Self {
        let (mut field, mut panel, hud);
        if safe.is_wide() {
            field = safe;
            let full_width = safe.h * f32::from(map.columns) / f32::from(map.rows);
            panel = field.cut_right((safe.w - full_width - GAP).clamp(236.0, 296.0));
            field.cut_right(WIDE_GAP);
            hud = panel.cut_top(hud::height(panel.w));
            panel = panel.cut_bottom(250.0);
        } else {
            field = safe;
            hud = field.cut_top(hud::height(safe.w));
            let row = (0.08 * safe.h).clamp(TARGET, 58.0) * text_scale.sqrt();
            panel = field.cut_bottom(2.0 * row + GAP).at_most(460.0, f32::INFINITY);
            field.cut_bottom(GAP + TINY_GAP);
        }
        let buttons =
            panel.cut_bottom(((panel.h - GAP) / 2.0).min(0.3 * panel.h.max(200.0)).max(TARGET));
        panel.cut_bottom(GAP);
        Self { hud, field, card: panel, buttons }
    }
}

pub fn draw(mut canvas: ResMut<Canvas>, saves: Res<Saves>, session: Res<MathsSession>) {
    let canvas = &mut *canvas;
    canvas.hidden_heading(Msg::MathsName);
    let progress = &saves.child().maths;
    let Some(game) = &progress.game else { return };
    let (battle, view) = (game.battle(), &session.view);
    let layout = Layout::new(canvas.safe(), battle.map(), canvas.surroundings().text_scale);
    let ground = Ground::fit(battle.map(), layout.field);

    let land = land_of(game.course());
    let horizon = ground.area.y.max(layout.hud.y + TARGET) - GAP;
    Scene {
        battle,
        kinds: &game.config().towers,
        looks: &LOOKS,
        land,
        view,
        ground,
        full_lives: game.config().base_health,
        is_fast: game.is_fast(),
        has_flyers: false,
        tremor: 0.0,
    }
    .draw(
        canvas,
        horizon,
        &[layout.hud, ground.area.shrunk(-8.0), layout.card, layout.buttons],
    );
    if game.is_paused() {
        return hud::draw_paused(canvas, game, None);
    }
    if view.selection.is_shop_open {
        shop::draw_shade(canvas, ground.area);
        shop::draw(canvas, layout.field, game);
    }
    hud::draw(canvas, layout.hud, game);
    dock::draw_card(canvas, layout.card, game, view.selection);
    dock::draw_buttons(canvas, layout.buttons, game, view.selection);
    if !view.selection.is_empty() {
        canvas.on_back(Pick::Nothing);
    }
    let banner = news(game, &session);
    if let Some(banner) = banner {
        // It keeps clear of the shop, and otherwise of the cottage and the first zombie.
        if view.selection.is_shop_open {
            banner.draw(canvas, layout.field, Edge::Bottom);
        } else if warning::is_due(game) {
            banner.draw(canvas, ground.area, Edge::Bottom);
        } else {
            banner.draw(canvas, ground.area, Edge::Top);
        }
    }
    let prompt = banner.map(|banner| banner.words).or(instruction(game, view.selection));
    if let Some(words) = prompt {
        canvas.set_prompt(hud::audience(game), 0, canvas.words().get(words));
    }

    if game.phase() == Phase::Build {
        let is_busy = view.selection.tower(battle).is_some();
        canvas.mark_as_next(&if is_busy {
            "cancel".into()
        } else {
            next_step(game, view.selection)
        });
    }
    let is_learning = !progress.records.has_won(MATHS.course(0)) && game.sheet().round() == 0;
    if is_learning && game.phase() == Phase::Build && view.selection.tower(battle).is_none() {
        hand::point_at(canvas, &next_step(game, view.selection));
    }
}

fn news(game: &Game, session: &MathsSession) -> Option<Banner> {
    let is_maths_just_done =
        session.maths_done.get().is_some() && session.view.selection.is_empty();
    let (icon, words, tone) = match (session.view.refusal(), game.phase()) {
        _ if warning::is_due(game) => (Art::IconUndo, Msg::FieldUndefended, Tone::BERRY),
        (Some(BuildError::TooDear), _) => (Art::IconCoin, Msg::MathsTooDear, Tone::BERRY),
        (Some(BuildError::NoRoom), _) => (Art::IconClose, Msg::FieldNoRoom, Tone::BERRY),
        (_, Phase::WaveDone { .. }) => (Art::IconStar, Msg::FieldWaveDone, Tone::SUN),
        (_, Phase::Build) if is_maths_just_done => (Art::IconTick, Msg::MathsDone, Tone::LEAF),
        _ => return None,
    };
    Some(Banner::new(icon, words, tone))
}

/// Returns what the voice tells the child to do next.
fn instruction(game: &Game, selection: Selection) -> Option<Msg> {
    match selection {
        _ if game.phase() != Phase::Build => None,
        Selection { kind: Some(_), cell: Some(_), .. } => Some(Msg::MathsSayConfirm),
        Selection { kind: Some(_), .. } => Some(Msg::MathsSayPlace),
        Selection { is_shop_open: true, .. } => Some(Msg::MathsSayShop),
        _ if !dock::can_buy(game) => Some(Msg::FieldStartWave),
        _ if !game.can_undo() => Some(Msg::MathsDone),
        _ => None,
    }
}

/// Returns the id of what a new player should press next.
fn next_step(game: &Game, selection: Selection) -> String {
    match selection {
        Selection { kind: None, .. } if !dock::can_buy(game) => "wave.start".into(),
        Selection { kind: None, is_shop_open: false, .. } => "shop".into(),
        _ => building_step(game.battle(), &game.config().towers, selection),
    }
}

#[test]
fn screen_readers_are_told_the_field_its_zombies_and_each_lost_life() {
    use molehill_rules::battle::{Battle, Cell, EnemyStats, Spawn};
    use molehill_ui::Role;

    let map = Map::plain(9, 7, vec![Cell(0, 3), Cell(8, 3)]);
    let mut battle = Battle::new(map, MATHS.physics, 10);
    let stats = EnemyStats { health: 8, speed: 60, ..default() };
    battle.begin_wave([0, 3000].map(|at_ms| Spawn::new(at_ms, MATHS.zombie, stats)));
    assert!((0..1000).any(|_| !battle.advance(false).is_empty() && battle.lives() == 9));

    let mut canvas = Canvas::default();
    Scene {
        battle: &battle,
        kinds: &MATHS.towers,
        looks: &LOOKS,
        land: land_of(MATHS.course(0)),
        view: &default(),
        ground: Ground::fit(battle.map(), Area::new(0.0, 0.0, 450.0, 400.0)),
        full_lives: 10,
        is_fast: false,
        has_flyers: false,
        tremor: 0.0,
    }
    .draw(&mut canvas, 0.0, &[]);
    let told = |role: Role| -> Vec<String> {
        let elements = canvas.elements().iter().filter(|element| element.role == role);
        elements.map(|element| element.label(canvas.words())).collect()
    };
    assert_eq!(told(Role::Status), ["Lives left: 9"]);
    assert_eq!(told(Role::Button)[..2], ["Grass, column 1, row 1", "Grass, column 2, row 1"]);
    let pictures = told(Role::Picture);
    assert!(pictures[0].ends_with("Towers: 0. Enemies: 1."), "{pictures:?}");
    assert_eq!(pictures[1], "Zombie, health 8 of 8, column 7, row 4");
}
