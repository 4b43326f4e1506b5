// `npm run release`: an archive in `dist` with the binary for this system, the one-file studio
// and the Korean manual. It needs no Rust to run.

import { copyFileSync, cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pack } from "./archive.mjs";
import { addManual } from "./manual.mjs";
import { notices } from "./notices.mjs";
import { ROOT, WASM, buildMyosu, run } from "./tools.mjs";

const { binary } = buildMyosu(["--release"]);
run([process.execPath, "scripts/studio.mjs", "--release", "--small"]);
const host = run(["rustc", "--print", "host-tuple"], { stdio: "pipe" }).trim();
const name = `${run([binary, "--version"], { stdio: "pipe" }).trim().replace(" ", "-")}-${host}`;
const dist = path.join(ROOT, "dist");
const folder = path.join(dist, name);

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });
copyFileSync(binary, path.join(folder, path.basename(binary)));
for (const file of ["LICENSE", "README.md", "README.ko.md", "CHANGELOG.md", "docs"]) {
  cpSync(path.join(ROOT, file), path.join(folder, file), { recursive: true });
}
copyFileSync(path.join(dist, "myosu.html"), path.join(folder, "myosu.html"));
addManual(binary, folder);
writeFileSync(path.join(folder, "THIRD-PARTY.txt"), notices([host, WASM]));
const archive = pack(folder, host.includes("windows"));
rmSync(folder, { recursive: true });
console.log(path.relative(ROOT, archive));
