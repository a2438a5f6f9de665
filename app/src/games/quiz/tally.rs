//! The quiz's small counters: which question this is, what it pays, and how it has gone so far.

use molehill_rules::quiz::Game;
use molehill_ui::theme::{SMALL_GAP, TINY_GAP};
use molehill_ui::{Area, Art, Canvas, Element, Label, Msg, TextStyle, Tone, theme, widgets};

/// It is a status, which tells a screen reader that a new question has come.
pub fn draw_number(canvas: &mut Canvas, area: Area, game: &Game, is_for_upgrade: bool, tone: Tone) {
    let number = game.asker().asked();
    let text = if is_for_upgrade {
        canvas.words().get(Msg::QuizUpgradeQuestion)
    } else {
        canvas.words().with(Msg::QuizNumber, &[("number", number)])
    };
    let room = area.inset(TINY_GAP, 1.0);
    let element = Element::status("number", area).value(number);
    let element = element.kind(is_for_upgrade.then_some("upgrade"));
    let label = Label::new(&text, TextStyle::Caption, tone).lines(2);
    if label.fits(canvas, room) {
        return canvas.element(element, |canvas| label.draw(canvas, room));
    }
    canvas.element(element.named(text), |canvas| {
        widgets::icon_and_text(
            canvas,
            room,
            Art::IconQuiz,
            Label::new(number, TextStyle::Caption, tone),
        )
    });
}

/// Draws what an answer pays or costs, and how the answers have gone.
pub fn draw(canvas: &mut Canvas, area: Area, game: &Game, is_for_upgrade: bool, tone: Tone) {
    let row = area.at_most(320.0, area.h).inset(0.0, 1.0);
    let [reward, penalty, record] = row.columns([1.0, 1.0, 2.3], SMALL_GAP);
    let icon_side = (reward.w - 28.0).min(0.8 * area.h).max(10.0);
    if is_for_upgrade {
        canvas.picture(Art::IconTick, reward.at_most(icon_side, icon_side));
        canvas.picture(Art::IconUpgrade, penalty);
    } else {
        let pay = game.config().settings(game.options().difficulty).reward;
        for (id, name, cell, icon, sign, gold) in [
            ("reward", Msg::QuizReward, reward, Art::IconTick, '+', pay),
            ("penalty", Msg::QuizPenalty, penalty, Art::IconCross, '−', game.config().penalty),
        ] {
            let label = Label::new(format!("{sign}{gold}"), TextStyle::Caption, tone);
            canvas.element(Element::new(id, cell).named(name).value(gold), |canvas| {
                widgets::icon_beside(canvas, cell, icon, icon_side, &label)
            });
        }
    }
    match game.homework() {
        Some(homework) => {
            draw_known(canvas, record, homework.drill.known(), homework.drill.total())
        }
        None => draw_record(canvas, record, game, tone),
    }
}

fn draw_record(canvas: &mut Canvas, area: Area, game: &Game, tone: Tone) {
    let (asker, words) = (game.asker(), canvas.words());
    let (right, count) = (asker.right(), asker.answered());
    let meaning =
        words.with(Msg::QuizRecord, &[("count", count), ("percent", asker.percent_right())]);
    let text = words.with(Msg::QuizRightOf, &[("right", right), ("count", count)]);
    canvas.element(Element::picture("answered", area, meaning).value(count), |canvas| {
        if count > 0 {
            draw_count(canvas, area.inset(SMALL_GAP, 0.0), text, [right, count], tone);
        }
    });
}

/// Draws a bar that fills as the questions of a drill become known.
pub fn draw_known(canvas: &mut Canvas, area: Area, known: u32, total: u32) {
    let text = canvas.words().with(Msg::HomeworkKnown, &[("known", known), ("count", total)]);
    canvas.element(Element::picture("known", area, text.clone()).value(known), |canvas| {
        let share = canvas.animate("known", known as f32 / total.max(1) as f32);
        let inside = area.shrunk(1.5);
        canvas.rounded(area, area.h, theme::INK);
        canvas.rounded(inside, inside.h, Tone::SAND.face);
        canvas.clipped(inside.left_strip(share * inside.w), |canvas| {
            canvas.rounded(inside, inside.h, Tone::LEAF.face)
        });
        draw_count(canvas, inside.inset(SMALL_GAP, 0.0), text, [known, total], Tone::SAND);
    });
}

/// Where the words have no room, a tick and the two numbers stand for them.
fn draw_count(canvas: &mut Canvas, room: Area, text: String, [part, all]: [u32; 2], tone: Tone) {
    let label = Label::new(text, TextStyle::Caption, tone);
    if label.fits(canvas, room) {
        return label.draw(canvas, room);
    }
    let short = Label::new(format!("{part}/{all}"), TextStyle::Caption, tone);
    widgets::icon_beside(canvas, room, Art::IconTick, 12.0, &short);
}
