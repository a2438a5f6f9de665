//! The privacy promise, and then the licences of what Molehill is built with.

use super::page;
use crate::menus::blocks;
use crate::platform::IS_IN_BROWSER;
use bevy::prelude::*;
use molehill_ui::theme::GAP;
use molehill_ui::{
    Art, Block, Canvas, Msg, TextStyle, Tone, Words, pager, scroll, typeset, widgets,
};

const NOTICES: &str = include_str!(concat!(env!("OUT_DIR"), "/notices.txt"));
/// Whoever builds the app says where its privacy policy is published.
const PRIVACY_URL: Option<&str> = option_env!("MOLEHILL_PRIVACY_URL");
/// This is the room that a character of a notice takes, with some to spare for capitals.
const CHARACTER: Vec2 = vec2(9.0, 18.0);

/// The notices are cut into pages that each fill the room at the usual text size.
#[derive(Default)]
pub struct Notices {
    /// These are the characters to a line, and the lines to a page.
    shape: UVec2,
    pages: Vec<String>,
}

pub fn draw(mut canvas: ResMut<Canvas>, mut notices: Local<Notices>) {
    let canvas = &mut *canvas;
    let room = page::begin(canvas, Msg::About);
    let room = widgets::board(canvas, room);
    let shape = (pager::room_left(room).size() / CHARACTER).as_uvec2().max(UVec2::ONE);
    if notices.shape != shape {
        *notices = Notices { shape, pages: cut_into_pages(shape) };
    }
    let words = canvas.words().clone();
    scroll::pages(canvas, room, 1 + notices.pages.len(), |page| {
        if page == 0 {
            return promise(&words);
        }
        blocks::left(&notices.pages[page - 1], TextStyle::Caption, Tone::PAPER).id("notices")
    });
}

fn promise(words: &Words) -> Block<'static> {
    let promise = if IS_IN_BROWSER { Msg::AboutPrivacyWeb } else { Msg::AboutPrivacy };
    let version = words.about(Msg::AboutNotices, ("version", env!("CARGO_PKG_VERSION")));
    let mut parts = vec![
        blocks::heading(Art::IconShield, Msg::AboutPromise),
        blocks::paragraph(promise).id("promise"),
    ];
    if let Some(address) = PRIVACY_URL.filter(|address| !address.is_empty()) {
        let policy = words.about(Msg::AboutPolicy, ("address", address));
        parts.push(blocks::left(policy, TextStyle::Caption, Tone::PAPER).id("policy"));
    }
    parts.push(blocks::left(version, TextStyle::Caption, Tone::PAPER));
    Block::column(GAP, parts)
}

fn cut_into_pages(shape: UVec2) -> Vec<String> {
    let (line_length, page_length) = (shape.x as usize, shape.element_product() as usize);
    let texts = [NOTICES, typeset::FONT_NOTICES].into_iter();
    let drawable = |it: char| if it.is_ascii() || typeset::can_draw(it) { it } else { '?' };
    let mut pages = Vec::new();
    let mut page = String::new();
    let mut used = 0;
    for word in texts.flat_map(|text| text.split_inclusive([' ', '\n'])) {
        let cost = word.len() + if word.ends_with('\n') { line_length } else { 0 };
        if used > 0 && used + cost > page_length {
            pages.push(std::mem::take(&mut page));
            used = 0;
        }
        used += cost;
        page.extend(word.chars().map(drawable));
    }
    pages.push(page);
    pages
}
