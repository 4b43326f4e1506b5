//! Tells the `*` of products and game values from emphasis, and lets emphasis touch Hangul.

use std::ops::Range;

use super::edit::Edit;
use crate::hangul::{has_hangul, is_hangul};

const ARROWS: [char; 4] = ['↑', '↓', '⇑', '⇓'];

/// The first syllables of particles and endings, which may follow an emphasised word.
const ENDINGS: &str =
    "은는이을를의에와과로으도만부까처보라란나요다입인일였예하한할함합해했되된됩적들씩뿐째쯤랑께며";

/// Particles whose first syllable starts many nouns too.
const LONG_ENDINGS: [&str; 7] = ["마다", "마저", "밖에", "조차", "대로", "같이", "면 "];

/// What follows a star that is itself the subject, as in `*은 0이 아니다`.
const AFTER_VALUE: [&str; 9] = ["은 ", "는 ", "을 ", "를 ", "와 ", "과 ", "의 ", "이고", "이다"];

/// How many characters after a star are looked at for the end of a word or a bracket.
const LOOK_AHEAD: usize = 40;

/// How many bytes of a line are looked at for the other stars of a pair.
const LINE_AHEAD: usize = 1_000;

/// Real emphasis is never this deep; forgetting older marks keeps the search short.
const MAX_OPEN: usize = 16;

/// How many bytes at the end of an emphasised text are looked at for Hangul.
const LOOK_BACK: usize = 80;

/// The runs of stars in the current paragraph that may still be closed.
#[derive(Default)]
pub struct Stars {
    open: Vec<Range<usize>>,
}

/// A run of stars with the text on either side.
struct Run<'a> {
    span: Range<usize>,
    before: &'a str,
    after: &'a str,
}

impl Stars {
    /// Reads the run of stars at `at`, and returns its length.
    pub fn read(&mut self, text: &str, at: usize, edits: &mut Vec<Edit>) -> usize {
        let length = text[at..].bytes().take_while(|&byte| byte == b'*').count();
        let mut run = Run::new(text, at..at + length);
        if length == 3
            && run.before.ends_with(ARROWS)
            && self.open.iter().all(|open| open.len() == 2)
        {
            // In `**↑***` the first star belongs to the value.
            edits.push(Edit::escape(at));
            run = Run::new(text, at + 1..at + length);
        }
        if self.reads_padded(text, &run, edits) {
            return length;
        }
        if let Some(index) = self.opener(text, &run) {
            if Run::new(text, self.open[index].clone()).is_mathematics_with(&run) {
                self.keep_apart(text, index, run, edits);
            } else {
                self.close(text, index, &run, edits);
            }
        } else if run.is_notation() {
            edits.extend(run.span.map(Edit::escape));
        } else if length <= 3 && run.after.starts_with(|next: char| !next.is_whitespace()) {
            if self.open.len() == MAX_OPEN {
                self.open.remove(0);
            }
            self.open.push(run.span);
        }
        length
    }

    /// Opens or closes bold that has a space inside its stars, as editors write it: `**짝을 **`.
    fn reads_padded(&mut self, text: &str, run: &Run, edits: &mut Vec<Edit>) -> bool {
        if run.span.len() != 2 || run.before.ends_with(|last: char| !" \n".contains(last)) {
            return false;
        }
        let line = run.after[..run.after.floor_char_boundary(LINE_AHEAD)].lines().next();
        let mut pieces = line.unwrap_or("").split("**");
        let (next, is_paired) = (pieces.next().unwrap_or(""), pieces.count() % 2 == 1);
        let is_power = run.before.trim_end().ends_with(|last: char| last.is_ascii_alphanumeric())
            && next.trim_start().starts_with(|first: char| first.is_ascii_alphanumeric());
        let opener = self.open.last().filter(|open| open.len() == 2);
        let inside = opener.map(|open| &text[open.end..run.span.start]);
        match inside {
            _ if is_power => return false,
            Some(inside)
                if inside.len() < LINE_AHEAD
                    && !is_paired
                    && !inside.contains('\n')
                    && has_hangul(inside) =>
            {
                self.close(text, self.open.len() - 1, run, edits);
            }
            None if is_paired && next.starts_with(' ') && has_hangul(next) => {
                self.open.push(run.span.clone());
            }
            _ => return false,
        }
        edits.extend([run.span.start, run.span.end].map(Edit::gap));
        true
    }

