//! Text on the canvas.

use super::typeset::Request;
use super::{Area, Canvas, Element, Shape, Tone};
use bevy::prelude::*;

const SMALLEST_READABLE: f32 = 13.0;
const OUTLINE_SPREAD: f32 = 0.13;

#[must_use]
pub struct Label {
    request: Request,
    size: f32,
    tone: Tone,
}

impl Label {
    /// One centred line on a surface of this tone, shrunk from `size` if it must be to fit.
    pub fn new(text: impl ToString, size: f32, tone: Tone) -> Self {
        let request = Request {
            text: text.to_string().replace('\t', " "),
            largest: 0,
            smallest: SMALLEST_READABLE as u16,
            most_lines: 1,
            is_centred: true,
            is_any_length: false,
            room: UVec2::ZERO,
        };
        Self { request, size, tone }
    }

    pub fn at_least(mut self, size: f32) -> Self {
        self.request.smallest = size.ceil() as u16;
        self
    }

    pub fn lines(mut self, most: usize) -> Self {
        self.request.most_lines = most;
        self
    }

    /// For text that is not ours: a word too long for a line is broken, and what has no room ends in "…".
    pub fn of_any_length(mut self) -> Self {
        self.request.is_any_length = true;
        self
    }

    /// Text of any length, on as many lines as there is room for.
    pub fn paragraph(self) -> Self {
        self.lines(usize::MAX).of_any_length()
    }

    /// Whether all of it can be shown there.
    pub fn fits(&mut self, canvas: &mut Canvas, room: Area) -> bool {
        self.measure(canvas, room);
        let paragraph = canvas.typesetter.set(&self.request);
        !paragraph.overflows && paragraph.shortened.is_none()
    }

    /// As a paragraph of this width.
    pub fn height(self, canvas: &mut Canvas, width: f32) -> f32 {
        let size = self.size;
        self.at_least(size).paragraph().measure(canvas, Area::new(0.0, 0.0, width, 10_000.0)).h
    }

    pub fn left(mut self) -> Self {
        self.request.is_centred = false;
        self
    }

    /// The area that the text would take up in this room.
    pub fn measure(&mut self, canvas: &mut Canvas, room: Area) -> Area {
        self.request.largest = (self.size * canvas.text_scale) as u16;
        self.request.room = room.size().round().as_uvec2();
        let size = canvas.typesetter.set(&self.request).size;
        let centred = Area::around(room.centre(), size.x, size.y);
        if self.request.is_centred { centred } else { Area { x: room.x, ..centred } }
    }

    /// Draws it as part of a picture, so that it is no element's text.
    pub fn ornament(self, canvas: &mut Canvas, room: Area) {
        let outer = canvas.open_element.replace(default());
        self.draw(canvas, room);
        canvas.open_element = outer;
    }

    pub fn draw(mut self, canvas: &mut Canvas, room: Area) {
        let area = self.measure(canvas, room);
        let paragraph = canvas.typesetter.set(&self.request);
        let text = |drop: f32, spread: f32| Shape::Text {
            paragraph: paragraph.clone(),
            corner: vec2(area.x, area.y + drop),
            spread,
        };
        // A title stands on no surface, so it brings its own.
        if [Tone::TITLE, Tone::GOLD_TITLE].contains(&self.tone) {
            canvas.mark(text(0.06 * paragraph.font_size, OUTLINE_SPREAD), self.tone.lip);
            canvas.mark(text(0.0, OUTLINE_SPREAD), self.tone.face);
        }
        canvas.mark(text(0.0, 0.0), self.tone.text);

        let element = match &mut canvas.open_element {
            Some(element) => element,
            None => canvas.elements.push_mut(Element { area, ..default() }),
        };
        let shown = paragraph.shortened.clone().unwrap_or(self.request.text);
        element.add_text(shown, paragraph.font_size, paragraph.is_clipped());
    }
}
