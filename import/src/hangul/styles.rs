//! The shapes and styles that a 한글 document's text refers to by number.

use crate::document::{Look, Role};
use crate::numbering::{self, Counter, Digits, Level};
use std::collections::{HashMap, HashSet};

/// The ways to write a number, by their names in `.hwpx` and in the order of their codes in `.hwp`.
pub const DIGITS: [(&str, Digits); 12] = [
    ("DIGIT", Digits::Arabic),
    ("CIRCLED_DIGIT", numbering::CIRCLED),
    ("ROMAN_CAPITAL", Digits::Roman),
    ("ROMAN_SMALL", Digits::SmallRoman),
    ("LATIN_CAPITAL", numbering::CAPITALS),
    ("LATIN_SMALL", numbering::LETTERS),
    ("CIRCLED_LATIN_CAPTION", Digits::Signs("ⒶⒷⒸⒹⒺⒻⒼⒽⒾⒿ")),
    ("CIRCLED_LATIN_SMALL", Digits::Signs("ⓐⓑⓒⓓⓔⓕⓖⓗⓘⓙ")),
    ("HANGUL_SYLLABLE", numbering::SYLLABLES),
    ("CIRCLED_HANGUL_SYLLABLE", Digits::Signs("㉮㉯㉰㉱㉲㉳㉴㉵㉶㉷㉸㉹㉺㉻")),
    ("HANGUL_JAMO", numbering::CONSONANTS),
    ("CIRCLED_HANGUL_JAMO", Digits::Signs("㉠㉡㉢㉣㉤㉥㉦㉧㉨㉩㉪㉫㉬㉭")),
];

#[derive(Default)]
pub struct Styles {
    pub characters: HashMap<u32, CharacterShape>,
    pub paragraphs: HashMap<u32, ParagraphShape>,
    pub numberings: HashMap<u32, Vec<Level>>,
    pub names: HashMap<u32, String>,
    /// The fills that are not white, and those of them that are pictures.
    pub fills: HashSet<u32>,
    pub picture_fills: HashSet<u32>,
}

#[derive(Clone, Default)]
pub struct CharacterShape {
    pub look: Look,
    /// White, with no shade of its own behind it.
    pub is_white: bool,
}

#[derive(Clone, Copy, Default)]
pub struct ParagraphShape {
    pub head: Head,
    pub level: usize,
    pub fill: u32,
}

/// What stands before a paragraph.
#[derive(Clone, Copy, Default)]
pub enum Head {
    #[default]
    None,
    Outline,
    Number(u32),
    Bullet,
}

impl Styles {
    pub fn paragraph(&self, shape: u32) -> ParagraphShape {
        self.paragraphs.get(&shape).copied().unwrap_or_default()
    }

    /// What a paragraph is, and the label of a heading.
    pub fn role(
        &self,
        shape: u32,
        style: u32,
        outline: u32,
        counters: &mut HashMap<u32, Counter>,
    ) -> (Role, Option<String>) {
        let ParagraphShape { head, level, .. } = self.paragraph(shape);
        let mut label = |id| counters.entry(id).or_default().next(self.numberings.get(&id)?, level);
        match head {
            Head::Outline => (Role::Heading(level + 1), label(outline)),
            Head::Number(id) => (Role::Item(level, label(id)), None),
            Head::Bullet => (Role::Item(level, None), None),
            Head::None => (self.names.get(&style).map_or(Role::Text, |it| named_role(it)), None),
        }
    }
}

fn named_role(style: &str) -> Role {
    match &*style.replace(' ', "") {
        "제목" | "큰제목" => Role::Heading(0),
        "제목1" | "대제목" => Role::Heading(1),
        "제목2" | "중제목" | "중간제목" => Role::Heading(2),
        "제목3" | "소제목" | "작은제목" => Role::Heading(3),
        _ => Role::Text,
    }
}
