//! Prepares what the binary embeds: the art as an atlas, the icon, and the Chinese font.

mod atlas;
mod font;
mod raster;

use std::path::PathBuf;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() {
    if let Err(error) = prepare() {
        println!("cargo::error={error}");
    }
}

fn prepare() -> Result<()> {
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    for source in ["assets/art", "assets/icon.svg", "locales"] {
        println!("cargo::rerun-if-changed={source}");
    }
    atlas::build("assets/art".as_ref(), &out)?;
    raster::write_icon("assets/icon.svg".as_ref(), &out.join("icon.rgba"))?;
    font::build(&out.join("chinese.otf"))
}
