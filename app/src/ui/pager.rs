//! Previous and Next, for what does not fit on one page. The page is the canvas's, and each screen
//! opens on its first.

use super::theme::{GAP, TARGET};
use super::{Actions, Area, Art, Button, Canvas, Element, Label, Tone, widgets};
use bevy::prelude::*;

const CELL_GAP: f32 = 6.0;

#[derive(Clone, Copy)]
struct TurnTo(usize);

pub(super) fn turn(actions: Res<Actions>, mut canvas: ResMut<Canvas>) {
    if let Some(TurnTo(page)) = actions.of().last() {
        canvas.page = page;
    }
}

/// Takes its room from the bottom, unless there is only one page. Returns the page, from 0.
pub fn draw(canvas: &mut Canvas, room: &mut Area, pages: usize) -> usize {
    if pages < 2 {
        return 0;
    }
    let row = room.cut_bottom(TARGET);
    room.cut_bottom(GAP);
    draw_in(canvas, row, pages)
}

pub fn draw_in(canvas: &mut Canvas, row: Area, pages: usize) -> usize {
    let page = canvas.page.min(pages.saturating_sub(1));
    let mut row = row.at_most(280.0, TARGET);
    let side = (0.25 * row.w).max(TARGET);
    let [earlier, later] = [page.checked_sub(1), Some(page + 1).filter(|&next| next < pages)];
    let [left, right] = [row.cut_left(side), row.cut_right(side)];
    let button = |id, goal: Option<usize>| {
        Button::optional(id, goal.map(TurnTo)).tone(Tone::SKY).greyed_if_disabled()
    };
    button("previous", earlier).draw_pictured(canvas, left, Art::IconBack);
    button("next", later).draw_pictured(canvas, right, Art::IconNext);
    let middle = row.inset(GAP / 2.0, 7.0);
    canvas.element(Element::new("page", middle).value(page as i64 + 1), |canvas| {
        let room = widgets::pill(canvas, middle, Tone::PAPER);
        Label::new(format!("{}/{pages}", page + 1), 19.0, Tone::PAPER)
            .at_least(12.0)
            .draw(canvas, room);
    });
    page
}

/// The items on this page, each with its place among all `count` and its cell. A cell is at least
/// `least`, and at most half as high again.
pub fn cells(canvas: &mut Canvas, mut room: Area, count: usize, least: Vec2) -> Vec<(usize, Area)> {
    let fitting =
        |room: Area| ((room.size() + CELL_GAP) / (least + CELL_GAP)).max(Vec2::ONE).as_usizevec2();
    let mut first = 0;
    if count > fitting(room).element_product() {
        let each = fitting(Area { h: room.h - TARGET - GAP, ..room }).element_product();
        first = each * draw(canvas, &mut room, count.div_ceil(each));
    }
    let columns = fitting(room).x.min(count.max(1));
    let rows = fitting(room).y.min(count.div_ceil(columns).max(1));
    let block = room.cut_top(rows as f32 * (1.5 * least.y + CELL_GAP));
    (first..count).zip(block.grid(columns, rows, CELL_GAP)).collect()
}
