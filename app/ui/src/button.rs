//! The one kind of button.

use crate::element::Trigger;
use crate::theme::{GAP, OUTLINE, SMALL_GAP, TARGET, TINY_GAP};
use crate::{
    Action, Area, Art, Block, Canvas, Element, Focusable, Label, Role, Text, TextStyle, Tone,
    motion, widgets,
};
use bevy::prelude::*;
use molehill_content::locale::Language;
use std::any::Any;
use std::sync::Arc;

const TWO_SMALL_LINES: f32 = 27.0;
const DEPTH: f32 = 5.0;

/// Draw it in a given area with a `draw` method, or make it a `Block` that measures its words.
#[derive(Clone)]
#[must_use]
pub struct Button {
    element: Element,
    tone: Tone,
    /// A chosen button of its own colour is ringed.
    is_ringed: bool,
}

impl Button {
    pub fn new(id: impl Into<String>, action: impl Any + Send + Sync) -> Self {
        Self::optional(id, Some(action))
    }

    /// With no action it is disabled.
    pub fn optional(id: impl Into<String>, action: Option<impl Any + Send + Sync>) -> Self {
        Self::with_action(id, action.map(|action| Arc::new(action) as Action))
    }

    /// Makes a button that does what Back does on this screen.
    pub fn back(id: impl Into<String>, canvas: &Canvas) -> Self {
        Self::with_action(id, canvas.drawn.back.clone())
    }

