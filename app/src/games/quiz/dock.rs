//! The row below the field, with the towers for sale or a card about the one that is picked.

use super::looks::LOOKS;
use crate::shared::field::card::{self, Card};
use crate::shared::field::{Pick, Selection};
use bevy::prelude::*;
use molehill_rules::battle::Tower;
use molehill_rules::defence::next_level;
use molehill_rules::quiz::{Command, Game};
use molehill_ui::theme::{self, SMALL_GAP, TARGET};
use molehill_ui::{Area, Art, Button, Canvas, Label, Msg, TextStyle, Tone, widgets};

const NAME_HEIGHT: f32 = 13.0;

pub fn draw(canvas: &mut Canvas, area: Area, game: &Game, selection: Selection) {
    let battle = game.battle();
    let is_idle = !selection.is_shop_open && selection.cell.is_none();
    let waiting = game.wanted_upgrade().filter(|_| is_idle).and_then(|cell| battle.tower_at(cell));
    let close = if let Some(kind) = selection.kind {
        let order = selection.cell.map(|cell| Command::Build { kind, cell });
        let confirm = Button::optional("confirm", order).debounced();
        let kind = &game.config().towers[kind];
        card::draw_offer(canvas, area, battle, LOOKS.tower(kind.id.as_str()), kind, confirm)
    } else if let Some(tower) = selection.tower(battle).or(waiting) {
        draw_tower(canvas, area, game, tower)
    } else {
        return draw_shop(canvas, area, game);
    };
    Button::new("shop", Pick::Shop).tone(Tone::SKY).draw_pictured(
        canvas,
        close,
        Art::IconBack,
        Msg::MathsShop,
    );
}

fn draw_shop(canvas: &mut Canvas, area: Area, game: &Game) {
    let count = game.config().towers.len();
    let gap = ((area.w - count as f32 * TARGET) / (count - 1).max(1) as f32).clamp(0.0, SMALL_GAP);
    for (kind, cell) in area.grid(count, 1, gap).enumerate() {
        let offer = &game.config().towers[kind];
        let (look, price) = (LOOKS.tower(offer.id.as_str()), offer.price());
        let is_affordable = price <= game.gold();
        let mut name = canvas.words().get(look.name);
        if !is_affordable {
            name = format!("{name}, {}", canvas.words().get(Msg::QuizTooDear));
        }
        let button = Button::new(format!("buy.{}", look.id), Pick::Kind(kind));
        let button = button.value(price).named(name);
        let tone = if is_affordable { Tone::LEAF } else { Tone::GREY };
        button.tone(tone).draw(canvas, cell, |canvas, mut face, tone| {
            let name = Label::new(look.name, TextStyle::Caption, tone).of_any_length();
            let caption = face.cut_bottom(NAME_HEIGHT);
            let tag = Area::around(face.at(0.5, 0.0), 44.0, 16.0);
            face.cut_top(10.0);
            look.draw(canvas, 0, face.inset(0.0, -1.5));
            name.draw(canvas, Area::around(caption.centre(), (cell.w - 6.0).max(50.0), caption.h));
            draw_price(canvas, tag, price, game.gold());
        });
    }
}

/// The tag fills with gold, so that a child sees how near they are to affording the tower.
fn draw_price(canvas: &mut Canvas, tag: Area, price: u32, gold: u32) {
    let share = canvas.animate(("price", price), (gold as f32 / price as f32).min(1.0));
    canvas.rounded(tag.shrunk(-1.5), tag.h, theme::INK);
    canvas.rounded(tag, tag.h, Tone::PAPER.face);
    canvas.clipped(tag.left_strip(share * tag.w), |canvas| {
        canvas.rounded(tag, tag.h, Tone::SUN.face)
    });
    let label = Label::new(price, TextStyle::Caption, Tone::SUN);
    widgets::icon_beside(canvas, tag.inset(2.0, 0.0), Art::IconCoin, 12.0, &label);
}

/// Returns the place for the button that closes the card.
fn draw_tower(canvas: &mut Canvas, area: Area, game: &Game, tower: &Tower) -> Area {
    let Card { close, info, buttons: [sell, upgrade] } = Card::within(area);
    let look = LOOKS.tower(tower.kind.as_str());
    card::draw_tower(canvas, info, game.battle(), look, tower.level, tower.stats);
    let button = Button::new("sell", Command::Sell(tower.cell)).debounced();
    card::draw_priced(
        canvas,
        button,
        sell,
        Art::IconSell,
        Msg::QuizSell,
        game.config().sale_price(tower),
    );
    match next_level(&game.config().towers, tower) {
        Some(_) if game.wanted_upgrade() == Some(tower.cell) => {
            let cancel = Button::new("cancel", Command::CancelUpgrade).tone(Tone::SKY).debounced();
            cancel.draw_pictured(canvas, upgrade, Art::IconClose, Msg::NameClose);
        }
        Some(next) => {
            let button = Button::new("upgrade", Command::AskUpgrade(tower.cell));
            card::draw_upgrade(
                canvas,
                button.enabled(next.cost <= game.gold()),
                upgrade,
                next.cost,
            );
        }
        None => card::draw_highest(canvas, upgrade),
    }
    close
}
