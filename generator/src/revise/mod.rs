//! Changes to a site's sources that keep the rest of each file as it is: a lesson's title, order and
//! privacy, its name with the links to it, and the settings.

mod links;
mod matter;
mod settings;

pub use links::{Moved, moved, without_dead_links};
pub use matter::{with_order, with_privacy, with_title};
pub use settings::{Settings, settings, with_setting};

use crate::source::lossy;

/// What `change` makes of a file's text, with the file's own line ends and byte order mark.
fn revised(file: &[u8], change: impl FnOnce(&str) -> String) -> Vec<u8> {
    let text = lossy(file);
    let mut changed = change(&text);
    if changed == text {
        return file.into();
    }
    if file.windows(2).any(|pair| pair == b"\r\n") {
        changed = changed.replace('\n', "\r\n");
    }
    if file.starts_with("\u{FEFF}".as_bytes()) {
        changed.insert(0, '\u{FEFF}');
    }
    changed.into_bytes()
}

#[cfg(test)]
mod tests;
