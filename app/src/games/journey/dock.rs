//! The controls beside the field: the towers, the way on, and a card with the guide's words or with
//! what can be done to the selection.

use super::looks::LOOKS;
use crate::shared::field::{BattleView, Pick, Selection, card};
use crate::shared::guide::{self, Mood};
use bevy::prelude::*;
use molehill_rules::battle::{Cell, Tower};
use molehill_rules::defence::{BuildError, next_level};
use molehill_rules::journey::defence::{Command, Defence, Phase};
use molehill_rules::journey::{Move, Twist};
use molehill_ui::theme::{SMALL_GAP, TARGET, TINY_GAP};
use molehill_ui::widgets::Counter;
use molehill_ui::{Area, Art, Audience, Button, Canvas, Label, Msg, TextStyle, Tone, widgets};

/// Returns the id of what to press next, to make the guide's move or to finish the child's own.
pub fn next_step(defence: &Defence, selection: Selection, advice: Move) -> String {
    let cell_id = |Cell(column, row)| format!("cell.{column}.{row}");
    if let Some(kind) = selection.kind {
        return match selection.cell {
            Some(_) => "confirm".into(),
            None => defence.good_cell(kind).map_or("wave.start".into(), cell_id),
        };
    }
    match (advice, selection.tower(defence.battle())) {
        (Move::Upgrade(cell), Some(tower)) if tower.cell == cell => "upgrade".into(),
        (Move::Upgrade(cell), _) => cell_id(cell),
        (Move::Build { kind, .. }, _) => format!("buy.{}", defence.towers()[kind].id),
        (Move::StartWave, _) => "wave.start".into(),
    }
}

pub fn draw_card(
    canvas: &mut Canvas,
    area: Area,
    defence: &Defence,
    view: &BattleView,
    advice: Option<Move>,
) {
    let selection = view.selection;
    let line = guide_line(defence, view, advice);
    if let Some((words, _)) = line {
        canvas.set_prompt(Audience::Youngest, 0, canvas.words().get(words));
    }
    let mut row = area;
    let cancel = row.cut_left(TARGET);
    row.cut_left(SMALL_GAP);
    if let Some((kind, cell)) = selection.order() {
        let confirm = Button::new("confirm", Command::Build { kind, cell }).primary();
        card::draw_priced(
            canvas,
            confirm,
            row,
            Art::IconHammer,
            Msg::FieldBuild,
            defence.towers()[kind].price(),
        );
    } else if let Some(tower) = selection.tower(defence.battle()) {
        draw_tower_buttons(canvas, row, defence, tower);
    } else if let Some((words, mood)) = line {
        return guide::saying("guide", words, mood).draw_fitted(canvas, area);
    } else {
        if defence.can_undo_wave() {
            let undo = Button::new("undo", Command::UndoWave).tone(Tone::SKY);
            undo.draw_pictured(canvas, cancel, Art::IconUndo, Msg::FieldUndo);
        }
        let left = defence.battle().enemies_left() as u32;
        return Counter::new("zombies", Msg::FieldEnemiesLeft, Art::IconWave, left)
            .draw(canvas, area.inset(TARGET + SMALL_GAP, 0.0).at_most(120.0, 42.0));
    }
    Button::new("cancel", Pick::Nothing).tone(Tone::SKY).draw_pictured(
        canvas,
        cancel,
        Art::IconClose,
        Msg::NameClose,
    );
}

fn guide_line(defence: &Defence, view: &BattleView, advice: Option<Move>) -> Option<(Msg, Mood)> {
    let is_first_move = defence.wave()[0] == 1 && defence.battle().towers().is_empty();
    let words = match (view.refusal(), defence.phase(), view.selection) {
        (Some(BuildError::TooDear), ..) => return Some((Msg::MathsTooDear, Mood::Thinking)),
        (Some(BuildError::NoRoom), ..) => return Some((Msg::FieldNoRoom, Mood::Thinking)),
        (_, Phase::WaveDone { .. }, _) => return Some((Msg::FieldWaveDone, Mood::Cheering)),
        (.., Selection { kind: Some(_), cell: Some(_), .. }) => Msg::GuideConfirm,
        (.., Selection { kind: Some(_), .. }) => Msg::MathsSayPlace,
        (_, Phase::Build, selection) if selection.tower(defence.battle()).is_none() => {
            match (defence.twist().filter(|_| is_first_move), advice?) {
                _ if is_first_move && defence.is_helped() => Msg::GuideWeakened,
                (Some(twist), _) => twist_words(twist),
                _ if is_first_move && defence.battle().map().is_dark => Msg::TwistNight,
                (_, Move::Build { .. }) => Msg::GuidePick,
                (_, Move::Upgrade(_)) => Msg::GuideUpgrade,
                (_, Move::StartWave) => Msg::GuideStart,
            }
        }
        _ => return None,
    };
    Some((words, Mood::Calm))
}