    /// Which of the open runs `run` closes.
    fn opener(&self, text: &str, run: &Run) -> Option<usize> {
        if !run.can_close() {
            return None;
        }
        let same = self.open.iter().rposition(|open| open.len() == run.span.len());
        let index =
            same.or(self.open.iter().rposition(|open| open.len() == 3 || run.span.len() == 3))?;
        let opener = Run::new(text, self.open[index].clone());
        let inside = &text[opener.span.end..run.span.start];
        let closes = if run.span.len() > 1 {
            true
        } else if run.before.ends_with(ARROWS) {
            inside.trim_end_matches(ARROWS).is_empty()
        } else if run.is_numeric_product() || run.is_lone_star() {
            false
        } else if run.is_notation() && opener.may_be_nimber() {
            // `*1951*년` is emphasis, but `*2와 1*` are two values.
            inside.chars().rev().all(|c| c.is_ascii_alphanumeric() || ".,-~".contains(c))
        } else {
            true
        };
        closes.then_some(index)
    }

    /// Keeps the parser from pairing `run` with the open star at `index`.
    fn keep_apart(&mut self, text: &str, index: usize, run: Run, edits: &mut Vec<Edit>) {
        let opener = Run::new(text, self.open[index].clone());
        // In `*2는 매우*중요*합니다` the second star opens emphasis of its own.
        let may_open = opener.is_words_before(&run)
            && !run.is_notation()
            && run.ahead().take_while(|next| !next.is_whitespace()).any(|next| next == '*');
        // What looks like a value may yet be closed: `*3개의 가로*세로 판*은`.
        if may_open || !opener.may_be_value() {
            edits.push(Edit::escape(self.open.remove(index).start));
        }
        if may_open {
            self.open.retain(|open| {
                let is_value = Run::new(text, open.clone()).may_be_value();
                edits.extend(is_value.then(|| Edit::escape(open.start)));
                !is_value
            });
            self.open.push(run.span);
        } else {
            edits.push(Edit::escape(run.span.start));
        }
    }

    fn close(&mut self, text: &str, index: usize, run: &Run, edits: &mut Vec<Edit>) {
        for passed in self.open.drain(index + 1..) {
            // The parser would pair the star of `**값은 *2**` with half of the closing run.
            if Run::new(text, passed.clone()).may_be_nimber() {
                edits.push(Edit::escape(passed.start));
            }
        }
        let opener = Run::new(text, self.open.remove(index));
        let inside = &text[opener.span.end..run.span.start];
        let is_korean = |outside: char| {
            let tail =
                &inside[inside.floor_char_boundary(inside.len().saturating_sub(LOOK_BACK))..];
            is_hangul(outside) || outside.is_alphanumeric() && has_hangul(tail)
        };
        // CommonMark wants a space or punctuation outside where there is punctuation inside.
        if opener.before.ends_with(is_korean) && !inside.starts_with(char::is_alphanumeric) {
            edits.push(Edit::gap(opener.span.start));
        }
        if run.after.starts_with(is_korean) && !inside.ends_with(char::is_alphanumeric) {
            edits.push(Edit::gap(run.span.end));
        }
        if opener.span.len() > run.span.len() {
            self.open.push(opener.span.start..opener.span.end - run.span.len());
        } else if self
            .open
            .last()
            .is_some_and(|outer| outer.len() + opener.span.len() == run.span.len())
        {
            self.open.pop();
        }
    }
}

impl<'a> Run<'a> {
    fn new(text: &'a str, span: Range<usize>) -> Self {
        Run { before: &text[..span.start], after: &text[span.end..], span }
    }

    fn can_close(&self) -> bool {
        let opens_word = self.before.ends_with(['(', '[', '{', '“', '‘', '「', '『', '〈', '《'])
            && self.after.starts_with(char::is_alphanumeric);
        let opens_nimber = self.before.ends_with(['+', '-', '=', '|', ',']) && self.may_be_nimber();
        self.before.ends_with(|last: char| !last.is_whitespace()) && !opens_word && !opens_nimber
    }

    /// Whether the run reads as mathematics, so that it must not open emphasis.
    fn is_notation(&self) -> bool {
        let left = self.before.ends_with(is_digit)
            || self.before.ends_with(')')
            || is_variable(self.before.chars().rev());
        let right = self.after.starts_with(is_digit)
            || self.after.starts_with('(')
            || is_variable(self.after.chars());
        match self.span.len() {
            1 => {
                let is_suffix = self.before.ends_with(is_digit) || self.before.ends_with(ARROWS);
                let has_unit = self.before.ends_with(char::is_alphabetic)
                    && self.after.starts_with(is_digit)
                    && follows_number(self.before);
                left && right || is_suffix || has_unit || self.is_lone_star()
            }
            2 => self.before.ends_with(is_digit) && self.after.starts_with(is_digit),
            _ => false,
        }
    }

