//! The book of creatures has a page for each land, with those that are first met there.

use super::Action;
use crate::games::journey::looks::{self, LOOKS};
use crate::menus::blocks;
use crate::services::saves::Saves;
use crate::shared::menu::Menu;
use crate::shared::scenery::land;
use bevy::prelude::*;
use molehill_content::balance::JOURNEY;
use molehill_rules::id::Id;
use molehill_rules::journey::Prize;
use molehill_ui::theme::{GAP, SMALL_GAP, TINY_GAP};
use molehill_ui::{Art, Audience, Block, Button, Canvas, Msg, TextStyle, Tone, scroll};

pub fn draw(mut canvas: ResMut<Canvas>, saves: Res<Saves>) {
    let canvas = &mut *canvas;
    let page_of = |prize| if let Prize::Page(land) = prize { Some(land) } else { None };
    // The newest page comes first, since that is the one that the child has come to see.
    let pages = Vec::from_iter(
        saves.child().journey.prizes(&JOURNEY).into_iter().rev().filter_map(page_of),
    );
    let room = Menu::new(Msg::GardenBook, [720.0, 360.0], [420.0, 640.0])
        .in_land(land::in_turn(0))
        .draw(canvas);
    if pages.is_empty() {
        canvas.set_prompt(Audience::Youngest, 0, canvas.words().get(Msg::GardenBookEmpty));
        let parts = [
            Block::picture(Art::JourneyBook, 90.0).grow(1.0),
            blocks::note(Msg::GardenBookEmpty).id("instruction"),
        ];
        return scroll::show(
            canvas,
            room,
            &Block::column(GAP, parts).padded(GAP, GAP).on_board().at_most(340.0, 260.0),
        );
    }
    let columns = if blocks::has_two_columns(canvas, room) { 2 } else { 1 };
    scroll::pages(canvas, room, pages.len(), |index| page(pages[index], columns));
}

fn page(id: Id, columns: usize) -> Block<'static> {
    let land = land::by_id(id.as_str());
    let entries =
        Block::grid(SMALL_GAP, columns, 0.0, JOURNEY.creatures_of(id).into_iter().map(entry));
    Block::column(SMALL_GAP, [blocks::heading(land.lantern, land.name), entries.grow(1.0)])
        .on_board()
}

/// A tap reads it aloud.
fn entry(id: Id) -> Block<'static> {
    let look = LOOKS.enemy_kind(id.as_str());
    let tip = look.tip.unwrap_or(look.name);
    Button::new(format!("creature.{id}"), Action::Read([look.name, tip])).tone(Tone::SAND).around(
        |tone| {
            let picture = Block::custom(44.0, move |canvas, area| {
                looks::draw_creature(canvas, area, id.as_str())
            });
            let lines = [
                blocks::left(look.name, TextStyle::Body, tone),
                blocks::left(tip, TextStyle::Caption, tone),
            ];
            Block::row(SMALL_GAP, [picture, Block::column(0.0, lines).share(2.4)])
                .padded(SMALL_GAP, TINY_GAP)
        },
    )
}
