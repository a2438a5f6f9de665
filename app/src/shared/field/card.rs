//! The card that tells about the selection, and holds the buttons that act on it.

use super::TowerLook;
use molehill_content::locale::Language;
use molehill_content::notation;
use molehill_rules::battle::{Battle, TowerStats};
use molehill_rules::defence::TowerKind;
use molehill_rules::tick::TICK_MS;
use molehill_ui::theme::{RADIUS, SMALL_GAP, TARGET, TINY_GAP};
use molehill_ui::{
    Area, Art, Block, Button, Canvas, Element, Label, Msg, TextStyle, Tone, widgets,
};

/// A button that is narrower has room for a price, but not for a word.
const WORDED_FROM: f32 = 80.0;
/// A card that is narrower has no room for its tower's picture.
const PICTURED_FROM: f32 = 220.0;

/// The places on a card. They stand in one row on a strip, and in two on a panel.
pub struct Card<const BUTTONS: usize> {
    pub close: Area,
    pub info: Area,
    pub buttons: [Area; BUTTONS],
}

impl<const BUTTONS: usize> Card<BUTTONS> {
    pub fn within(area: Area) -> Self {
        let (close, mut info, mut buttons);
        if area.h >= 2.0 * TARGET + SMALL_GAP {
            info = area;
            buttons = info.cut_bottom((0.44 * area.h).clamp(TARGET, 64.0));
            info.cut_bottom(SMALL_GAP);
            close = buttons.cut_left(TARGET);
            buttons.cut_left(SMALL_GAP);
        } else {
            info = area;
            close = info.cut_left(TARGET);
            info.cut_left(SMALL_GAP);
            let share = if BUTTONS == 1 { 0.34 } else { 0.44 };
            buttons = info.cut_right(share * info.w);
            info.cut_right(SMALL_GAP);
        }
        Self { close, info, buttons: buttons.columns([1.0; BUTTONS], SMALL_GAP) }
    }
}

/// One of a tower's figures. Its picture and its message both say what it measures.
struct Figure {
    icon: Art,
    meaning: Msg,
    text: String,
}

fn figures(battle: &Battle, stats: TowerStats, language: Language) -> Vec<Figure> {
    let figure = |icon, meaning, text| Figure { icon, meaning, text };
    let range = notation::tenths(stats.range, battle.physics().units_a_cell, language);
    let range = figure(Art::IconRange, Msg::FieldRange, range);
    if stats.targets == 0 {
        let boost = format!("+{}%", stats.boost_percent);
        return vec![figure(Art::IconFast, Msg::FieldBoost, boost), range];
    }
    // These are the seconds that a child would count, whatever the battle's pace.
    let ms_a_second = 1000 * battle.physics().step_ms / TICK_MS;
    let reload = notation::tenths(stats.reload_ms, ms_a_second, language);
    vec![
        figure(Art::IconDamage, Msg::FieldDamage, stats.damage.to_string()),
        range,
        figure(Art::IconClock, Msg::FieldReload, reload),
    ]
}

/// Draws a tower's picture, name and figures.
pub fn draw_tower(
    canvas: &mut Canvas,
    area: Area,
    battle: &Battle,
    look: &'static TowerLook,
    level: usize,
    stats: TowerStats,
) {
    let (words, figures) = (canvas.words(), figures(battle, stats, canvas.language()));
    let mut description = vec![
        words.get(look.name),
        words.with(Msg::FieldTowerLevel, &[("level", level as u32 + 1)]),
    ];
    description.extend(figures.iter().map(|it| words.about(it.meaning, ("figure", &it.text))));

    let icon_side = (0.1 * area.w).clamp(12.0, 22.0);
    let figures = figures.into_iter().map(|figure| {
        let label = Label::new(figure.text, TextStyle::Body, Tone::PAPER);
        widgets::icon_with_text(figure.icon, icon_side, label)
    });
    let name = Block::line(Label::new(look.name, TextStyle::Body, Tone::PAPER));
    let text = Block::column(TINY_GAP, [name, Block::row(0.0, figures)]);
    let picture = (area.w >= PICTURED_FROM).then(|| look.block(level, area.h.min(0.2 * area.w)));
    let card = Block::row(0.0, picture.into_iter().chain([text]));

    let element = Element::picture("tower", area, description.join(", ")).kind(look.id.as_str());
    canvas.element(element, |canvas| {
        card.padded(TINY_GAP, TINY_GAP).on_card(Tone::PAPER).draw_fitted(canvas, area)
    });
}

/// Draws the card of a tower that is about to be built. Returns the place for its Close button.
pub fn draw_offer(
    canvas: &mut Canvas,
    area: Area,
    battle: &Battle,
    look: &'static TowerLook,
    kind: &TowerKind,
    confirm: Button,
) -> Area {
    let Card { close, info, buttons: [place] } = Card::within(area);
    draw_tower(canvas, info, battle, look, 0, kind.levels[0].stats);
    let confirm = confirm.primary_if_enabled();
    draw_priced(canvas, confirm, place, Art::IconHammer, Msg::FieldBuild, kind.price());
    close
}

pub fn draw_upgrade(canvas: &mut Canvas, button: Button, area: Area, price: u32) {
    let button = button.primary_if_enabled();
    draw_priced(canvas, button, area, Art::IconUpgrade, Msg::FieldUpgrade, price);
}

/// Draws a button with a word above a price. Where the word has no room, a picture stands for it.
pub fn draw_priced(
    canvas: &mut Canvas,
    button: Button,
    area: Area,
    icon: Art,
    word: Msg,
    price: u32,
) {
    let button = button.value(price).named(word);
    let text_room = Button::face_of(area).inset(TINY_GAP, 0.0);
    let word_fits = Label::new(word, TextStyle::Body, Tone::PAPER).fits(canvas, text_room);
    if area.w < WORDED_FROM || !word_fits {
        return button.draw_captioned(canvas, area, icon, price);
    }
    button.draw(canvas, area, |canvas, face, tone| {
        let mut room = face.inset(TINY_GAP, 1.0);
        let word = Label::new(word, TextStyle::Body, tone);
        let mut beside_picture = room;
        let picture = beside_picture.cut_left((0.3 * room.w).min(room.h));
        if word.fits(canvas, beside_picture) {
            canvas.tinted(icon, picture.shrunk(1.0), tone.picture_tint());
            room = beside_picture;
        }
        let price = Label::new(price, TextStyle::Body, tone);
        let lines = [Block::line(word), widgets::icon_with_text(Art::IconCoin, 16.0, price)];
        Block::column(1.0, lines).draw_fitted(canvas, room);
    });
}

/// Draws a star in the place of Upgrade, for a tower that has had them all.
pub fn draw_highest(canvas: &mut Canvas, area: Area) {
    canvas.element(Element::picture("top-level", area, Msg::FieldHighest), |canvas| {
        let room = widgets::slab(canvas, area, RADIUS, Tone::SUN, 0.0).shrunk(TINY_GAP);
        let [star, caption] = room.rows([1.5, 1.0], 0.0);
        let label = Label::new(Msg::FieldHighest, TextStyle::Caption, Tone::SUN);
        if label.fits(canvas, caption) {
            canvas.picture(Art::IconStar, star);
            label.draw(canvas, caption);
        } else {
            canvas.picture(Art::IconStar, room);
        }
    });
}
