//! What lies flat on and around the field: the land, water, the worn paths, bridges and the dark.

use super::{Ground, Scene};
use crate::shared::scenery::land::Land;
use bevy::prelude::*;
use molehill_rules::battle::{Battle, Cell, Map, Point, Terrain};
use molehill_ui::motion::{scatter, wave};
use molehill_ui::{Area, Art, Block, Canvas, theme};

const NIGHT: Color = Color::srgba(0.03, 0.02, 0.14, 0.7);
const LAMPLIGHT: Color = Color::srgba(1.0, 0.86, 0.55, 0.3);

/// Fills the screen. The land's ground begins at `horizon`, and its props keep clear of what is
/// `in_front`.
pub fn draw(canvas: &mut Canvas, scene: &Scene, horizon: f32, in_front: &[Area]) {
    let Scene { ground, battle, land, .. } = scene;
    let mut around = canvas.screen();
    let sky = around.cut_top(horizon);
    canvas.still(|canvas| {
        land.draw_sky(canvas, sky);
        land.draw_flat(canvas, around, in_front);
        draw_meadow(canvas, ground, battle.map(), land);
        draw_pools(canvas, ground, battle.map(), 1.04, *land.colours.water_edge);
        draw_pools(canvas, ground, battle.map(), 0.9, *land.colours.water);
        draw_paths(canvas, ground, battle.map(), land);
    });
    let draw_life = |canvas: &mut Canvas| {
        land.draw_props(canvas, around, in_front);
        draw_floats(canvas, ground, battle.map(), land);
    };
    if battle.map().is_dark {
        // The night lies over them, and would cost a whole layer of pixels if they moved.
        canvas.still(|canvas| {
            draw_life(canvas);
            draw_night(canvas, ground, battle);
        });
    } else {
        draw_life(canvas);
    }
}

fn draw_meadow(canvas: &mut Canvas, ground: &Ground, map: &Map, land: &Land) {
    let colours = &land.colours;
    canvas.rounded(ground.area.shrunk(-3.0), 0.3 * ground.cell, *colours.ground_dark);
    canvas.rounded(ground.area, 0.3 * ground.cell - 3.0, *colours.ground);
    for (index, cell) in (0..).zip(map.cells()) {
        let area = ground.cell_area(cell);
        let is_grass = map.terrain(cell) == Some(Terrain::Grass);
        if is_grass && (cell.0 + cell.1) % 2 == 0 {
            canvas.rounded(area.shrunk(0.04 * area.w), 0.24 * area.w, *colours.ground_light);
        }
        if is_grass && scatter(index, 14) < 0.45 {
            canvas.picture(land.patches[index as usize % 3], area.shrunk(0.14 * area.w));
        }
    }
}

fn draw_floats(canvas: &mut Canvas, ground: &Ground, map: &Map, land: &Land) {
    for &cell in map.water.iter().filter(|&&cell| map.leg_at(cell).is_none()).step_by(3) {
        let area = ground.cell_area(cell).shrunk(0.18 * ground.cell);
        let bob = 0.03 * ground.cell * wave(canvas.idle_seconds() + area.x, 2.4);
        canvas.picture(land.float, area.moved(0.0, bob));
    }
}

/// Each cell of water is joined to those beside it, so that they make one pool. `width` is in cells.
fn draw_pools(canvas: &mut Canvas, ground: &Ground, map: &Map, width: f32, colour: Color) {
    for &cell @ Cell(column, row) in &map.water {
        let square = [Cell(column + 1, row), Cell(column, row + 1), Cell(column + 1, row + 1)];
        let is_wet = square.map(|other| map.water.contains(&other));
        let joined = [is_wet[0], is_wet[1], is_wet == [true; 3]];
        let others = square.into_iter().zip(joined).filter(|it| it.1).map(|it| it.0);
        for other in others.chain([cell]) {
            canvas.rounded(span(ground, [cell, other], width), 0.36 * width * ground.cell, colour);
        }
    }
}

