//! Which documents and files are private: by their own words, or by where they lie.

use super::matter::{self, Now, Reason, Standing, date};
use crate::address::{file_name, folder};

/// The folders that hold only drafts, whatever their documents say.
const DRAFT_FOLDERS: [&str; 3] = ["_drafts", "_draft", "_초안"];
/// The folders whose names say that they are not for students.
const TEACHERS_FOLDERS: [&str; 4] = ["교사용", "선생님용", "비공개", "private"];
/// The folders that start with `_`, and that Jekyll publishes all the same.
const JEKYLL_FOLDERS: [&str; 2] = ["_posts", "_pages"];

/// Whether the document `name` is private, leaving aside the pages above it.
pub fn standing(name: &str, body: &str, now: Now) -> Standing {
    let folders = || folder(name).split('/');
    if folders().any(|part| is_among(part, &DRAFT_FOLDERS)) {
        return Standing::Private(Reason::Draft);
    }
    let own = matter::standing(body, now);
    if own.is_private() {
        return own;
    }
    if folders().any(|part| part == "_posts") && is_future_post(name, body, now) {
        return Standing::Private(Reason::Waiting);
    }
    let is_kept_back = |part: &str| {
        is_among(part, &TEACHERS_FOLDERS)
            || part.starts_with('_') && !is_among(part, &JEKYLL_FOLDERS)
    };
    match own {
        Standing::Unstated if folders().any(is_kept_back) => Standing::Private(Reason::Teacher),
        _ => own,
    }
}

/// The word in a longer name, such as `03_교사용` or `1차시(비공개).md`, that may mean it is private.
pub fn telling_word(name: &str) -> Option<&'static str> {
    TEACHERS_FOLDERS.into_iter().find(|word| !word.is_ascii() && name.contains(word))
}

fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|other| name.eq_ignore_ascii_case(other))
}

/// Jekyll dates a post by its front matter, or by the start of its name.
fn is_future_post(name: &str, body: &str, now: Now) -> bool {
    let entries = matter::read(body).entries.into_iter().filter(|entry| entry.key == "date");
    let mut dates = entries.map(|entry| entry.values.concat());
    let stated = dates.find_map(|text| date::is_to_come(&text, now));
    stated.or_else(|| date::is_to_come(file_name(name).get(..10)?, now)) == Some(true)
}

/// The outermost folder of `name` whose files are all private, pictures too.
///
/// One that only starts with `_` is not such a folder: many tools keep pictures in `_images`.
pub fn private_folder(name: &str) -> Option<&str> {
    let mut folders = name.match_indices('/').map(|(slash, _)| &name[..=slash]);
    folders.find(|folder| {
        let last = file_name(&folder[..folder.len() - 1]);
        is_among(last, &DRAFT_FOLDERS) || is_among(last, &TEACHERS_FOLDERS)
    })
}
