//! All that differs between operating systems, behind one interface.

pub mod desktop;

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

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Haptic {
    Light,
    Medium,
    Double,
}

pub trait Platform: Send + Sync {
    fn save_folder(&self) -> PathBuf;
    fn language(&self) -> Language;
    fn insets(&self) -> Insets;
    fn prefers_reduced_motion(&self) -> bool;
    /// Returns false if the device has no motor to play it.
    fn vibrate(&self, haptic: Haptic) -> bool;
}

#[derive(Resource, Deref)]
pub struct Device(pub Box<dyn Platform>);