fn draw_paths(canvas: &mut Canvas, ground: &Ground, map: &Map, land: &Land) {
    const WEAR: [Art; 4] =
        [Art::FieldPebblesA, Art::FieldRut, Art::FieldPebblesB, Art::FieldFootprints];
    let colours = &land.colours;
    draw_legs(canvas, ground, map, 0.8, *colours.path_edge);
    draw_legs(canvas, ground, map, 0.7, *colours.path);
    draw_legs(canvas, ground, map, 0.3, *colours.path_middle);
    for cell in map.cells() {
        let Some([from, to]) = map.leg_at(cell) else { continue };
        let [from, to] = [from, to].map(|end| ground.spot(end.centre()));
        let is_wet = map.water.contains(&cell);
        let art = if is_wet { Art::FieldBridge } else { WEAR[usize::from(cell.0 + cell.1) % 4] };
        let area = ground.cell_area(cell);
        canvas.turned(area.centre(), (to - from).to_angle(), |canvas| {
            canvas.faded(if is_wet { 1.0 } else { 0.6 }, |canvas| canvas.picture(art, area));
        });
    }
    for entry in map.lanes.iter().map(|lane| lane[0]).filter(|&entry| entry != map.entry()) {
        canvas.picture(Art::FieldBurrow, ground.cell_area(entry));
    }
}

/// The lit circles are just what the rules let towers see.
fn draw_night(canvas: &mut Canvas, ground: &Ground, battle: &Battle) {
    canvas.rounded(canvas.screen(), 0.0, NIGHT);
    for lamp in battle.towers().iter().map(|tower| tower.cell).chain([battle.map().base()]) {
        let reach = 2.0 * Battle::LIGHT as f32 / Point::CELL as f32 * ground.cell;
        let width = reach * canvas.appearance(("lamp", lamp));
        let centre = ground.spot(lamp.centre());
        canvas.tinted(Art::ShapeDisc, Area::square(centre, width), LAMPLIGHT.with_alpha(0.12));
        canvas.tinted(Art::EffectGlow, Area::square(centre, width), LAMPLIGHT);
    }
}

/// Returns the box from one cell to another. `width` is in cells.
fn span(ground: &Ground, ends: [Cell; 2], width: f32) -> Area {
    let [from, to] = ends.map(|cell| ground.spot(cell.centre()));
    let size = (to - from).abs() + width * ground.cell;
    Area::around(from.midpoint(to), size.x, size.y)
}

/// Each leg is a box, since one line would cost a texture as large as the field.
fn draw_legs(canvas: &mut Canvas, ground: &Ground, map: &Map, width: f32, colour: Color) {
    for leg in map.legs() {
        canvas.rounded(span(ground, leg, width), ground.cell, colour);
    }
}

/// Makes a small picture of a map, to choose it by. It takes its column's spare height.
pub fn thumbnail<'a>(map: &'a Map, land: &'a Land) -> Block<'a> {
    let least_height = |_: &mut Canvas, width: f32| (0.4 * width).clamp(36.0, 90.0);
    Block::new(least_height, move |canvas, area| draw_thumbnail(canvas, map, land, area)).grow(1.0)
}

fn draw_thumbnail(canvas: &mut Canvas, map: &Map, land: &Land, room: Area) {
    canvas.rounded(room, 10.0, theme::INK);
    canvas.rounded(room.shrunk(1.5), 8.5, *land.colours.ground);
    let ground =
        Ground::fit(map, room.shrunk(5.0).fitted(vec2(map.columns.into(), map.rows.into())));
    draw_legs(canvas, &ground, map, 1.2, *land.colours.path_edge);
    draw_legs(canvas, &ground, map, 0.8, *land.colours.path_middle);
    for (art, cell, size) in
        [(Art::FieldGate, map.entry(), 1.9), (Art::FieldCottageWhole, map.base(), 2.4)]
    {
        canvas.picture(art, Area::square(ground.spot(cell.centre()), size * ground.cell));
    }
    let side = 0.42 * room.size().min_element();
    let ends =
        [map.entry(), map.base()].map(|end| ground.cell_area(end).shrunk(-ground.cell / 2.0));
    let corners = [(0.0, 1.0), (1.0, 1.0), (0.0, 0.0)]
        .map(|(across, down)| Area::square(room.shrunk(side / 2.0 + 1.0).at(across, down), side));
    if let Some(corner) = corners.into_iter().find(|corner| !corner.touches(&ends)) {
        canvas.picture(land.props[3], corner);
    }
}
