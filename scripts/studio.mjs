// `npm run studio`: writes `dist/studio/`, for any static host, and `dist/myosu.html`, for a disk.
//
//   --small     optimises the generator for size, which takes minutes. `npm run studio` passes it.
//   --release   takes the boards from a release build of `myosu`. They are the same, so this only
//               saves time where there is one.
//   --app       bundles the TypeScript again, around the wasm of the last run.

import { existsSync } from "node:fs";
import path from "node:path";
import { ROOT, buildMyosu, run } from "./tools.mjs";

if (!existsSync(path.join(ROOT, "node_modules/esbuild")))
  run([process.execPath, process.env.npm_execpath ?? "", "ci", "--omit=dev"]);
// These need the packages.
const { generate } = await import("./studio/generate.mjs");
const { bundle } = await import("./studio/bundle.mjs");

if (!process.argv.includes("--app")) {
  const isRelease = process.argv.includes("--release");
  if (!isRelease) process.env.MYOSU_WASM = "release";
  const profile = process.argv.includes("--small") ? "wasm" : "studio";
  generate(buildMyosu(isRelease ? ["--release"] : []), profile);
}
await bundle();
console.error("Wrote dist/studio and dist/myosu.html");
