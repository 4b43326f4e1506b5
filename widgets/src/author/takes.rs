//! What a block's keys take, as its forms need to know.

use super::names;
use std::ops::RangeInclusive;

/// What a key takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Takes {
    /// Whatever its own reader makes sense of.
    Text,
    /// `on` or `off`.
    Switch,
    /// One of these words.
    One(Vec<Word>),
    /// Any of these words.
    Any(Vec<Word>),
    /// A whole number.
    Number(RangeInclusive<u64>),
    /// Whole numbers, and how many of them at most.
    Numbers(RangeInclusive<u64>, usize),
    /// Rows by columns, each at most this many.
    Size(u64),
}

/// A word that a key takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// In English.
    pub name: &'static str,
    /// In Korean, the usual spelling first.
    pub korean: Vec<&'static str>,
}

impl Word {
    /// The words of `options`, which may have their `own` Korean.
    pub fn all<T>(
        options: &[(&'static str, T)],
        own: &[(&'static str, &'static str)],
    ) -> Vec<Word> {
        let word = |name| {
            let own = own.iter().filter(|pair| pair.1 == name).map(|pair| pair.0);
            Word { name, korean: own.chain(names::korean(name, &[])).collect() }
        };
        options.iter().map(|option| word(option.0)).collect()
    }

    /// As a Korean author writes it.
    pub fn written(&self) -> &'static str {
        self.korean.first().unwrap_or(&self.name)
    }
}

/// A key, as a block's reader asked for it.
#[derive(Clone, Debug)]
pub struct Asked {
    /// Its English name.
    pub key: &'static str,
    /// What it takes.
    pub takes: Takes,
    /// What holds where it is not given, as that would be written. It may be nothing.
    pub usual: String,
}
