//! The quiz: its counters, the question and the answers.

use super::layout::ROOMY_QUIZ;
use super::reader::Reader;
use super::{language, question, tally, verdict};
use molehill_rules::quiz::{Asker, Command, Game, Question};
use molehill_ui::theme::{OUTLINE, RADIUS, SMALL_GAP, TARGET, TINY_GAP};
use molehill_ui::widgets::Counter;
use molehill_ui::{Area, Art, Audience, Button, Canvas, Msg, Tone, widgets};

/// From this height, the answers stand one below another.
const STACKED_FROM: f32 = 380.0;

struct Places {
    heading: Area,
    tally: Area,
    /// With large text, this button opens the reader.
    enlarge: Option<Area>,
    question: Area,
    answers: Area,
    is_stacked: bool,
}

impl Places {
    fn within(area: Area, has_large_text: bool) -> Self {
        let mut room = area.shrunk(OUTLINE + SMALL_GAP);
        let line = (0.1 * room.h).clamp(22.0, 30.0);
        let (mut heading, tally);
        let mut enlarge = None;
        if has_large_text {
            let mut top = room.cut_top(TARGET);
            enlarge = Some(top.cut_right(TARGET));
            top.cut_right(TINY_GAP);
            [heading, tally] = top.rows([1.0, 1.0], TINY_GAP);
        } else if area.w >= ROOMY_QUIZ && area.h < 250.0 {
            heading = room.cut_top(line);
            tally = heading.cut_right(0.56 * heading.w);
        } else {
            heading = room.cut_top(line);
            tally = room.cut_bottom(line - TINY_GAP).moved(0.0, TINY_GAP);
        }
        let is_stacked = area.h >= STACKED_FROM;
        let rows = if is_stacked { 4.0 } else { 2.0 };
        let least = rows * (TARGET + SMALL_GAP) - SMALL_GAP;
        let answers = room.cut_bottom((0.58 * room.h).min(room.h - 80.0).max(least));
        Self { heading, tally, enlarge, question: room.inset(TINY_GAP, 1.0), answers, is_stacked }
    }

    /// Returns the places of the buttons of this many answers.
    fn cells(&self, answers: usize) -> impl Iterator<Item = Area> + use<> {
        let (columns, rows) = if self.is_stacked || answers <= 2 { (1, answers) } else { (2, 2) };
        self.answers.grid(columns, rows, SMALL_GAP).take(answers)
    }
}

pub fn draw(canvas: &mut Canvas, area: Area, game: &Game) {
    let (asker, own) = (game.asker(), canvas.language());
    let places = Places::within(area, canvas.surroundings().text_scale > 1.0);
    let is_for_upgrade =
        asker.verdict().map_or(game.wanted_upgrade().is_some(), |verdict| verdict.is_for_upgrade);
    let tone = if is_for_upgrade { Tone::SUN } else { Tone::PAPER };
    widgets::slab(canvas, area, RADIUS + SMALL_GAP, tone, 0.0);

    let mut heading = places.heading;
    let gold = Counter::new("gold", Msg::NameGold, Art::IconCoin, game.gold()).tone(Tone::SUN);
    gold.draw(canvas, heading.cut_left(2.8 * heading.h));
    tally::draw_number(canvas, heading, game, is_for_upgrade, tone);
    tally::draw(canvas, places.tally, game, is_for_upgrade, tone);
    if let Some(place) = places.enlarge {
        let button = Button::new("enlarge", Reader::Open).tone(Tone::SKY);
        button.draw_icon(canvas, place, Art::IconSearch, Msg::QuizEnlarge);
    }

    let asked = asker.question();
    let shown_ms = asker.shown_ms();
    let card = asker.verdict().map(|verdict| verdict::Card { question: asked, verdict, shown_ms });
    // A pack's long answer matters more than its question, which has been read already.
    if let Some(card) = card.filter(|card| !card.fits(canvas, places.answers)) {
        let Places { question, answers, .. } = places;
        let height = answers.bottom() - question.y;
        return card.draw_what_fits(canvas, Area { y: question.y, h: height, ..answers });
    }
    question::draw(canvas, places.question, asked, tone);
    if let Some(card) = card {
        card.draw(canvas, places.answers);
    } else if fits(canvas, &places, asked) {
        for (choice, cell) in places.cells(asked.answers.len()).enumerate() {
            let command = Command::Answer { number: asker.asked(), choice };
            question::answer(asked, choice, command, own).draw(canvas, cell);
        }
    } else {
        let button = Button::new("read", Reader::ForQuestion(asker.asked())).primary();
        let place = places.answers.at_most(280.0, 72.0);
        button.draw_labelled(canvas, place, Art::IconBook, Msg::QuizRead);
    }
}

