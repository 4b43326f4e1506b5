// `npm test`: installs what the tests need, then runs every check and test.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT, WASM, buildMyosu, chromiumOptions, run } from "./tools.mjs";

const npm = [process.execPath, process.env.npm_execpath ?? ""];
const tool = [...npm, "exec", "--"];
const strict = ["--all-targets", "--locked", "--", "-D", "warnings"];

// The tests use, and weigh, the modules that readers get.
process.env.MYOSU_WASM = "release";

run([...npm, "ci"]);
if (!chromiumOptions().executablePath)
  run([...tool, "playwright", "install", "--with-deps", "chromium"]);
run(["rustup", "component", "add", "rustfmt", "clippy"]);
// Built alone, the command would ask other features of its libraries, and compile them twice.
const { binary, generated } = buildMyosu(["--workspace", "--all-targets"]);
// These need the packages.
const { generate } = await import("./studio/generate.mjs");
const { bundle } = await import("./studio/bundle.mjs");
generate({ binary, generated }, "studio");
await bundle();

run(["cargo", "fmt", "--all", "--check"]);
run(["cargo", "clippy", "--workspace", ...strict]);
const commands = ["--exclude", "myosu", "--exclude", "myosu-bind"];
// A command has no use in a browser. The boards are built without the author's half of a game.
run(["cargo", "clippy", "--workspace", ...commands, "--target", WASM, ...strict]);
run(["cargo", "clippy", "--package", "myosu-browser", "--target", WASM, ...strict]);
run([...tool, "prettier", "--check", "**/*.{js,mjs,ts,tsx}"]);
run([...tool, "eslint", "."]);
run([process.execPath, "scripts/compat.mjs"]);
// The page's script is checked against the types of the wasm that was just built.
mkdirSync(path.join(ROOT, "target"), { recursive: true });
const [boards, search] = ["grade", "search"].map((name) =>
  readFileSync(path.join(generated, `${name}.d.ts`), "utf8"),
);
// Both end with the same declarations of how a module starts.
const finder = search.slice(0, search.indexOf("declare type InitInput"));
writeFileSync(path.join(ROOT, "target/modules.d.ts"), finder + boards);
run([...tool, "tsc"]);
run([...tool, "tsc", "--project", "scripts"]);
run([...tool, "tsc", "--project", "studio/app"]);

run(["cargo", "test", "--workspace", "--locked"]);
run([...tool, "playwright", "test"], { env: { ...process.env, MYOSU: binary } });
