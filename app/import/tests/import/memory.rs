//! Counts what each thread holds of the heap, so that tests can run side by side.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static HELD: Cell<isize> = const { Cell::new(0) };
    static PEAK: Cell<isize> = const { Cell::new(0) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn count(change: isize) {
    HELD.set(HELD.get().saturating_add(change));
    PEAK.set(PEAK.get().max(HELD.get()));
}

// SAFETY: Each call goes on to the system's allocator unchanged, and counting allocates nothing.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        count(new_size as isize - layout.size() as isize);
        unsafe { System.realloc(block, layout, new_size) }
    }
}

/// Returns what `work` gives, and the most megabytes that it held at once.
pub fn with_peak<T>(work: impl FnOnce() -> T) -> (T, isize) {
    HELD.set(0);
    PEAK.set(0);
    let result = work();
    (result, PEAK.get() / 1_000_000)
}

#[test]
fn the_peak_counts_what_has_been_freed_again() {
    let ((), megabytes) = with_peak(|| drop(std::hint::black_box(vec![1_u8; 3_000_000])));
    assert_eq!(megabytes, 3);
}
