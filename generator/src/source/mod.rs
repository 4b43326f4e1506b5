//! A site's sources: the tree of files that a build is given, and what it reads from them.

mod decode;
mod documents;
pub(crate) mod embedded;
mod layout;
pub(crate) mod matter;
mod names;
pub(crate) mod privacy;
mod reading;
mod tree;

pub use decode::{decode, lossy};
pub(crate) use layout::Layout;
pub use matter::Now;
pub(crate) use names::is_document;
pub use names::{CONFIG, FOLDERS, NO_JEKYLL, is_hidden, suffix};
pub(crate) use reading::{Named, Reading, Sources};
pub use tree::MAX_TEXT_BYTES;
pub use tree::{Entry, File, Input, Memory, Source, Tree};
