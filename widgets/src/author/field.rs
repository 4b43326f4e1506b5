//! Keys that are read by their type, so that a block can tell a form what each of them takes.

use super::block::Block;
use super::names::Pairs;
use super::takes::{Asked, Takes, Word};
use super::typed::{self, SWITCH, choice_with};
use std::ops::RangeInclusive;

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
