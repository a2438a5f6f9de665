//! Textures that pictures, corners and glyphs share. Each gets its place when it is first shown,
//! at about the size shown. Every change of texture is a draw call, so one main page holds all that
//! it can. The rest goes on small pages, and moves to the main one as soon as there is room.

use super::patch::{Patch, Pixels};
use super::quads::Quad;
use crate::Art;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use etagere::{AllocId, Allocation, AtlasAllocator};

/// This is the largest texture that every OpenGL ES 3 device takes.
const LONGEST_SIDE: u32 = 2048;
const SMALL_PAGE: UVec2 = UVec2::splat(1024);
const MAIN: usize = 0;
/// Below this many pixels to a unit the pictures are halved, and a shorter main page holds a screen.
const COARSE: f32 = 1.1;
const SHORTER_SIDE: u32 = 1280;
/// This much is left clear around each slot, for filtering to read.
const GUTTER: u32 = 1;
/// What has not been shown for this many frames is no part of an animation, and may be forgotten.
const STALE_AFTER: u64 = 20;
/// A move draws its pixels again, so a frame makes only a few.
const MOVES_A_FRAME: u32 = 16;
/// Up to this many pixels are drawn again sooner than a page is opened.
const QUICK_TO_DRAW_AGAIN: f32 = 1_000_000.0;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Key {
    Picture {
        art: Art,
        halvings: u32,
    },
    Disc {
        radius: u32,
    },
    /// This holds the hash of its shape in pixels.
    Path(u64),
    /// Its `shape` holds the bits of its size and spread.
    Glyph {
        font: u64,
        id: u16,
        shape: [u32; 2],
    },
}

#[derive(Clone, Copy)]
pub struct Slot {
    pub page: usize,
    pub source: Rect,
    pub offset: Vec2,
}

struct Kept {
    /// `None` is a glyph with no ink.
    place: Option<(Slot, AllocId)>,
    shown_in: u64,
}

#[derive(Default)]
pub struct Pages {
    room: Vec<AtlasAllocator>,
    kept: HashMap<Key, Kept>,
    frame: u64,
    moves_left: u32,
    /// A page is opened only for the first frame, or once room has been made in this one.
    may_open: bool,
    is_full: bool,
    /// Each patch comes with its page.
    pub unsent: Vec<(usize, Patch)>,
    held_back: Vec<(usize, Patch)>,
}

impl Pages {
    /// Returns each page that holds anything, and so needs a texture, with its size.
    pub fn in_use(&self) -> impl Iterator<Item = (usize, UVec2)> {
        let used = self.room.iter().enumerate().filter(|(_, room)| !room.is_empty());
        used.map(|(page, room)| (page, IVec2::from(room.size().to_array()).as_uvec2()))
    }

    /// Returns the patches to send in this frame. One that no quad shows gets a frame longer to be
    /// drawn, and no more, since its place may then pass to another.
    pub fn take_due(&mut self, drawn: &[&[Quad]]) -> Vec<(usize, Patch)> {
        let (shown, hidden): (Vec<_>, _) = self.unsent.drain(..).partition(|(page, patch)| {
            drawn.iter().copied().flatten().any(|quad| quad.shows(*page, patch))
        });
        let mut due = std::mem::replace(&mut self.held_back, hidden);
        // A page that has been emptied has no texture.
        due.retain(|(page, _)| !self.room[*page].is_empty());
        due.extend(shown);
        due
    }

    pub(super) fn begin_frame(&mut self, pixels_a_unit: f32) {
        let height = if pixels_a_unit < COARSE { SHORTER_SIDE } else { LONGEST_SIDE };
        if self.room.first().is_none_or(|main| main.size().height < height as i32) {
            self.start_afresh(blank(uvec2(LONGEST_SIDE, height)));
        }
        self.frame += 1;
        self.moves_left = MOVES_A_FRAME;
        self.may_open = self.kept.is_empty();
        if self.in_use().count() > 1 {
            self.forget(|page, age| age >= if page == Some(MAIN) { STALE_AFTER } else { 2 });
        }
    }

    /// Call it when a frame has been cut, since only then is it known what the frame shows. Returns
    /// whether anything was left out for want of room, so that the frame must be cut again.
    pub(super) fn make_room(&mut self) -> bool {
        if !std::mem::take(&mut self.is_full) {
            return false;
        }
        self.forget(|_, age| age > 0);
        let slots = self.kept.values().filter_map(|kept| kept.place);
        let taken: f32 = slots.map(|(slot, _)| slot.source.size().element_product()).sum();
        // A few small things that lie scattered can leave no room for a large one.
        if taken < QUICK_TO_DRAW_AGAIN {
            self.start_afresh(AtlasAllocator::new(self.room[MAIN].size()));
        }
        self.may_open = true;
        true
    }

