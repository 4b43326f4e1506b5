//! Takes out of wasm-bindgen's script what no reader needs.

/// The first and the last line of its ways to load a module, from an address or a response too.
const LOADER: (&str, &str) = ("async function __wbg_load(", "return Object.assign(__wbg_init,");

/// In their place, the two calls that `templates/js/engine.js` and a game's worker make.
const BYTES_LOADER: &str = "\
function initSync({ module } = {}) {
return wasm ?? __wbg_finalize_init(new WebAssembly.Instance(new WebAssembly.Module(module), __wbg_get_imports()));
}
async function __wbg_init({ module_or_path }) {
return __wbg_finalize_init((await WebAssembly.instantiate(module_or_path, __wbg_get_imports())).instance);
}
";

/// `glue` with no comments and no margins.
pub fn lean(glue: &str) -> String {
    let code = glue.lines().map(str::trim).filter(|line| !line.starts_with(['/', '*']));
    code.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}

/// `glue` for a module that is only ever started from its bytes.
pub fn for_bytes(glue: &str) -> Result<String, &'static str> {
    let (Some(start), Some(end)) = (glue.find(LOADER.0), glue.find(LOADER.1)) else {
        return Err("wasm-bindgen's script has changed; bring generator/build/glue.rs up to date");
    };
    Ok([&glue[..start], BYTES_LOADER, &glue[end..]].concat())
}
