//! Previous and Next. They turn the pages of a screen that shows one thing at a time, and move a
//! scroll area by what it shows.

use crate::theme::{GAP, SMALL_GAP, TARGET};
use crate::{Action, Area, Art, Button, Canvas, Element, Label, Msg, TextStyle, Tone, widgets};
use std::sync::Arc;

const LONGEST: f32 = 280.0;

/// As an action, it turns to this page.
#[derive(Clone, Copy)]
pub struct TurnTo(pub usize);

/// Takes its room from `room`, unless there is only one page. Returns the page, counted from 0.
pub fn draw(canvas: &mut Canvas, room: &mut Area, pages: usize) -> usize {
    if pages < 2 {
        return 0;
    }
    let page = canvas.memory.page.min(pages - 1);
    let earlier = page.checked_sub(1).map(TurnTo);
    let later = (page + 1 < pages).then_some(TurnTo(page + 1));
    let goals = [earlier, later].map(|goal| goal.map(|goal| Arc::new(goal) as Action));
    draw_buttons(canvas, cut_bar(room), [page, pages], goals);
    page
}

/// Returns what the buttons leave of a room.
pub fn room_left(mut room: Area) -> Area {
    cut_bar(&mut room);
    room
}

/// The buttons stand beside a room that is low and wide, and otherwise below it.
pub(crate) fn cut_bar(room: &mut Area) -> Area {
    if room.w > 1.5 * room.h && room.h >= 3.0 * TARGET {
        let bar = room.cut_right(TARGET);
        room.cut_right(GAP);
        bar.at_most(TARGET, LONGEST)
    } else {
        let bar = room.cut_bottom(TARGET);
        room.cut_bottom(GAP);
        bar.at_most(LONGEST, TARGET)
    }
}

pub(crate) fn draw_buttons(
    canvas: &mut Canvas,
    mut bar: Area,
    [page, pages]: [usize; 2],
    [earlier, later]: [Option<Action>; 2],
) {
    let side = (0.25 * bar.size().max_element()).max(TARGET);
    let (first, last, middle);
    if bar.is_wide() {
        (first, last) = (bar.cut_left(side), bar.cut_right(side));
        middle = bar.inset(SMALL_GAP, 7.0);
    } else {
        (first, last) = (bar.cut_top(side), bar.cut_bottom(side));
        middle = bar.inset(0.0, SMALL_GAP).at_most(TARGET, 40.0);
    }
    let button = |id, goal| Button::with_action(id, goal).tone(Tone::SKY).greyed_if_disabled();
    button("previous", earlier).draw_pictured(canvas, first, Art::IconBack, Msg::NamePrevious);
    let counter = Element::status("page", middle).named(Msg::NamePage).value(page as i64 + 1);
    canvas.element(counter, |canvas| {
        let room = widgets::slab(canvas, middle, 16.0, Tone::PAPER, 0.0);
        let label = Label::new(format!("{}/{pages}", page + 1), TextStyle::Body, Tone::PAPER);
        label.paragraph().draw(canvas, room.inset(2.0, 0.0));
    });
    button("next", later).draw_pictured(canvas, last, Art::IconNext, Msg::NameNext);
}
