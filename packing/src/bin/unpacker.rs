//! The wasm that a packed module's file begins with. `generator/src/site/unpack.js` drives it.
//!
//! It passes only numbers, so it does without wasm-bindgen and its script.

#![cfg_attr(target_family = "wasm", no_main)]

#[cfg(target_family = "wasm")]
#[expect(unsafe_code, reason = "naming imports and exports counts as unsafe")]
mod page {
    use packing::{PLACES, Unpacker};
    use std::sync::Mutex;

    static UNPACKER: Mutex<Unpacker<[u16; PLACES]>> = Mutex::new(Unpacker::new([0; PLACES]));

    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        safe fn read() -> u8;
    }

    #[unsafe(no_mangle)]
    extern "C" fn start() -> u32 {
        UNPACKER.lock().unwrap().start(|| read())
    }

    #[unsafe(no_mangle)]
    extern "C" fn next() -> u8 {
        UNPACKER.lock().unwrap().next(|| read())
    }
}

#[cfg(not(target_family = "wasm"))]
fn main() {}
