//! The blocks that the family's and the parents' screens are made of. Under Large text none
//! of their words shrink: pictures give way, and the page grows longer.

use bevy::prelude::*;
use molehill_ui::theme::{GAP, SMALL_GAP, TINY_GAP};
use molehill_ui::{
    Area, Art, Block, Button, Canvas, Element, Label, Role, Text, TextStyle, Tone, widgets,
};
use std::any::Any;
use std::rc::Rc;

/// This is the size of a picture that stands beside words.
pub const ICON: f32 = 30.0;
const TRACK: Vec2 = vec2(62.0, 32.0);
/// This holds a picture and a long word, at the usual text size.
const ROOM_FOR_ICON: f32 = 165.0;
/// This holds a small picture and a line of the smallest text.
const LEAST_TILE_FACE: f32 = 37.0;
/// Any larger, an icon would blur on a dense screen.
const LARGEST_TILE_PICTURE: f32 = 80.0;
/// Under Large text a tile is at least twice this wide, so that a name stays in one piece.
const LEAST_TILE_WIDTH: f32 = 90.0;
/// Under Large text, two columns need this width.
const ROOM_FOR_COLUMNS: f32 = 760.0;

/// Returns whether text keeps its large size. The system's text size alone may still be shrunk to
/// fit, so it changes no arrangement.
pub fn has_large_text(canvas: &Canvas) -> bool {
    canvas.surroundings().keeps_text_size
}

pub fn centred<'a>(words: impl Into<Text>, style: TextStyle, tone: Tone) -> Block<'a> {
    Block::text(Label::new(words, style, tone).full_size())
}

pub fn left<'a>(words: impl Into<Text>, style: TextStyle, tone: Tone) -> Block<'a> {
    Block::text(Label::new(words, style, tone).full_size().left())
}

/// Makes centred words on paper.
pub fn note<'a>(words: impl Into<Text>) -> Block<'a> {
    centred(words, TextStyle::Body, Tone::PAPER)
}

/// Makes words on paper that are aligned left.
pub fn paragraph<'a>(words: impl Into<Text>) -> Block<'a> {
    left(words, TextStyle::Body, Tone::PAPER)
}

/// Makes words on paper that a screen reader announces when they appear or change.
pub fn status<'a>(id: &'static str, words: impl Into<Text>) -> Block<'a> {
    note(words).element(move |area| Element::status(id, area))
}

pub fn heading<'a>(icon: Art, words: impl Into<Text>) -> Block<'a> {
    with_icon(icon, Label::new(words, TextStyle::Button, Tone::PAPER).heading())
}

/// Makes a button with a picture beside its words.
pub fn labelled<'a>(button: Button, icon: Art, words: impl Into<Text>) -> Block<'a> {
    button.around(|tone| {
        with_icon(icon, Label::new(words, TextStyle::Body, tone)).padded(SMALL_GAP, TINY_GAP)
    })
}

/// Makes a switch with its words beside it.
pub fn switch<'a>(
    id: &'static str,
    action: impl Any + Send + Sync,
    words: impl Into<Text>,
    is_on: bool,
) -> Block<'a> {
    Button::new(id, action).tone(Tone::SAND).switch(is_on).around(|tone| {
        let track = Block::custom(TRACK.y, move |canvas, area| {
            widgets::switch_track(canvas, id, area.at_most(TRACK.x, TRACK.y), is_on)
        });
        Block::row(SMALL_GAP, [left(words, TextStyle::Body, tone), track.width(TRACK.x)])
            .padded(GAP, SMALL_GAP)
    })
}

/// Makes a picture and words, centred together. Large text may take the picture's room.
pub fn with_icon<'a>(icon: Art, label: Label) -> Block<'a> {
    let label = label.full_size();
    unless_cramped(widgets::icon_with_text(icon, ICON, label.clone()), Block::text(label))
}

