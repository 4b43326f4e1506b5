//! A student's answers, and the result link that carries them.
//!
//! A link ends in `#hw2=` and then, in base 32, a packed text, a zero and the text's 32-bit hash.
//! Its first line has the device, round, name and edition, and its second the answers, with a tab
//! between fields. The assignment follows, so that a link can be marked with no site at hand.
//!
//! After `#hw1=` come eight lines of UTF-8 and their hash: the name, game, rule, seed, level, count,
//! round, and the answers joined by `-`. Students and teachers keep links, so no version changes.

use super::assignment::{Assignment, Dealt};
use super::packing::{pack, unpack};
use super::text::{name_key, one_line, read_answers, write_answers};
use crate::base32;
use crate::link::hash;

/// The lines before the checksum in version 1.
const LINES: usize = 8;

/// What a student hands in. It holds no score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    /// Who it is from.
    pub name: String,
    /// What it answers.
    pub assignment: Assignment,
    /// A random number that the browser drew for this homework. Version 1 has none.
    pub device: Option<u32>,
    /// How many times the homework has been begun in that browser, this time included.
    pub round: u32,
    /// How many times the student has gone back to the name, so that the latest can be told.
    pub edition: u32,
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
    /// It is whole, but its answers don't fit its problems.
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

    /// The id of its sitting, which is one student's way through the problems: a device and a round.
    /// Version 1 is given a device by what it holds, which the work keeps when a page reads it again.
    pub fn sitting(&self) -> (u32, u32) {
        let by_content = || hash(&(name_key(&self.name) + &self.answers.join("-")));
        (self.device.unwrap_or_else(by_content), self.round)
    }

    /// The end of its link, from the `#`.
    pub fn fragment(&self) -> String {
        let ((device, round), name, edition) = (self.sitting(), plain(&self.name), self.edition);
        let (answers, assignment) = (write_answers(&self.answers), self.assignment.write());
        let text = format!("{device:x}\t{round}\t{name}\t{edition}\n{answers}\n{assignment}");
        format!("#hw2={}", seal(&text))
    }

    /// Reads the code of version 2. What has stuck to its end is no damage.
    fn decode(code: &str) -> Option<Submission> {
        let text = unpack(&base32::decode(code));
        if !code.starts_with(&seal(&text)) {
            return None;
        }
        let mut lines = text.split('\n');
        let (Head { device, round, name }, edition) = Head::read(lines.next()?)?;
        let (edition, answers) = (edition.parse().ok()?, read_answers(lines.next()?));
        let assignment = Assignment::read(&mut lines)?;
        Some(Submission { name, assignment, device: Some(device), round, edition, answers })
    }

    /// The same for version 1, in which a browser also kept unfinished work.
    pub(super) fn decode_first_version(code: &str) -> Option<Submission> {
        let bytes = base32::decode(code);
        let length =
            bytes.split_inclusive(|&byte| byte == b'\n').take(LINES).map(<[u8]>::len).sum();
        let text = str::from_utf8(&bytes[..length]).ok()?;
        if !code.starts_with(&with_hash(text.as_bytes(), text)) {
            return None;
        }
        let mut lines = text.split('\n');
        let name = plain(lines.next()?);
        let assignment = Dealt::read(&mut lines)?.into();
        let round = lines.next()?.parse().ok()?;
        let answers = lines.next()?.split_terminator('-').map(String::from).collect();
        Some(Submission { name, assignment, device: None, round, edition: 0, answers })
    }
}

fn seal(text: &str) -> String {
    with_hash(&pack(&format!("{text}\0")), text)
}

fn with_hash(bytes: &[u8], text: &str) -> String {
    base32::encode(&[bytes, &hash(text).to_be_bytes()].concat())
}

/// Whose a link of version 2 is. It comes first, so that a link that is cut short still tells.
struct Head {
    device: u32,
    round: u32,
    name: String,
}

impl Head {
    /// The head that `text` starts with, and the rest.
    fn read(text: &str) -> Option<(Head, &str)> {
        let mut fields = text.splitn(4, '\t');
        let device = u32::from_str_radix(fields.next()?, 16).ok()?;
        let (round, name) = (fields.next()?.parse().ok()?, plain(fields.next()?));
        Some((Head { device, round, name }, fields.next()?))
    }
}

/// A name as it is shown and compared.
pub fn plain(name: &str) -> String {
    one_line(name).chars().take(Submission::MAX_NAME).collect::<String>().trim_end().into()
}

/// What looks like a result link, in a line of any text.
pub struct Found<'a> {
    /// What stands before it, back to the previous one.
    pub before: &'a str,
    version: &'a str,
    code: &'a str,
}

impl Found<'_> {
    /// Its letters, as they were written before anything changed their case.
    pub fn code(&self) -> String {
        self.code.to_ascii_lowercase()
    }

    pub fn read(&self) -> Result<Submission, Damage> {
        match self.version {
            "1" => Submission::decode_first_version(&self.code()).ok_or(Damage::Broken),
            "2" => Submission::decode(&self.code()).ok_or(Damage::Broken),
            "" => Err(Damage::Broken),
            _ => Err(Damage::Newer),
        }
    }

    fn head(&self) -> Option<Head> {
        let text = unpack(&base32::decode(&self.code()));
        Some(Head::read(&text).filter(|_| self.version == "2")?.0)
    }

    /// The sitting that it seems to be from, whole or not.
    pub fn sitting(&self) -> Option<(u32, u32)> {
        self.head().map(|head| (head.device, head.round))
    }

    /// Whose it seems to be, whole or not.
    pub fn name(&self) -> Option<String> {
        let name = if self.version == "1" {
            let bytes = base32::decode(&self.code());
            let end = bytes.iter().position(|&byte| byte == b'\n')?;
            plain(str::from_utf8(&bytes[..end]).ok()?)
        } else {
            self.head()?.name
        };
        Some(name).filter(|name| !name.is_empty())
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
