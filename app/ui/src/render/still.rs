//! Paints what stands still into one opaque picture, which costs the GPU one layer of pixels in
//! place of several. It is painted in the background, and its marks are shown until it is ready.

use super::bands::Bands;
use super::patch::Patch;
use crate::art::FETCHED;
use crate::{Mark, Shape};
use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use std::sync::Arc;

/// This is all that the picture's pixels depend on.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub marks: Arc<[Mark]>,
    pub pixels_a_unit: f32,
    pub size: UVec2,
    has_fetched_art: bool,
}

#[derive(Default)]
pub struct StillPicture {
    subject: Option<Subject>,
    /// There is none once the picture is whole.
    painting: Option<Task<(Option<Patch>, Bands)>>,
    /// This is what the last frame asked for.
    wanted: Option<Subject>,
    pub unsent: Vec<Patch>,
}

impl StillPicture {
    pub fn size(&self) -> Option<UVec2> {
        self.subject.as_ref().map(|subject| subject.size)
    }

    /// Call it once a frame. Returns what the picture shows, if it is whole and fits the window.
    pub fn follow(&mut self, marks: &[Mark], pixels_a_unit: f32, size: UVec2) -> Option<&Subject> {
        let has_fetched_art = FETCHED.get().is_some();
        let wanted = match marks.first().map(|mark| &mark.shape) {
            Some(Shape::Still(marks)) => {
                Some(Subject { marks: marks.clone(), pixels_a_unit, size, has_fetched_art })
            }
            _ => None,
        };
        // The screen that was left may be showing the picture.
        let is_in_use = matches!(marks.last().map(|mark| &mark.shape), Some(Shape::Left { .. }));
        let is_new_and_steady = wanted != self.subject && wanted == self.wanted;
        if let Some(subject) = wanted.as_ref().filter(|_| is_new_and_steady && !is_in_use) {
            self.begin(subject.clone());
        }
        if wanted.is_none() && !is_in_use {
            *self = default();
        }
        self.wanted = wanted;
        self.go_on();
        let fits = |it: &&Subject| {
            (it.pixels_a_unit, it.size, it.has_fetched_art)
                == (pixels_a_unit, size, has_fetched_art)
        };
        self.subject.as_ref().filter(fits).filter(|_| self.painting.is_none())
    }

    fn begin(&mut self, subject: Subject) {
        self.subject = Some(subject.clone());
        self.paint_next(move || Bands::new(&subject.marks, subject.pixels_a_unit, subject.size));
    }

    fn go_on(&mut self) {
        let Some((patch, bands)) = self.painting.as_mut().and_then(check_ready) else { return };
        self.painting = None;
        if let Some(patch) = patch {
            self.unsent.push(patch);
            self.paint_next(|| bands);
        }
    }

    fn paint_next(&mut self, bands: impl FnOnce() -> Bands + Send + 'static) {
        self.painting = Some(AsyncComputeTaskPool::get().spawn(async {
            let mut bands = bands();
            (bands.next(), bands)
        }));
    }
}
