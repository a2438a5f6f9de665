//! The lands of the map, one below another, each with a path that winds through its stops.

use super::looks::{self, LOOKS};
use super::{home, prizes, stops};
use crate::shared::scenery::land::{self, Land};
use crate::shared::scenery::mole::Look;
use crate::shared::scenery::sparkles;
use bevy::prelude::*;
use molehill_content::balance::JOURNEY;
use molehill_rules::id::Id;
use molehill_rules::journey::{Progress, Stop, StopState};
use molehill_ui::motion::{hump, spring, wave};
use molehill_ui::theme::{CREAM, INK, SUN};
use molehill_ui::{Area, Art, Canvas, Element, Focusable, Msg, Role, Tone};

const SKY: f32 = 104.0;
const ROW: f32 = 134.0;
/// The ground reaches this far below a land's last row.
const FOOT: f32 = 40.0;
/// Soil shows this deep between two lands.
const SOIL: f32 = 22.0;
const STOP: f32 = 84.0;
const LOCKED: Color = Color::srgb(0.72, 0.72, 0.78);

/// A region is a land's part of the map, or that of the daily stops.
struct Region {
    land: &'static Land,
    name: Msg,
    /// Each stop has its number on the whole path.
    stops: Vec<(u32, Stop, StopState)>,
    /// The mole's home stands at its start, and not the land's landmark.
    has_home: bool,
}

pub struct Trail<'a> {
    progress: &'a Progress,
    next: Option<Id>,
    regions: Vec<Region>,
    columns: usize,
}

impl<'a> Trail<'a> {
    pub fn new(progress: &'a Progress, next: Option<Id>, width: f32) -> Self {
        let stops = progress.stops(&JOURNEY);
        let states = progress.states(&stops);
        let mut rest =
            (1..).zip(stops).zip(states).map(|((number, (_, stop)), state)| (number, stop, state));
        let mut regions = Vec::new();
        for (index, own) in JOURNEY.lands.iter().enumerate() {
            let (land, stops) =
                (land::by_id(own.id.as_str()), rest.by_ref().take(own.stops.len()).collect());
            regions.push(Region { land, name: land.name, stops, has_home: index == 0 });
        }
        let daily = Region {
            land: land::in_turn(0),
            name: Msg::JourneyToday,
            stops: rest.collect(),
            has_home: true,
        };
        regions.extend((!daily.stops.is_empty()).then_some(daily));
        Self { progress, next, regions, columns: if width < 440.0 { 3 } else { 4 } }
    }

    pub fn height(&self) -> f32 {
        self.regions.iter().map(|region| self.height_of(region)).sum()
    }

    /// Returns how far down the next stop lies.
    pub fn focus(&self) -> f32 {
        let mut found = self.tops().filter_map(|(top, region)| {
            let place = region.stops.iter().position(|(_, stop, _)| Some(stop.id) == self.next)?;
            Some(top + self.spot(place + 1, 0.0).y)
        });
        found.next().unwrap_or(self.height())
    }

    pub fn name_at(&self, down: f32) -> Msg {
        let region = self.tops().take_while(|&(top, _)| top <= down).last();
        region.map_or(Msg::JourneyName, |(_, region)| region.name)
    }

    pub fn draw(&self, canvas: &mut Canvas, content: Area) {
        let screen = canvas.screen();
        let [first, last] =
            [0, self.regions.len() - 1].map(|index| &self.regions[index].land.colours);
        canvas.rounded(Area { h: content.y.max(0.0) + 1.0, ..screen }, 0.0, *first.sky_top);
        canvas.rounded(
            screen.bottom_strip((screen.h - content.bottom() + 1.0).max(0.0)),
            0.0,
            *last.ground,
        );
        for (top, region) in self.tops() {
            let area = Area::new(content.x, content.y + top, content.w, self.height_of(region));
            // The keyboard's focus must be able to go on to a land that is just out of sight.
            if area.touches(&[screen.inset(0.0, -2.0 * ROW)]) {
                canvas.element(Element::unlisted(Role::Group, area).named(region.name), |canvas| {
                    self.draw_region(canvas, area, region)
                });
            }
        }
    }

