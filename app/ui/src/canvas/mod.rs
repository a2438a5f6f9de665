//! Each frame a screen draws itself here, from state alone.

mod animation;
mod painter;
mod path;
mod scroll_state;
mod transition;

pub use painter::{Mark, Shape};
pub(crate) use path::Path;
pub(crate) use scroll_state::ScrollState;

use crate::typeset::Typesetter;
use crate::{Action, Area, Element, Role, Surroundings, Text, Words};
use animation::Animations;
use bevy::math::Affine2;
use bevy::prelude::*;
use molehill_content::locale::{Language, Msg};
use painter::Painter;
use std::any::Any;
use std::sync::Arc;
use transition::Transition;

/// A canvas is a painter and the elements that it has drawn, with read-only words and surroundings.
#[derive(Resource, Default)]
pub struct Canvas {
    pub(crate) painter: Painter,
    pub(crate) drawn: Drawn,
    pub(crate) memory: Memory,
    pub(crate) surroundings: Surroundings,
    pub(crate) words: Words,
}

/// This holds what the screen has declared in this frame.
#[derive(Default)]
pub(crate) struct Drawn {
    /// Every parent stands before its children, and the order is the reading order.
    pub elements: Vec<Element>,
    /// This is the index of the element that is being drawn into.
    pub open: Option<usize>,
    pub back: Option<Action>,
    pub prompt: Option<Prompt>,
    pub is_paused: bool,
    pub is_typing: bool,
}

/// The kit keeps this from one frame to the next. None of it is worth saving.
#[derive(Default)]
pub(crate) struct Memory {
    pub animations: Animations,
    pub transition: Transition,
    pub scroll: ScrollState,
    /// This is the page that a screen in pages shows, counted from 0.
    pub page: usize,
    /// These are the ids of the buttons that are held down.
    pub pressed: Vec<String>,
    /// These are the ids of what is being dragged, each with where its finger landed and is.
    pub dragged: Vec<(String, [Vec2; 2])>,
    pub typesetter: Typesetter,
}

/// A prompt is what the voice says on a screen. It is spoken whenever it changes.
#[derive(Debug, Clone, PartialEq)]
pub struct Prompt {
    pub audience: Audience,
    /// This tells apart two prompts in a row that have the same words.
    pub number: u32,
    pub text: String,
    /// This is the language of the text, if it is not the child's.
    pub language: Option<Language>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// The prompt is for children who may not read yet.
    Youngest,
    Readers,
}

impl Canvas {
    /// Wipes the canvas for a new frame.
    pub fn begin(&mut self, surroundings: Surroundings, words: Words) {
        self.surroundings = surroundings;
        self.words = words;
        self.painter.marks.clear();
        self.painter.still.clear();
        self.drawn = Drawn::default();
        self.memory.animations.forget_unused();
    }

    /// Call it once the screen is drawn.
    pub fn finish(&mut self) {
        self.gather_still();
        self.draw_transition();
    }

    /// Call it when the screen changes, while the canvas still holds the one that is left.
    pub fn change_screen(&mut self) {
        self.memory.transition.leave(&self.painter.marks, self.surroundings.viewport);
        self.memory.animations = Animations::default();
        self.rewind();
    }

    /// Goes back to the first page and to the top, for when the screen's content is replaced.
    pub fn rewind(&mut self) {
        self.memory.page = 0;
        self.memory.scroll = ScrollState::default();
    }

    pub fn surroundings(&self) -> &Surroundings {
        &self.surroundings
    }

    pub fn screen(&self) -> Area {
        self.surroundings.viewport.screen()
    }

    /// Returns the part of the screen that is clear of the notch, the system's bars and the very edge.
    pub fn safe(&self) -> Area {
        self.surroundings.viewport.safe()
    }

    pub fn words(&self) -> &Words {
        &self.words
    }

    pub fn language(&self) -> Language {
        self.words.language()
    }

    pub fn marks(&self) -> &[Mark] {
        &self.painter.marks
    }

    pub fn elements(&self) -> &[Element] {
        &self.drawn.elements
    }

    pub fn find(&self, id: &str) -> Option<&Element> {
        self.elements().iter().find(|element| element.id.as_deref() == Some(id))
    }

    /// Says that the element with this id, if it has been drawn, is the one to press now.
    pub fn mark_as_next(&mut self, id: &str) {
        for element in &mut self.drawn.elements {
            element.is_next = element.id.as_deref() == Some(id);
        }
    }

    /// Returns where a finger landed on the element with this id and where it is, if one is on it.
    pub fn drag_on(&self, id: &str) -> Option<[Vec2; 2]> {
        self.memory.dragged.iter().find(|(dragged, _)| dragged == id).map(|&(_, stroke)| stroke)
    }

    pub fn typesetter(&mut self) -> &mut Typesetter {
        &mut self.memory.typesetter
    }

