// What the project's scripts share: running a command, and building the binary.

import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const WASM = "wasm32-unknown-unknown";

/**
 * Runs a command in the project's folder, and ends the script if it fails.
 * @param {string[]} command
 * @param {import("node:child_process").SpawnSyncOptions} options
 * @returns {string} Its output, where `options` pipes that.
 */
export function run([program, ...args], options = {}) {
  console.error(`> ${path.basename(program)} ${args.join(" ")}`);
  const result = spawnSync(program, args, {
    cwd: ROOT,
    stdio: "inherit",
    maxBuffer: 2 ** 28,
    ...options,
  });
  if (result.error) console.error(`Cannot run ${program}: ${result.error.message}`);
  if (result.status !== 0) process.exit(result.status ?? 1);
  return String(result.stdout ?? "");
}

/**
 * Builds `myosu`, installing the wasm target first.
 * @param {string[]} flags
 * @returns {{binary: string, generated: string}} The binary, and the folder that `build.rs` filled.
 */
export function buildMyosu(flags) {
  run(["rustup", "target", "add", WASM]);
  const command = [
    "cargo",
    "build",
    "--locked",
    "--package",
    "myosu",
    "--message-format=json-render-diagnostics",
  ];
  const lines = run([...command, ...flags], { stdio: ["inherit", "pipe", "inherit"] })
    .trim()
    .split("\n");
  /** @type {{package_id?: string, executable?: string, out_dir?: string, target?: {kind: string[]}, profile?: {test: boolean}}[]} */
  const messages = lines.map((line) => JSON.parse(line));
  const ours = messages.filter((message) => /#myosu@/.test(message.package_id ?? ""));
  const program = ours.find(
    ({ target, profile }) => target?.kind.includes("bin") && !profile?.test,
  );
  return {
    binary: program?.executable ?? "",
    generated: ours.find((message) => message.out_dir)?.out_dir ?? "",
  };
}

/**
 * The first of these programs that is on the path.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function which(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names
    .flatMap((name) => folders.map((folder) => path.join(folder, name)))
    .find((file) => {
      try {
        accessSync(file, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/**
 * How Playwright starts Chromium: `CHROMIUM`, or one on the path, or else its own download.
 * The headless shell comes first, since it opens a page for less than the whole browser does.
 * @returns {{executablePath: string | undefined, args: string[]}}
 */
export function chromiumOptions() {
  return {
    executablePath:
      process.env.CHROMIUM ?? which("chromium-headless-shell", "chromium", "google-chrome"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
    ],
  };
}
