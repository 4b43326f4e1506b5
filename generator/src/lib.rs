//! Myosu turns guides to strategy games into a static site with boards to play on.
//!
//! A build is one pass: [`source`] reads the folder, [`site`] makes every file in memory, and
//! [`output`] writes them. `check` stops before the last step, and [`serve`] replaces it.
//!
//! ```
//! let folder = tempfile::tempdir().unwrap();
//! myosu::init::create(folder.path()).unwrap();
//! let built = myosu::site::Builder::new(folder.path()).build();
//! assert!(built.files.unwrap().contains_key("index.html"));
//! ```

// These panic where nobody reads the stream. `report::say` does not.
#![deny(clippy::print_stderr, clippy::print_stdout)]

mod address;
mod colour;
mod config;
mod document;
pub mod init;
mod location;
pub mod output;
mod picture;
pub mod progress;
pub mod report;
pub mod serve;
pub mod site;
pub mod source;
pub mod suggest;
pub mod template;

pub use config::base_url;