/// Tells the voice the question with its answers, or else the verdict.
pub fn set_prompt(canvas: &mut Canvas, asker: &Asker) {
    let (question, words) = (asker.question(), canvas.words());
    let mut language = language::foreign(question, words.language());
    let text = match asker.verdict() {
        Some(verdict) if verdict.is_right => {
            language = None;
            words.get(Msg::MathsCorrect)
        }
        // One prompt has one voice, so a foreign answer goes without the child's own words.
        Some(_) if language.is_some() => question::spoken_answer(question),
        Some(_) => {
            let answer = words.about(Msg::MathsAnswerIs, ("answer", question.right_answer()));
            format!("{answer}, {}", question.explanation)
        }
        None => question::spoken(question),
    };
    canvas.set_prompt(Audience::Readers, asker.asked(), text);
    canvas.set_prompt_language(language);
}

fn fits(canvas: &mut Canvas, places: &Places, asked: &Question) -> bool {
    question::fits(canvas, asked, places.question, places.cells(asked.answers.len()))
}

#[cfg(test)]
mod tests {
    use super::super::layout::Layout;
    use super::*;
    use bevy::prelude::default;
    use molehill_content::locale::Language;
    use molehill_content::questions::bank;
    use molehill_rules::quiz::QuizVerdict;
    use molehill_ui::{Surroundings, Words};

    /// These are the safe areas of the smallest phones with their system bars, and of a 4:3 tablet.
    const TIGHT: [[f32; 2]; 7] = [
        [344.0, 568.0],
        [304.0, 552.0],
        [552.0, 304.0],
        [624.0, 288.0],
        [828.0, 318.0],
        [544.0, 320.0],
        [684.0, 470.0],
    ];

    fn unfit(language: Language, [width, height]: [f32; 2], text_scale: f32) -> Vec<String> {
        let mut canvas = Canvas::default();
        // Text shrinks to the same least size from any size, so only the layout is scaled.
        canvas.begin(Surroundings::default(), Words::new(language));
        let layout = Layout::new(Area::new(0.0, 0.0, width, height), false, text_scale);
        let places = Places::within(layout.quiz, text_scale > 1.0);
        let verdict = QuizVerdict { is_hasty: true, gold_change: -10, ..default() };
        let mut found = Vec::new();
        for question in bank(language) {
            let place = format!("{width}x{height} at {text_scale}: {}", question.id);
            if !fits(&mut canvas, &places, question) {
                found.push(format!("{place} or its answers"));
            }
            let card = verdict::Card { question, verdict, shown_ms: 0 };
            if !card.fits(&mut canvas, places.answers) {
                found.push(format!("{place}'s explanation"));
            }
        }
        found
    }

    #[test]
    fn every_built_in_picture_exists() {
        for question in Language::all().flat_map(bank) {
            let art = question.picture.as_ref().map(|picture| Art::from_id(&picture.art));
            assert_ne!(art, Some(None), "{}", question.id);
        }
    }

    #[test]
    fn every_built_in_question_fits_with_its_answers_and_explanation() {
        let mut found = Vec::new();
        for language in Language::all() {
            for size in TIGHT {
                found.extend(unfit(language, size, 1.0));
                found.extend(unfit(language, size, 1.1));
            }
        }
        assert!(found.is_empty(), "{}", found.join("\n"));
    }
}