    fn tops(&self) -> impl Iterator<Item = (f32, &Region)> {
        self.regions.iter().scan(0.0, |top, region| {
            *top += self.height_of(region);
            Some((*top - self.height_of(region), region))
        })
    }

    /// The path has a place before its first stop and one after its last.
    fn height_of(&self, region: &Region) -> f32 {
        SKY + ROW * (region.stops.len() + 2).div_ceil(self.columns) as f32 + FOOT
    }

    /// Returns a place on the path, measured from its region's corner. Rows run to and fro.
    fn spot(&self, place: usize, width: f32) -> Vec2 {
        let (row, step) = (place / self.columns, place % self.columns);
        let column = if row % 2 == 0 { step } else { self.columns - 1 - step };
        let slope = 30.0 * (step as f32 / (self.columns - 1) as f32 - 0.5);
        vec2(
            width * (column as f32 + 0.5) / self.columns as f32,
            SKY + ROW * (row as f32 + 0.55) + slope,
        )
    }

    fn draw_region(&self, canvas: &mut Canvas, area: Area, region: &Region) {
        let (land, corner) = (region.land, area.at(0.0, 0.0));
        let spots = Vec::from_iter(
            (0..region.stops.len() + 2).map(|place| corner + self.spot(place, area.w)),
        );
        let mut ground = Area { x: 0.0, w: canvas.screen().w, ..area };
        land.draw_sky(canvas, ground.cut_top(SKY));
        // Props stand beside the map only, since those along the path have places of their own.
        land.draw_ground(canvas, ground, &[area.inset(10.0, 0.0)]);
        let soil = ground.bottom_strip(SOIL);
        canvas.rounded(soil, 0.0, INK);
        canvas.rounded(soil.inset(0.0, 2.5), 0.0, *land.colours.earth);
        for (index, &[from, to]) in
            spots.array_windows().enumerate().filter(|(_, [from, to])| from.x != to.x)
        {
            let place = from.midpoint(to) + vec2(0.0, if index == 0 { -48.0 } else { 54.0 });
            land.draw_prop(
                canvas,
                (index + index / 4) % land.props.len(),
                Area::around(place, 46.0, 55.0),
            );
        }
        for (width, colour) in [(30.0, land.colours.path_edge), (24.0, land.colours.path)] {
            for &[from, to] in spots.array_windows() {
                draw_leg(canvas, from, to, area.centre().x, width, *colour);
            }
        }

        let (start, end) = (spots[0], spots[spots.len() - 1]);
        if region.has_home {
            let lit = home::lanterns_won(self.progress) as f32;
            home::draw(canvas, Area::around(start - vec2(0.0, 28.0), 124.0, 92.0), lit);
        } else {
            canvas.picture(land.landmark, Area::square(start - vec2(0.0, 40.0), 124.0));
        }
        canvas.picture(Art::FieldBurrow, Area::square(end, 70.0));
        for ((number, stop, state), &spot) in region.stops.iter().zip(&spots[1..]) {
            self.add_stop(
                canvas,
                Area::square(spot - vec2(0.0, 10.0), STOP),
                *number,
                stop,
                *state,
            );
            self.draw_stop(canvas, spot, stop, *state);
        }
    }

    fn add_stop(
        &self,
        canvas: &mut Canvas,
        area: Area,
        number: u32,
        stop: &Stop,
        state: StopState,
    ) {
        let (words, stars) = (canvas.words(), self.progress.stars(stop.id));
        let (kind, detail) = match state {
            StopState::Locked => ("locked", words.get(Msg::MathsLocked)),
            StopState::Open => ("open", prizes::announcement(words, stop.prize)),
            StopState::Done => ("done", words.with(Msg::JourneyStars, &[("stars", stars.into())])),
        };
        let name = [
            words.with(Msg::JourneyStop, &[("number", number)]),
            words.get(stops::look(stop).1),
            detail,
        ];
        let button = stops::button(format!("stop.{}", stop.id), self.progress, stop.id);
        let button = button
            .kind(kind)
            .value(stars)
            .named(name.join(", "))
            .enabled(state != StopState::Locked);
        let focusable = if state == StopState::Locked { Focusable::No } else { Focusable::Yes };
        canvas.add(button.into_element(area).focusable(focusable));
    }

