//! Text on the canvas.

use crate::theme::SMALLEST_TEXT;
use crate::typeset::{Paragraph, Request};
use crate::{Area, Canvas, Element, Role, Shape, Text, TextStyle, Tone};
use bevy::prelude::*;
use std::sync::Arc;

const OUTLINE_SPREAD: f32 = 0.13;
/// No text is as tall as this, so it stands for a height without a limit.
const UNLIMITED: f32 = 100_000.0;

#[derive(Clone)]
#[must_use]
pub struct Label {
    text: Text,
    size: f32,
    smallest: f32,
    tone: Tone,
    role: Role,
    most_lines: usize,
    is_centred: bool,
    is_any_length: bool,
    keeps_large_size: bool,
}

impl Label {
    /// Makes one centred line for a surface of this tone. It shrinks if it must to fit its room.
    pub fn new(text: impl Into<Text>, style: TextStyle, tone: Tone) -> Self {
        Self::sized(text, style.size(), tone)
    }

    /// Makes text whose size follows a picture, such as the number on a mole's sign.
    pub fn sized(text: impl Into<Text>, size: f32, tone: Tone) -> Self {
        Self {
            text: text.into(),
            size,
            smallest: SMALLEST_TEXT,
            tone,
            role: Role::Text,
            most_lines: 1,
            is_centred: true,
            is_any_length: false,
            keeps_large_size: false,
        }
    }

    pub fn at_least(self, smallest: f32) -> Self {
        Self { smallest, ..self }
    }

    pub fn lines(self, most_lines: usize) -> Self {
        Self { most_lines, ..self }
    }

    /// This is for text that is not ours: a word too long for a line is broken, and what has no
    /// room ends in "…".
    pub fn of_any_length(self) -> Self {
        Self { is_any_length: true, ..self }
    }

    /// Allows text of any length, on as many lines as there is room for.
    pub fn paragraph(self) -> Self {
        self.lines(usize::MAX).of_any_length()
    }

    /// Makes a paragraph that keeps its size under Large text, even if a long word must be broken.
    /// It is meant for a `Block`, which makes room for the extra lines.
    pub fn full_size(self) -> Self {
        Self { keeps_large_size: true, ..self.paragraph() }
    }

    pub fn left(self) -> Self {
        Self { is_centred: false, ..self }
    }

    /// Lets screen readers jump to it.
    pub fn heading(self) -> Self {
        Self { role: Role::Heading, ..self }
    }

    /// Returns whether all of it can be shown there.
    pub fn fits(&self, canvas: &mut Canvas, room: Area) -> bool {
        let paragraph = self.set(canvas, room);
        !paragraph.overflows && paragraph.shortened.is_none()
    }

    /// Returns the height that it takes at its full size in this width.
    pub fn height(&self, canvas: &mut Canvas, width: f32) -> f32 {
        self.set(canvas, Area::new(0.0, 0.0, width, UNLIMITED)).size.y.ceil()
    }

    /// Returns the size that it would shrink to in this room, as `sized` takes it.
    pub fn size_in(&self, canvas: &mut Canvas, room: Area) -> f32 {
        self.set(canvas, room).font_size / canvas.surroundings.text_scale
    }

    /// Returns the area that the text would take up in this room.
    pub fn measure(&self, canvas: &mut Canvas, room: Area) -> Area {
        self.place(self.set(canvas, room).size, room)
    }

    /// Returns the place of a caret, with no width, at the end of text that is aligned left.
    pub fn end(&self, canvas: &mut Canvas, room: Area) -> Area {
        let paragraph = self.set(canvas, room);
        let last_line = self.place(paragraph.size, room).bottom_strip(paragraph.font_size);
        let x = (last_line.x + paragraph.last_line_width).min(room.right());
        Area { x, w: 0.0, ..last_line }
    }

    /// Draws it as part of a picture, so that it is no element's text.
    pub fn ornament(&self, canvas: &mut Canvas, room: Area) {
        self.paint(canvas, room);
    }

    pub fn draw(&self, canvas: &mut Canvas, room: Area) {
        let (paragraph, area) = self.paint(canvas, room);
        let shown = paragraph.shortened.clone().unwrap_or_else(|| self.string(canvas));
        let add_to = |element: &mut Element| {
            element.add_text(shown, paragraph.font_size, paragraph.is_clipped())
        };
        if let Some(element) = canvas.open_element() {
            return add_to(element);
        }
        let mut element = Element::unlisted(self.role, area);
        add_to(&mut element);
        canvas.add(element);
    }

    fn paint(&self, canvas: &mut Canvas, room: Area) -> (Arc<Paragraph>, Area) {
        let paragraph = self.set(canvas, room);
        let area = self.place(paragraph.size, room);
        let text = |drop: f32, spread: f32| Shape::Text {
            paragraph: paragraph.clone(),
            corner: vec2(area.x, area.y + drop),
            spread,
        };
        if self.is_outlined() {
            canvas.mark(text(0.06 * paragraph.font_size, OUTLINE_SPREAD), self.tone.lip);
            canvas.mark(text(0.0, OUTLINE_SPREAD), self.tone.face);
        }
        canvas.mark(text(0.0, 0.0), self.tone.text);
        (paragraph, area)
    }

    /// A title stands on no surface, so it brings its own.
    fn is_outlined(&self) -> bool {
        [Tone::TITLE, Tone::GOLD_TITLE].contains(&self.tone)
    }

    fn place(&self, size: Vec2, room: Area) -> Area {
        let centred = Area::around(room.centre(), size.x, size.y);
        if self.is_centred { centred } else { Area { x: room.x, ..centred } }
    }

    fn string(&self, canvas: &Canvas) -> String {
        canvas.words.resolve(&self.text).replace('\t', " ")
    }

    fn set(&self, canvas: &mut Canvas, room: Area) -> Arc<Paragraph> {
        let largest = (self.size * canvas.surroundings.text_scale) as u16;
        let may_shrink = !(self.keeps_large_size && canvas.surroundings.keeps_text_size);
        let request = Request {
            text: self.string(canvas),
            largest,
            smallest: if may_shrink { self.smallest.ceil() as u16 } else { largest },
            most_lines: self.most_lines,
            is_centred: self.is_centred,
            is_any_length: self.is_any_length,
            is_outlined: self.is_outlined(),
            room: room.size().round().as_uvec2(),
        };
        canvas.typesetter().set(&request)
    }
}
