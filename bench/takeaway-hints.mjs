// Times hints on the largest take-away boards in Chromium, beside one on a large Nim board.
// Usage: node bench/takeaway-hints.mjs MYOSU

import { chromium } from "@playwright/test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromiumOptions } from "../scripts/tools.mjs";
import { buildBlocks, timeHint } from "./hints.mjs";
import { median, printTable } from "./measure.mjs";

const ROUNDS = 5;
const TEN_HEAPS = "heaps: 100 99 98 97 96 95 94 93 92 91";

/** The first is the peer. Where the mover loses, the hint also asks whether a mistake could help. */
const BOARDS = [
  ["Nim, 100 99 98 97 96", "nim play\nheaps: 100 99 98 97 96"],
  ["배스킨라빈스 31", "takeaway play"],
  ["Ten heaps of primes", `takeaway play\n${TEN_HEAPS}\ntake: primes`],
  ["Ten heaps of `any`", `takeaway play\n${TEN_HEAPS}\ntake: any`],
  ["`limit: 2`, 89, lost", "takeaway play\nheaps: 89\ntake: any\nlimit: 2"],
  ["A grid of 30 × 30", "takeaway play\nheaps: 30 30\ntake: primes\nboth: on\nlook: grid"],
  ["`split` with `any`, 100 and 20", "takeaway play\nheaps: 100 20\ntake: any\nsplit: on"],
  ["`split` with `any`, 60 and 60, lost", "takeaway play\nheaps: 60 60\ntake: any\nsplit: on"],
  ["`split` with `half`, 100 and 20", "takeaway play\nheaps: 100 20\ntake: half\nsplit: on"],
  ["Misère Kayles, 44", "takeaway play\nheaps: 44\ntake: 1,2\nsplit: on\nrule: misere"],
];

const [myosu] = process.argv.slice(2).map((program) => path.resolve(program));
if (!myosu) throw new Error("usage: node bench/takeaway-hints.mjs MYOSU");

const scratch = mkdtempSync(path.join(tmpdir(), "myosu-bench-"));
const blocks = BOARDS.map(([, block]) => block);
const addresses = buildBlocks(myosu, scratch, blocks);

const browser = await chromium.launch(chromiumOptions());
const times = BOARDS.map(() => /** @type {number[]} */ ([]));
const places = BOARDS.map(() => "");
for (let round = 0; round < ROUNDS; round++) {
  for (const index of BOARDS.keys()) {
    const page = await browser.newPage();
    await page.goto(addresses[index]);
    await page.locator("[data-state=ready] [data-action=hint]").focus();
    const hint = await timeHint(page);
    times[index].push(hint.millis);
    places[index] = hint.result.includes("읽고 있습니다") ? "the worker" : "the page";
    await page.close();
  }
}
await browser.close();
rmSync(scratch, { recursive: true });
printTable(
  ["Hint", "Time", "Ratio to Nim", "Solved by"],
  BOARDS.map(([name], index) => [
    name,
    `${median(times[index]).toFixed(0)} ms`,
    `${(median(times[index]) / median(times[0])).toFixed(1)}×`,
    places[index],
  ]),
);
