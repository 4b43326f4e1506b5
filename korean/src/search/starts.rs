//! Skipping quickly to the places where a match could start.

use super::Key;
use crate::jamo::{self, NONE, Syllable};
use std::ops::Range;

/// A quick test of where a match could start, on three bytes of UTF-8 read as one number.
pub struct Starts {
    /// The bytes of the typed character, and which of their bits count.
    typed: u32,
    mask: u32,
    /// Other characters that it may stand for. UTF-8 keeps their order.
    others: Range<u32>,
}

impl Starts {
    pub(super) fn of(key: &Key, may_change: bool) -> Starts {
        let code = key.character as u32;
        let syllable = Syllable::of(key.character).filter(|_| may_change);
        let initial = syllable.map_or(key.initial, |syllable| syllable.initial);
        let (typed, mask, others) = if code < 0x80 {
            // Without the bit for case; the rest are the accented letters.
            (code << 16 & 0xDF_0000, 0xDF_0000, 0xC3_0000..0xC4_0000)
        } else if code < 0x800 {
            (u32::MAX, 0, 0xC2_0000..0xE0_0000)
        } else if code > 0xFFFF {
            (0xF0_0000, 0xF0_0000, 0..0)
        } else if initial == NONE {
            (three_bytes(code), u32::MAX, 0..0)
        } else {
            let (from, to) = (jamo::first_syllable(initial), jamo::first_syllable(initial + 1));
            (three_bytes(code), u32::MAX, three_bytes(from)..three_bytes(to))
        };
        Starts { typed, mask, others }
    }

    pub fn next(&self, bytes: &[u8], mut at: usize) -> Option<usize> {
        let (lowest, count) = (self.others.start, self.others.end - self.others.start);
        // No character starts with 0x80, so nothing is found before three bytes are read.
        let mut window = 0x80_8080;
        while at < bytes.len() + 2 {
            window = window << 8 & 0xFF_FFFF | if at < bytes.len() { bytes[at] as u32 } else { 0 };
            if window & self.mask == self.typed || window.wrapping_sub(lowest) < count {
                return Some(at - 2);
            }
            at += 1;
        }
        None
    }
}

fn three_bytes(code: u32) -> u32 {
    0xE0_8080 | code << 4 & 0xF_0000 | code << 2 & 0x3F00 | code & 0x3F
}
