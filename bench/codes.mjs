// Times the slowest hints of the guessing games in Chromium, beside Knuth's rule in plain JavaScript.
// Usage: node bench/codes.mjs MYOSU

import { chromium } from "@playwright/test";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromiumOptions } from "../scripts/tools.mjs";
import { buildBlocks, timeHint, timed } from "./hints.mjs";
import { median, printTable } from "./measure.mjs";

const ROUNDS = 5;
const FOUR = { game: "baseball", keys: "digits: 4\nzero: on\n", symbols: "1234567890" };
const COLOURS = { game: "colorcode", keys: "", symbols: "123456" };

/** A hint costs the candidates times the guesses that differ, so these leave the most of both. */
const CASES = [
  { name: "4 digits with zero, after 1234", ...FOUR, secret: "5167", guesses: ["1234"] },
  { name: "The same after 1234 and 5678", ...FOUR, secret: "2765", guesses: ["1234", "5678"] },
  { name: "The same after 1234 and 1567", ...FOUR, secret: "2689", guesses: ["1234", "1567"] },
  { name: "Colours, after 1234", ...COLOURS, secret: "2155", guesses: ["1234"] },
];

const [myosu] = process.argv.slice(2).map((program) => path.resolve(program));
if (!myosu) throw new Error("usage: node bench/codes.mjs MYOSU");

/**
 * In the page: scores every guess against every candidate, and finds the least largest group.
 * @param {(typeof CASES)[number]} task
 * @returns {number}
 */
function leastLargest({ game, symbols, secret, guesses }) {
  const read = (/** @type {string} */ code) => [...code].map(Number);
  let texts = [""];
  for (let place = 0; place < 4; place++)
    texts = texts.flatMap((text) => [...symbols].map((symbol) => text + symbol));
  const codes = texts.map(read).filter((code) => game === "colorcode" || new Set(code).size === 4);
  /** @type {(code: number[], guess: number[]) => number} */
  const score = (code, guess) => {
    let [exact, shared, used] = [0, 0, 0];
    for (let place = 0; place < 4; place++) {
      if (code[place] === guess[place]) exact++;
      let other = 0;
      while (other < 4 && (guess[other] !== code[place] || used & (1 << other))) other++;
      if (other < 4) shared++;
      used |= 1 << other;
    }
    return 5 * exact + shared;
  };
  let left = codes;
  for (const guess of guesses.map(read)) {
    const answer = score(read(secret), guess);
    left = left.filter((code) => score(code, guess) === answer);
  }
  let largest = Infinity;
  for (const guess of codes) {
    const sizes = new Array(25).fill(0);
    for (const code of left) sizes[score(code, guess)]++;
    largest = Math.min(largest, Math.max(...sizes));
  }
  return largest;
}

const scratch = mkdtempSync(path.join(tmpdir(), "myosu-bench-"));
const blocks = CASES.map(({ game, keys, secret }) => `${game} play\n${keys}secret: ${secret}`);
const addresses = buildBlocks(myosu, scratch, blocks);
const browser = await chromium.launch(chromiumOptions());
const rows = [];
for (const [index, task] of CASES.entries()) {
  const [ours, plain] = /** @type {number[][]} */ ([[], []]);
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage();
    await page.goto(addresses[index]);
    await page.locator("[data-state=ready] [data-submit]").focus();
    for (const guess of task.guesses) await page.keyboard.type(`${guess}\n`);
    const hint = await timeHint(page);
    const peer = await timed(page, () => page.evaluate(leastLargest, task));
    if (!hint.result.includes(`많아야 ${peer.result}개`)) throw new Error(`${task.name} differs`);
    ours.push(hint.millis);
    plain.push(peer.millis);
    await page.close();
  }
  const times = [median(ours), median(plain)];
  const ratio = `${(times[1] / times[0]).toFixed(1)}×`;
  rows.push([task.name, ...times.map((time) => `${time.toFixed(0)} ms`), ratio]);
}
await browser.close();
rmSync(scratch, { recursive: true });
printTable(["Hint", "Myosu", "Plain JavaScript", "Ratio"], rows);
