// Drives `packing/src/bin/unpacker.rs`, and gives the page a turn every few milliseconds.

/* global GAME, GAME_MODULES, breathe */
GAME_MODULES[GAME].unpack = async (file) => {
  const module = await WebAssembly.compile(file);
  const packed = new Uint8Array(WebAssembly.Module.customSections(module, "packed")[0]);
  let used = 0;
  const unpacker = await WebAssembly.instantiate(module, { page: { read: () => packed[used++] } });
  const { start, next } = /** @type {Record<string, () => number>} */ (unpacker.exports);
  const wasm = new Uint8Array(start());
  for (let at = 0; at < wasm.length; at++) {
    wasm[at] = next();
    if (at % 4096 === 0) await breathe();
  }
  return wasm.buffer;
};
