//! The screen on which a defence game ends.

use super::actors::cottage;
use crate::base::screens::Screen;
use crate::shared::scenery::land::Land;
use crate::shared::scenery::mole::{Burrow, Look};
use crate::shared::scenery::sparkles;
use bevy::prelude::*;
use molehill_rules::best::BestScore;
use molehill_ui::motion::{ease_out, wave};
use molehill_ui::theme::{GAP, SMALL_GAP, TARGET, TINY_GAP};
use molehill_ui::{
    Area, Art, Audience, Block, Button, Canvas, Element, Label, Msg, Role, Text, TextStyle, Tone,
    scroll, theme, widgets,
};

/// From this width, at the usual text size, the figures stand beside the picture.
const TWO_COLUMNS_FROM: f32 = 500.0;
const LEAST_PICTURE: f32 = 64.0;
const COUNT_UP_SECONDS: f32 = 0.8;

pub struct Ending {
    pub land: &'static Land,
    pub title: Msg,
    pub subtitle: Option<Msg>,
    pub score: u32,
    pub best_score: BestScore,
    pub lives: u32,
    pub full_lives: u32,
    /// This figure celebrates if the cottage has fallen, and otherwise runs away with its like.
    pub victor: Art,
    /// This decides at which setting the title is read aloud.
    pub audience: Audience,
    pub figures: Vec<Figure>,
    /// This button stands on the board, below the figures.
    pub review: Option<Choice>,
    pub again: Button,
    /// This button leads on from a victory.
    pub onward: Option<Choice>,
}

/// A number on the board, with a picture and a caption.
pub struct Figure {
    pub id: &'static str,
    pub icon: Art,
    pub caption: Msg,
    pub value: u32,
    /// This text follows the number.
    pub suffix: String,
}

/// A button, with its picture and its words.
#[derive(Clone)]
pub struct Choice {
    pub button: Button,
    pub icon: Art,
    pub words: Text,
}

impl Ending {
    pub fn draw(&self, canvas: &mut Canvas) {
        let safe = canvas.safe();
        let scale = canvas.surroundings().text_scale;
        // Large text makes the page scroll, and the ways onward must stay in sight.
        let pins_buttons = canvas.surroundings().keeps_text_size;
        let sheet = || if pins_buttons { self.board() } else { self.sheet() };
        let tall = Block::column(GAP, [self.head().grow(1.0), sheet().grow(0.0)]);
        let (room, horizon, page);
        if safe.is_wide() {
            room = safe.at_most(800.0 * scale, 400.0 * scale);
            horizon = room.at(0.0, 0.55).y;
            let wide =
                Block::row(GAP, [self.head(), sheet().at_most(380.0 * scale, 0.0).share(1.1)]);
            page = wide.or_if_narrower(TWO_COLUMNS_FROM, tall);
        } else {
            room = safe.at_most(420.0 * scale, 720.0 * scale);
            horizon = room.at(0.0, 0.33).y;
            page = tall;
        }
        self.land.draw(canvas, horizon, &[room]);
        self.announce(canvas, room);
        if pins_buttons {
            scroll::show_above_buttons(canvas, room, page, self.buttons());
        } else {
            scroll::show(canvas, room, &page);
        }
    }

    fn announce(&self, canvas: &mut Canvas, area: Area) {
        let words = canvas.words();
        let lines = [self.title].into_iter().chain(self.subtitle);
        let spoken = lines.map(|line| words.get(line)).collect::<Vec<_>>().join(" ");
        let status = format!("{spoken} {}: {}", words.get(Msg::NameScore), self.score);
        canvas.add(Element::unlisted(Role::Status, area).named(status));
        canvas.set_prompt(self.audience, 0, spoken);
    }

