//! What several games and menus draw or do alike.

pub mod avatar;
pub mod dig;
pub mod field;
pub mod guide;
pub mod hand;
pub mod menu;
pub mod moles;
pub mod pause;
pub mod problems;
pub mod question_row;
pub mod scenery;
pub mod shell;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((shell::plugin, problems::plugin, dig::plugin, guide::plugin));
}
