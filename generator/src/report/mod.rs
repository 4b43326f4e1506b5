//! Errors and warnings, shown with the place underlined and the fix.

mod digest;
pub mod library;
mod render;
mod text;

pub use digest::{Detail, digest};
pub use library::io;
pub use render::render;
pub use text::Text;
pub use widgets::author::counted;
