// What the studio's TypeScript imports from `@generated`, and the payload that its page loads.

import { zipSync } from "fflate";
import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { ROOT, WASM, run } from "../tools.mjs";
import { describeGuides } from "./guides.mjs";

/** It has a folder of its own, so that its build waits for no other. */
const TARGET = path.join(ROOT, "target/studio");
export const GENERATED = path.join(TARGET, "generated");
export const PAYLOAD = path.join(GENERATED, "payload.zip.br");
/** The readers of 한글 and Word documents, which the page loads on first need. */
export const READER = path.join(GENERATED, "reader.wasm.br");

/** The same sources give the same payload. */
const TIME = "2000-01-01";

/**
 * Builds the generator's wasm, and packs it with the boards and the units to start from.
 * @param {{binary: string, generated: string}} myosu
 * @param {"wasm" | "studio"} profile Cargo's, for the generator.
 * @returns {void}
 */
export function generate(myosu, profile) {
  mkdirSync(GENERATED, { recursive: true });
  buildWasm(profile);
  const guides = describeGuides(myosu.binary, path.join(TARGET, "guides"));
  writeFileSync(path.join(GENERATED, "guides.json"), JSON.stringify(guides));

  /** @type {Record<string, Uint8Array>} */
  const files = { "studio.wasm": readFileSync(path.join(GENERATED, "studio_bg.wasm")) };
  for (const name of readdirSync(path.join(ROOT, "browser/src/bin")).sort()) {
    const module = path.basename(name, ".rs");
    files[`boards/${module}.wasm`] = readFileSync(path.join(myosu.generated, `${module}_bg.wasm`));
    files[`boards/${module}.js`] = readFileSync(path.join(myosu.generated, `${module}.js`));
  }
  for (const [name, bytes] of filesIn("generator/starter")) {
    if (name.endsWith(".md")) files[`starter/content/${name}`] = bytes;
    if (name === "myosu.toml") files[`starter/${name}`] = bytes;
  }
  for (const [name, bytes] of filesIn("content")) {
    const [guide] = name.split(/[./]/);
    if (guides.some((it) => it.name === guide)) files[`guides/${guide}/content/${name}`] = bytes;
  }
  // Brotli's window spans all the boards' modules, which have most of their code in common.
  const params = {
    [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
    [constants.BROTLI_PARAM_QUALITY]: profile === "wasm" ? constants.BROTLI_MAX_QUALITY : 2,
  };
  const archive = zipSync(files, { level: 0, mtime: TIME });
  writeFileSync(PAYLOAD, brotliCompressSync(archive, { params }));
  const reader = readFileSync(path.join(GENERATED, "reader_bg.wasm"));
  writeFileSync(READER, brotliCompressSync(reader, { params }));
}

/**
 * @param {string} profile
 * @returns {void}
 */
function buildWasm(profile) {
  const flags = [
    // Paths of the building machine would end up in panic locations.
    `--remap-path-prefix=${process.env.CARGO_HOME ?? path.join(homedir(), ".cargo")}=`,
    // As much stack as a program has on Linux, since parsers and solvers recurse.
    `-Clink-arg=-zstack-size=${8 << 20}`,
  ];
  const packages = ["--package", "myosu-studio", "--package", "myosu-reader"];
  const build = ["cargo", "build", "--locked", ...packages, "--profile", profile];
  run([...build, "--target", WASM, "--target-dir", TARGET], {
    env: { ...process.env, CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
  });
  for (const name of ["studio", "reader"]) bind(name, profile);
}

/**
 * @param {string} name
 * @param {string} profile
 * @returns {void}
 */
function bind(name, profile) {
  const built = path.join(TARGET, WASM, profile, `${name}.wasm`);
  // The stamp says which module the glue was made from.
  const [stamp, source] = [
    path.join(GENERATED, `${name}.stamp`),
    `${profile} ${statSync(built).mtimeMs}`,
  ];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === source) return;
  run(["cargo", "run", "--locked", "--package", "myosu-bind", "--", built, GENERATED]);
  writeFileSync(stamp, source);
}

/**
 * The files under one of the project's folders, by their paths from it.
 * @param {string} folder
 * @returns {[string, Buffer][]}
 */
export function filesIn(folder) {
  const inside = (/** @type {string} */ name) => path.join(ROOT, folder, name);
  const names = readdirSync(inside(""), { recursive: true, encoding: "utf8" }).sort();
  return names
    .filter((name) => statSync(inside(name)).isFile())
    .map((name) => [name.replaceAll(path.sep, "/"), readFileSync(inside(name))]);
}
