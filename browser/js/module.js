// What follows a module's glue, on the page and in the module's worker.

/* global wasm_bindgen, MODULE, MODULES */

if (globalThis.document) {
  MODULES[MODULE].bindings = wasm_bindgen;
} else {
  // The worker's first message is the wasm, and each later one a question.
  onmessage = ({ data }) => {
    if (typeof data === "string") postMessage(wasm_bindgen.think(data));
    else wasm_bindgen.initSync({ module: data });
  };
}
