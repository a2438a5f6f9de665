//! Previous and Next, for what does not fit on one page.

use super::theme::{GAP, TARGET};
use super::{Area, Art, Button, Canvas, Element, Label, Tone, widgets};
use std::any::Any;

/// `page` is from 0, and `turn_to` makes the action that shows a page. One page needs no pager.
pub fn draw<Action: Any + Send + Sync>(
    canvas: &mut Canvas,
    area: Area,
    page: usize,
    pages: usize,
    turn_to: impl Fn(usize) -> Action,
) {
    if pages < 2 {
        return;
    }
    let mut row = area.at_most(280.0, TARGET);
    let side = (0.27 * row.w).max(TARGET);
    let earlier = page.checked_sub(1);
    let later = Some(page + 1).filter(|&next| next < pages);
    for (id, area, icon, goal) in [
        ("previous", row.cut_left(side), Art::IconBack, earlier),
        ("next", row.cut_right(side), Art::IconNext, later),
    ] {
        let button = Button::optional(id, goal.map(&turn_to)).tone(Tone::SKY);
        button.greyed_if_disabled().draw_pictured(canvas, area, icon);
    }
    let middle = row.inset(GAP / 2.0, 7.0);
    canvas.element(Element::new("page", middle).value(page as i64 + 1), |canvas| {
        let room = widgets::pill(canvas, middle, Tone::PAPER);
        Label::new(format!("{}/{pages}", page + 1), 19.0, Tone::PAPER)
            .at_least(12.0)
            .draw(canvas, room);
    });
}
