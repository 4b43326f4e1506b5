// What `generator/src/site/modules.rs` puts before the page's script.

/** Where a wasm module is. Paths are from the top of the site. */
interface GameModule {
  /** Its glue, once `script` or `define` has run. */
  bindings: typeof wasm_bindgen;
  /** Gets the wasm out of its file, where that is packed. It too is set by the script. */
  unpack?: (file: ArrayBuffer) => Promise<ArrayBuffer>;
  script?: string;
  wasm?: string;
  /** The wasm's path from this page, in place of `wasm`. */
  url?: string;
  /** The game's style, where the page doesn't have it. */
  style?: string;
  /** In a single file, the script itself. */
  define?: () => void;
  /** In a single file, the wasm itself. */
  base64?: string;
}

/** Each game's module. There are none where the main module has every game. */
declare const GAME_MODULES: Record<string, GameModule>;

/** The script that defines `wasm_bindgen`, or nothing where the page has it already. */
declare const MAIN_GLUE: string;

/** In a game's own script, its name. */
declare const GAME: string;
