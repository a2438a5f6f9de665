//! The editor's three tabs: one question, a list, and all that the pack holds so far.

use super::{Action, Editing, Remark, Tab};
use crate::base::screens::Screen;
use crate::menus::blocks;
use crate::menus::drafts::Drafts;
use crate::menus::family::typing::{self, Field, Typing};
use crate::menus::parents::page;
use crate::services::saves::Saves;
use crate::shared::question_row;
use bevy::prelude::*;
use molehill_import::MOST_QUESTIONS;
use molehill_import::editor::{Blank, Editor, Objection};
use molehill_rules::quiz::Question;
use molehill_ui::theme::{GAP, SMALL_GAP, TARGET, TINY_GAP};
use molehill_ui::{Area, Art, Block, Button, Canvas, Element, Msg, TextStyle, Tone, Words, scroll};

pub fn draw(
    mut canvas: ResMut<Canvas>,
    editing: Res<Editing>,
    drafts: Res<Drafts>,
    typing: Res<Typing>,
    saves: Res<Saves>,
) {
    let (canvas, editor) = (&mut *canvas, drafts.open(&saves));
    if drafts.pack.is_some() {
        canvas.on_back(Screen::ParentsPack);
    }
    let title = if drafts.pack.is_some() { Msg::EditorCorrect } else { Msg::Homework };
    let mut room = page::begin(canvas, title);
    let words = &canvas.words().clone();
    let (tabs, buttons) = (tabs(words, &editing, editor), buttons(&editing, editor));
    // Large text leaves no room for anything to stay in place, so the tabs scroll with the page.
    let mut scrolled_tabs = None;
    let mut foot = Block::row(SMALL_GAP, buttons);
    if blocks::has_large_text(canvas) {
        scrolled_tabs = Some(tabs);
    } else if room.is_wide() {
        foot = Block::row(GAP, [tabs.share(1.3), foot]);
    } else {
        let height = tabs.height(canvas, room.w);
        tabs.draw(canvas, room.cut_top(height));
        room.cut_top(GAP);
    }
    let height = foot.height(canvas, room.w);
    let foot_area = room.cut_bottom(height);
    room.cut_bottom(GAP);

    let is_wide = blocks::has_two_columns(canvas, room);
    let remark = editing.remark.as_ref().and_then(|remark| remark_block(words, remark));
    let contents = match editing.tab {
        Tab::Question => form(editor, &typing, is_wide),
        Tab::List => list(editor, &typing, is_wide),
        Tab::All if editor.questions().is_empty() => blocks::note(Msg::EditorNone).on_board(),
        Tab::All => {
            draw_questions(canvas, room, editor.questions());
            return foot.draw(canvas, foot_area);
        }
    };
    let parts = remark.into_iter().chain(scrolled_tabs).chain([contents.grow(1.0)]);
    scroll::show(canvas, room, &Block::column(SMALL_GAP, parts));
    foot.draw(canvas, foot_area);
}

fn tabs(words: &Words, editing: &Editing, editor: &Editor) -> Block<'static> {
    let count = editor.questions().len() as u32;
    let tab = |id, tab: Tab| {
        Button::new(id, Action::Show(tab)).tone(Tone::SAND).choice(editing.tab == tab)
    };
    let all = words.with(Msg::EditorAll, &[("count", count)]);
    let tabs = [
        tab("tab.question", Tab::Question).captioned(Art::IconPencil, Msg::EditorQuestion),
        tab("tab.list", Tab::List).captioned(Art::IconList, Msg::EditorList),
        tab("questions", Tab::All).value(count).captioned(Art::IconPack, all),
    ];
    Block::grid(SMALL_GAP, 3, 70.0, tabs)
}

fn buttons(editing: &Editing, editor: &Editor) -> Vec<Block<'static>> {
    let mut buttons = Vec::new();
    let mut push = |button: Button, icon, words| {
        buttons.push(blocks::labelled(button.debounced(), icon, words))
    };
    match editing.tab {
        Tab::Question if editor.is_correcting() => {
            push(
                Button::new("remove", Action::Remove).tone(Tone::BLUSH),
                Art::IconBin,
                Msg::PacksRemove,
            );
            push(Button::new("add", Action::Add).tone(Tone::SKY), Art::IconTick, Msg::Done);
        }
        Tab::Question | Tab::List => {
            push(Button::new("add", Action::Add).tone(Tone::SKY), Art::IconPlus, Msg::EditorAdd)
        }
        Tab::All if editor.is_empty() => {}
        Tab::All if matches!(editing.remark, Some(Remark::Discarding)) => {
            let button = Button::new("discard", Action::Discard).tone(Tone::BERRY);
            push(button, Art::IconBin, Msg::EditorDiscardSure);
        }
        Tab::All => {
            let button = Button::new("discard", Action::Discard).tone(Tone::BLUSH);
            push(button, Art::IconBin, Msg::EditorDiscard);
        }
    }
    push(Button::new("accept", Action::Accept).primary(), Art::IconHomework, Msg::EditorSave);
    buttons
}

