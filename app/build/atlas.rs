//! Packs `assets/art/FOLDER/NAME.svg` into pages, and writes the `Art` enum that names them.

use crate::{Result, raster};
use etagere::{AllocatorOptions, AtlasAllocator, size2};
use resvg::tiny_skia::IntRect;
use resvg::usvg::Tree;
use std::fs;
use std::path::Path;

/// The largest texture that every OpenGL ES 3 device takes.
const PAGE: usize = 2048;
/// The app makes the smaller mip levels at launch, which keeps 2 MB out of the APK.
const LEVELS: usize = 5;
/// One pixel of the smallest level. Slots lie on this grid, with this much between pictures.
const GRID: u32 = 1 << (LEVELS - 1);

struct Picture {
    variant: String,
    svg: Tree,
    /// The painted part with a margin, in the picture's own pixels.
    region: IntRect,
    page: usize,
    at: [usize; 2],
}

pub fn build(art: &Path, out: &Path) -> Result<()> {
    let mut pictures = read_pictures(art)?;
    let pages = pack(&mut pictures)?;
    let mut embedded = String::new();
    for page in 0..pages {
        let path = out.join(format!("atlas-{page}.png"));
        write_page(pictures.iter().filter(|picture| picture.page == page), &path)?;
        embedded += &format!("include_bytes!({path:?}),");
    }

    let variants: String =
        pictures.iter().map(|picture| format!("{},\n", picture.variant)).collect();
    let placements: String = pictures.iter().map(placement).collect();
    let code = format!(
        "#[derive(Debug, Clone, Copy, PartialEq, Eq)]\npub enum Art {{\n{variants}}}\n\
         const PLACEMENTS: &[Placement] = &[\n{placements}];\n\
         pub const PAGES: &[&[u8]] = &[{embedded}];\npub const MIP_LEVELS: u32 = {LEVELS};\n"
    );
    Ok(fs::write(out.join("art.rs"), code)?)
}

fn read_pictures(art: &Path) -> Result<Vec<Picture>> {
    let mut pictures = Vec::new();
    for folder in fs::read_dir(art)?.flatten().filter(|entry| entry.path().is_dir()) {
        for file in fs::read_dir(folder.path())? {
            let path = file?.path();
            if path.extension().is_some_and(|extension| extension == "svg") {
                let svg = raster::read_svg(&path)?;
                let painted = raster::painted_bounds(&svg);
                let region = with_margin(painted.ok_or(format!("{} is blank", path.display()))?);
                let variant = variant_name(&path.strip_prefix(art)?.with_extension(""));
                pictures.push(Picture { variant, svg, region, page: 0, at: [0, 0] });
            }
        }
    }
    Ok(pictures)
}

/// `mole/face-sad` becomes `MoleFaceSad`.
fn variant_name(path: &Path) -> String {
    let path = path.to_string_lossy();
    let words = path.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| word[..1].to_uppercase() + &word[1..]).collect()
}

fn with_margin(painted: IntRect) -> IntRect {
    let margin = GRID as i32 / 2;
    let side = |painted: u32| (painted + GRID).next_multiple_of(GRID);
    IntRect::from_xywh(
        painted.x() - margin,
        painted.y() - margin,
        side(painted.width()),
        side(painted.height()),
    )
    .expect("not empty")
}

/// Returns the number of pages.
fn pack(pictures: &mut [Picture]) -> Result<usize> {
    let options =
        AllocatorOptions { alignment: size2(GRID as i32, GRID as i32), ..Default::default() };
    let mut pages: Vec<AtlasAllocator> = Vec::new();
    pictures.sort_by_key(|picture| {
        (std::cmp::Reverse(picture.region.height()), picture.variant.clone())
    });
    for picture in pictures {
        let size = size2(picture.region.width() as i32, picture.region.height() as i32);
        pages.push(AtlasAllocator::with_options(size2(PAGE as i32, PAGE as i32), &options));
        let (page, slot) = (0..pages.len())
            .find_map(|page| Some((page, pages[page].allocate(size)?.rectangle.min)))
            .ok_or(format!("{} does not fit on a page of {PAGE} pixels", picture.variant))?;
        pages.retain(|page| !page.is_empty());
        (picture.page, picture.at) = (page, [slot.x as usize, slot.y as usize]);
    }
    Ok(pages.len())
}

fn write_page<'a>(pictures: impl Iterator<Item = &'a Picture>, path: &Path) -> Result<()> {
    let mut page = vec![[0; 4]; PAGE * PAGE];
    for picture in pictures {
        let (width, [x, y]) = (picture.region.width() as usize, picture.at);
        let mut pixels = raster::render(&picture.svg, picture.region, 1.0);
        raster::bleed(&mut pixels, width);
        for (row, pixels) in pixels.chunks(width).enumerate() {
            page[(y + row) * PAGE + x..][..width].copy_from_slice(pixels);
        }
    }
    let mut encoder = png::Encoder::new(fs::File::create(path)?, PAGE as u32, PAGE as u32);
    encoder.set_color(png::ColorType::Rgba);
    Ok(encoder.write_header()?.write_image_data(page.as_flattened())?)
}

fn placement(picture: &Picture) -> String {
    let Picture { svg, region, page, at: [x, y], .. } = picture;
    let pair = |x: f32, y: f32| format!("Vec2::new({x:?}, {y:?})");
    format!(
        "Placement {{ page: {page}, frame: {}, offset: {}, size: {}, at: {} }},\n",
        pair(svg.size().width(), svg.size().height()),
        pair(region.x() as f32, region.y() as f32),
        pair(region.width() as f32, region.height() as f32),
        pair(*x as f32, *y as f32),
    )
}
