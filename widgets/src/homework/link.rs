//! A student's answers, and the result link that carries them.
//!
//! A link ends in `#hw1=` and then, in base 32, eight lines of UTF-8 and their 32-bit hash. The
//! lines are the name, game, rule, seed, level, count, round, and the answers joined by `-`.
//! Students and teachers keep these, so version 1 never changes.

use super::assignment::Assignment;
use crate::base32;
use crate::link::hash;

/// The lines before the checksum.
const LINES: usize = 8;

/// What a student hands in. It holds no score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    /// Who it is from.
    pub name: String,
    /// What it answers.
    pub assignment: Assignment,
    /// How many times this assignment has been begun in that browser, this time included.
    pub round: u32,
    /// The answers, in order.
    pub answers: Vec<String>,
}

/// Why a link can't be marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    /// It was cut short or changed on its way.
    Broken,
    /// It has a version or a game that this release doesn't know.
    Newer,
    /// It is whole, but its answers are not moves in its problems.
    Illegal,
}

impl Damage {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Damage::Broken => "broken",
            Damage::Newer => "newer",
            Damage::Illegal => "illegal",
        }
    }

    /// What is wrong and what to do, for the teacher.
    pub(super) fn advice(self) -> &'static str {
        match self {
            Damage::Broken => "링크가 잘렸거나 바뀌었습니다. 다시 받아 주세요.",
            Damage::Newer => {
                "더 새로운 묘수로 만든 링크입니다. 그 숙제가 있는 사이트에서 채점하세요."
            }
            Damage::Illegal => "문제에 맞지 않는 답이 들어 있습니다. 다시 받아 주세요.",
        }
    }
}

impl Submission {
    /// The most characters in a name.
    pub const MAX_NAME: usize = 30;

    /// The first round of `assignment`, from this student.
    pub fn new(name: &str, assignment: Assignment, answers: Vec<String>) -> Submission {
        Submission { name: name.into(), assignment, round: 1, answers }
    }

    /// The end of its link, from the `#`.
    pub fn fragment(&self) -> String {
        format!("#hw1={}", self.encode())
    }

    pub(super) fn encode(&self) -> String {
        let (name, assignment) = (plain(&self.name), self.assignment.write());
        seal(&format!("{name}\n{assignment}{}\n{}\n", self.round, self.answers.join("-")))
    }

    /// Reads what [`Submission::encode`] wrote. What has stuck to its end is no damage.
    pub(super) fn decode(code: &str) -> Option<Submission> {
        let code = code.to_ascii_lowercase();
        let bytes = base32::decode(&code);
        let length =
            bytes.split_inclusive(|&byte| byte == b'\n').take(LINES).map(<[u8]>::len).sum();
        let text = str::from_utf8(&bytes[..length]).ok()?;
        if !code.starts_with(&seal(text)) {
            return None;
        }
        let mut lines = text.split('\n');
        let name = plain(lines.next()?);
        let assignment = Assignment::read(&mut lines)?;
        let round = lines.next()?.parse().ok()?;
        let answers = lines.next()?.split_terminator('-').map(String::from).collect();
        Some(Submission { name, assignment, round, answers })
    }
}

fn seal(text: &str) -> String {
    base32::encode(&[text.as_bytes(), &hash(text).to_be_bytes()].concat())
}

/// A name as it is shown and compared.
pub fn plain(name: &str) -> String {
    one_line(name).chars().take(Submission::MAX_NAME).collect::<String>().trim_end().into()
}

/// `text` with single spaces, and nothing that is invisible or steers a terminal or the text
/// around it.
pub fn one_line(text: &str) -> String {
    let is_unseen = |letter: char| {
        letter.is_control() && !letter.is_whitespace()
            || matches!(letter, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
            || matches!(letter, '\u{2060}'..='\u{2069}' | '\u{3164}' | '\u{FEFF}')
    };
    let seen: String = text.chars().filter(|&letter| !is_unseen(letter)).collect();
    seen.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What looks like a result link, in a line of any text.
pub struct Found<'a> {
    /// What stands before it, back to the previous one.
    pub before: &'a str,
    version: &'a str,
    code: &'a str,
}

impl Found<'_> {
    pub fn read(&self) -> Result<Submission, Damage> {
        match self.version {
            "1" => Submission::decode(self.code).ok_or(Damage::Broken),
            "" => Err(Damage::Broken),
            _ => Err(Damage::Newer),
        }
    }

    /// Whose it seems to be. The name comes first, so that a link that is cut short still tells.
    pub fn name(&self) -> Option<String> {
        let bytes = base32::decode(&self.code.to_ascii_lowercase());
        let end = bytes.iter().position(|&byte| byte == b'\n').filter(|_| self.version == "1")?;
        Some(plain(str::from_utf8(&bytes[..end]).ok()?)).filter(|name| !name.is_empty())
    }
}

/// The code of each link in `text` that tells whose it is, whole or not.
pub fn result_links(text: &str) -> impl Iterator<Item = &str> {
    find(text).into_iter().filter(|found| found.name().is_some()).map(|found| found.code)
}

/// Each result link in `line`, also where a form or a redirect has percent-encoded it.
pub fn find(line: &str) -> Vec<Found<'_>> {
    let (mut found, mut previous_end) = (Vec::new(), 0);
    for (at, _) in line.match_indices(['#', '%']) {
        let Some(rest) = after(&line[at..], &["#hw", "%23hw"]) else { continue };
        let (version, rest) = split_run(rest, |letter| letter.is_ascii_digit());
        // `#hw1` alone is a hashtag or an anchor.
        let Some(rest) = after(rest, &["=", "%3D"]) else { continue };
        let (code, rest) = split_run(rest, |letter| letter.is_ascii_alphanumeric());
        found.push(Found { before: &line[previous_end..at], version, code });
        previous_end = line.len() - rest.len();
    }
    found
}

/// What follows the one of `starts` that `text` starts with, in any letter case.
fn after<'a>(text: &'a str, starts: &[&str]) -> Option<&'a str> {
    starts.iter().find_map(|start| {
        let (head, rest) = text.split_at_checked(start.len())?;
        head.eq_ignore_ascii_case(start).then_some(rest)
    })
}

/// The characters at the start of `text` that `belong`, and the rest.
fn split_run(text: &str, belong: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(|letter| !belong(letter)).unwrap_or(text.len()))
}