    /// Makes the title, the picture and the scores.
    fn head(&self) -> Block<'_> {
        Block::new(
            |canvas, width| {
                let text =
                    self.titles().height(canvas, width) + self.scores().height(canvas, width);
                text + LEAST_PICTURE
            },
            |canvas, mut area| {
                let (titles, scores) = (self.titles(), self.scores());
                let above = area.cut_top(titles.height(canvas, area.w));
                let below = area.cut_bottom(scores.height(canvas, area.w));
                // The picture comes first, since its rays reach behind the words.
                self.draw_picture(canvas, area.inset(0.0, SMALL_GAP).at_most(440.0, 260.0));
                titles.draw(canvas, above);
                scores.draw(canvas, below);
            },
        )
    }

    fn titles(&self) -> Block<'_> {
        let tone = if self.lives > 0 { Tone::GOLD_TITLE } else { Tone::TITLE };
        let label = move || Label::new(self.title, TextStyle::Title, tone).paragraph();
        let title = Block::new(
            move |canvas, width| (label().height(canvas, width - 2.0 * GAP) + GAP).max(TARGET),
            move |canvas, area| widgets::title(canvas, area, label()),
        );
        let subtitle = self.subtitle.map(|words| {
            Block::text(Label::new(words, TextStyle::Button, Tone::TITLE)).padded(GAP, TINY_GAP)
        });
        Block::column(0.0, [title].into_iter().chain(subtitle))
    }

    fn draw_picture(&self, canvas: &mut Canvas, room: Area) {
        let seconds = canvas.idle_seconds();
        let scene = room.fitted(vec2(1.75, 1.0));
        let home = Area::square(scene.at(0.32, 0.5), scene.h);
        let guest = Area::square(scene.at(0.8, 0.62), 0.74 * scene.h);
        if self.lives == 0 {
            canvas.picture(Art::FieldCottageRuined, home);
            let sway = 0.08 * wave(seconds, 0.8);
            canvas.turned(guest.at(0.5, 1.0), sway, |canvas| canvas.picture(self.victor, guest));
            return;
        }
        let halo = home.shrunk(-0.5 * home.h);
        sparkles::rays(canvas, halo, theme::CREAM, 0.2);
        canvas.picture(cottage(self.lives, self.full_lives), home);
        let fled = ease_out(canvas.since_entered() / 2.5);
        for place in [0.0, 0.07, 0.14] {
            let bob = 0.012 * wave(seconds + 3.0 * place, 0.4);
            let runner = Area::square(
                scene.at(0.62 + place + 0.18 * fled, 0.18 + bob - 0.4 * place),
                (0.3 - 0.08 * fled) * scene.h,
            );
            canvas.faded(1.0 - fled.powi(4), |canvas| canvas.picture(self.victor, runner));
        }
        Burrow::within(guest).draw_mole(canvas, Look::cheering(seconds));
        sparkles::burst(canvas, home.centre(), 1.2 * scene.h, 20, canvas.since_entered() / 1.4);
    }

    fn scores(&self) -> Block<'_> {
        let counted = |score: u32| {
            let label = Label::new(score, TextStyle::Heading, Tone::PAPER);
            widgets::icon_with_text(Art::IconStar, 30.0, label)
        };
        let score = Block::new(
            move |canvas, width| counted(self.score).height(canvas, width),
            move |canvas, area| {
                let progress = ease_out(canvas.since_entered() / COUNT_UP_SECONDS);
                counted((self.score as f32 * progress).round() as u32).draw(canvas, area)
            },
        );
        let score = score.padded(SMALL_GAP, SMALL_GAP).on_card(Tone::PAPER);
        let score = score
            .element(|area| Element::new("score", area).named(Msg::NameScore).value(self.score));

        let BestScore { best, is_new_best } = self.best_score;
        let (words, tone) =
            if is_new_best { (Msg::NewBest, Tone::SUN) } else { (Msg::Best, Tone::SAND) };
        let figure = widgets::icon_with_text(
            Art::IconTrophy,
            20.0,
            Label::new(best, TextStyle::Button, tone),
        )
        .element(move |area| Element::new("best", area).named(words).value(best));
        let best = Block::column(TINY_GAP, [caption(words, tone), figure]);
        let best = best.padded(SMALL_GAP, TINY_GAP).on_card(tone);
        Block::grid(GAP, 2, 95.0, [score, best]).at_most(420.0, 0.0)
    }

    /// Makes the board of figures, with the buttons below it.
    fn sheet(&self) -> Block<'_> {
        Block::column(GAP, [self.board(), self.buttons().at_least(60.0)])
    }

    fn board(&self) -> Block<'_> {
        let figures = Block::grid(SMALL_GAP, 2, 130.0, self.figures.iter().map(Figure::block));
        let review = self.review.clone().map(|it| it.button.labelled(it.icon, it.words));
        Block::column(SMALL_GAP, [figures.grow(1.0)].into_iter().chain(review)).on_board()
    }

    fn buttons(&self) -> Block<'_> {
        let home = Button::new("home", Screen::Home).tone(Tone::SKY);
        let again = self.again.clone();
        let Some(Choice { button, icon, words }) = self.onward.clone() else {
            let again_words = if self.lives > 0 { Msg::PlayAgain } else { Msg::FieldTryAgain };
            let both = || {
                [
                    home.clone().captioned(Art::IconHome, Msg::MainMenu),
                    again.clone().primary().labelled(Art::IconAgain, again_words).share(1.7),
                ]
            };
            return Block::row(GAP, both()).or_if_narrower(280.0, Block::column(GAP, both()));
        };
        let all = || {
            [
                home.clone().captioned(Art::IconHome, Msg::MainMenu),
                again.clone().captioned(Art::IconAgain, Msg::PlayAgain),
                button.clone().primary().captioned(icon, words.clone()),
            ]
        };
        Block::row(SMALL_GAP, all()).or_if_narrower(290.0, Block::column(GAP, all()))
    }
}

impl Figure {
    pub fn new(id: &'static str, icon: Art, caption: Msg, value: u32) -> Self {
        Self { id, icon, caption, value, suffix: String::new() }
    }

    fn block(&self) -> Block<'_> {
        let text = format!("{}{}", self.value, self.suffix);
        let number = Block::line(Label::new(text, TextStyle::Button, Tone::SAND))
            .element(|area| Element::new(self.id, area).named(self.caption).value(self.value));
        let lines = Block::column(TINY_GAP, [caption(self.caption, Tone::SAND), number]);
        let row = Block::row(TINY_GAP, [Block::picture(self.icon, 26.0), lines]);
        row.padded(SMALL_GAP, TINY_GAP).in_well(Tone::SAND)
    }
}

/// Screen readers skip a caption, since it is also the name of its number.
fn caption(words: Msg, tone: Tone) -> Block<'static> {
    Block::text(Label::new(words, TextStyle::Caption, tone))
        .element(|area| Element::unlisted(Role::Decoration, area))
}
