//! The texts in a file that a teacher has collected, in which marking then looks for links.
//!
//! KakaoTalk for iOS and Google Forms export a ZIP, and KakaoTalk for Android sends a mail with the
//! chat attached. The texts stay bytes, since the command and a browser each have their own decoder.

use mail_parser::{MessageParser, MimeHeaders};
use std::io::Read;
use unzip::Archive;

/// The files within another that are read. A chat's photos and videos are passed over.
const READ: [&str; 5] = ["txt", "csv", "tsv", "eml", "zip"];
/// How deep one file may lie in others.
const MAX_DEPTH: usize = 3;

/// Why a file can't be marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Its texts have more than the bytes allowed.
    TooLong,
    /// It is a ZIP that is damaged or locked.
    Unreadable,
    /// It is a ZIP with no text file in it, as an Excel file is.
    NoText,
}

/// The texts in the file `name`, which together may have `most` bytes.
pub fn texts(name: &str, file: &[u8], most: usize) -> Result<Vec<Vec<u8>>, Refusal> {
    let mut found = Found { texts: Vec::new(), room: most };
    found.open(name, file, 0)?;
    if found.texts.is_empty() { Err(Refusal::NoText) } else { Ok(found.texts) }
}

struct Found {
    texts: Vec<Vec<u8>>,
    room: usize,
}

impl Found {
    fn open(&mut self, name: &str, file: &[u8], depth: usize) -> Result<(), Refusal> {
        match suffix(name).as_str() {
            _ if depth > MAX_DEPTH => Err(Refusal::Unreadable),
            _ if file.starts_with(b"PK\x03\x04") => self.open_zip(file, depth),
            "eml" => self.open_mail(file, depth),
            _ => self.keep(file.into()),
        }
    }

    fn keep(&mut self, text: Vec<u8>) -> Result<(), Refusal> {
        self.room = self.room.checked_sub(text.len()).ok_or(Refusal::TooLong)?;
        self.texts.push(text);
        Ok(())
    }

    fn open_zip(&mut self, file: &[u8], depth: usize) -> Result<(), Refusal> {
        let archive = Archive::open(file).ok_or(Refusal::Unreadable)?;
        for entry in &archive.entries {
            let name = String::from_utf8_lossy(&entry.name);
            if !is_read(&name) {
                continue;
            }
            let reader = archive.reader(entry).ok_or(Refusal::Unreadable)?;
            let (mut bytes, most) = (Vec::new(), self.room as u64 + 1);
            let read = reader.take(most).read_to_end(&mut bytes);
            if read.map_err(|_| Refusal::Unreadable)? > self.room {
                return Err(Refusal::TooLong);
            }
            self.open(&name, &bytes, depth + 1)?;
        }
        Ok(())
    }

    /// A body becomes one message under a `From:` line, which is how marking learns its sender.
    fn open_mail(&mut self, file: &[u8], depth: usize) -> Result<(), Refusal> {
        let Some(mail) = MessageParser::default().parse(file) else {
            return self.keep(file.into());
        };
        let from = mail.from().and_then(|from| from.first());
        // A name in EUC-KR is not decoded, and the address tells as much.
        let name = from.and_then(|it| it.name()).filter(|name| !name.contains('\u{FFFD}'));
        let head = format!("From: {}", name.or(from.and_then(|it| it.address())).unwrap_or(""));
        let mut text = head.clone();
        for body in (0..mail.text_body_count()).filter_map(|index| mail.body_text(index)) {
            text.extend(body.lines().filter(|it| !it.trim().is_empty()).flat_map(|it| ["\n", it]));
        }
        // A mail program may show a link as a few words, or shorten it.
        for html in mail.html_bodies().filter_map(|part| part.text_contents()) {
            for address in html.split("href=").skip(1).filter_map(attribute_value) {
                if address.contains("#hw") && !text.contains(address) {
                    text.extend(["\n", &head, "\n", address]);
                }
            }
        }
        self.keep(text.into())?;
        for part in mail.attachments() {
            let name =
                if part.is_message() { ".eml" } else { part.attachment_name().unwrap_or("") };
            if is_read(name) {
                self.open(name, part.contents(), depth + 1)?;
            }
        }
        Ok(())
    }
}

fn attribute_value(text: &str) -> Option<&str> {
    text.split(['"', '\'', ' ', '>']).find(|part| !part.is_empty())
}

fn is_read(name: &str) -> bool {
    READ.contains(&suffix(name).as_str()) && !name.starts_with("__MACOSX/")
}

fn suffix(name: &str) -> String {
    name.rsplit_once('.').map_or(String::new(), |(_, suffix)| suffix.to_ascii_lowercase())
}
