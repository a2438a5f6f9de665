//! The battlefield that both defence games draw, and the controls that they share.

mod abilities;
mod actors;
pub mod banner;
pub mod card;
mod cast;
mod effects;
pub mod ending;
mod ground;
pub mod hand;
mod scene;
mod selection;
mod stage;
mod terrain;

pub use cast::{Cast, EnemyLook, TowerLook};
pub use ground::Ground;
pub use scene::Scene;
pub use selection::{Pick, Selection};
pub use stage::{Change, Stage};
pub use terrain::draw_thumbnail;
