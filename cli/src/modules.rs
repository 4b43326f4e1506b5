//! The wasm modules, which `build.rs` compiles into the binary.

use generator::site::{Module, Modules};

/// Each module's name, wasm and glue.
static EMBEDDED: &[(&str, &[u8], &str)] = include!(concat!(env!("OUT_DIR"), "/modules.rs"));

pub fn embedded() -> Modules {
    let mut modules = Modules::default();
    for &(name, wasm, glue) in EMBEDDED {
        modules.insert(name, Module { wasm: wasm.into(), glue: glue.into() });
    }
    modules
}
