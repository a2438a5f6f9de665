//! The garden's lawn: the mole's home, a bed for each strand, and spots for pieces between them.

use super::{Action, Visit};
use crate::base::screens::Screen;
use crate::games::journey::prizes::PRIZES;
use crate::games::journey::{home, looks};
use crate::menus::parents::skills;
use crate::shared::scenery::{land, plants, sparkles};
use bevy::prelude::*;
use molehill_content::teaching;
use molehill_rules::journey::GARDEN_SPOTS;
use molehill_rules::learning::{Growth, Skill};
use molehill_rules::problem::Strand;
use molehill_store::Child;
use molehill_ui::motion::{scatter, spring, wave};
use molehill_ui::theme::{GAP, RADIUS, SMALL_GAP, TARGET};
use molehill_ui::{Area, Art, Button, Canvas, Element, Label, Msg, Role, TextStyle, Tone, widgets};

const HEADER: f32 = 170.0;
const SIGN: f32 = 28.0;
const PLANT_ROW: f32 = 88.0;
const SPOT_ROW: f32 = 88.0;
/// Every other spot lies this much lower, so that the pieces do not stand as on a shelf.
const STAGGER: f32 = 30.0;
/// A plant and a spot are at least this wide.
const PLANT: f32 = TARGET + SMALL_GAP;
const SPOT: f32 = 74.0;

/// Its areas are measured from the corner of the whole lawn.
pub struct Lawn<'a> {
    child: &'a Child,
    visit: &'a Visit,
    beds: Vec<(Strand, Area)>,
    spots: Vec<Area>,
    height: f32,
}

/// Returns how many plants stand in each row of a strand's bed.
fn row_length(strand: Strand, width: f32) -> usize {
    let (count, fitting) = (strand.skills().len(), ((width - 2.0 * GAP) / PLANT).max(1.0) as usize);
    count.div_ceil(count.div_ceil(fitting))
}

impl<'a> Lawn<'a> {
    pub fn new(child: &'a Child, visit: &'a Visit, width: f32) -> Self {
        let (columns, spots_a_row) =
            (if width < 600.0 { 1 } else { 2 }, (width / SPOT).max(1.0) as usize);
        let (mut beds, mut spots, mut y) = (Vec::new(), Vec::new(), HEADER);
        let mut strands = Strand::ALL.chunks(columns);
        while strands.len() > 0 || spots.len() < GARDEN_SPOTS.into() {
            // A wide screen is low, so there the plants come first.
            if spots.len() < GARDEN_SPOTS.into() && (columns == 1 || !beds.is_empty()) {
                let cells = Area::new(0.0, y, width, SPOT_ROW).grid(spots_a_row, 1, 0.0);
                spots.extend(
                    cells
                        .enumerate()
                        .map(|(index, cell)| cell.moved(0.0, STAGGER * (index % 2) as f32)),
                );
                y += SPOT_ROW + STAGGER;
            }
            let top = y;
            let cells = Area::new(0.0, top, width, 0.0).grid(columns, 1, 2.0 * GAP);
            for (&strand, cell) in strands.next().unwrap_or_default().iter().zip(cells) {
                let rows = strand.skills().len().div_ceil(row_length(strand, cell.w));
                let bed = Area { h: SIGN + rows as f32 * PLANT_ROW, ..cell };
                y = y.max(bed.bottom() + 2.0 * GAP);
                beds.push((strand, bed));
            }
        }
        spots.truncate(GARDEN_SPOTS.into());
        Self { child, visit, beds, spots, height: y }
    }

    pub fn height(&self) -> f32 {
        self.height
    }

    /// The garden opens at the top, or on the bed where something comes into bloom.
    pub fn focus(&self) -> f32 {
        let best = self
            .visit
            .growing
            .iter()
            .find(|&&skill| self.child.learner.growth(skill) == Growth::Mastered);
        let bed =
            self.beds.iter().find(|(strand, _)| Some(*strand) == best.map(|skill| skill.strand()));
        bed.map_or(0.0, |(_, area)| area.centre().y)
    }

    pub fn draw(&self, canvas: &mut Canvas, content: Area) {
        let (land, screen) = (land::in_turn(0), canvas.screen());
        let placed = |area: Area| area.moved(content.x, content.y);
        let horizon = content.y + 0.55 * HEADER;
        canvas.rounded(screen, 0.0, *land.colours.ground);
        land.draw_sky(
            canvas,
            Area::new(0.0, horizon - 0.55 * HEADER - 110.0, screen.w, 0.55 * HEADER + 110.0),
        );
        land.draw_ground(
            canvas,
            Area::new(0.0, horizon, screen.w, content.h),
            &[content.inset(-60.0, 0.0)],
        );
        self.draw_home(canvas, Area { h: HEADER, ..content }.at_most(400.0, HEADER));
        let near = [screen.inset(0.0, -2.0 * PLANT_ROW)];
        for (spot, area) in
            (0..).zip(self.spots.iter().copied().map(placed)).filter(|it| it.1.touches(&near))
        {
            self.draw_spot(canvas, spot, area);
        }
        for &(strand, area) in self.beds.iter().filter(|it| placed(it.1).touches(&near)) {
            self.draw_bed(canvas, strand, placed(area));
        }
    }