    /// `7*7`, `2*(3+4)` or `2*(가로+세로)`, which stay a product even inside emphasis.
    fn is_numeric_product(&self) -> bool {
        self.before.ends_with(is_digit)
            && (self.after.trim_start_matches('(').starts_with(is_digit) || self.brackets_hold("+"))
    }

    /// Whether this star and `closer` are each a product's sign or a game value, and no pair.
    fn is_mathematics_with(&self, closer: &Run) -> bool {
        if self.span.len() > 1 || closer.span.len() > 1 {
            return false;
        }
        // One word between stars is the usual emphasis: `*1등*상품`, `*C++*는`, `foo*bar*s`.
        let is_far = self.is_words_before(closer);
        let follows_factor = self.before.ends_with(|last| is_hangul(last) || last == ')')
            || is_far && self.before.ends_with(char::is_alphanumeric);
        let is_result =
            closer.before.ends_with('=') && self.after.starts_with(char::is_alphanumeric);
        follows_factor && closer.multiplies()
            || (follows_factor || self.may_be_value())
                && (is_result || is_far && (closer.multiplies() || closer.follows_operator()))
    }

    /// Whether more than one word lies between this run and `closer`.
    fn is_words_before(&self, closer: &Run) -> bool {
        let inside = &self.after[..closer.span.start - self.span.end];
        inside.chars().take(LOOK_AHEAD).any(char::is_whitespace)
    }

    /// Tells `세로*높이` and `세로*2` from `중요*합니다`, by whether a factor follows.
    fn multiplies(&self) -> bool {
        let mut word = self.after.chars().take_while(|&next| is_hangul(next));
        let is_new_word = match word.next() {
            Some('가') => word.next().is_some(),
            first => first.is_some_and(|first| !ENDINGS.contains(first)),
        } && !LONG_ENDINGS.iter().any(|ending| self.after.starts_with(ending));
        let is_factor = is_new_word
            || self.after.starts_with(is_digit)
            || is_variable(self.after.chars()) && self.before.ends_with(is_hangul)
            || self.after.starts_with(|next: char| next == '(' || next.is_ascii_alphabetic())
                && self.is_notation()
            || self.brackets_hold("+-−*×/÷");
        is_factor && !self.before.ends_with(['.', '!', '?', '"', '\'', '”', '’'])
    }

    fn follows_operator(&self) -> bool {
        self.before.ends_with(['=', '≠', '+', '-', '−', '⊕', '|', '{', '(', '<'])
            && !self.before.ends_with("++")
    }

    /// Whether brackets follow with one of `signs` in them, which tells a sum from a remark.
    fn brackets_hold(&self, signs: &str) -> bool {
        self.after.starts_with('(')
            && self.ahead().take_while(|&next| next != ')').any(|next| signs.contains(next))
    }

    fn ahead(&self) -> impl Iterator<Item = char> {
        self.after.chars().take(LOOK_AHEAD).take_while(|&next| next != '\n')
    }

    /// A nimber, or the star alone before a particle or after `=`.
    fn may_be_value(&self) -> bool {
        let has_particle = AFTER_VALUE.iter().any(|particle| self.after.starts_with(particle));
        self.may_be_nimber() || self.span.len() == 1 && (has_particle || self.before.ends_with('='))
    }

    /// The star alone as a value or a sign: `(*)`, `{0|*}`, `'*'`.
    fn is_lone_star(&self) -> bool {
        let is_quoted = ['\'', '"']
            .iter()
            .any(|&quote| self.before.ends_with(quote) && self.after.starts_with(quote));
        is_quoted
            || self.before.ends_with(['(', '{', '|', '+', '=', ',', '‘', '“'])
                && self.after.starts_with([')', '}', '|', '+', '=', ',', '’', '”'])
    }

    /// `*2`, `*n` or `*+`, which open emphasis only if something clearly closes it.
    fn may_be_nimber(&self) -> bool {
        let is_value = self.after.starts_with(is_digit) || is_variable(self.after.chars());
        self.span.len() == 1 && (is_value || self.after.starts_with(['+', '=', ',', '|', ')', '}']))
    }
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// Whether `characters`, read away from a star, start with a Latin letter on its own.
fn is_variable(mut characters: impl Iterator<Item = char>) -> bool {
    let mut is_letter = || characters.next().is_some_and(|c| c.is_ascii_alphabetic());
    is_letter() && !is_letter()
}

/// Whether `text` ends in a number and its unit, as `3개` and `5cm` do.
fn follows_number(text: &str) -> bool {
    text.chars().rev().take(4).find(|c| !c.is_alphabetic()).is_some_and(is_digit)
}
