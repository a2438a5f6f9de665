//! Textures that pictures, corners and glyphs share. Each gets its place when it is first shown,
//! at about the size shown. Every change of texture is a draw call, so what is no longer shown
//! gives up its place, and when a new page has to be opened, all that is still shown moves there.

use super::patch::{Patch, Pixels};
use super::quads::Quad;
use crate::Art;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use etagere::{AllocId, Allocation, AtlasAllocator, size2};

/// This is the largest texture that every OpenGL ES 3 device takes.
pub const SIDE: u32 = 2048;
/// This much is left clear around each slot, for filtering to read.
const GUTTER: u32 = 1;
/// What has not been shown for this many frames is no part of an animation, and may be forgotten.
const STALE_AFTER: u64 = 20;
/// A move draws its pixels again, so a frame makes only a few.
const MOVES_A_FRAME: u32 = 16;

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
    /// This is the page that was opened last.
    newest: usize,
    kept: HashMap<Key, Kept>,
    frame: u64,
    moves_left: u32,
    /// Each patch comes with its page.
    pub unsent: Vec<(usize, Patch)>,
    held_back: Vec<(usize, Patch)>,
}

impl Pages {
    /// Says of each page whether it holds anything, and so needs a texture.
    pub fn in_use(&self) -> impl ExactSizeIterator<Item = bool> {
        self.room.iter().map(|page| !page.is_empty())
    }

    /// Returns the patches to send in this frame. One that no quad shows gets a frame longer to be
    /// drawn, and no more, since its place may then pass to another.
    pub fn take_due(&mut self, visible: &[Quad]) -> Vec<(usize, Patch)> {
        let (shown, hidden): (Vec<_>, _) = self
            .unsent
            .drain(..)
            .partition(|(page, patch)| visible.iter().any(|quad| quad.shows(*page, patch)));
        let mut due = std::mem::replace(&mut self.held_back, hidden);
        // A page that has been emptied has no texture.
        due.retain(|(page, _)| !self.room[*page].is_empty());
        due.extend(shown);
        due
    }

    pub(super) fn begin_frame(&mut self) {
        self.frame += 1;
        self.moves_left = MOVES_A_FRAME;
        if self.in_use().filter(|&is_used| is_used).count() > 1 {
            self.forget_unshown_for(STALE_AFTER);
        }
    }

    pub(super) fn get(&mut self, key: Key, make: impl FnOnce() -> Option<Pixels>) -> Option<Slot> {
        let Some(kept) = self.kept.get_mut(&key) else {
            let place = make().and_then(|pixels| {
                let (page, allocation) = self.allocate(pixels.size)?;
                Some(self.store(page, allocation, pixels))
            });
            self.kept.insert(key, Kept { place, shown_in: self.frame });
            return Some(place?.0);
        };
        // A quad of this frame may already point to its place.
        let is_free_to_move = std::mem::replace(&mut kept.shown_in, self.frame) != self.frame;
        let (slot, id) = kept.place?;
        if slot.page != self.newest
            && is_free_to_move
            && self.moves_left > 0
            && let Some(allocation) =
                allocate_on(&mut self.room[self.newest], slot.source.size().as_uvec2())
        {
            self.moves_left -= 1;
            self.room[slot.page].deallocate(id);
            let place = make().map(|pixels| self.store(self.newest, allocation, pixels));
            self.kept.insert(key, Kept { place, shown_in: self.frame });
            return Some(place?.0);
        }
        Some(slot)
    }

    /// Finds room, if need be by forgetting, and only as a last resort on a new page.
    fn allocate(&mut self, size: UVec2) -> Option<(usize, Allocation)> {
        for frames in [STALE_AFTER, 2] {
            if let Some(found) = self.allocate_anywhere(size) {
                return Some(found);
            }
            self.forget_unshown_for(frames);
        }
        self.allocate_anywhere(size).or_else(|| {
            let unused = self.in_use().position(|is_used| !is_used);
            self.newest = unused.unwrap_or(self.room.len());
            if unused.is_none() {
                self.room.push(AtlasAllocator::new(size2(SIDE as i32, SIDE as i32)));
            }
            self.allocate_anywhere(size)
        })
    }

    fn allocate_anywhere(&mut self, size: UVec2) -> Option<(usize, Allocation)> {
        if let Some(allocation) = allocate_on(self.room.get_mut(self.newest)?, size) {
            return Some((self.newest, allocation));
        }
        let mut open = self.room.iter_mut().enumerate().filter(|(_, room)| !room.is_empty());
        open.find_map(|(page, room)| Some((page, allocate_on(room, size)?)))
    }

    fn forget_unshown_for(&mut self, frames: u64) {
        for (_, kept) in self.kept.extract_if(|_, kept| kept.shown_in + frames <= self.frame) {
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
