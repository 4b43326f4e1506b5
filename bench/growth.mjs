// Work that must grow in step with its input, and refusals that must come soon.
// Usage: node bench/growth.mjs MYOSU [EARLIER_MYOSU]

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { writeFiles } from "./corpus.mjs";
import { formatMegabytes, formatSeconds, median, printTable } from "./measure.mjs";

/** @typedef {{files: Record<string, string>, args: string[], status: number}} Case */

const programs = process.argv.slice(2).map((program) => path.resolve(program));
if (programs.length === 0) throw new Error("usage: node bench/growth.mjs MYOSU [EARLIER_MYOSU]");

/** @type {<T>(count: number, make: (index: number) => T) => T[]} */
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
/** @type {(info: string, ...lines: string[]) => string} */
const fence = (info, ...lines) => `\`\`\`${info}\n${lines.join("\n")}\n\`\`\`\n\n`;
/** @type {(files: Record<string, string>, status: number) => Case} */
const check = (files, status) => ({ files, args: ["check"], status });

/**
 * A result link of version 1, for the first problem of a Nim homework.
 * @param {string} name
 * @returns {string}
 */
function resultLink(name) {
  const text = Buffer.from(`${name}\nnim\n\nhw\n1\n1\n1\n1.1\n`);
  const hash = Buffer.alloc(4);
  hash.writeUInt32BE(
    text.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0,
  );
  const bits = [...text, ...hash].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  const digits = (bits.match(/.{1,5}/g) ?? []).map((five) => parseInt(five.padEnd(5, "0"), 2));
  return `#hw1=${digits.map((digit) => "abcdefghijklmnopqrstuvwxyz234567"[digit]).join("")}`;
}

/** @type {(links: number) => Case} */
const chat = (links) => ({
  files: { "chat.txt": times(links, (index) => resultLink(`학생 ${index}`)).join("\n") },
  args: ["grade", "chat.txt", "--csv", "marks.csv"],
  status: 0,
});

/** @type {(folders: number) => Case} */
const wiki = (folders) =>
  check(
    Object.fromEntries(
      times(folders, (index) => [
        [`content/${index}/a/규칙.md`, "글"],
        [`content/${index}/글.md`, "[[규칙]] [[0/a/규칙]]"],
      ]).flat(),
    ),
    0,
  );

/** @type {(hole: number) => string} */
const openBoard = (hole) =>
  fence(
    "domineering board",
    "show: winning",
    ...(`${".".repeat(hole)}#`.padEnd(64, ".").match(/.{8}/g) ?? []),
  );
/** @type {(page: number, board: number) => string} */
const largeBoard = (page, board) =>
  fence("nim play", `heaps: 100 100 100 100 ${1 + (page % 100)} ${1 + board} ${1 + (page >> 6)}`);
const worksheet = fence("takeaway worksheet", "heaps: 10", "take: 1", "split: on", "rule: misere");
const doubling = `{% set a = "ab" %}${"{% set a = a ~ a %}".repeat(40)}`;

/** @type {Record<string, Case>} */
const CASES = {
  "`grade`, 1,000 links": chat(1000),
  "`grade`, 10,000 links": chat(10000),
  "`grade`, 40,000 links": chat(40000),
  "Wiki links to a name in 400 folders": wiki(400),
  "The same in 4,000": wiki(4000),
  "Refused: a rule with three problems": check({ "content/a.md": worksheet }, 1),
  "Refused: the search limit": check({ "content/a.md": times(56, openBoard).join("") }, 1),
  "Refused: too much HTML": check(
    Object.fromEntries(
      times(600, (page) => [
        `content/${page}.md`,
        times(10, (at) => largeBoard(page, at)).join(""),
      ]),
    ),
    1,
  ),
  "Refused: a template that doubles a string": check(
    { "content/a.md": "글", "templates/page.html": doubling },
    1,
  ),
};

/**
 * One run under GNU `time`, with 2 GB to use. It gives nothing where it ends in another way.
 * @param {string} program
 * @param {Case} given
 * @returns {{cpu: number, clock: number, bytes: number} | undefined}
 */
function measure(program, { files, args, status }) {
  const cwd = writeFiles(mkdtempSync(path.join(tmpdir(), "myosu-bench-")), files);
  const command = ["--data=2000000000", "time", "-f", "\n%U %S %e %M", program, ...args];
  const run = spawnSync("prlimit", command, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  rmSync(cwd, { recursive: true });
  if (/could not be marked/.test(run.stdout)) throw new Error("the links were not read");
  const [user, system, clock, kilobytes] = (run.stderr.trim().split("\n").at(-1) ?? "")
    .split(" ")
    .map(Number);
  return run.status === status ? { cpu: user + system, clock, bytes: 1024 * kilobytes } : undefined;
}

/** @type {(program: string, given: Case) => string} */
function cell(program, given) {
  const runs = times(3, () => measure(program, given)).filter((run) => run !== undefined);
  if (runs.length < 3) return "crashes";
  const [cpu, clock] = [runs.map((run) => run.cpu), runs.map((run) => run.clock)].map(median);
  return `${formatSeconds(cpu)} (${formatSeconds(clock)}), ${formatMegabytes(runs[0].bytes)}`;
}

printTable(
  ["CPU time (on the clock), memory", "Myosu", "Earlier"].slice(0, programs.length + 1),
  Object.entries(CASES).map(([name, given]) => [name, ...programs.map((it) => cell(it, given))]),
);
