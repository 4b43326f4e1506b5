//! Packs a wasm module smaller than gzip does, and unpacks it on the page.
//!
//! Each bit is arithmetic-coded by its chance, which a model predicts from what followed the same
//! instructions and bytes before. Both sides run that one model. It only adds, multiplies and
//! divides, so it predicts the same on every machine.
//!
//! ```
//! use packing::{PLACES, Unpacker, pack};
//! let mut packed = pack(b"\0asm").into_iter();
//! let mut read = || packed.next().unwrap();
//! let mut unpacker = Unpacker::new(vec![0; PLACES]);
//! let length = unpacker.start(&mut read);
//! assert_eq!((0..length).map(|_| unpacker.next(&mut read)).collect::<Vec<_>>(), b"\0asm");
//! ```

mod coder;
mod contexts;
mod model;

pub use coder::{Unpacker, pack};
pub use model::PLACES;