fn twist_words(twist: Twist) -> Msg {
    match twist {
        Twist::Swift => Msg::TwistSwift,
        Twist::Crowd => Msg::TwistCrowd,
        Twist::Giants => Msg::TwistGiants,
        Twist::Shields => Msg::TwistShields,
        Twist::Night => Msg::TwistNight,
    }
}

/// Upgrade is there only once the child has won it for this kind of tower.
fn draw_tower_buttons(canvas: &mut Canvas, row: Area, defence: &Defence, tower: &Tower) {
    let [left, right] = row.columns([1.0; 2], SMALL_GAP);
    let take_back = Button::new("sell", Command::TakeBack(tower.cell)).tone(Tone::SKY).debounced();
    let take_back = take_back.enabled(defence.phase() == Phase::Build).greyed_if_disabled();
    card::draw_priced(
        canvas,
        take_back,
        left,
        Art::IconUndo,
        Msg::GuideTakeBack,
        defence.refund(tower.cell).unwrap_or(0),
    );
    match next_level(defence.towers(), tower) {
        Some(next) => {
            let upgrade = Button::new("upgrade", Command::Upgrade(tower.cell))
                .enabled(next.cost <= defence.coins());
            card::draw_upgrade(canvas, upgrade, right, next.cost);
        }
        None if tower.level > 0 => card::draw_highest(canvas, right),
        None => {}
    }
}

pub fn draw_shop(
    canvas: &mut Canvas,
    mut area: Area,
    defence: &Defence,
    selection: Selection,
    advice: Option<Move>,
) {
    let count = defence.towers().len();
    let (way_on, cells);
    if area.w > 2.0 * area.h {
        way_on = area.cut_right((area.w - 72.0 * count as f32).clamp(0.25 * area.w, 150.0));
        area.cut_right(SMALL_GAP + TINY_GAP);
        cells = Vec::from_iter(area.at_most(96.0 * count as f32, area.h).grid(count, 1, TINY_GAP));
    } else {
        way_on = area.cut_bottom((0.3 * area.h).max(TARGET));
        area.cut_bottom(SMALL_GAP);
        cells = Vec::from_iter(area.grid(count.min(2), count.div_ceil(2), TINY_GAP));
    }
    for (kind, cell) in cells.into_iter().take(count).enumerate() {
        draw_offer(canvas, cell, defence, kind, selection.kind == Some(kind));
    }
    if defence.phase() != Phase::Build {
        let speed =
            Button::new("speed", Command::SetFast(!defence.is_fast())).tone(Tone::SKY).debounced();
        return speed.choice(defence.is_fast()).draw_pictured(
            canvas,
            way_on,
            Art::IconFast,
            Msg::NameSpeed,
        );
    }
    // A wave that is started by a slip, with no tower at all, would only be lost.
    let is_ready = advice == Some(Move::StartWave);
    let start = Button::new("wave.start", Command::StartWave).debounced();
    let start =
        start.enabled(is_ready || !defence.battle().towers().is_empty()).greyed_if_disabled();
    let start = if is_ready { start.primary() } else { start };
    start.draw_captioned(canvas, way_on, Art::IconWave, Msg::FieldStartWave);
}

fn draw_offer(canvas: &mut Canvas, area: Area, defence: &Defence, kind: usize, is_chosen: bool) {
    let (look, price) =
        (LOOKS.tower(defence.towers()[kind].id.as_str()), defence.towers()[kind].price());
    let pick = if is_chosen { Pick::Nothing } else { Pick::Kind(kind) };
    let button = Button::new(format!("buy.{}", look.id), pick).value(price).named(look.name);
    let button = if price <= defence.coins() {
        button.primary().tone(Tone::LEAF)
    } else {
        button.tone(Tone::GREY)
    };
    button.choice(is_chosen).draw(canvas, area, |canvas, mut face, tone| {
        let tag = if face.w > 1.6 * face.h {
            face.cut_right(0.52 * face.w).at_most(face.w, 20.0)
        } else {
            face.cut_bottom(18.0)
        };
        canvas.faded(tone.picture_tint().alpha(), |canvas| {
            look.draw(canvas, 0, face.shrunk(-TINY_GAP))
        });
        widgets::icon_beside(
            canvas,
            tag,
            Art::IconCoin,
            14.0,
            &Label::new(price, TextStyle::Body, tone),
        );
    });
}
