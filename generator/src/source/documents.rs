//! Reading one document, and finding out whether it says that it is private.

use super::embedded;
use super::matter::{self, Now, Standing};
use super::privacy;
use super::tree::{File, MAX_TEXT_BYTES, Memory, Source};
use crate::report::Text;
use messages::{Problem, tr};
use std::sync::Arc;

pub struct Found {
    pub name: String,
    /// As much as could be read.
    pub text: Text,
    /// The pictures that it carried within itself, by their paths in `content`.
    pub pictures: Vec<(String, File)>,
    pub is_readable: bool,
    pub standing: Standing,
    pub problems: Vec<Problem>,
}

impl Found {
    pub fn read(name: String, file: &File, now: Now) -> Found {
        let mut problems = Vec::new();
        let mut pictures = Vec::new();
        let read = text_of(&name, file, &mut pictures, &mut problems);
        let read = read.map_err(|error| problems.push(error)).ok();
        let is_readable = read.is_some();
        let text = read.unwrap_or_else(|| Text::new(file.shown(), file.salvage(MAX_TEXT_BYTES)));
        let standing = privacy::standing(&name, &text.body, now);
        Found { name, text, pictures, is_readable, standing, problems }
    }

    /// The warning for a page that is published, and whose path says that it is not for students.
    pub fn telling_name(&self) -> Option<Problem> {
        let word =
            privacy::telling_word(&self.name).filter(|_| self.standing == Standing::Unstated)?;
        let message = tr!("this page is published, though its path says `{word}`", word);
        let fix =
            tr!("write `교사용: 예` under its title to keep it back, or `공개: 예` to publish it");
        Some(Problem::in_file(&self.text.name, message, fix).as_warning())
    }

    /// The warning for a line that may not have been meant to keep the page back.
    pub fn doubt(&self) -> Option<Problem> {
        let Standing::Doubtful(span) = self.standing.clone() else { return None };
        if matter::gives_a_time(&self.text.body[span.clone()]) {
            let message = tr!("this is no date that can be read, so the page is not published");
            return Some(
                self.text.error(span, message, tr!("write it like `2027-03-02`")).as_warning(),
            );
        }
        let message = tr!("this line may mean a draft, so the page is not published");
        let fix =
            tr!("write `draft: true` or `draft: false`, in front matter between two `---` lines");
        Some(self.text.error(span, message, fix).as_warning())
    }
}

/// A document's text, less the pictures in it, which become files beside it.
fn text_of(
    name: &str,
    file: &File,
    pictures: &mut Vec<(String, File)>,
    warnings: &mut Vec<Problem>,
) -> Result<Text, Problem> {
    // A large file that has no picture in its first part is refused unread.
    let is_large = file.entry.size > MAX_TEXT_BYTES;
    let has_picture = |start: Vec<u8>| memchr::memmem::find(&start, b"data:image/").is_some();
    let has_pictures = is_large && file.start(MAX_TEXT_BYTES).is_ok_and(has_picture);
    let limit = if has_pictures { embedded::MAX_BYTES } else { MAX_TEXT_BYTES };
    let Text { name: shown, mut body, .. } = file.text_within(limit, warnings)?;
    let files = embedded::take_out(&mut body);
    if is_large && body.len() as u64 > MAX_TEXT_BYTES {
        return Err(file.too_large(MAX_TEXT_BYTES));
    }
    let folder = &name[..name.rfind('/').map_or(0, |slash| slash + 1)];
    for (path, bytes) in files {
        let path = format!("{folder}{path}");
        let source = Arc::new(Memory::from_iter([(&*format!("content/{path}"), bytes)]));
        let file = |entry| (path.clone(), File { entry, source: source.clone() });
        pictures.extend(source.list().into_iter().map(file));
    }
    Ok(Text::new(shown, body))
}