fn remark_block(words: &Words, remark: &Remark) -> Option<Block<'static>> {
    let (text, tone) = match remark {
        Remark::Said(Msg::EditorAdded) => (words.get(Msg::EditorAdded), Tone::LEAF),
        Remark::Said(message) => (words.get(*message), Tone::BLUSH),
        Remark::Objection(objection) => (explain(words, objection), Tone::BLUSH),
        Remark::Discarding => return None,
    };
    let text = blocks::centred(text, TextStyle::Caption, tone)
        .padded(SMALL_GAP, SMALL_GAP)
        .on_card(tone)
        .element(|area| Element::status("feedback", area));
    let button = match remark {
        Remark::Objection(Objection::WrongSum { right, .. }) => {
            let button = Button::new("correct", Action::CorrectSum).primary().debounced();
            button.worded(words.about(Msg::EditorUse, ("right", right)))
        }
        Remark::Objection(Objection::UnreadLine(_)) => Button::new("skip", Action::SkipLine)
            .tone(Tone::SKY)
            .debounced()
            .worded(Msg::EditorSkip),
        _ => return Some(text),
    };
    Some(Block::row(SMALL_GAP, [text.share(2.0), button]))
}

fn explain(words: &Words, objection: &Objection) -> String {
    match objection {
        Objection::NoQuestion => words.get(Msg::EditorNoQuestion),
        Objection::NoAnswer => words.get(Msg::EditorNoAnswer),
        Objection::RightIsAlsoWrong => words.get(Msg::EditorAlsoWrong),
        Objection::WrongSum { sum, given, right } => {
            let given = words.about(Msg::EditorNotGiven, ("given", given));
            format!("{sum}\n{} {given}", words.about(Msg::EditorResult, ("right", right)))
        }
        Objection::UnreadLine(line) => {
            let start: String = line.chars().take(60).collect();
            words.about(Msg::EditorUnread, ("line", &start))
        }
        Objection::NeedsWrongAnswer => words.get(Msg::EditorNeedsWrong),
        Objection::TooManyQuestions => {
            words.with(Msg::EditorTooMany, &[("number", MOST_QUESTIONS as u32)])
        }
    }
}

fn blank(editor: &Editor, typing: &Typing, blank: Blank) -> Block<'static> {
    typing::field(Field::Draft(blank), editor.text(blank), typing)
}

fn form(editor: &Editor, typing: &Typing, is_wide: bool) -> Block<'static> {
    let wrong = (1..4).map(|answer| {
        let field = blank(editor, typing, Blank::Answer(answer));
        if editor.text(Blank::Answer(answer)).is_empty() {
            return field;
        }
        let swap =
            Button::new(format!("right.{answer}"), Action::MakeRight(answer)).tone(Tone::SKY);
        let swap = swap.pictured(Art::IconUp, Msg::EditorMakeRight).width(TARGET);
        Block::row(SMALL_GAP, [field, swap])
    });
    let [question, right, explanation] =
        [Blank::Question, Blank::Answer(0), Blank::Explanation].map(|it| blank(editor, typing, it));
    let fields = if is_wide {
        let first = Block::column(SMALL_GAP, [question.grow(1.0), right, explanation]);
        Block::row(GAP, [first, Block::column(SMALL_GAP, wrong.map(|it| it.grow(1.0)))])
    } else {
        let fields = [question.grow(1.0), right].into_iter().chain(wrong).chain([explanation]);
        Block::column(SMALL_GAP, fields)
    };
    fields.on_board().at_most(f32::INFINITY, if is_wide { 260.0 } else { 440.0 })
}

fn list(editor: &Editor, typing: &Typing, is_wide: bool) -> Block<'static> {
    let paste = Button::new("paste", Action::Paste).tone(Tone::SKY);
    let paste = blocks::labelled(paste, Art::IconPaste, Msg::PacksPaste);
    let help = Block::column(SMALL_GAP, [blocks::note(Msg::EditorListHow).grow(1.0), paste]);
    let field = blank(editor, typing, Blank::List).at_least(110.0).grow(1.0);
    let page = if is_wide {
        Block::row(GAP, [field.share(1.4), help])
    } else {
        Block::column(GAP, [help.grow(0.0), field])
    };
    page.on_board()
}

fn draw_questions(canvas: &mut Canvas, mut room: Area, questions: &[Question]) {
    if blocks::has_large_text(canvas) {
        let back = Button::new("tab.question", Action::Show(Tab::Question)).tone(Tone::SAND);
        let place = room.cut_left(TARGET).cut_top(TARGET);
        room.cut_left(SMALL_GAP);
        back.draw_icon(canvas, place, Art::IconPencil, Msg::EditorQuestion);
    }
    scroll::list(canvas, room, questions.len(), vec2(280.0, 52.0), |canvas, place, cell| {
        let question = &questions[place];
        let button = Button::new(format!("question.{place}"), Action::Open(place));
        button.tone(Tone::PAPER).draw(canvas, cell, |canvas, face, tone| {
            let places = face.inset(GAP, TINY_GAP).columns([1.7, 1.0], SMALL_GAP);
            question_row::draw(canvas, places, question, TextStyle::Body, tone, 16.0);
        });
    });
}
