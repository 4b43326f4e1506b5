// `npm run release`: an archive in `dist` with the binary for this system, and the Korean manual.
// It needs no Rust to run.

import {
  copyFileSync,
  cpSync,
  mkdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
  readdirSync,
} from "node:fs";
import path from "node:path";
import { pack } from "./archive.mjs";
import { addManual } from "./manual.mjs";
import { ROOT, buildMyosu, run } from "./tools.mjs";

/**
 * The licences of the libraries that the binary is built from, which must travel with it.
 * @param {string} host
 * @returns {string}
 */
function notices(host) {
  const command = [
    "cargo",
    "metadata",
    "--locked",
    "--format-version=1",
    `--filter-platform=${host}`,
  ];
  /** @type {{packages: {name: string, version: string, license: string, source: ?string, manifest_path: string}[]}} */
  const { packages } = JSON.parse(run(command, { stdio: ["inherit", "pipe", "inherit"] }));
  return packages
    .filter(({ source }) => source)
    .map(({ name, version, license, manifest_path }) => {
      const folder = path.dirname(manifest_path);
      const files = readdirSync(folder, { withFileTypes: true }).filter(
        (file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name),
      );
      return [
        `== ${name} ${version} (${license})`,
        ...files.map((file) => readFileSync(path.join(folder, file.name), "utf8")),
      ].join("\n\n");
    })
    .join("\n\n");
}

const { binary } = buildMyosu(["--release"]);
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
addManual(binary, folder);
writeFileSync(path.join(folder, "THIRD-PARTY.txt"), notices(host));
const archive = pack(folder, host.includes("windows"));
rmSync(folder, { recursive: true });
console.log(path.relative(ROOT, archive));