    fn start_afresh(&mut self, main: AtlasAllocator) {
        *self = Self { room: vec![main], frame: self.frame, ..default() };
    }

    pub(super) fn get(&mut self, key: Key, make: impl FnOnce() -> Option<Pixels>) -> Option<Slot> {
        let Some(kept) = self.kept.get_mut(&key) else {
            if self.is_full {
                return None;
            }
            let mut place = None;
            if let Some(pixels) = make() {
                let (page, allocation) = self.allocate(pixels.size)?;
                place = Some(self.store(page, allocation, pixels));
            }
            self.kept.insert(key, Kept { place, shown_in: self.frame });
            return Some(place?.0);
        };
        // A quad of this frame may already point to its place.
        let is_free_to_move = std::mem::replace(&mut kept.shown_in, self.frame) != self.frame;
        let (slot, id) = kept.place?;
        if slot.page != MAIN
            && is_free_to_move
            && self.moves_left > 0
            && let Some(allocation) =
                allocate_on(&mut self.room[MAIN], slot.source.size().as_uvec2())
        {
            self.moves_left -= 1;
            self.room[slot.page].deallocate(id);
            let place = make().map(|pixels| self.store(MAIN, allocation, pixels));
            self.kept.insert(key, Kept { place, shown_in: self.frame });
            return Some(place?.0);
        }
        Some(slot)
    }

    /// Finds room, if need be by forgetting, and only as a last resort on a new page.
    fn allocate(&mut self, size: UVec2) -> Option<(usize, Allocation)> {
        if let Some(allocation) = allocate_on(&mut self.room[MAIN], size) {
            return Some((MAIN, allocation));
        }
        self.forget(|_, age| age >= STALE_AFTER);
        let found = self.allocate_anywhere(size);
        if found.is_some() || !self.may_open {
            self.is_full = found.is_none();
            return found;
        }
        self.room.push(blank(SMALL_PAGE.max(size + 2 * GUTTER)));
        self.allocate_anywhere(size)
    }

    fn allocate_anywhere(&mut self, size: UVec2) -> Option<(usize, Allocation)> {
        let may_open = self.may_open;
        let pages = self.room.iter_mut().enumerate();
        pages
            .filter(|(page, room)| may_open || *page == MAIN || !room.is_empty())
            .find_map(|(page, room)| Some((page, allocate_on(room, size)?)))
    }

    /// `is_spent` is given each thing's page, and the frames since it was last shown.
    fn forget(&mut self, is_spent: impl Fn(Option<usize>, u64) -> bool) {
        let page = |kept: &Kept| kept.place.map(|(slot, _)| slot.page);
        let spent =
            self.kept.extract_if(|_, kept| is_spent(page(kept), self.frame - kept.shown_in));
        for (_, kept) in spent {
            if let Some((slot, id)) = kept.place {
                self.room[slot.page].deallocate(id);
            }
        }
    }

    /// The gutter is sent too, since something else may have been there.
    fn store(&mut self, page: usize, allocation: Allocation, pixels: Pixels) -> (Slot, AllocId) {
        let corner = IVec2::from(allocation.rectangle.min.to_array()).as_uvec2();
        let place = URect::from_corners(corner, corner + pixels.size + 2 * GUTTER);
        let draw = move || {
            let mut rgba = vec![[0; 4]; place.size().element_product() as usize];
            let rows = rgba.chunks_mut(place.width() as usize).skip(GUTTER as usize);
            for (row, drawn) in rows.zip((pixels.draw)().chunks(pixels.size.x as usize)) {
                row[GUTTER as usize..][..drawn.len()].copy_from_slice(drawn);
            }
            rgba
        };
        let patch = Patch::new(place, draw);
        if pixels.is_slow {
            patch.draw_in_background();
        }
        self.unsent.push((page, patch));
        let source = place.as_rect().inflate(-(GUTTER as f32));
        (Slot { page, source, offset: pixels.offset }, allocation.id)
    }
}

fn allocate_on(page: &mut AtlasAllocator, size: UVec2) -> Option<Allocation> {
    page.allocate((size + 2 * GUTTER).as_ivec2().to_array().into())
}

fn blank(size: UVec2) -> AtlasAllocator {
    AtlasAllocator::new(size.as_ivec2().to_array().into())
}
