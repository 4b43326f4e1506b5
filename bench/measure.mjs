// What the benchmarks share: timing whole processes, medians and Markdown tables.

import { spawnSync } from "node:child_process";

/**
 * @typedef {object} Run
 * @property {number} seconds The time on the clock, from start to exit.
 * @property {number | null} cpuSeconds The time on all cores together, where it can be measured.
 * @property {number | null} peakBytes The most memory in use at once, where it can be measured.
 * @property {string} stdout
 */

/** @param {string} command @param {string[]} args */
const works = (command, args) => spawnSync(command, args, { stdio: "ignore" }).status === 0;

/** @param {number} pid The process to ask about. @returns {string | undefined} */
function firstAllowedCore(pid) {
  const { stdout } = spawnSync("taskset", ["-cp", String(pid)], { encoding: "utf8" });
  return stdout?.match(/: (\d+)/)?.[1];
}

const core = firstAllowedCore(process.pid);
const hasGnuTime = works("time", ["-f", "%M", "true"]);

/** Whether `oneCore` has any effect here. */
export const canPin = core !== undefined;

/**
 * The middle value.
 * @param {number[]} values
 * @returns {number}
 */
export function median(values) {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/**
 * Runs a process to its end, and throws if it fails. CPU time and peak memory need GNU `time`.
 * @param {string[]} command The program and its arguments.
 * @param {{ input?: string, cwd?: string, oneCore?: boolean }} [options]
 * @returns {Run}
 */
export function timeProcess(command, { input = "", cwd, oneCore = false } = {}) {
  const [program, ...args] = [
    ...(oneCore && core !== undefined ? ["taskset", "-c", core] : []),
    ...(hasGnuTime ? ["time", "-f", "\n%U %S %M"] : []),
    ...command,
  ];
  const start = performance.now();
  const result = spawnSync(program, args, { input, cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  const seconds = (performance.now() - start) / 1000;
  if (result.status !== 0) {
    throw new Error(`${command.join(" ")} failed: ${result.error?.message ?? result.stderr}`);
  }
  const { stdout, stderr } = result;
  if (!hasGnuTime) return { seconds, cpuSeconds: null, peakBytes: null, stdout };
  const [user, system, kilobytes] = stderr.trim().split(/\s/).slice(-3).map(Number);
  return { seconds, cpuSeconds: user + system, peakBytes: 1024 * kilobytes, stdout };
}

/**
 * The greatest peak memory among some runs.
 * @param {Run[]} runs
 * @returns {number | null}
 */
export function peakOf(runs) {
  const peaks = runs.flatMap((run) => run.peakBytes ?? []);
  return peaks.length > 0 ? Math.max(...peaks) : null;
}

/** @param {number} seconds */
export function formatSeconds(seconds) {
  return seconds < 1 ? `${(seconds * 1000).toFixed(0)} ms` : `${seconds.toFixed(2)} s`;
}

/** @param {number | null} bytes */
export function formatMegabytes(bytes) {
  return bytes === null ? "unknown" : `${(bytes / 2 ** 20).toFixed(0)} MB`;
}

/**
 * Prints a Markdown table whose first column names the rows, and whose others are figures.
 * @param {string[]} head
 * @param {string[][]} rows
 */
export function printTable(head, rows) {
  const rule = head.map((_, column) => (column === 0 ? "---" : "---:"));
  for (const cells of [head, rule, ...rows]) console.log(`| ${cells.join(" | ")} |`);
}
