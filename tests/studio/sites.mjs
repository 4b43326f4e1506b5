// Sites as objects of files, and what the command makes of them.

import { test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  statSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";

/** The files that `myosu build` writes for these sources, less its notes to itself. */
export function builtByCommand(sources) {
  const folder = mkdtempSync(test.info().outputPath("site-"));
  for (const [name, bytes] of Object.entries(sources)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), bytes);
  }
  execFileSync(process.env.MYOSU, ["build", folder], { stdio: "pipe" });
  const inside = (name) => path.join(folder, "site", name);
  const names = readdirSync(inside(""), { recursive: true })
    .filter((name) => statSync(inside(name)).isFile() && !name.startsWith(".myosu-"))
    .map((name) => name.replaceAll(path.sep, "/"));
  return Object.fromEntries(names.map((name) => [name, readFileSync(inside(name))]));
}

/** The names of the files that one side lacks, or that differ. */
export function differences(one, other) {
  const isSame = (name) => one[name] && other[name] && Buffer.compare(one[name], other[name]) === 0;
  return Object.keys({ ...one, ...other }).filter((name) => !isSame(name));
}
