// The licences of the libraries that Myosu is built from, which must travel with it.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { ROOT, run } from "./tools.mjs";

/** @typedef {{name: string, version: string, license?: string, folder: string}} Library */

/**
 * @param {string[]} targets
 * @returns {Library[]}
 */
function crates(targets) {
  const filters = targets.map((target) => `--filter-platform=${target}`);
  const command = ["cargo", "metadata", "--locked", "--format-version=1", ...filters];
  /** @type {{packages: {name: string, version: string, license: string, source: ?string, manifest_path: string}[]}} */
  const { packages } = JSON.parse(run(command, { stdio: ["inherit", "pipe", "inherit"] }));
  const theirs = packages.filter(({ source }) => source);
  return theirs.map((crate) => ({ ...crate, folder: path.dirname(crate.manifest_path) }));
}

/** @returns {Library[]} What the studio's script is made of, and with. */
function packages() {
  /** @type {{packages: Record<string, {version: string, license?: string, dev?: boolean}>}} */
  const lock = JSON.parse(readFileSync(path.join(ROOT, "package-lock.json"), "utf8"));
  return Object.entries(lock.packages)
    .filter(([place, { dev }]) => place && !dev && existsSync(path.join(ROOT, place)))
    .map(([place, about]) => ({
      ...about,
      name: place.replace(/.*node_modules\//, ""),
      folder: path.join(ROOT, place),
    }));
}

/**
 * The licences of the studio's script, and of the crates that are compiled for these targets.
 * @param {string[]} targets
 * @returns {string}
 */
export function notices(targets) {
  const texts = [...crates(targets), ...packages()].map(({ name, version, license, folder }) => {
    const files = readdirSync(folder, { withFileTypes: true }).filter(
      (file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name),
    );
    return [
      `== ${name} ${version} (${license})`,
      ...files.map((file) => readFileSync(path.join(folder, file.name), "utf8")),
    ].join("\n\n");
  });
  return texts.join("\n\n");
}
