//! Inserts lines into the bytes of a file, in its own encoding.

use super::place::Insertion;
use crate::source::{decode, embedded};
use messages::Problem;
use messages::tr;

/// What ends a line, the longest first. Only the first four end the lines that we add.
const LINE_ENDS: [&str; 9] =
    ["\r\r\n", "\r\n", "\n", "\r", "\u{B}", "\u{C}", "\u{85}", "\u{2028}", "\u{2029}"];

/// How a file may hold ASCII. No character of UTF-8 or CP949 has a line end's byte inside it.
#[derive(Clone, Copy)]
enum Form {
    Utf8,
    Cp949,
    Utf16Le,
    Utf16Be,
}

impl Form {
    fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Form::Utf8 | Form::Cp949 => text.into(),
            Form::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Form::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }

    /// Where each line's text ends, with its line end. The last line has none.
    fn lines(self, bytes: &[u8]) -> Vec<(usize, &'static str)> {
        let known =
            LINE_ENDS.into_iter().filter(|end| end.is_ascii() || !matches!(self, Form::Cp949));
        let known: Vec<_> = known.map(|end| (end, self.encode(end))).collect();
        let unit = self.encode(" ").len();
        let mut lines = Vec::new();
        let mut at = 0;
        while at < bytes.len() {
            let found = known.iter().find(|(_, encoded)| bytes[at..].starts_with(encoded));
            lines.extend(found.map(|(end, _)| (at, *end)));
            at += found.map_or(unit, |(_, encoded)| encoded.len());
        }
        // DOS marks the end of a file.
        let text = bytes.strip_suffix(&self.encode("\u{1A}")[..]).unwrap_or(bytes);
        lines.push((text.len(), ""));
        lines
    }

    fn insert(self, bytes: &[u8], insertions: &[Insertion]) -> Option<Vec<u8>> {
        let lines = self.lines(bytes);
        let mut new = Vec::new();
        let mut copied = 0;
        for insertion in insertions {
            let (at, _) = *lines.get(insertion.line - 1)?;
            let mut nearest = lines[..insertion.line].iter().rev().map(|(_, end)| *end);
            let end = nearest.find(|end| LINE_ENDS[..4].contains(end)).unwrap_or("\n");
            new.extend(&bytes[copied..at]);
            new.extend(
                insertion.lines.iter().flat_map(|line| self.encode(&format!("{end}{line}"))),
            );
            copied = at;
        }
        new.extend(&bytes[copied..]);
        Some(new)
    }
}

/// The bytes of `file` with the insertions, which must then read as `expected`.
pub fn insert(
    file: &str,
    old: &[u8],
    insertions: &[Insertion],
    expected: &str,
) -> Result<Vec<u8>, Problem> {
    let forms = [Form::Utf8, Form::Cp949, Form::Utf16Le, Form::Utf16Be];
    let reads_well = |new: &Vec<u8>| {
        decode(file.into(), new, &mut Vec::new()).is_ok_and(|mut text| {
            embedded::take_out(&mut text.body);
            text.body == expected
        })
    };
    forms.into_iter().filter_map(|form| form.insert(old, insertions)).find(reads_well).ok_or_else(
        || {
            let message = tr!("this file has just changed, or its lines cannot be told apart");
            let fix = tr!("save it as UTF-8, then run `myosu suggest --write` again");
            Problem::in_file(file, message, fix)
        },
    )
}
