//! The choice of topics.

use crate::saves::Saves;
use crate::screens::Screen;
use crate::screens::menu::Menu;
use crate::ui::theme::GAP;
use crate::ui::{Actions, Art, Button, Canvas, Label, Tone};
use bevy::prelude::*;
use molehill_files::questions::Topic;

/// A topic's button switches it.
pub fn act(actions: Res<Actions>, mut saves: ResMut<Saves>) {
    for topic in actions.of::<Topic>() {
        saves.child_mut().quiz.switch(topic);
        saves.commit();
    }
}

/// Its picture, and the id of its name.
pub fn look(topic: Topic) -> (Art, &'static str) {
    match topic {
        Topic::Maths => (Art::IconTopicMaths, "topic-maths"),
        Topic::Science => (Art::IconTopicScience, "topic-science"),
        Topic::Nature => (Art::IconTopicNature, "topic-nature"),
        Topic::Geography => (Art::IconTopicGeography, "topic-geography"),
        Topic::History => (Art::IconTopicHistory, "topic-history"),
        Topic::Language => (Art::IconTopicLanguage, "topic-language"),
        Topic::Everyday => (Art::IconTopicEveryday, "topic-everyday"),
    }
}

pub fn draw(mut canvas: ResMut<Canvas>, saves: Res<Saves>) {
    let canvas = &mut *canvas;
    let room = Menu {
        title: "quiz-topics",
        back: Screen::QuizStart,
        wide: [700.0, 280.0],
        tall: [380.0, 540.0],
    }
    .draw(canvas);
    let [columns, rows] = if room.is_wide() { [4, 2] } else { [2, 4] };
    for (&topic, cell) in Topic::ALL.iter().zip(room.grid(columns, rows, GAP)) {
        let is_chosen = !saves.child().quiz.left_out.contains(&topic);
        let button = Button::new(format!("topic.{}", topic.name()), topic).tone(Tone::GREY);
        button.draw_choice(canvas, cell, is_chosen, |canvas, face, tone| {
            let (icon, words) = look(topic);
            let [picture, caption] = face.shrunk(5.0).rows([2.6, 1.0], 2.0);
            canvas.tinted(
                icon,
                picture,
                Color::WHITE.with_alpha(if is_chosen { 1.0 } else { 0.45 }),
            );
            Label::new(canvas.words(words), 19.0, tone).draw(canvas, caption);
        });
    }
}
