//! The battlefield that every defence game draws, and the controls that they share.

mod abilities;
mod actors;
mod advice;
pub mod banner;
pub mod card;
mod descriptions;
mod effects;
pub mod ending;
mod ground;
mod looks;
mod scene;
mod selection;
mod terrain;
mod timed;
mod view;

pub use actors::cottage;
pub use advice::building_step;
pub use ground::Ground;
pub use looks::{EnemyLook, Looks, TowerLook};
pub use scene::Scene;
pub use selection::{Pick, Selection};
pub use terrain::thumbnail;
pub use timed::Timed;
pub use view::{BattleView, Change};
