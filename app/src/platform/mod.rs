//! All that differs between operating systems, behind one interface.

#[cfg(target_os = "android")]
pub mod android;
#[cfg(not(any(target_os = "android", target_os = "ios")))]
pub mod desktop;
#[cfg(target_os = "ios")]
pub mod ios;

use crate::frame::{Clock, Step, Stepping};
use crate::ui::Actions;
use bevy::prelude::*;
use molehill_files::locale::Language;
use std::path::PathBuf;

/// What a notch and the system's bars cover on each edge, in dp.
#[derive(Debug, Default, Clone, Copy, PartialEq)]
pub struct Insets {
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
    pub left: f32,
}

/// What the system says about itself. Any of it may change while the app runs.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Facts {
    pub language: Language,
    pub insets: Insets,
    pub prefers_reduced_motion: bool,
    /// 1 is the system's usual text size.
    pub text_scale: f32,
    pub has_motor: bool,
}

impl Default for Facts {
    fn default() -> Self {
        Self {
            language: Language::English,
            insets: default(),
            prefers_reduced_motion: false,
            text_scale: 1.0,
            has_motor: false,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Haptic {
    Light,
    Medium,
    Double,
}

/// Called from `Step` and `Draw`, which run on the event loop's thread.
pub trait Platform: std::any::Any + Send + Sync {
    fn save_folder(&self) -> PathBuf;
    fn facts(&self) -> Facts;
    fn vibrate(&self, haptic: Haptic);
    fn keep_screen_on(&mut self, is_on: bool);
    /// Goes to the background, where the system lets an app do so.
    fn leave(&mut self);
}

#[derive(Resource, Deref, DerefMut)]
pub struct Device(pub Box<dyn Platform>);

/// The action of Back on the home screen.
#[derive(Clone, Copy)]
pub struct Leave;

pub fn plugin(app: &mut App) {
    app.add_systems(Step, pass_on_wishes.in_set(Stepping::Consequences));
}

fn pass_on_wishes(
    mut device: ResMut<Device>,
    actions: Res<Actions>,
    clock: Res<Clock>,
    mut was_playing: Local<bool>,
) {
    if std::mem::replace(&mut *was_playing, clock.is_game_running()) != *was_playing {
        device.keep_screen_on(*was_playing);
    }
    for Leave in actions.of() {
        device.leave();
    }
}
