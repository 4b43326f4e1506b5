//! Arithmetic coding: each bit narrows a range of numbers by its chance, and the packed bytes are
//! one number in what is left.

use crate::model::{Model, PLACES};
use std::borrow::BorrowMut;

/// The next four bytes of the range's ends.
struct Range {
    low: u32,
    high: u32,
}

impl Range {
    const WHOLE: Range = Range { low: 0, high: u32::MAX };

    /// The last number that stands for a 1.
    fn middle(&self, chance: f32) -> u32 {
        self.low + (f64::from(self.high - self.low) * f64::from(chance)) as u32
    }

    fn narrow(&mut self, middle: u32, bit: bool) {
        if bit {
            self.high = middle;
        } else {
            self.low = middle + 1;
        }
    }

    /// Takes off the first byte, if both ends have it.
    fn settle(&mut self) -> Option<u8> {
        let first = self.low >> 24;
        (first == self.high >> 24).then(|| {
            self.low <<= 8;
            self.high = self.high << 8 | 0xFF;
            first as u8
        })
    }
}

/// The length of `bytes`, and then their bits, coded.
pub fn pack(bytes: &[u8]) -> Vec<u8> {
    let mut packed = Vec::from((bytes.len() as u32).to_be_bytes());
    let mut model = Model::new(vec![0; PLACES]);
    let mut range = Range::WHOLE;
    model.start();
    for &byte in bytes {
        let mut rest = byte;
        model.code(|chance| {
            let bit = rest >= 128;
            rest <<= 1;
            range.narrow(range.middle(chance), bit);
            while let Some(settled) = range.settle() {
                packed.push(settled);
            }
            bit
        });
    }
    packed.extend(range.low.to_be_bytes());
    packed
}

/// Undoes [`pack`] a byte at a time. Its methods get the packed bytes in turn from `read`.
pub struct Unpacker<Places> {
    model: Model<Places>,
    range: Range,
    number: u32,
}

impl<Places: BorrowMut<[u16]>> Unpacker<Places> {
    /// One that works in this table of [`PLACES`] zeros.
    pub const fn new(places: Places) -> Unpacker<Places> {
        Unpacker { model: Model::new(places), range: Range { low: 0, high: 0 }, number: 0 }
    }

    /// Begins, and returns how many bytes will come.
    pub fn start(&mut self, mut read: impl FnMut() -> u8) -> u32 {
        let mut word = || (0..4).fold(0, |word, _| word << 8 | u32::from(read()));
        let length = word();
        self.number = word();
        self.range = Range::WHOLE;
        self.model.start();
        length
    }

    /// The next byte.
    pub fn next(&mut self, mut read: impl FnMut() -> u8) -> u8 {
        self.model.code(|chance| {
            let middle = self.range.middle(chance);
            let bit = self.number <= middle;
            self.range.narrow(middle, bit);
            while self.range.settle().is_some() {
                self.number = self.number << 8 | u32::from(read());
            }
            bit
        })
    }
}
