//! The picture-book world that every screen stands in.

pub mod garden;
pub mod mole;
pub mod sparkles;
