//! A quiz question stands beside its right answer, in the quiz's review and the homework editor.

use molehill_rules::quiz::Question;
use molehill_ui::{Area, Art, Canvas, Label, TextStyle, Tone, widgets};

pub fn draw(
    canvas: &mut Canvas,
    [asked, answer]: [Area; 2],
    question: &Question,
    style: TextStyle,
    tone: Tone,
    tick_size: f32,
) {
    let line = |text: &str| Label::new(text, style, tone).lines(2).of_any_length();
    line(&question.question).left().draw(canvas, asked);
    widgets::icon_beside(canvas, answer, Art::IconTick, tick_size, &line(question.right_answer()));
}
