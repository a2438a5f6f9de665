//! What a beginner should press next.

use super::Selection;
use molehill_rules::battle::{Battle, Cell};
use molehill_rules::defence::{TowerKind, sites};

/// Returns the id of what to press next, to build the first kind of tower in a good place.
pub fn building_step(battle: &Battle, kinds: &[TowerKind], selection: Selection) -> String {
    let best = || sites::best(battle, kinds[0].levels[0].stats.range, false);
    match (selection.order(), selection.kind.and_then(|_| best())) {
        (Some(_), _) => "confirm".into(),
        (_, Some(Cell(column, row))) => format!("cell.{column}.{row}"),
        _ => format!("buy.{}", kinds[0].id),
    }
}
