//! What floats over the field: the coming wave, the countdown, tips and hints. None takes taps.

use super::looks::LOOKS;
use super::view::{QuizView, is_boss};
use crate::shared::field::banner::{Banner, Edge};
use crate::shared::field::{Ground, Selection, building_step};
use crate::shared::hand;
use bevy::prelude::*;
use molehill_rules::defence::BuildError;
use molehill_rules::quiz::{Game, Phase};
use molehill_ui::motion::spring;
use molehill_ui::{Area, Art, Canvas, Element, Label, Msg, TextStyle, Tone, theme};

const WAVE_DONE_MS: u32 = 2000;

pub fn draw(
    canvas: &mut Canvas,
    room: Area,
    ground: Ground,
    game: &Game,
    view: &QuizView,
    is_first_game: bool,
) {
    let selection = view.battle.selection;
    if game.phase() != Phase::Wave {
        draw_preview(canvas, ground, game);
    }
    draw_countdown(canvas, ground.area, game);

    let is_learning = is_first_game && game.waves_completed() == 0;
    let hint = hint(game, selection).filter(|_| is_learning);
    if let Some(banner) = headline(game, view).or(hint) {
        draw_banner(canvas, banner, room, ground, game, selection);
    }
    if is_learning && game.battle().towers().is_empty() {
        let step = building_step(game.battle(), &game.config().towers, selection);
        hand::point_down_at(canvas, &step);
    }
}

/// It keeps clear of the cottage, and of the cell that the child has picked.
fn draw_banner(
    canvas: &mut Canvas,
    banner: Banner,
    mut room: Area,
    ground: Ground,
    game: &Game,
    selection: Selection,
) {
    let height = Banner::most_height(canvas, room);
    let (top, bottom) = (Area { h: height, ..room }, room.bottom_strip(height));
    let cottage = ground.cell_area(game.battle().map().base()).shrunk(-0.25 * ground.cell);
    let picked = selection.cell.map(|cell| ground.cell_area(cell));
    let is_at_top = picked.map_or(bottom.touches(&[cottage]), |picked| bottom.touches(&[picked]));
    if (if is_at_top { top } else { bottom }).touches(&[cottage]) {
        let (left, right) = (cottage.x - room.x, room.right() - cottage.right());
        room = if left > right { room.cut_left(left) } else { room.cut_right(right) };
    }
    banner.draw(canvas, room, if is_at_top { Edge::Top } else { Edge::Bottom });
}

fn headline(game: &Game, view: &QuizView) -> Option<Banner> {
    match view.battle.refusal() {
        _ if game.is_called_undefended() => {
            Some(Banner::new(Art::IconUndo, Msg::FieldUndefended, Tone::BERRY))
        }
        Some(BuildError::TooDear) => {
            Some(Banner::new(Art::IconCoin, Msg::QuizTooDear, Tone::BERRY))
        }
        Some(BuildError::NoRoom) => {
            Some(Banner::new(Art::IconClose, Msg::FieldNoRoom, Tone::BERRY))
        }
        None if is_wave_just_done(game) => {
            Some(Banner::new(Art::IconStar, Msg::FieldWaveDone, Tone::SUN))
        }
        None => enemy_tip(game, view).or_else(|| tower_tip(game, view)),
    }
}

fn is_wave_just_done(game: &Game) -> bool {
    let Phase::Break { left_ms } = game.phase() else { return false };
    game.waves_completed() > 0 && left_ms + WAVE_DONE_MS > game.config().times.break_ms
}

fn enemy_tip(game: &Game, view: &QuizView) -> Option<Banner> {
    let kind = view.enemy_tip.get()?;
    let look = LOOKS.enemy_kind(kind.as_str());
    let tone = if is_boss(game, kind) { Tone::BERRY } else { Tone::SKY };
    Some(Banner::new(look.walk[0], look.tip?, tone))
}

fn tower_tip(game: &Game, view: &QuizView) -> Option<Banner> {
    let selection = view.battle.selection;
    let is_due = view.tower_tip.get().is_some() && selection.cell.is_none();
    let kind = selection.kind.filter(|_| is_due)?;
    let look = LOOKS.tower(game.config().towers[kind].id.as_str());
    Some(Banner::new(look.levels[0].head, look.tip?, Tone::LEAF))
}

fn hint(game: &Game, selection: Selection) -> Option<Banner> {
    let (towers, right) = (game.battle().towers(), game.asker().right());
    if selection.kind.is_some() || selection.cell.is_some() || towers.is_empty() {
        return None;
    }
    let is_first_miss =
        game.asker().misses().len() == 1 && game.asker().verdict().is_some_and(|it| !it.is_right);
    let (icon, words) = if game.wanted_upgrade().is_some() {
        (Art::IconQuiz, Msg::QuizHintEarnUpgrade)
    } else if is_first_miss {
        (Art::IconBulb, Msg::QuizHintPause)
    } else if right == 0 {
        (Art::IconCoin, Msg::QuizHintAnswer)
    } else if right == 3 && towers.iter().all(|tower| tower.level == 0) {
        (Art::IconUpgrade, Msg::QuizHintUpgrade)
    } else {
        return None;
    };
    Some(Banner::new(icon, words, Tone::PAPER))
}

/// The coming wave's pests queue on the path, each kind with its number.
fn draw_preview(canvas: &mut Canvas, ground: Ground, game: &Game) {
    let config = game.config();
    let spawns: Vec<_> = config.spawns(game.options().difficulty, game.waves_completed()).collect();
    let mut cells = game.battle().map().path().skip(1);
    for (place, kind) in config.enemies.iter().enumerate() {
        let count = spawns.iter().filter(|spawn| spawn.kind == kind.id).count() as u32;
        if count == 0 {
            continue;
        }
        let Some(cell) = cells.next() else { return };
        let (look, area) = (LOOKS.enemy_kind(kind.id.as_str()), ground.cell_area(cell));
        let coming = canvas.words().with(Msg::QuizComing, &[("count", count)]);
        let description = format!("{}, {coming}", canvas.words().get(look.name));
        let element = Element::picture(format!("preview.{place}"), area, description);
        canvas.element(element.value(count).kind(look.id.as_str()), |canvas| {
            canvas.tinted(Art::ShapeDisc, area.shrunk(0.02 * area.w), theme::INK);
            canvas.tinted(Art::ShapeDisc, area.shrunk(0.07 * area.w), theme::CREAM);
            canvas.picture(look.walk[0], area.shrunk(0.08 * area.w).moved(0.0, -0.06 * area.w));
            let tag = Area::around(area.at(0.6, 0.9), 23.0, 15.0);
            canvas.rounded(tag.shrunk(-1.5), tag.h, theme::INK);
            canvas.rounded(tag, tag.h, Tone::SUN.face);
            Label::new(count, TextStyle::Caption, Tone::SUN).draw(canvas, tag);
        });
    }
}

fn draw_countdown(canvas: &mut Canvas, field: Area, game: &Game) {
    let Some(seconds) = game.countdown() else { return };
    let area = Area::square(field.centre(), 0.4 * field.h);
    let size = 0.5 + 0.5 * spring(canvas.since_changed("countdown", seconds) / 0.3);
    let element = Element::new("countdown", area).named(Msg::QuizCountdown).value(seconds);
    canvas.element(element, |canvas| {
        canvas.scaled(area.centre(), Vec2::splat(size), |canvas| {
            Label::new(seconds, TextStyle::Display, Tone::GOLD_TITLE).draw(canvas, area)
        });
    });
}