    pub(crate) fn with_action(id: impl Into<String>, action: Option<Action>) -> Self {
        let element =
            Element::new(id, Area::default()).role(Role::Button).focusable(Focusable::Yes);
        let element = Element { trigger: action.map(Trigger::Lift), ..element };
        Self { element, tone: Tone::PAPER, is_ringed: false }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    /// Makes it the one to press next: it stands out, and the keyboard's focus starts on it.
    pub fn primary(self) -> Self {
        Self { element: self.element.focusable(Focusable::First), tone: Tone::GO, ..self }
    }

    pub fn enabled(mut self, is_enabled: bool) -> Self {
        if !is_enabled {
            self.element.trigger = None;
        }
        self
    }

    pub fn greyed_if_disabled(self) -> Self {
        if self.element.is_enabled() { self } else { self.tone(Tone::GREY) }
    }

    pub fn primary_if_enabled(self) -> Self {
        if self.element.is_enabled() { self.primary() } else { self.tone(Tone::GREY) }
    }

    /// This is for a button that costs something: no double tap presses it, not even on itself.
    pub fn debounced(mut self) -> Self {
        self.element.is_debounced = true;
        self
    }

    /// Makes it one of a question's answers, of which only one can be pressed at a time.
    pub fn answer(self, is_right: bool) -> Self {
        Self { element: self.element.answer(is_right), ..self }.debounced()
    }

    /// Gives it a name, for where its words do not say what it does.
    pub fn named(self, name: impl Into<Text>) -> Self {
        Self { element: self.element.named(name), ..self }
    }

    /// Gives it a name that says all that its words do, and so stands in for them.
    pub fn described(self, description: impl Into<Text>) -> Self {
        Self { element: self.element.described(description), ..self }
    }

    pub fn role(self, role: Role) -> Self {
        Self { element: self.element.role(role), ..self }
    }

    /// Says that its words are in this language, and not in the child's.
    pub fn language(self, language: impl Into<Option<Language>>) -> Self {
        Self { element: self.element.language(language), ..self }
    }

    pub fn keys(mut self, keys: [char; 2]) -> Self {
        self.element.keys = Some(keys);
        self
    }

    pub fn value(self, value: impl Into<i64>) -> Self {
        Self { element: self.element.value(value), ..self }
    }

    pub fn kind(self, kind: &'static str) -> Self {
        Self { element: self.element.kind(kind), ..self }
    }

    /// Makes it a switch, whose content must show its state.
    pub fn switch(self, is_on: bool) -> Self {
        Self { element: self.element.role(Role::Switch).selected(is_on), ..self }
    }

    /// Makes it one of several choices. The chosen one turns yellow, and has a tick so that colour
    /// is not the only sign.
    pub fn choice(self, is_chosen: bool) -> Self {
        let tone = if is_chosen { Tone::SUN } else { self.tone };
        Self { element: self.element.role(Role::Toggle).selected(is_chosen), tone, ..self }
    }

    /// Makes it a choice that keeps its own colour, and is ringed when it is chosen.
    pub fn ringed_choice(self, is_chosen: bool) -> Self {
        let tone = self.tone;
        Self { tone, is_ringed: is_chosen, ..self.choice(is_chosen) }
    }

    /// Returns the room that a button in this area gives its content.
    pub fn face_of(area: Area) -> Area {
        Area { h: area.h - 2.0 * OUTLINE - DEPTH, ..area.shrunk(OUTLINE) }
    }

    /// Makes it a target with no face of its own, for a thing in a picture.
    pub fn into_element(self, area: Area) -> Element {
        Element { area, ..self.element }
    }

    /// Draws a round button with only a picture.
    pub fn draw_icon(self, canvas: &mut Canvas, area: Area, icon: Art, name: impl Into<Text>) {
        self.named(name).draw_shaped(canvas, area, area.h, |canvas, face, tone| {
            canvas.tinted(icon, face.shrunk(0.13 * face.h), tone.picture_tint())
        });
    }

    /// Draws a square button with only a picture.
    pub fn draw_pictured(self, canvas: &mut Canvas, area: Area, icon: Art, name: impl Into<Text>) {
        self.named(name).draw(canvas, area, |canvas, face, tone| {
            canvas.tinted(icon, face.shrunk(5.0), tone.picture_tint())
        });
    }

    /// Draws a picture with small words below it.
    pub fn draw_captioned(
        self,
        canvas: &mut Canvas,
        area: Area,
        icon: Art,
        words: impl Into<Text>,
    ) {
        self.draw(canvas, area, |canvas, face, tone| {
            let mut picture = face.inset((0.04 * face.w).max(TINY_GAP), 1.5);
            let label = Label::new(words, TextStyle::Caption, tone).paragraph();
            // The picture keeps nearly half of the height, unless two small lines need more.
            let most = (0.55 * picture.h).max(TWO_SMALL_LINES).min(0.75 * picture.h);
            let height = label.height(canvas, picture.w).min(most);
            let caption = picture.cut_bottom(height.max(13.0));
            canvas.tinted(icon, picture, tone.picture_tint());
            label.draw(canvas, caption);
        });
    }

    /// Draws a picture with words beside it.
    pub fn draw_labelled(self, canvas: &mut Canvas, area: Area, icon: Art, words: impl Into<Text>) {
        let style = if area.h > 60.0 { TextStyle::Heading } else { TextStyle::Button };
        self.draw(canvas, area, |canvas, face, tone| {
            let label = Label::new(words, style, tone).lines(2);
            let side = (0.2 * area.w).clamp(28.0, 48.0).min(face.h - SMALL_GAP);
            widgets::icon_beside(canvas, face.inset(GAP, 1.0), icon, side, &label);
        });
    }

    /// `content` is given the button's face and its tone. If it draws no words, name the button.
    pub fn draw(
        self,
        canvas: &mut Canvas,
        area: Area,
        content: impl FnOnce(&mut Canvas, Area, Tone),
    ) {
        self.draw_shaped(canvas, area, corner_radius(area), content);
    }

    /// Makes a block around what `content` makes for the button's tone.
    pub fn around<'a>(self, content: impl FnOnce(Tone) -> Block<'a>) -> Block<'a> {
        let margin = vec2(2.0 * OUTLINE, 2.0 * OUTLINE + DEPTH);
        let block = content(self.tone).framed(margin, move |canvas, area, draw| {
            self.clone().draw(canvas, area, |canvas, face, _| draw(canvas, face))
        });
        block.at_least(TARGET)
    }

    /// Makes a block with only words.
    pub fn worded<'a>(self, words: impl Into<Text>) -> Block<'a> {
        self.around(|tone| {
            Block::text(Label::new(words, TextStyle::Button, tone)).padded(SMALL_GAP, TINY_GAP)
        })
    }

    /// Makes a block with a picture, and words beside it.
    pub fn labelled<'a>(self, icon: Art, words: impl Into<Text>) -> Block<'a> {
        self.around(|tone| {
            let label = Label::new(words, TextStyle::Button, tone);
            widgets::icon_with_text(icon, 32.0, label).padded(GAP, TINY_GAP)
        })
    }

    /// Makes a block like `labelled`, but larger, for the one button that leads on.
    pub fn prominent<'a>(self, icon: Art, words: impl Into<Text>) -> Block<'a> {
        self.primary().around(|tone| {
            let label = Label::new(words, TextStyle::Heading, tone);
            widgets::icon_with_text(icon, 40.0, label).padded(GAP, 0.0)
        })
    }

    /// Makes a block with a picture, and small words below it. The picture takes the spare room.
    pub fn captioned<'a>(self, icon: Art, words: impl Into<Text>) -> Block<'a> {
        self.around(|tone| {
            let picture = Block::custom(18.0, move |canvas, area| {
                canvas.tinted(icon, area, tone.picture_tint())
            });
            let caption = Block::text(Label::new(words, TextStyle::Caption, tone));
            Block::column(0.0, [picture.grow(1.0), caption]).padded(TINY_GAP, TINY_GAP).grow(0.0)
        })
    }

    /// Makes a block with only a picture.
    pub fn pictured<'a>(self, icon: Art, name: impl Into<Text>) -> Block<'a> {
        let name = name.into();
        Block::custom(TARGET, move |canvas, area| {
            self.clone().draw_pictured(canvas, area, icon, name.clone())
        })
    }

    fn draw_shaped(
        self,
        canvas: &mut Canvas,
        area: Area,
        radius: f32,
        content: impl FnOnce(&mut Canvas, Area, Tone),
    ) {
        let Self { element, tone, is_ringed } = self;
        let is_pressed = element.id.as_ref().is_some_and(|id| canvas.memory.pressed.contains(id));
        let squash = if is_pressed { Vec2::ONE + vec2(4.0, -7.0) / area.size() } else { Vec2::ONE };
        let sunk = if is_pressed { 3.0 } else { 0.0 };
        let tick = element
            .is_selected
            .filter(|_| element.role == Role::Toggle)
            .map(|is_chosen| canvas.animate((&element.id, "tick"), f32::from(is_chosen)));
        if is_ringed {
            canvas.rounded(area.shrunk(-4.0).moved(0.0, 1.0), radius + 4.0, Color::WHITE);
        }
        canvas.element(Element { area, ..element }, |canvas| {
            canvas.scaled(area.at(0.5, 1.0), squash, |canvas| {
                let face = widgets::slab(canvas, area, radius, tone, DEPTH - sunk);
                draw_gleam(canvas, face, radius);
                // The room is the same whether or not it is pressed, so that its words never reflow.
                content(canvas, Self::face_of(area).moved(0.0, sunk), tone);
                if let Some(shown) = tick {
                    let corner = area.at(1.0, 0.0) + vec2(-9.0, 7.0);
                    canvas
                        .picture(Art::IconTick, Area::square(corner, 26.0 * motion::spring(shown)));
                }
            });
        });
    }
}

/// A round button has no straight edge for it.
fn draw_gleam(canvas: &mut Canvas, face: Area, radius: f32) {
    if radius < face.h / 2.0 {
        let gleam = Area::new(face.x + 0.55 * radius, face.y + 3.0, (0.22 * face.w).min(40.0), 3.0);
        canvas.rounded(gleam, 1.5, Color::WHITE.with_alpha(0.6));
    }
}

fn corner_radius(area: Area) -> f32 {
    (0.32 * area.size().min_element()).min(24.0)
}
