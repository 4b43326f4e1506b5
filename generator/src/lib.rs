//! Turns guides to strategy games into a static site with boards to play on.
//!
//! A [`source::Source`] goes in, and the site's files come out. This library has no disk, clock,
//! terminal or thread of its own, so it also runs in a browser.
//!
//! ```
//! use generator::site::{Modules, Options, Site};
//! use generator::source::Memory;
//!
//! let source = Memory::from_iter([("content/nim.md", "# 님\n\n합은 {{nim.sum 3 4 5}}입니다.")]);
//! let built = Site::new(Modules::default()).build(source.into(), &Options::default());
//! let page = built.files.unwrap()["nim/index.html"].read().unwrap().into_owned();
//! assert!(String::from_utf8(page).unwrap().contains("합은 2입니다."));
//! ```

#![deny(clippy::print_stderr, clippy::print_stdout)]

mod address;
pub mod archive;
pub mod built_in;
mod colour;
mod config;
mod document;
mod location;
mod picture;
pub mod progress;
pub mod report;
pub mod revise;
pub mod site;
pub mod source;
pub mod suggest;
pub mod unit;

pub use config::base_url;
pub use document::part;
