//! What stands around the contents of every menu.

use crate::shared::scenery::garden;
use crate::shared::scenery::land::Land;
use bevy::prelude::*;
use molehill_ui::theme::{GAP, SMALL_GAP, TARGET};
use molehill_ui::{Area, Art, Button, Canvas, Label, Msg, Text, TextStyle, Tone, widgets};

#[must_use]
pub struct Menu {
    title: Option<Text>,
    /// The contents are at most this large, on a wide screen and on a tall one.
    wide: Vec2,
    tall: Vec2,
    leads_home: bool,
    land: Option<&'static Land>,
}

impl Menu {
    /// The sizes are the largest that the contents should be, on a wide screen and on a tall one.
    pub fn new(title: impl Into<Text>, wide: [f32; 2], tall: [f32; 2]) -> Self {
        Self {
            title: Some(title.into()),
            wide: wide.into(),
            tall: tall.into(),
            leads_home: false,
            land: None,
        }
    }

    /// Leaves the title's place to something else.
    pub fn untitled(self) -> Self {
        Self { title: None, ..self }
    }

    /// Sets it in a land, and not on the lawn.
    pub fn in_land(self, land: &'static Land) -> Self {
        Self { land: Some(land), ..self }
    }

    /// Shows Home in the place of Back.
    pub fn leading_home(self) -> Self {
        Self { leads_home: true, ..self }
    }

    /// Draws the backdrop, the title and a button that does what Back does. Returns the room for the
    /// contents.
    pub fn draw(self, canvas: &mut Canvas) -> Area {
        let mut room = canvas.safe();
        let mut bar = room.cut_top(self.bar_height(canvas));
        room.cut_top(GAP);
        let size = if room.is_wide() { self.wide } else { self.tall };
        // Larger text gets more room, where there is any.
        let size = size * canvas.surroundings().text_scale;
        let contents = room.at_most(size.x, size.y);
        let horizon = (contents.y + 16.0).max(128.0);
        match self.land {
            Some(land) => land.draw(canvas, horizon, &[bar, contents]),
            None => garden::draw(canvas, horizon, &[bar, contents]),
        }

        let back = bar.cut_left(TARGET).cut_top(TARGET);
        if self.leads_home {
            let home = Button::back("home", canvas).tone(Tone::SKY);
            home.draw_icon(canvas, back, Art::IconHome, Msg::Home);
        } else {
            draw_back_button(canvas, back);
        }
        bar.cut_right(TARGET);
        if let Some(title) = self.title {
            let label = Label::new(title, TextStyle::Title, Tone::TITLE).lines(2).of_any_length();
            widgets::title(canvas, bar.inset(SMALL_GAP, 0.0), label);
        }
        contents
    }

    /// With Large text the bar grows, so that the title is never smaller than the words below it.
    fn bar_height(&self, canvas: &mut Canvas) -> f32 {
        let Some(title) = self.title.clone().filter(|_| canvas.surroundings().keeps_text_size)
        else {
            return TARGET;
        };
        let room = canvas.safe().inset(TARGET + SMALL_GAP + GAP, 0.0);
        let smallest = Label::new(title, TextStyle::Body, Tone::TITLE).lines(2).of_any_length();
        smallest.height(canvas, room.w).max(TARGET)
    }
}

/// Screens that lay themselves out call this too, so that Back looks the same everywhere.
pub fn draw_back_button(canvas: &mut Canvas, area: Area) {
    let back = Button::back("back", canvas).tone(Tone::SKY);
    back.draw_icon(canvas, area, Art::IconBack, Msg::NameBack);
}

/// Returns the place opposite Back, for one more button.
pub fn corner(canvas: &Canvas) -> Area {
    canvas.safe().cut_top(TARGET).cut_right(TARGET)
}
