//! The tower shop, which opens over the field.

use super::looks::LOOKS;
use crate::shared::field::Pick;
use crate::shared::field::banner::Banner;
use molehill_rules::maths::Game;
use molehill_ui::theme::{self, SMALL_GAP, TARGET};
use molehill_ui::{Area, Art, Block, Button, Canvas, Label, Msg, TextStyle, Tone, Words, widgets};

/// The shop leaves room for a refusal only where it keeps this height.
const LEAST_HEIGHT: f32 = 252.0;
const COIN: f32 = 16.0;

pub fn draw(canvas: &mut Canvas, field: Area, game: &Game) {
    canvas.cover();
    let mut room = field;
    let for_refusal = Banner::most_height(canvas, field) + SMALL_GAP;
    room.cut_bottom((field.h - LEAST_HEIGHT).clamp(0.0, for_refusal));
    let scale = canvas.surroundings().text_scale;
    let area = room.at_most(340.0 * scale, 330.0 * scale);

    let title = Label::new(Msg::MathsShop, TextStyle::Heading, Tone::PAPER).heading();
    let close = Block::custom(TARGET, |canvas, area| {
        let button = Button::new("cancel", Pick::Nothing).tone(Tone::SKY);
        button.draw_icon(canvas, area.at_most(TARGET, TARGET), Art::IconClose, Msg::NameClose);
    });
    let heading = [widgets::icon_with_text(Art::IconShop, 32.0, title), close.width(TARGET)];
    let words = canvas.words().clone();
    let offers = (0..game.config().towers.len()).map(|kind| offer(&words, game, kind).grow(1.0));
    let rows = [Block::row(SMALL_GAP, heading)].into_iter().chain(offers);
    let shop = Block::column(SMALL_GAP, rows).on_board();

    let opacity = canvas.appearance("shop");
    canvas.faded(opacity, |canvas| shop.draw_fitted(canvas, area));
}

/// Dims the meadow behind the shop.
pub fn draw_shade(canvas: &mut Canvas, meadow: Area) {
    canvas.rounded(meadow.shrunk(-6.0), 20.0, theme::SHADOW);
}

fn offer(words: &Words, game: &Game, kind: usize) -> Block<'static> {
    let towers = &game.config().towers;
    let (look, price) = (LOOKS.tower(towers[kind].id.as_str()), towers[kind].price());
    let is_affordable = price <= game.coins();
    let button = Button::new(format!("buy.{}", look.id), Pick::Kind(kind)).value(price);
    let button = if is_affordable {
        button.primary().tone(Tone::LEAF)
    } else {
        button.tone(Tone::GREY).named(Msg::MathsTooDear)
    };
    // A child who cannot read the price sees a coin for each of the first tower that it would buy.
    // Those that the child lacks are faint.
    let coins = price.div_ceil(towers[0].price());
    let owned = if is_affordable { coins } else { game.coins() / towers[0].price() };
    let pile = Block::custom(COIN, move |canvas, mut area| {
        for coin in 0..coins {
            let opacity = if coin < owned { 1.0 } else { 0.3 };
            let place = area.cut_left(area.h);
            canvas.faded(opacity, |canvas| canvas.picture(Art::IconCoin, place));
        }
    });
    let cost = words.with(Msg::MathsPrice, &[("coins", price)]);
    let text = format!("{} - {cost}", words.get(look.name));
    button.around(|tone| {
        let name = Block::text(Label::new(text, TextStyle::Body, tone).left());
        let lines = Block::column(1.0, [name, pile]);
        Block::row(SMALL_GAP, [look.block(0, 40.0), lines]).padded(SMALL_GAP, 1.0)
    })
}