/// Sets a picture to the left of what `content` makes. It only decorates, so large text may take
/// its room.
pub fn illustrated<'a>(icon: Art, side: f32, content: impl Fn() -> Block<'a>) -> Block<'a> {
    unless_cramped(Block::row(GAP, [Block::picture(icon, side), content()]), content())
}

fn unless_cramped<'a>(roomy: Block<'a>, cramped: Block<'a>) -> Block<'a> {
    let choose = |canvas: &Canvas, width: f32| {
        let scale = canvas.surroundings().text_scale;
        usize::from(scale > 1.0 && width < ROOM_FOR_ICON * scale)
    };
    let blocks = Rc::new([roomy, cramped]);
    let drawn = blocks.clone();
    Block::new(
        move |canvas, width| blocks[choose(canvas, width)].height(canvas, width),
        move |canvas, area| drawn[choose(canvas, area.w)].draw(canvas, area),
    )
}

/// Makes a button with a picture above its words. Without Large text it fits any cell of a
/// grid, so that a whole family shows at once.
pub fn tile<'a>(
    button: Button,
    picture: Art,
    words: impl Into<Text>,
    style: TextStyle,
) -> Block<'a> {
    button.around(|tone| {
        let label = Label::new(words, style, tone).full_size();
        let (wrapped, one_line) = (label.clone(), label.clone().lines(1));
        let one_line = one_line.at_least(TextStyle::Caption.size());
        let measure = move |canvas: &mut Canvas, width| {
            if has_large_text(canvas) {
                LEAST_TILE_FACE + label.height(canvas, width)
            } else {
                LEAST_TILE_FACE
            }
        };
        let draw = move |canvas: &mut Canvas, mut area: Area| {
            let label = if one_line.fits(canvas, area) { &one_line } else { &wrapped };
            let mut height = label.height(canvas, area.w);
            if !has_large_text(canvas) {
                height = height.min((0.6 * area.h).max(TextStyle::Caption.size()));
            }
            label.draw(canvas, area.cut_bottom(height));
            canvas.picture(picture, area.at_most(LARGEST_TILE_PICTURE, LARGEST_TILE_PICTURE));
        };
        Block::new(measure, draw).padded(TINY_GAP, TINY_GAP)
    })
}

/// Sets tiles in a grid, which has fewer columns only for large text.
pub fn tiles<'a>(
    canvas: &Canvas,
    gap: f32,
    most_columns: usize,
    tiles: impl IntoIterator<Item = Block<'a>>,
) -> Block<'a> {
    let least_width = if has_large_text(canvas) { LEAST_TILE_WIDTH } else { 0.0 };
    Block::grid(gap, most_columns, least_width, tiles)
}

/// Returns whether `halves` stand side by side in this room.
pub fn has_two_columns(canvas: &Canvas, room: Area) -> bool {
    room.is_wide() && (room.w >= ROOM_FOR_COLUMNS || !has_large_text(canvas))
}

/// Sets two blocks side by side in a wide room, and otherwise one above the other.
pub fn halves<'a>(canvas: &Canvas, room: Area, halves: [Block<'a>; 2]) -> Block<'a> {
    if has_two_columns(canvas, room) { Block::row(GAP, halves) } else { Block::column(GAP, halves) }
}

/// Makes a block into a group, whose name a screen reader says on entering it.
pub fn group<'a>(name: impl Into<Text>, block: Block<'a>) -> Block<'a> {
    let name = name.into();
    block.element(move |area| Element::unlisted(Role::Group, area).named(name.clone()))
}

/// Adds words for screen readers alone, in the place of the block.
pub fn described<'a>(role: Role, words: impl Into<Text>, block: Block<'a>) -> Block<'a> {
    let words = words.into();
    block.framed(Vec2::ZERO, move |canvas, area, draw| {
        canvas.add(Element::unlisted(role, area).named(words.clone()));
        draw(canvas, area);
    })
}