    fn draw_stop(&self, canvas: &mut Canvas, spot: Vec2, stop: &Stop, state: StopState) {
        let (seconds, is_next) = (canvas.idle_seconds(), Some(stop.id) == self.next);
        let pad = Area::around(spot + vec2(0.0, 4.0), 76.0, 53.0);
        let colour = match state {
            _ if is_next => Tone::GO.face,
            StopState::Locked => LOCKED,
            StopState::Open | StopState::Done => CREAM,
        };
        if is_next {
            let halo = Area::square(spot - vec2(0.0, 14.0), 150.0);
            sparkles::rays(canvas, halo, Color::WHITE, 0.3);
        }
        canvas.tinted(Art::JourneyPad, pad, colour);

        let boss =
            stop.level().and_then(|level| level.boss).map(|id| LOOKS.enemy_kind(id.as_str()));
        let sign = Area::square(spot - vec2(0.0, 17.0), 50.0);
        match boss {
            Some(boss) => {
                let art = boss
                    .beaten
                    .filter(|_| state == StopState::Done)
                    .unwrap_or(boss.walk[(seconds / 0.5) as usize % 2]);
                canvas.picture(art, Area::square(spot - vec2(0.0, 34.0), 96.0));
            }
            None if is_next => {}
            None => canvas.picture(stops::look(stop).0, sign),
        }
        if is_next {
            let place = if boss.is_some() {
                Area::square(spot + vec2(-38.0, 2.0), 60.0)
            } else {
                Area::square(spot - vec2(0.0, 28.0), 84.0)
            };
            let risen = spring((canvas.since_entered() - 0.2) / 0.5).min(1.0);
            looks::draw_mole(
                canvas,
                place,
                self.progress.hat,
                Look { risen, ..looks::idle(canvas) },
            );
        }
        match state {
            StopState::Done => {
                draw_stars(canvas, spot + vec2(0.0, 27.0), self.progress.stars(stop.id))
            }
            _ if stop.prize.is_none() => {}
            _ => {
                let bob = if is_next { 3.0 * wave(seconds, 1.2) } else { 0.0 };
                let badge = Area::square(spot + vec2(31.0, 16.0 + bob), 40.0);
                canvas.rounded(badge, badge.h, INK);
                canvas.rounded(badge.shrunk(2.0), badge.h, if is_next { SUN } else { CREAM });
                prizes::draw(canvas, stop.prize, badge.shrunk(4.0));
            }
        }
    }
}

/// A leg between two rows bulges away from `middle`, and one along a row sags a little.
fn draw_leg(canvas: &mut Canvas, from: Vec2, to: Vec2, middle: f32, width: f32, colour: Color) {
    let is_turn = (to - from).x.abs() < 1.0;
    let bulge = if is_turn { vec2(26.0 * (from.x - middle).signum(), 0.0) } else { vec2(0.0, 9.0) };
    let reach = (to - from).round();
    let points =
        (0..=10).map(|step| step as f32 / 10.0).map(|share| reach * share + bulge * hump(share));
    canvas.moved(from, |canvas| canvas.line(points, width, colour));
}

fn draw_stars(canvas: &mut Canvas, centre: Vec2, stars: u8) {
    for (index, shift) in
        [vec2(-23.0, -3.0), vec2(0.0, 2.0), vec2(23.0, -3.0)].into_iter().enumerate()
    {
        let tint = if index < stars.into() { Color::WHITE } else { INK.with_alpha(0.45) };
        canvas.tinted(Art::IconStar, Area::square(centre + shift, 27.0), tint);
    }
}
