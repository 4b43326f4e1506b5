//! Which codes a game allows.

use super::answer::Answer;
use super::code::Code;
use crate::Random;

/// The places and symbols of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    places: u8,
    symbols: u8,
}

/// Why some symbols are no code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// This character is none of the rule's symbols.
    Symbol(char),
    /// This digit stands twice.
    Repeated(char),
    /// It has this many symbols, which is not the rule's number.
    Length(usize),
}

impl Rule {
    /// Three different digits from 1 to 9.
    pub const BASEBALL: Rule = Rule::digits(false, false);
    /// Four places and six colours, which may repeat.
    pub const COLOURS: Rule = Rule { places: 4, symbols: 6 };
    /// Every rule.
    pub const ALL: [Rule; 5] = [
        Rule::BASEBALL,
        Rule::digits(false, true),
        Rule::digits(true, false),
        Rule::digits(true, true),
        Rule::COLOURS,
    ];

    /// Three or four different digits, with or without zero.
    pub const fn digits(has_four: bool, has_zero: bool) -> Rule {
        Rule { places: 3 + has_four as u8, symbols: 9 + has_zero as u8 }
    }

    /// How long a code is.
    pub fn places(self) -> usize {
        usize::from(self.places)
    }

    /// How many symbols there are, numbered from 1.
    pub fn symbols(self) -> u8 {
        self.symbols
    }

    /// Whether zero is among the digits.
    pub fn has_zero(self) -> bool {
        self.symbols == 10
    }

    /// Whether the symbols are colours, which alone may repeat.
    pub fn has_colours(self) -> bool {
        self.symbols == Rule::COLOURS.symbols
    }

    /// The answer that ends a game.
    pub fn win(self) -> Answer {
        Answer::new(self.places, 0)
    }

    /// Whether some guess and secret give `answer`. One misplaced symbol needs a place to go to.
    pub fn allows(self, answer: Answer) -> bool {
        answer.exact.saturating_add(answer.near) <= self.places
            && answer != Answer::new(self.places - 1, 1)
    }

    /// Every code, in order.
    pub fn codes(self) -> Vec<Code> {
        let mut codes = Vec::new();
        self.extend(Code::EMPTY, 0, self.symbols, &mut codes);
        codes
    }

    /// The codes in which symbols above `known` first appear in order. While no guess has held
    /// those symbols, any other code is one of these under other names.
    pub(super) fn fresh_codes(self, known: u8) -> Vec<Code> {
        let mut codes = Vec::new();
        self.extend(Code::EMPTY, 0, known, &mut codes);
        codes
    }

    fn extend(self, start: Code, place: usize, known: u8, codes: &mut Vec<Code>) {
        if place == self.places() {
            return codes.push(start);
        }
        for symbol in 1..=self.symbols.min(known + 1) {
            if self.has_colours() || start.symbols().all(|earlier| earlier != symbol) {
                self.extend(start.with(place, symbol), place + 1, known.max(symbol), codes);
            }
        }
    }

    /// The code that `text` writes, a digit for each symbol.
    pub fn read(self, text: &str) -> Result<Code, CodeError> {
        let mut code = Code::EMPTY;
        let mut length = 0;
        for digit in text.chars() {
            let symbol = Code::symbol_of(digit).filter(|&symbol| symbol <= self.symbols);
            let symbol = symbol.ok_or(CodeError::Symbol(digit))?;
            if length < self.places() {
                if !self.has_colours() && code.symbols().any(|earlier| earlier == symbol) {
                    return Err(CodeError::Repeated(digit));
                }
                code = code.with(length, symbol);
            }
            length += 1;
        }
        if length == self.places() { Ok(code) } else { Err(CodeError::Length(length)) }
    }

    /// The secret that `seed` deals. Links store only the seed, so this must never change.
    pub fn secret(self, seed: u32) -> Code {
        let codes = self.codes();
        codes[Random::new(seed.into()).below(codes.len())]
    }

    /// A seed that deals `secret`, where it is one of the rule's codes. None is shorter than nine
    /// digits, so no seed reads like its secret.
    pub fn seed_for(self, secret: Code) -> Option<u32> {
        let codes = self.codes();
        let index = codes.iter().position(|&code| code == secret)?;
        (100_000_000..).find(|&seed: &u32| Random::new(seed.into()).below(codes.len()) == index)
    }
}
