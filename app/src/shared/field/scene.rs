//! The whole field, layer by layer, with its cells as touch targets.

use super::{BattleView, Ground, Looks, Pick, terrain};
use crate::shared::scenery::land::Land;
use bevy::prelude::*;
use molehill_rules::battle::{Battle, Cell, Terrain};
use molehill_rules::defence::TowerKind;
use molehill_ui::motion::wave;
use molehill_ui::{Area, Art, Canvas, Element, Focusable, Msg, Role, theme};

pub struct Scene<'a> {
    pub battle: &'a Battle,
    pub kinds: &'a [TowerKind],
    pub looks: &'static Looks,
    pub land: &'static Land,
    pub view: &'a BattleView,
    pub ground: Ground,
    /// The cottage began with this many lives.
    pub full_lives: u32,
    pub is_fast: bool,
    /// The wave that is coming or being fought has flying enemies.
    pub has_flyers: bool,
    /// All that stands on the field is shaken this far from its place.
    pub tremor: f32,
}

impl Scene<'_> {
    /// Fills the screen, so it is drawn first. The land's ground begins at `horizon`, and its props
    /// keep clear of what is `in_front`.
    pub fn draw(&self, canvas: &mut Canvas, horizon: f32, in_front: &[Area]) {
        let group = Element::unlisted(Role::Group, self.ground.area).named(Msg::FieldName);
        canvas.element(group, |canvas| {
            self.describe_field(canvas);
            self.announce_lost_lives(canvas);
            self.add_cells(canvas);
            terrain::draw(canvas, self, horizon, in_front);
            canvas.still(|canvas| {
                self.draw_support_rings(canvas);
                self.draw_stands(canvas);
            });
            self.draw_plots(canvas);
            self.draw_selection(canvas);
            if self.has_flyers {
                self.draw_flight_line(canvas);
            }
            canvas.moved(vec2(0.0, self.tremor), |canvas| {
                self.draw_actors(canvas);
                self.draw_supported(canvas);
                self.draw_shots(canvas);
                self.draw_effects(canvas);
            });
        });
    }

    /// Marks the cells on which the picked tower can be built. The marks never fade, since that
    /// would cost them their contrast.
    fn draw_plots(&self, canvas: &mut Canvas) {
        let selection = self.view.selection;
        if selection.kind.is_none() {
            return;
        }
        let beckoning = 0.07 + 0.02 * wave(canvas.idle_seconds(), 1.2);
        let margin = if selection.cell.is_some() { 0.24 } else { beckoning };
        let margin = margin * self.ground.cell;
        let colour = if self.battle.map().is_dark { theme::CREAM } else { *self.land.colours.mark };
        for cell in self.battle.free_cells().filter(|&cell| Some(cell) != selection.cell) {
            canvas.tinted(Art::FieldPlot, self.ground.cell_area(cell).shrunk(margin), colour);
        }
    }

    fn draw_selection(&self, canvas: &mut Canvas) {
        let selection = self.view.selection;
        let Some(cell) = selection.cell else { return };
        let planned = selection.kind.map(|kind| self.kinds[kind].levels[0].stats);
        if let Some(stats) = selection.tower(self.battle).map(|tower| tower.stats).or(planned) {
            let reach = self.ground.circle(self.battle, cell.centre(), stats.range);
            canvas.clipped(self.ground.area, |canvas| canvas.picture(Art::FieldRange, reach));
        }
        let area = self.ground.cell_area(cell);
        canvas.rounded(area, 0.24 * area.w, theme::INK);
        canvas.rounded(area.shrunk(2.0), 0.24 * area.w - 2.0, theme::SUN);
        if selection.kind.is_none() && self.battle.is_free(cell) {
            canvas.picture(Art::IconHammer, area.shrunk(0.16 * area.w));
        }
    }

    fn add_cells(&self, canvas: &mut Canvas) {
        let map = self.battle.map();
        for cell @ Cell(column, row) in map.cells() {
            let tower = self.battle.tower_at(cell);
            let kind = match (tower, map.terrain(cell)) {
                (Some(tower), _) => self.looks.tower(tower.kind.as_str()).id.as_str(),
                (_, Some(Terrain::Path)) => "path",
                (_, Some(Terrain::Base)) => "base",
                (_, Some(Terrain::Water)) => "water",
                (_, Some(Terrain::Rock)) => "rock",
                _ => "grass",
            };
            let mut element =
                Element::new(format!("cell.{column}.{row}"), self.ground.cell_area(cell))
                    .kind(kind)
                    .named(self.describe_cell(canvas.words(), cell))
                    .selected((self.view.selection.cell == Some(cell)).then_some(true))
                    .focusable(Focusable::InGrid);
            element.value = tower.map(|tower| tower.level as i64 + 1);
            canvas.add(element.on_lift(Pick::Cell(cell)));
        }
    }
}
