// `node scripts/compat.mjs [FILE…]`: checks what readers load against the oldest browsers we serve.

import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { DATA, FLOOR } from "./compat/floor.mjs";
import { scriptFaults } from "./compat/script.mjs";
import { styleFaults } from "./compat/style.mjs";
import { ROOT } from "./tools.mjs";

const named = process.argv.slice(2);
const shipped = ["templates", "browser/js"].flatMap((folder) =>
  readdirSync(path.join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(css|js)$/.test(name))
    .map((name) => path.join(ROOT, folder, name)),
);

for (const file of named.length ? named : shipped.sort()) {
  const shown = path.relative(ROOT, file);
  const faults = (file.endsWith(".css") ? styleFaults : scriptFaults)(readFileSync(file, "utf8"));
  if (!faults.length) continue;
  for (const { line, name, browsers } of faults) {
    const names = browsers.map((browser) => `${DATA.browsers[browser].name} ${FLOOR[browser]}`);
    console.error(`${shown}:${line}: ${name} is missing from ${names.join(", ")}`);
  }
  process.exitCode = 1;
}
