//! Saves, locales and sounds, through their public interface.

mod family;
mod locales;
mod packs;
mod questions;
mod saves;
mod sounds;

use std::path::{Path, PathBuf};

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}
