// A release's folder as one file, in the form that its system opens with a double click.

import { zipSync } from "fflate";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { run } from "./tools.mjs";

/**
 * Packs `folder` into a file beside it, and returns that file's path.
 * @param {string} folder
 * @param {boolean} isForWindows
 * @returns {string}
 */
export function pack(folder, isForWindows) {
  const name = path.basename(folder);
  if (!isForWindows) {
    run(["tar", "-czf", `${name}.tar.gz`, name], { cwd: path.dirname(folder) });
    return `${folder}.tar.gz`;
  }
  const entries = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = entries.filter((file) => statSync(path.join(folder, file)).isFile());
  // Some of Windows' unpackers read a name in the system's code page, and garble it.
  const unsafe = files.find((file) => /[^ -~]/.test(file));
  if (unsafe) throw new Error(`give ${unsafe} an ASCII name, for Windows`);
  const contents = files.map((file) => [
    `${name}/${file.replaceAll(path.sep, "/")}`,
    readFileSync(path.join(folder, file)),
  ]);
  writeFileSync(`${folder}.zip`, zipSync(Object.fromEntries(contents)));
  return `${folder}.zip`;
}
