//! Links and images: checked, and rewritten to work from wherever the site is put.

mod events;
mod images;
mod linker;
mod mentions;
mod names;
mod scheme;
mod shown;
mod targets;
mod written;

pub use images::{Picture, drop_alt_text};
pub use linker::{Anchor, Linked, Linker};
pub use mentions::{Mention, mentions};
pub use shown::{MAX_EMBEDDED_BYTES, Pictures, Uses};
pub use targets::Targets;
pub use written::Origin;

use crate::address::relative;
use crate::config::Config;
use crate::source::{Layout, Reading};

/// What the links of every document share during a build.
pub struct Links<'a> {
    pub layout: &'a Layout,
    targets: Targets<'a>,
    pictures: &'a Pictures,
    config: &'a Config,
    single_file: bool,
    pub shows_private: bool,
    /// Whether the page is handed out without the rest of its site.
    pub is_alone: bool,
}

impl<'a> Links<'a> {
    pub fn new(
        reading: &'a Reading,
        config: &'a Config,
        pictures: &'a Pictures,
        single_file: bool,
    ) -> Links<'a> {
        Links {
            layout: &reading.layout,
            targets: Targets::new(reading),
            pictures,
            config,
            single_file,
            shows_private: reading.shows_private,
            is_alone: false,
        }
    }

    /// The URL of the page at `address`, from the top of the site.
    pub(super) fn to_page(&self, address: &str) -> String {
        if self.is_alone { String::new() } else { relative("", address, self.single_file) }
    }
}
