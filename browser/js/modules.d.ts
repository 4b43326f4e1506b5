// What `generator/src/site/modules.rs` puts before the page's script, and before `module.js`.

/** Where a wasm module is. Paths are from the top of the site. */
interface WasmModule {
  /** Its glue, once `script` or `define` has run. */
  bindings: typeof wasm_bindgen;
  script?: string;
  wasm?: string;
  /** A game's style, where the page doesn't have it. */
  style?: string;
  /** In a single file, the script itself. */
  define?: () => void;
  /** In a single file, the wasm itself. */
  base64?: string;
}

/** The module of each game, of marking and of the search. */
declare const MODULES: Record<string, WasmModule>;

/** In a module's own script, its name. */
declare const MODULE: string;
