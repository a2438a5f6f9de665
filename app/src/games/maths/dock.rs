//! The controls beside the field: a card about the selection, and buttons that never move.

use super::looks::LOOKS;
use crate::shared::field::card::{self, Card};
use crate::shared::field::{Pick, Selection};
use bevy::prelude::*;
use molehill_rules::defence::next_level;
use molehill_rules::maths::{Command, Game, Phase};
use molehill_ui::theme::{GAP, RADIUS, TINY_GAP};
use molehill_ui::widgets::Counter;
use molehill_ui::{Area, Art, Button, Canvas, Element, Label, Msg, TextStyle, Tone, widgets};

pub fn draw_card(canvas: &mut Canvas, area: Area, game: &Game, selection: Selection) {
    let battle = game.battle();
    let Card { close, info, buttons: [button] } = Card::within(area);
    if let Some(kind) = selection.kind {
        let order = selection.cell.map(|cell| Command::Build { kind, cell });
        let confirm = Button::optional("confirm", order);
        let kind = &game.config().towers[kind];
        card::draw_offer(canvas, area, battle, LOOKS.tower(kind.id.as_str()), kind, confirm);
    } else if let Some(tower) = selection.tower(battle) {
        let look = LOOKS.tower(tower.kind.as_str());
        card::draw_tower(canvas, info, battle, look, tower.level, tower.stats);
        match next_level(&game.config().towers, tower) {
            Some(next) => {
                let is_possible = game.phase() == Phase::Build && next.cost <= game.coins();
                let upgrade =
                    Button::new("upgrade", Command::Upgrade(tower.cell)).enabled(is_possible);
                card::draw_upgrade(canvas, upgrade, button, next.cost);
            }
            None => card::draw_highest(canvas, button),
        }
    } else {
        return draw_wave(canvas, area.bottom_strip(110.0), game);
    }
    let cancel = Button::new("cancel", Pick::Nothing).tone(Tone::SKY);
    cancel.draw_pictured(canvas, close, Art::IconClose, Msg::NameClose);
}

/// Shows the zombies that are coming or left, or the pay for a wave that is done.
fn draw_wave(canvas: &mut Canvas, area: Area, game: &Game) {
    let config = game.config();
    match game.phase() {
        Phase::Build => {
            draw_zombies(canvas, area, config.wave(game.sheet().round()).zombies as usize)
        }
        Phase::Wave => draw_zombies(canvas, area, game.battle().enemies_left()),
        _ => Counter::new("reward", Msg::NameReward, Art::IconCoin, config.coins_a_wave)
            .text(format!("+{}", config.coins_a_wave))
            .tone(Tone::SUN)
            .draw(canvas, area.at_most(150.0, 52.0)),
    }
}

fn draw_zombies(canvas: &mut Canvas, area: Area, count: usize) {
    let element = Element::new("zombies", area).named(Msg::FieldEnemiesLeft).value(count as i64);
    canvas.element(element, |canvas| {
        let mut room = widgets::slab(canvas, area, RADIUS, Tone::PAPER, 0.0).inset(GAP, TINY_GAP);
        let number = room.cut_left(44.0 * canvas.surroundings().text_scale);
        Label::new(count, TextStyle::Title, Tone::PAPER).draw(canvas, number);
        let side = (room.w / count as f32).max(18.0).min(room.h).min(44.0);
        let pitch = 0.9 * side;
        // A child may count the heads, so one stands for all when they do not all fit.
        let heads = if count as f32 * side <= room.w + 1.0 { count } else { 1 };
        for index in 0..heads {
            let centre = room.at(0.0, 0.5) + vec2(side / 2.0 + pitch * index as f32, 0.0);
            canvas.picture(Art::IconWave, Area::square(centre, side));
        }
    });
}

pub fn draw_buttons(canvas: &mut Canvas, area: Area, game: &Game, selection: Selection) {
    let [undo, shop, start] = area.columns([1.15, 1.5, 1.5], GAP);
    if game.phase() != Phase::Build {
        if game.can_undo() {
            draw_undo(canvas, undo, game);
        }
        // It is not where Start was, so that a double tap does not speed the wave up.
        return draw_speed(canvas, shop, game);
    }
    let mut buy = Button::new("shop", Pick::Shop);
    let mut begin = Button::new("wave.start", Command::StartWave).debounced();
    if selection.kind.is_none() && !selection.is_shop_open {
        if can_buy(game) {
            buy = buy.primary();
        } else {
            begin = begin.primary();
        }
    }
    draw_undo(canvas, undo, game);
    buy.draw_captioned(canvas, shop, Art::IconShop, Msg::MathsBuy);
    begin.draw_captioned(canvas, start, Art::IconWave, Msg::FieldStartWave);
}

pub fn can_buy(game: &Game) -> bool {
    game.config().towers.iter().any(|kind| kind.price() <= game.coins())
}

fn draw_undo(canvas: &mut Canvas, area: Area, game: &Game) {
    let mut button = Button::new("undo", Command::Undo).tone(Tone::SKY).enabled(game.can_undo());
    if super::warning::is_due(game) {
        button = button.primary();
    }
    button.greyed_if_disabled().draw_captioned(canvas, area, Art::IconUndo, Msg::FieldUndo);
}

fn draw_speed(canvas: &mut Canvas, area: Area, game: &Game) {
    let button = Button::new("speed", Command::SetFast(!game.is_fast())).named(Msg::NameSpeed);
    button.tone(Tone::SKY).choice(game.is_fast()).draw(canvas, area, |canvas, face, tone| {
        let label = Label::new("×2", TextStyle::Heading, tone);
        widgets::icon_beside(canvas, face.shrunk(TINY_GAP), Art::IconFast, 32.0, &label);
    });
}
