//! The pictures in `assets/art`, which the build packs into an atlas: `mole/face-sad.svg` is
//! `Art::MoleFaceSad`.

use bevy::math::Vec2;

/// Where a picture is kept. Only its painted part is, so it may be smaller than its frame.
pub struct Placement {
    pub page: usize,
    pub frame: Vec2,
    /// The kept part, within the frame.
    pub offset: Vec2,
    pub size: Vec2,
    /// The kept part's corner on the page.
    pub at: Vec2,
}

include!(concat!(env!("OUT_DIR"), "/art.rs"));

impl Art {
    pub fn placement(self) -> &'static Placement {
        &PLACEMENTS[self as usize]
    }
}
