//! Draws one piece of a scene.

use super::scene::{DIGIT_WIDTH, Look, Piece};
use bevy::prelude::*;
use molehill_ui::theme::{INK, SUN};
use molehill_ui::{Area, Art, Canvas, Label, Tone, dots};
use std::f32::consts::PI;

const SMALLEST_DIGITS: f32 = 10.0;
const EDGE: f32 = 2.5;

pub fn draw_piece(canvas: &mut Canvas, piece: &Piece, is_in_the_air: bool) {
    let area = piece.area;
    let points = |shares: &[Vec2]| Vec::from_iter(shares.iter().map(|it| area.at(it.x, it.y)));
    canvas.faded(piece.opacity, |canvas| {
        canvas.turned(area.centre(), piece.angle, |canvas| match &piece.look {
            Look::Picture(art) => canvas.picture(*art, area),
            Look::Stretched(art) => canvas.stretched(*art, area),
            Look::Mirrored(art) => canvas.facing(*art, area, Color::WHITE, true),
            Look::Long([left, middle, right]) => {
                let (mut rest, end) = (area, (0.75 * area.h).min(area.w / 2.0));
                canvas.stretched(*middle, area.inset(0.85 * end - 1.0, 0.0));
                canvas.stretched(*left, rest.cut_left(end));
                canvas.stretched(*right, rest.cut_right(end));
            }
            Look::Token(art, value) => draw_token(canvas, *art, value, area),
            Look::Box(colour) => {
                canvas.rounded(area.shrunk(-1.0), 1.5, INK);
                canvas.rounded(area.shrunk(1.0), 0.5, *colour);
            }
            Look::Disc(colour) => canvas.tinted(Art::ShapeDisc, area, *colour),
            Look::Polygon(corners, colour) => {
                canvas.polygon(points(corners), *colour);
                canvas.line([points(corners), points(&corners[..1])].concat(), EDGE, INK);
            }
            Look::Patch(corners, colour) => canvas.polygon(points(corners), *colour),
            Look::Stroke(shares, colour) => canvas.line(points(shares), EDGE + 0.5, *colour),
            Look::Hand { length, width, colour } => canvas.line(
                [area.centre(), area.at(0.5, 0.5 - length / 2.0)],
                width * area.w / 2.0,
                *colour,
            ),
            Look::Counter(art) => dots::draw_counter(canvas, *art, area),
            Look::Frog { faces_left } => {
                let art = if is_in_the_air { Art::ModelFrogJump } else { Art::ModelFrogSit };
                canvas.facing(art, area, Color::WHITE, *faces_left);
            }
            Look::Panel(tone) => {
                canvas.rounded(area, (0.3 * area.size().min_element()).min(12.0), tone.face)
            }
            Look::Glow => canvas.tinted(Art::ShapeDisc, area, SUN),
            Look::Bar(colour) if piece.angle == 0.0 => canvas.rounded(area, 3.0, *colour),
            // A box cannot be turned, and a line can.
            Look::Bar(colour) => {
                canvas.line([area.at(0.0, 0.5), area.at(1.0, 0.5)], area.h, *colour)
            }
            Look::Ring => {
                canvas.arc(area.centre(), area.size() / 2.0, [0.0, 2.0 * PI], 3.5, Tone::BERRY.face)
            }
            Look::Outline => {
                for dash in (0..8).map(|dash| dash as f32 * PI / 4.0) {
                    let ends = [dash, dash + PI / 7.0];
                    canvas.arc(area.centre(), area.size() / 2.0, ends, 1.5, Tone::WOOD.lip);
                }
            }
            Look::Tag(text, tone) => {
                draw_outlined(canvas, area, *tone);
                match text.split_once('/') {
                    Some(parts) => draw_fraction(canvas, parts, area.shrunk(3.0), *tone),
                    None => draw_digits(canvas, text, area.inset(2.0, 0.12 * area.h), *tone),
                }
            }
            Look::Badge(number) => {
                let room = Area::around(area.centre(), 1.3 * area.w, (0.72 * area.h).max(13.0));
                draw_digits(canvas, &number.to_string(), room, Tone::TITLE);
            }
            Look::Text(text) => draw_digits(canvas, text, area, Tone::PAPER),
            Look::Card(value) => draw_card(canvas, *value, area),
            Look::Hop { is_forward } => draw_hop(canvas, area, *is_forward),
        })
    });
}

