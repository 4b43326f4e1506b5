//! Reading one document, and finding out whether it says that it is private.

use super::matter::{Now, Standing};
use super::{MAX_TEXT_BYTES, decode, privacy, text};
use crate::report::{Report, Text};
use messages::tr;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub struct Found {
    pub name: String,
    /// As much as could be read.
    pub text: Text,
    pub is_readable: bool,
    pub standing: Standing,
    pub reports: Vec<Report>,
}

impl Found {
    pub fn read(name: String, path: &Path, now: Now) -> Found {
        let mut reports = Vec::new();
        let read = text(path, &mut reports);
        let is_readable = read.is_some();
        let text = read.unwrap_or_else(|| salvage(path));
        let standing = privacy::standing(&name, &text.body, now);
        Found { name, text, is_readable, standing, reports }
    }

    /// The warning for a line that may not have been meant to keep the page back.
    pub fn doubt(&self) -> Option<Report> {
        let Standing::Doubtful(span) = self.standing.clone() else { return None };
        let message = tr!("this line may mean a draft, so the page is not published");
        let fix =
            tr!("write `draft: true` or `draft: false`, in front matter between two `---` lines");
        Some(self.text.error(span, message, fix).as_warning())
    }
}

/// What can be read of a file that is damaged or too large.
pub fn salvage(path: &Path) -> Text {
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(MAX_TEXT_BYTES).read_to_end(&mut bytes)).ok();
    Text::new(crate::report::shown(path), decode::lossy(&bytes))
}
