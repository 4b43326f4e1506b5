//! How a game knows a document about itself, and the places in it that call for a block.

use messages::later;
use std::ops::Range;

/// What a game looks for in a document that has no blocks yet.
pub struct Cues {
    /// The game, as a fence names it.
    pub game: &'static str,
    /// What a text calls it.
    pub names: &'static [&'static str],
    /// Words that a text about it uses, to tell it from whatever else has that name.
    pub words: &'static [&'static str],
    /// The blocks that a document about it calls for.
    pub propose: fn(&Essay) -> Vec<Proposal>,
}

/// What a passage is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The document's own heading.
    Title,
    /// A section's heading.
    Heading,
    /// A paragraph.
    Paragraph,
    /// A whole list, table or quotation.
    Group,
    /// Anything with an image in it, or drawn in a fence.
    Picture,
}

/// A part of a document that no block may divide.
#[derive(Clone, Debug)]
pub struct Passage {
    /// What it is.
    pub role: Role,
    /// Its words, with a line for each item or row.
    pub text: String,
}

/// A document, less its blocks.
#[derive(Clone, Debug, Default)]
pub struct Essay {
    /// Its title, wherever that comes from.
    pub title: String,
    /// Its passages, in order.
    pub passages: Vec<Passage>,
}

/// A block that a passage calls for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    /// The passage that it follows.
    pub after: usize,
    /// What follows the game's name on the fence.
    pub kind: &'static str,
    /// Its `key: value` lines, in ASCII, which every encoding can hold.
    pub lines: Vec<String>,
    /// Why it belongs there, as a sentence for the author.
    pub reason: &'static str,
    /// The kinds of block that make it needless, wherever they stand.
    pub unless: &'static [&'static str],
}

/// Words of a heading that promises a picture.
#[rustfmt::skip]
const PICTURE: [&str; 10] = [
    "그림", "도식", "도해", "다이어그램", "시각화", "시각 자료", "시각적", "모습", "초기 배치", "시작 배치",
];

/// What may follow a name within its word.
const PARTICLES: [&str; 14] =
    ["은", "는", "이", "가", "을", "를", "의", "에", "과", "와", "으로", "도", "게임", "합"];

impl Cues {
    /// How often `text` names the game. The 님 of 선생님 and the Nim of Nimrod do not count.
    pub fn mentions(&self, text: &str) -> usize {
        let is_word = |at: usize, name: &str| {
            let after = &text[at + name.len()..];
            !text[..at].ends_with(char::is_alphanumeric)
                && (!after.starts_with(char::is_alphanumeric)
                    || PARTICLES.iter().any(|particle| after.starts_with(particle)))
        };
        let count = |name| text.match_indices(name).filter(|&(at, name)| is_word(at, name)).count();
        self.names.iter().copied().map(count).sum()
    }
}

impl Essay {
    /// Adds a passage at the end.
    pub fn push(&mut self, role: Role, text: String) {
        self.passages.push(Passage { role, text });
    }

    /// The passages of each section, its heading first. The first section may have none.
    pub(crate) fn sections(&self) -> Vec<Range<usize>> {
        let mut sections: Vec<Range<usize>> = Vec::new();
        for (index, passage) in self.passages.iter().enumerate() {
            match sections.last_mut() {
                Some(open) if passage.role != Role::Heading => open.end = index + 1,
                _ => sections.push(index..index + 1),
            }
        }
        sections
    }

    /// The heading of a section, or nothing for the text under the title.
    pub(crate) fn heading(&self, section: &Range<usize>) -> &str {
        let first = &self.passages[section.start];
        if first.role == Role::Heading { &first.text } else { "" }
    }

    /// The words of some passages, a line each.
    pub(crate) fn text(&self, passages: Range<usize>) -> String {
        self.passages[passages].iter().flat_map(|passage| [&passage.text, "\n"]).collect()
    }

    /// The last passage of the section that one of `words` heads, or else of the first that has one.
    pub(crate) fn end_of_section(&self, words: &[&str]) -> Option<usize> {
        let sections = self.sections();
        let headed = sections.iter().find(|section| has_any(self.heading(section), words));
        let mentioning = || sections.iter().find(|&it| has_any(&self.text(it.clone()), words));
        headed.or_else(mentioning).map(|section| section.end - 1)
    }

    /// The board to play on, after the opening: a short first section, or its first paragraph.
    pub(crate) fn board_to_play(&self, lines: Vec<String>) -> Option<Proposal> {
        let is_text = |passage: &Passage| matches!(passage.role, Role::Paragraph | Role::Group);
        let first = self.passages.iter().position(is_text)?;
        let section = self.sections().into_iter().find(|section| section.contains(&first))?;
        let is_short = section.end - first <= 3 && section.end < self.passages.len();
        Some(Proposal {
            after: if is_short { section.end - 1 } else { first },
            kind: "play",
            lines,
            reason: later!("The opening ends here, so the reader can try the game."),
            unless: &["play", "practice", "worksheet"],
        })
    }

    /// A still board under each heading that promises a picture and has none.
    pub(crate) fn still_boards(&self, lines: impl Fn(&str) -> Vec<String>) -> Vec<Proposal> {
        let lacks_picture = |section: &Range<usize>| {
            has_any(self.heading(section), &PICTURE)
                && self.passages[section.clone()].iter().all(|it| it.role != Role::Picture)
        };
        let board = |section: Range<usize>| Proposal {
            after: section.start,
            kind: "board",
            lines: lines(&self.text(section)),
            reason: later!("This heading promises a picture."),
            unless: &[],
        };
        self.sections().into_iter().filter(lacks_picture).map(board).collect()
    }
}

/// Whether `text` holds one of `words`.
pub(crate) fn has_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

/// The sentences and lines of `text`.
pub(crate) fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(". "))
}

/// The whole numbers of `text` with their bytes, less decimals and parts of names such as `a1`.
pub(crate) fn numbers(text: &str) -> Vec<(u64, Range<usize>)> {
    let is_digit = |c: char| c.is_ascii_digit();
    let mut found = Vec::new();
    let mut end = 0;
    while let Some(skipped) = text[end..].find(is_digit) {
        let start = end + skipped;
        end = text.len() - text[start..].trim_start_matches(is_digit).len();
        let (before, after) = (&text[..start], &text[end..]);
        let is_part = before.strip_suffix('.').is_some_and(|rest| rest.ends_with(is_digit))
            || after.strip_prefix('.').is_some_and(|rest| rest.starts_with(is_digit))
            || before.ends_with(|c: char| c.is_ascii_alphabetic() && !matches!(c, 'x' | 'X'));
        if let (false, Ok(number)) = (is_part, text[start..end].parse()) {
            found.push((number, start..end));
        }
    }
    found
}