fn draw_outlined(canvas: &mut Canvas, area: Area, tone: Tone) {
    let radius = (0.3 * area.h).min(12.0);
    canvas.rounded(area, radius, INK);
    let face = if tone == Tone::PAPER { Color::WHITE } else { tone.face };
    canvas.rounded(area.shrunk(2.0), radius - 2.0, face);
}

/// A model's digits follow its size, and not the system's text size.
fn draw_digits(canvas: &mut Canvas, text: &str, room: Area, tone: Tone) {
    if !text.is_empty() {
        let size = 0.9 * room.h / canvas.surroundings().text_scale;
        Label::sized(text, size, tone).at_least(SMALLEST_DIGITS).ornament(canvas, room);
    }
}

/// Draws a fraction's top above its bottom.
pub fn draw_fraction(canvas: &mut Canvas, (top, bottom): (&str, &str), room: Area, tone: Tone) {
    let [upper, lower] = room.rows([1.0, 1.0], 0.06 * room.h);
    draw_digits(canvas, top, upper, tone);
    draw_digits(canvas, bottom, lower, tone);
    let width = (0.45 * room.h).min(0.85 * room.w);
    canvas.rounded(Area::around(room.centre(), width, (0.04 * room.h).max(1.5)), 1.0, tone.text);
}

/// A coin has room for three characters in a row, so a longer unit goes beneath its number.
fn draw_token(canvas: &mut Canvas, art: Art, value: &str, area: Area) {
    canvas.picture(art, area);
    let is_coin = area.w < 1.2 * area.h;
    let split = value
        .find(|it: char| !it.is_ascii_digit())
        .filter(|&at| at > 0 && is_coin && value.chars().count() > 3);
    match split.map(|at| value.split_at(at)) {
        Some((number, unit)) => {
            draw_digits(
                canvas,
                number,
                Area::around(area.at(0.5, 0.39), 0.7 * area.w, 0.46 * area.h),
                Tone::PAPER,
            );
            draw_digits(
                canvas,
                unit.trim(),
                Area::around(area.at(0.5, 0.71), 0.7 * area.w, (0.26 * area.h).max(11.0)),
                Tone::PAPER,
            );
        }
        None => draw_digits(canvas, value, area.inset(0.17 * area.w, 0.27 * area.h), Tone::PAPER),
    }
}

/// A card has the colour of the blocks that it stands for.
fn draw_card(canvas: &mut Canvas, value: u16, area: Area) {
    let tone = match value {
        _ if value.is_multiple_of(100) => Tone::SKY,
        _ if value.is_multiple_of(10) => Tone::LEAF,
        _ => Tone::SUN,
    };
    draw_outlined(canvas, area.inset(-1.0, 0.0), tone);
    let digits = value.to_string();
    let row = area.at_most(DIGIT_WIDTH * area.h * digits.len() as f32, 0.7 * area.h);
    for (digit, cell) in digits.chars().zip(row.grid(digits.len(), 1, 0.0)) {
        draw_digits(canvas, &digit.to_string(), cell, tone);
    }
}

fn draw_hop(canvas: &mut Canvas, area: Area, is_forward: bool) {
    let (colour, head) = (Tone::BERRY.face, (0.2 * area.w).min(6.0));
    canvas.arc(area.at(0.5, 1.0), vec2(area.w / 2.0, area.h), [PI, 2.0 * PI], 3.0, colour);
    let ahead = if is_forward { head } else { -head };
    let corners = [vec2(ahead, 0.0), vec2(-ahead, -head), vec2(-ahead, head)];
    canvas.polygon(corners.map(|corner| area.at(0.5, 0.0) + corner), colour);
}
