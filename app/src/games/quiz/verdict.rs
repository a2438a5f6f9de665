//! What takes the place of the answers once one is given.

use super::language;
use crate::shared::scenery::mole::{Burrow, Look};
use crate::shared::scenery::sparkles;
use bevy::prelude::*;
use molehill_rules::quiz::{Question, QuizVerdict};
use molehill_ui::motion::{ease_out, spring};
use molehill_ui::theme::{self, OUTLINE, RADIUS, SMALL_GAP, TINY_GAP};
use molehill_ui::{Area, Art, Block, Canvas, Element, Label, Msg, TextStyle, Tone, Words, widgets};

const FLASH_SECONDS: f32 = 0.4;
const ICON: f32 = 18.0;

#[derive(Clone, Copy)]
pub struct Card<'a> {
    pub question: &'a Question,
    pub verdict: QuizVerdict,
    /// The verdict has been on show for this long.
    pub shown_ms: u32,
}

impl<'a> Card<'a> {
    pub fn fits(self, canvas: &mut Canvas, area: Area) -> bool {
        self.block(&canvas.words().clone()).fits(canvas, area)
    }

    /// Draws all of it, in an area that it is known to fit.
    pub fn draw(self, canvas: &mut Canvas, area: Area) {
        self.block(&canvas.words().clone()).draw_fitted(canvas, area);
        self.celebrate(canvas, area);
    }

    /// An explanation that would crowd out the right answer is left to the pause dialog.
    pub fn draw_what_fits(self, canvas: &mut Canvas, area: Area) {
        let words = canvas.words().clone();
        let mut card = self.block(&words);
        if !card.fits(canvas, area)
            && let Some(first) = self.labels(&words).into_iter().next()
        {
            let draw = move |canvas: &mut Canvas, area| first.draw(canvas, area);
            card = self.around(&words, Block::custom(theme::SMALLEST_TEXT, draw));
        }
        card.draw_fitted(canvas, area);
        self.celebrate(canvas, area);
    }

    fn celebrate(self, canvas: &mut Canvas, area: Area) {
        if self.verdict.is_right {
            sparkles::burst(canvas, area.at(0.88, 0.0), 44.0, 7, self.shown_ms as f32 / 700.0);
        }
    }

    /// Makes it with all of its text.
    pub fn block(self, words: &Words) -> Block<'a> {
        let labels = self.labels(words);
        if !labels.is_empty() {
            return self
                .around(words, Block::column(TINY_GAP, labels.into_iter().map(Block::text)));
        }
        let mole = Block::custom(2.0 * ICON, |canvas, area| {
            Burrow::within(area).draw_mole(canvas, Look::new(Art::MoleFaceJoy, Art::MolePawsCheer))
        });
        self.around(words, mole)
    }

    fn tone(self) -> Tone {
        if self.verdict.is_right { Tone::LEAF } else { Tone::BLUSH }
    }

    /// Returns the right answer if it was missed, and the explanation if there is one.
    fn labels(self, words: &Words) -> Vec<Label> {
        let mut texts = Vec::new();
        if !self.verdict.is_right {
            texts.push(words.about(Msg::QuizCorrect, ("answer", self.question.right_answer())));
        }
        if !self.question.explanation.is_empty() {
            texts.push(self.question.explanation.clone());
        }
        texts
            .iter()
            .map(|text| Label::new(text, TextStyle::Body, self.tone()).paragraph())
            .collect()
    }

    fn around(self, words: &Words, middle: Block<'a>) -> Block<'a> {
        let (kind, glow) = if self.verdict.is_right {
            ("right", theme::RIGHT_GLOW)
        } else {
            ("wrong", theme::WRONG_GLOW)
        };
        let language = language::foreign(self.question, words.language());
        let contents = Block::column(1.0, [self.heading(), middle.grow(1.0), self.footer(words)]);
        let flashing =
            contents.padded(TINY_GAP, 1.0).framed(Vec2::ZERO, move |canvas, area, draw| {
                let strength = 0.8 * (1.0 - ease_out(self.flash(canvas)));
                canvas.rounded(area, RADIUS - OUTLINE, glow.with_alpha(strength));
                draw(canvas, area);
            });
        flashing
            .on_card(self.tone())
            .element(move |area| Element::status("feedback", area).kind(kind).language(language))
    }

    /// Returns how far the first flash has come, where 1 is its end.
    fn flash(self, canvas: &Canvas) -> f32 {
        canvas.unless_reduced(self.shown_ms as f32 / 1000.0) / FLASH_SECONDS
    }

    fn heading(self) -> Block<'a> {
        let (icon, words) = if self.verdict.is_right {
            (Art::IconTick, Msg::QuizRight)
        } else {
            (Art::IconCross, Msg::QuizWrong)
        };
        let judged = || {
            widgets::icon_with_text(icon, ICON, Label::new(words, TextStyle::Button, self.tone()))
        };
        let below = Block::column(TINY_GAP, [judged(), self.gain()]);
        Block::row(0.0, [judged().share(2.0), self.gain()]).or_if_narrower(200.0, below)
    }

    /// Makes what the answer won or cost.
    fn gain(self) -> Block<'a> {
        let gain = match self.verdict.gold_change {
            0 if self.verdict.is_right => Block::custom(ICON, |canvas, area| {
                canvas.picture(Art::IconUpgrade, area);
            }),
            0 => Block::empty(),
            gold => {
                let text = format!("{gold:+}").replace('-', "−");
                let label = Label::new(text, TextStyle::Button, self.tone());
                widgets::icon_with_text(Art::IconCoin, ICON, label)
            }
        };
        gain.framed(Vec2::ZERO, move |canvas, area, draw| {
            let size = 0.3 + 0.7 * spring(self.flash(canvas));
            canvas.scaled(area.centre(), Vec2::splat(size), |canvas| draw(canvas, area));
        })
    }

    /// Makes the last line, on a bar that fills until the next question comes.
    fn footer(self, words: &Words) -> Block<'a> {
        let label = |text: String| Label::new(text, TextStyle::Caption, self.tone());
        let next = words.get(Msg::QuizNext);
        let line = if self.verdict.is_hasty {
            let text = format!("{} {next}", words.get(Msg::QuizHasty));
            widgets::icon_with_text(Art::IconHourglass, 14.0, label(text))
        } else {
            Block::text(label(next))
        };
        line.framed(Vec2::ZERO, move |canvas, area, draw| {
            if !canvas.reduces_motion() {
                let share = self.shown_ms as f32 / self.verdict.shows_ms.max(1) as f32;
                let bar = area.left_strip(share * area.w);
                canvas.rounded(bar, 2.0 * SMALL_GAP, Color::WHITE.with_alpha(0.6));
            }
            draw(canvas, area);
        })
    }
}
