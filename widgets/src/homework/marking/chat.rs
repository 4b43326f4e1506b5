//! Who sent a message, where a saved chat, a form's table or a mail says so.

use crate::homework::text::shortened;

/// The most characters of a sender that are kept.
const MAX_SENDER: usize = 40;

/// Follows a text line by line.
#[derive(Default)]
pub struct Senders<'a> {
    /// The sender of a message that may go on, and has had no link yet.
    open: Option<&'a str>,
}

impl<'a> Senders<'a> {
    /// Who sent this next line. Bare links below a chat are nobody's, so a message reaches only as
    /// far as its first line that `has_link`, or a blank one.
    pub fn of(&mut self, line: &'a str, has_link: bool) -> Option<String> {
        let sender = sender(line.trim_start_matches('\u{FEFF}')).or(self.open);
        self.open = sender.filter(|_| !has_link && !line.trim().is_empty());
        let name = shortened(sender.filter(|_| has_link)?, MAX_SENDER);
        Some(name).filter(|name| !name.is_empty() && !name.contains("://") && !name.contains("#hw"))
    }
}

/// The name that a line starts a message with.
fn sender(line: &str) -> Option<&str> {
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
    // On a Mac, and from a form: the time, the name and the text, as a table's first cells.
    let mut cells = line.splitn(3, [',', '\t']).map(|cell| cell.trim_matches('"'));
    let (time, name, _) = (cells.next()?, cells.next()?, cells.next()?);
    is_time(time).then_some(name)
}

/// Whether `text` is short, and has a time of day in it.
fn is_time(text: &str) -> bool {
    let is_clock = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9']);
    text.len() <= 48 && text.as_bytes().windows(4).any(is_clock)
}
