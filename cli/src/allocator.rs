//! The system's allocator, which ends the program before a template can take all the memory.
//!
//! Tera has no limit on the strings that a template builds, and an allocation can't fail softly.

use crate::terminal;
use generator::site::runaway;
use std::alloc::{GlobalAlloc, Layout, System};

pub struct Guarded;

fn count(change: isize) {
    if let Some(error) = runaway::count_memory(change) {
        terminal::print(&[error]);
        std::process::exit(1);
    }
}

// SAFETY: every call goes to the system's allocator unchanged, and `count` never unwinds.
#[allow(unsafe_code)]
unsafe impl GlobalAlloc for Guarded {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }
}