    fn draw_home(&self, canvas: &mut Canvas, area: Area) {
        let (progress, words) = (&self.child.journey, canvas.words().clone());
        let [mut mole, house] = area.columns([1.0, 1.7], 0.0);
        canvas.add(Element::unlisted(Role::Picture, house).named(home::describe(&words, progress)));
        home::draw(canvas, house, home::lanterns_won(progress) as f32);
        mole.cut_top(20.0);
        let name = super::mole_name(&words, self.child);
        canvas.add(Button::new("own-mole", Screen::Wardrobe).named(&name).into_element(mole));
        let sign = mole.cut_bottom(SIGN);
        looks::draw_mole(canvas, mole.moved(0.0, GAP), progress.hat, looks::idle(canvas));
        let face = widgets::slab(canvas, sign, RADIUS, Tone::WOOD, 0.0);
        Label::new(name, TextStyle::Body, Tone::WOOD)
            .of_any_length()
            .ornament(canvas, face.inset(SMALL_GAP, 0.0));
    }

    fn draw_spot(&self, canvas: &mut Canvas, spot: u8, area: Area) {
        let land = land::in_turn(0);
        let piece = self.child.journey.piece_at(spot).and_then(|id| PRIZES.piece(id));
        let is_lifted = self.visit.lifted == Some(spot);
        let button = Button::new(format!("spot.{spot}"), Action::Spot(spot));
        if self.visit.lifted.is_some() {
            canvas.rounded(
                area.fitted(Vec2::ONE).shrunk(GAP),
                RADIUS,
                Color::WHITE.with_alpha(0.55),
            );
            canvas.tinted(Art::FieldPlot, area.fitted(Vec2::ONE).shrunk(GAP), *land.colours.mark);
        }
        let Some(piece) = piece else {
            if self.visit.lifted.is_some() {
                return canvas.add(button.named(Msg::GardenSpot).into_element(area));
            }
            let place =
                area.at(0.3 + 0.4 * scatter(spot.into(), 40), 0.3 + 0.4 * scatter(spot.into(), 41));
            return canvas.picture(land.patches[usize::from(spot) % 3], Area::square(place, 50.0));
        };
        canvas.add(
            button
                .named(piece.name)
                .kind(piece.id.as_str())
                .into_element(area)
                .selected(is_lifted.then_some(true)),
        );
        let lift = canvas.animate(("lift", spot), f32::from(is_lifted));
        let landing = spring(canvas.since_changed(("piece", spot), piece.id) / 0.35);
        canvas.turned(
            area.at(0.5, 0.9),
            0.08 * lift * wave(canvas.idle_seconds(), 0.7),
            |canvas| {
                canvas.scaled(area.at(0.5, 0.9), Vec2::splat(0.7 + 0.3 * landing), |canvas| {
                    canvas.picture(piece.art, area.moved(0.0, -12.0 * lift))
                });
            },
        );
    }

    fn draw_bed(&self, canvas: &mut Canvas, strand: Strand, mut area: Area) {
        let name = teaching::strand_name(canvas.words().locale(), strand);
        let sign = area.cut_bottom(SIGN).at_most(250.0, SIGN);
        let length = row_length(strand, area.w);
        canvas.element(Element::unlisted(Role::Group, area).named(&name), |canvas| {
            for skills in strand.skills().chunks(length) {
                let row = area.cut_top(PLANT_ROW).at_most(76.0 * length as f32, PLANT_ROW);
                plants::draw_bed(canvas, row.bottom_strip(0.5 * PLANT_ROW).moved(0.0, SMALL_GAP));
                for (&skill, cell) in
                    skills.iter().zip(row.inset(GAP, 0.0).grid(skills.len(), 1, 0.0))
                {
                    self.draw_plant(canvas, skill, cell);
                }
            }
        });
        let face = widgets::slab(canvas, sign.moved(0.0, -SMALL_GAP), RADIUS, Tone::WOOD, 0.0);
        Label::new(name, TextStyle::Caption, Tone::WOOD)
            .of_any_length()
            .ornament(canvas, face.inset(SMALL_GAP, 0.0));
    }

    fn draw_plant(&self, canvas: &mut Canvas, skill: Skill, cell: Area) {
        let (learner, growth) = (&self.child.learner, self.child.learner.growth(skill));
        let button = Button::new(format!("plant.{}", skill.id()), Action::Look(Some(skill)));
        let button = button
            .kind(skills::look(learner.state(skill)).0)
            .named(teaching::skill_name(canvas.words().locale(), skill));
        canvas.add(button.into_element(cell));
        let place = Area { h: 0.74 * cell.h + GAP, ..cell.moved(0.0, -GAP) }.inset(-SMALL_GAP, 0.0);
        // A plant waits to grow until it has been scrolled into sight.
        let is_in_sight = canvas.safe().inset(0.0, TARGET).contains(cell.centre());
        let seen_for = canvas.since_changed(("seen", skill), is_in_sight) - 0.5 - 0.001 * cell.x;
        let seconds = match (self.visit.growing.contains(&skill), is_in_sight) {
            (false, _) => f32::INFINITY,
            (true, true) => seen_for,
            (true, false) => -1.0,
        };
        let art = plants::at_growth(skill, if seconds < 0.0 { Growth::Seed } else { growth });
        let size = if seconds < 0.0 { 1.0 } else { 0.2 + 0.8 * spring(seconds / 0.8) };
        canvas.scaled(place.at(0.5, 1.0), Vec2::splat(size), |canvas| {
            plants::draw_swaying(canvas, art, place)
        });
        sparkles::burst(canvas, place.centre(), 60.0, 8, seconds);
    }
}
