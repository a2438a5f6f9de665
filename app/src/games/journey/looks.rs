//! The looks of the journey's towers and enemies, and of the child's own mole.

use super::prizes::PRIZES;
use crate::shared::field::Looks;
use crate::shared::scenery::mole::{Burrow, Look};
use crate::shared::scenery::sparkles;
use molehill_rules::id::Id;
use molehill_ui::motion::wave;
use molehill_ui::theme::SUN;
use molehill_ui::{Area, Art, Canvas};
use std::sync::LazyLock;

/// A hat reaches this share of the mole's height above its head.
const HAT_ROOM: f32 = 0.13;

pub static LOOKS: LazyLock<Looks> = LazyLock::new(|| {
    Looks::parse("journey.ron", include_str!("../../../../assets/looks/journey.ron"))
});

/// Draws the child's own mole in its hat.
pub fn draw_mole(canvas: &mut Canvas, mut room: Area, hat: Option<Id>, look: Look) {
    room.cut_top(HAT_ROOM * room.h);
    let hat = hat.and_then(|id| PRIZES.hat(id)).map(|hat| hat.art);
    Burrow::within(room).draw_mole(canvas, look.wearing(hat));
}

pub fn idle(canvas: &Canvas) -> Look {
    Look::idle(Art::MolePawsRest, canvas.idle_seconds())
}

pub fn cheering(canvas: &Canvas) -> Look {
    Look::cheering(canvas.idle_seconds())
}

/// Draws an enemy that walks on the spot, and now and then shows what it can do.
pub fn draw_creature(canvas: &mut Canvas, area: Area, id: &str) {
    let (look, seconds) = (LOOKS.enemy_kind(id), canvas.idle_seconds());
    let art =
        look.act.filter(|_| seconds % 4.0 > 2.8).unwrap_or(look.walk[(seconds / 0.4) as usize % 2]);
    let sway = 0.05 * wave(seconds, 0.8);
    canvas.turned(area.at(0.5, 0.93), sway, |canvas| canvas.picture(art, area));
}

/// Draws golden rays, for a figure to stand before.
pub fn draw_halo(canvas: &mut Canvas, figure: Area) {
    let halo = Area::square(figure.centre(), 1.7 * figure.size().min_element());
    sparkles::rays(canvas, halo, SUN, 0.25);
}

#[test]
fn every_tower_and_enemy_in_the_balance_file_has_a_look_and_is_introduced() {
    let config = &molehill_content::balance::JOURNEY;
    let enemies = Vec::from_iter(config.enemies.iter().map(|kind| kind.id));
    LOOKS.assert_covers(&config.towers, &enemies);
    for id in enemies {
        assert!(LOOKS.enemy_kind(id.as_str()).tip.is_some(), "enemy `{id}` needs a tip");
    }
    for id in config.towers.iter().map(|kind| kind.id) {
        assert!(LOOKS.tower(id.as_str()).tip.is_some(), "tower `{id}` needs a tip");
    }
    for id in config.stops().filter_map(|(_, stop)| stop.level()?.boss) {
        assert!(LOOKS.enemy_kind(id.as_str()).beaten.is_some(), "boss `{id}` needs a beaten look");
    }
}
