//! The games' figures, from `assets/balance`. Tests hold each table to its own check.

use molehill_rules::maths;
use std::sync::LazyLock;

pub static MATHS: LazyLock<maths::Table> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../assets/balance/maths.ron")).expect("maths.ron parses")
});