    /// Sets what Back and Escape do on this screen.
    pub fn on_back(&mut self, action: impl Any + Send + Sync) {
        self.drawn.back = Some(Arc::new(action));
    }

    pub fn set_prompt(&mut self, audience: Audience, number: u32, text: String) {
        self.drawn.prompt = Some(Prompt { audience, number, text, language: None });
    }

    /// Says that the prompt that was just set is in this language.
    pub fn set_prompt_language(&mut self, language: impl Into<Option<Language>>) {
        if let Some(prompt) = &mut self.drawn.prompt {
            prompt.language = language.into();
        }
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        self.drawn.prompt.as_ref()
    }

    /// Says that the screen shows a paused game, which has nothing to read aloud.
    pub fn set_paused(&mut self) {
        self.drawn.is_paused = true;
        self.drawn.prompt = None;
    }

    pub fn is_paused(&self) -> bool {
        self.drawn.is_paused
    }

    /// Says that a text field takes the keys.
    pub fn set_typing(&mut self) {
        self.drawn.is_typing = true;
    }

    pub fn is_typing(&self) -> bool {
        self.drawn.is_typing
    }

    /// Records an element that has nothing of its own to draw.
    pub fn add(&mut self, mut element: Element) {
        element.parent = self.drawn.open;
        self.drawn.elements.push(element);
    }

    /// Names a screen that shows no title, for screen readers. Call it before drawing the screen.
    pub fn hidden_heading(&mut self, title: impl Into<Text>) {
        let corner = self.safe().cut_top(1.0).cut_left(1.0);
        self.add(Element::unlisted(Role::Heading, corner).named(title));
    }

    /// Records an element. The text and dots that `draw` adds become its own, unless it is a
    /// container; other elements become its children.
    pub fn element(&mut self, element: Element, draw: impl FnOnce(&mut Self)) {
        self.add(element);
        let outer = self.drawn.open.replace(self.drawn.elements.len() - 1);
        draw(self);
        self.drawn.open = outer;
    }

    /// Gives the open element the text of something that was drawn in parts, as a fraction is.
    pub fn report_text(&mut self, text: &str, font_size: f32) {
        if let Some(element) = self.open_element() {
            element.add_text(text.into(), font_size, false);
        }
    }

    /// Returns the element that takes the text and dots that are drawn now.
    pub(crate) fn open_element(&mut self) -> Option<&mut Element> {
        let open = &mut self.drawn.elements[self.drawn.open?];
        (!open.role.is_container()).then_some(open)
    }

    /// Returns the elements that `draw` would add, and leaves the canvas as it was.
    pub(crate) fn rehearse(&mut self, draw: impl FnOnce(&mut Self)) -> Vec<Element> {
        let (marks, drawn) = (self.painter.marks.len(), std::mem::take(&mut self.drawn));
        draw(self);
        self.painter.marks.truncate(marks);
        std::mem::replace(&mut self.drawn, drawn).elements
    }

    /// Takes away the elements that are drawn so far, for something that covers them.
    pub fn cover(&mut self) {
        self.drawn.elements.clear();
        self.drawn.open = None;
    }

    /// Darkens and covers all that is drawn so far, and lets `draw` make a dialog over it.
    pub fn dialog(&mut self, title: Msg, draw: impl FnOnce(&mut Self)) {
        self.cover();
        let opacity = self.appearance("dialog");
        self.rounded(self.screen(), 0.0, Color::srgba(0.05, 0.12, 0.2, 0.7 * opacity));
        let dialog = Element::unlisted(Role::Dialog, self.safe()).named(title);
        self.element(dialog, |canvas| canvas.faded(opacity, draw));
    }

    /// Makes all that is drawn so far ignore taps and keys in this frame.
    pub fn disable_all(&mut self) {
        for element in &mut self.drawn.elements {
            element.trigger = None;
        }
    }

    /// Lets `draw` fill an area as a player sees it for whom `down` is down. The ids of its
    /// elements begin with `seat`.
    pub fn seated(
        &mut self,
        seat: &'static str,
        area: Area,
        down: Vec2,
        draw: impl FnOnce(&mut Self, Area),
    ) {
        let turn = Mat2::from_cols(-down.perp(), down);
        let size = (turn * area.size()).abs();
        let placing = Affine2::from_mat2_translation(turn, area.centre() - turn * size / 2.0);
        let (first_mark, first_element) = (self.painter.marks.len(), self.drawn.elements.len());
        draw(self, Area::new(0.0, 0.0, size.x, size.y));
        for mark in &mut self.painter.marks[first_mark..] {
            mark.seat = placing;
        }
        for element in &mut self.drawn.elements[first_element..] {
            let size = (turn * element.area.size()).abs();
            let centre = placing.transform_point2(element.area.centre());
            element.area = Area::around(centre, size.x, size.y);
            element.seat = seat;
            element.id = element.id.take().map(|id| format!("{seat}.{id}"));
        }
    }
}
