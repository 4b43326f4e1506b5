//! Who sent a message, where a saved chat, a form's table or a mail says so.

use crate::homework::text::shortened;

/// The most characters of a sender that are kept.
const MAX_SENDER: usize = 40;

/// Follows a text line by line.
#[derive(Default)]
pub struct Senders<'a> {
    /// The sender of a message that may go on, and has had no link yet.
    open: Option<&'a str>,
    /// Which cell has the name, where the head of a form's table has said so.
    name_column: Option<usize>,
}

impl<'a> Senders<'a> {
    /// Who sent this next line. Bare links below a chat are nobody's, so a message reaches only as
    /// far as its first line that `has_link`, or a blank one.
    pub fn of(&mut self, line: &'a str, has_link: bool) -> Option<String> {
        let line = line.trim_start_matches('\u{FEFF}');
        if matches!(cells(line).next(), Some("타임스탬프" | "Timestamp")) {
            let is_name = |cell: &str| ["이름", "성명", "Name"].iter().any(|it| cell.contains(it));
            self.name_column = cells(line).position(is_name);
        }
        let sender = sender(line, self.name_column.unwrap_or(1)).or(self.open);
        self.open = sender.filter(|_| !has_link && !line.trim().is_empty());
        let name = shortened(sender.filter(|_| has_link)?, MAX_SENDER);
        Some(name).filter(|name| !name.is_empty() && !name.contains("://") && !name.contains("#hw"))
    }
}

/// The name that a line starts a message with.
fn sender(line: &str, name_column: usize) -> Option<&str> {
    // KakaoTalk for Windows: `[이름] [오후 3:12] …`
    if let Some((name, rest)) = line.strip_prefix('[').and_then(|rest| rest.split_once("] [")) {
        return rest.split_once(']').filter(|(time, _)| is_time(time)).map(|_| name);
    }
    if let Some(name) = line.strip_prefix("From: ") {
        return Some(name);
    }
    // On a phone: `2026. 3. 11. 오후 3:12, 이름 : …`
    if let Some((start, _)) = line.split_once(" : ")
        && let Some((at, _)) = start.match_indices(", ").find(|&(at, _)| is_time(&start[..at]))
    {
        return Some(&start[at + 2..]);
    }
    // On a Mac, and from a form: a table's row, with the time first, and a name and a text.
    let is_row = is_time(cells(line).next()?) && cells(line).nth(2).is_some();
    cells(line).nth(name_column).filter(|_| is_row)
}

fn cells(line: &str) -> impl Iterator<Item = &str> {
    line.split([',', '\t']).map(|cell| cell.trim_matches('"'))
}

/// Whether `text` is short, and has a time of day in it.
fn is_time(text: &str) -> bool {
    let is_clock = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    text.len() <= 48 && text.as_bytes().windows(4).any(is_clock)
}
