//! Keys that are read by their type, so that a block can tell a form what each of them takes.

use super::block::Block;
use super::names::{self, Pairs};
use super::typed::{self, SWITCH, choice_with};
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

impl Block<'_> {
    /// Says what a key takes that has a reader of its own.
    pub fn offer(&mut self, key: &'static str, takes: Takes, usual: impl ToString) {
        self.asked.retain(|asked| asked.key != key);
        self.asked.push(Asked { key, takes, usual: usual.to_string() });
    }

    /// The key that is `on` or `off`.
    pub fn switch(&mut self, key: &'static str, usual: bool) -> Option<bool> {
        self.offer(key, Takes::Switch, name_of(&SWITCH, usual));
        self.get_or(key, usual, typed::switch)
    }

    /// The key that is one of `options`, which may have their `own` Korean words.
    pub fn choice<T: Copy + PartialEq>(
        &mut self,
        key: &'static str,
        usual: T,
        options: &[(&'static str, T)],
        own: Pairs<'static>,
    ) -> Option<T> {
        self.offer_choice(key, usual, options, own);
        self.get_or(key, usual, |text| choice_with(text, options, own))
    }

    /// Says that `key` is one of `options`, where its reader knows other spellings too.
    pub fn offer_choice<T: Copy + PartialEq>(
        &mut self,
        key: &'static str,
        usual: T,
        options: &[(&'static str, T)],
        own: Pairs<'static>,
    ) {
        self.offer(key, Takes::One(Word::all(options, own)), name_of(options, usual));
    }

    /// The key that is a whole number within `bounds`.
    pub fn number(
        &mut self,
        key: &'static str,
        usual: u64,
        bounds: RangeInclusive<u64>,
    ) -> Option<u64> {
        self.offer(key, Takes::Number(bounds.clone()), usual);
        self.get_or(key, usual, |text| typed::number(text, bounds))
    }
}

fn name_of<T: PartialEq>(options: &[(&'static str, T)], value: T) -> &'static str {
    options.iter().find(|option| option.1 == value).map_or("", |option| option.0)
}
