//! Numbers as ASCII letters and digits, with nothing between them. Links store these.
//!
//! A number is written in base 31, lowest digit first. Its last digit comes from the first half
//! of the alphabet, and the others from the second.

const ALPHABET: &[u8; 62] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const BASE: usize = 31;
const MOST_DIGITS: u32 = 4;

#[derive(Default)]
pub struct Writer(pub String);

impl Writer {
    pub fn number(&mut self, mut number: usize) {
        while number >= BASE {
            self.0.push(ALPHABET[BASE + number % BASE].into());
            number /= BASE;
        }
        self.0.push(ALPHABET[number].into());
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.number(byte.into());
        }
    }
}

pub struct Reader<'a>(pub &'a [u8]);

impl Reader<'_> {
    pub fn number(&mut self) -> Option<usize> {
        let mut number = 0;
        for place in 0..MOST_DIGITS {
            let letter = self.0.split_off_first()?;
            let digit = ALPHABET.iter().position(|known| known == letter)?;
            number += digit % BASE * BASE.pow(place);
            if digit < BASE {
                return Some(number);
            }
        }
        None
    }

    pub fn byte(&mut self) -> Option<u8> {
        u8::try_from(self.number()?).ok()
    }
}
