//! The six lands, as `assets/looks/lands.ron` gives them: their colours, backdrops and props.

use bevy::prelude::*;
use molehill_content::sound::Sound;
use molehill_rules::id::Id;
use molehill_ui::motion::{hump, scatter, wave};
use molehill_ui::{Area, Art, Canvas, Msg};
use serde::Deserialize;
use std::sync::LazyLock;

const SKY_BANDS: usize = 12;
/// The ground is cut into plots of this size, with at most one thing on each.
const PLOT: f32 = 62.0;

pub static LANDS: LazyLock<Vec<Land>> = LazyLock::new(|| {
    let text = include_str!("../../../../assets/looks/lands.ron");
    ron::from_str(text).unwrap_or_else(|error| panic!("assets/looks/lands.ron:{error}"))
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Land {
    pub id: Id,
    pub name: Msg,
    pub tune: Sound,
    pub colours: Colours,
    skyline: Art,
    pub landmark: Art,
    pub lantern: Art,
    /// This floats on its water.
    pub float: Art,
    /// The last is an animal.
    pub props: [Art; 4],
    pub patches: [Art; 3],
    pub rocks: [Art; 2],
    /// These lie buried in its soil.
    pub finds: [Art; 3],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Colours {
    pub sky_top: Rgb,
    pub sky_bottom: Rgb,
    pub ground: Rgb,
    pub ground_light: Rgb,
    pub ground_dark: Rgb,
    pub path: Rgb,
    pub path_edge: Rgb,
    pub path_middle: Rgb,
    pub water: Rgb,
    pub water_edge: Rgb,
    pub earth: Rgb,
    /// This marks the places on the ground where something can be put.
    pub mark: Rgb,
}

#[derive(Deserialize, Clone, Copy, Deref)]
#[serde(from = "u32")]
pub struct Rgb(Color);

impl From<u32> for Rgb {
    fn from(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self(Color::srgb_u8(red, green, blue))
    }
}

/// A saved game may be in a land that has since been retired. It looks like the first.
pub fn by_id(id: &str) -> &'static Land {
    LANDS.iter().find(|land| land.id == id).unwrap_or(&LANDS[0])
}

/// Returns the lands in turn, for the levels of a classic game.
pub fn in_turn(place: usize) -> &'static Land {
    &LANDS[place % LANDS.len()]
}

impl Land {
    /// Fills the screen. The ground begins at `horizon`, and props keep clear of what is `in_front`.
    pub fn draw(&self, canvas: &mut Canvas, horizon: f32, in_front: &[Area]) {
        let mut ground = canvas.screen();
        self.draw_sky(canvas, ground.cut_top(horizon));
        self.draw_ground(canvas, ground, in_front);
    }

    pub fn draw_sky(&self, canvas: &mut Canvas, sky: Area) {
        let Colours { sky_top, sky_bottom, .. } = self.colours;
        for (index, band) in sky.grid(1, SKY_BANDS, 0.0).enumerate() {
            let colour = sky_top.mix(&sky_bottom, index as f32 / (SKY_BANDS - 1) as f32);
            canvas.rounded(Area { h: band.h + 1.0, ..band }, 0.0, colour);
        }
        let height = sky.h.clamp(56.0, 170.0);
        let width = 3.0 * height;
        // Tiles overlap a little, which hides their soft edges.
        let pitch = width - 2.0;
        for index in 0..=(sky.w / pitch) as u32 {
            let x = sky.x + index as f32 * pitch - 2.0;
            canvas
                .stretched(self.skyline, Area::new(x, sky.bottom() + 1.5 - height, width, height));
        }
    }

    pub fn draw_ground(&self, canvas: &mut Canvas, ground: Area, in_front: &[Area]) {
        self.draw_flat(canvas, ground, in_front);
        self.draw_props(canvas, ground, in_front);
    }

    /// Draws the ground and the patches on it, none of which move.
    pub fn draw_flat(&self, canvas: &mut Canvas, ground: Area, in_front: &[Area]) {
        canvas.rounded(ground, 0.0, *self.colours.ground);
        for (index, spot, prop) in plots(canvas.screen(), ground, in_front) {
            if prop.is_none() && scatter(index, 4) < 0.8 {
                canvas.picture(self.patches[index as usize % 3], Area::square(spot, 44.0));
            }
        }
    }

    pub fn draw_props(&self, canvas: &mut Canvas, ground: Area, in_front: &[Area]) {
        for (index, _, prop) in plots(canvas.screen(), ground, in_front) {
            if let Some(area) = prop {
                self.draw_prop(canvas, (4.0 * scatter(index, 5)) as usize, area);
            }
        }
    }

    /// The animal hops now and then, and the rest sway.
    pub fn draw_prop(&self, canvas: &mut Canvas, index: usize, area: Area) {
        let seconds = canvas.idle_seconds() + 0.037 * area.x;
        let is_animal = index + 1 == self.props.len();
        let hop = if is_animal { hump(canvas.unless_reduced(seconds % 3.0) / 0.35) } else { 0.0 };
        canvas.turned(area.at(0.5, 0.93), 0.015 * wave(seconds, 3.4), |canvas| {
            canvas.picture(self.props[index], area.moved(0.0, -0.1 * area.h * hop));
        });
    }
}

/// Returns each plot in sight: its number, its spot, and the area of its prop if it has one.
fn plots(
    screen: Area,
    ground: Area,
    in_front: &[Area],
) -> impl Iterator<Item = (u32, Vec2, Option<Area>)> {
    let [columns, rows] = [ground.w, ground.h].map(|side| (side / PLOT).ceil() as usize);
    (0..).zip(ground.grid(columns, rows, 0.0)).filter_map(move |(index, plot)| {
        let spot = plot.at(0.3 + 0.4 * scatter(index, 2), 0.35 + 0.3 * scatter(index, 3));
        let prop = Area::around(spot.with_y(plot.centre().y), 50.0, 60.0).moved(0.0, -8.0);
        let has_prop = scatter(index, 4) < 0.55 && !prop.shrunk(3.0).touches(in_front);
        prop.touches(&[screen.shrunk(-PLOT)]).then_some((index, spot, has_prop.then_some(prop)))
    })
}

#[test]
fn every_land_has_a_look_and_a_tune_of_its_own() {
    let ids = molehill_content::balance::JOURNEY.lands.iter().map(|land| land.id);
    assert_eq!(Vec::from_iter(ids), Vec::from_iter(LANDS.iter().map(|land| land.id)));
    let tunes = std::collections::HashSet::<Sound>::from_iter(LANDS.iter().map(|land| land.tune));
    assert!(tunes.len() == LANDS.len() && tunes.iter().all(|tune| tune.is_tune()), "{tunes:?}");
}

#[test]
fn a_mark_stands_out_from_the_ground_by_three_to_one() {
    let brightness = |colour: Rgb| colour.to_linear().luminance() + 0.05;
    for Land { id, colours, .. } in LANDS.iter() {
        for ground in [colours.ground, colours.ground_light] {
            let ratio = brightness(ground) / brightness(colours.mark);
            assert!(ratio.max(1.0 / ratio) >= 3.0, "{id}: {ratio}");
        }
    }
}
