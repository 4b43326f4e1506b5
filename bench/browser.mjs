// What a reader and an author wait for, in Chromium.
// Usage: node bench/browser.mjs MYOSU [LIGHTHOUSE]

import { chromium } from "@playwright/test";
import { execFile, execFileSync, spawn } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";
import { ROOT, chromiumOptions } from "../scripts/tools.mjs";
import { GUIDE, pages, writeFiles } from "./corpus.mjs";
import { serveGzipped } from "./host.mjs";
import { formatMegabytes, median, printTable } from "./measure.mjs";

/** @typedef {import("@playwright/test").Page} Page */

const ROUNDS = 7;
const AUDITS = 5;
const GUIDES = ["takeaway", "nim", "domineering", "tictactoe", "hanoi", "baseball", "omok"];

const [myosu, lighthouse] = process.argv.slice(2).map((program) => path.resolve(program));
if (!myosu) throw new Error("usage: node bench/browser.mjs MYOSU [LIGHTHOUSE]");
const scratch = mkdtempSync(path.join(tmpdir(), "myosu-bench-"));
const own = path.join(scratch, "own");
for (const part of ["content", "myosu.toml"])
  cpSync(path.join(ROOT, part), path.join(own, part), { recursive: true });
writeFiles(own, {
  "content/long.md": "# 긴 판\n\n```nim play\nheaps: 100 100 100 100 100\nopponent: human\n```\n",
});
const large = writeFiles(path.join(scratch, "large"), pages(1000));
for (const site of [own, large]) execFileSync(myosu, ["build", site], { stdio: "ignore" });

const { origin, host } = await serveGzipped(scratch);
const browser = await chromium.launch(chromiumOptions());

/** @type {string[][]} */
const rows = [];

/**
 * Adds a row with the median of `measure`, each time on a new page with an empty cache.
 * @param {string} name
 * @param {string} url
 * @param {(page: Page, round: number) => Promise<number>} measure
 * @param {(value: number) => string} format
 * @returns {Promise<void>}
 */
async function row(name, url, measure, format = (time) => `${time.toFixed(0)} ms`) {
  const values = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage();
    await page.goto(url, { waitUntil: "networkidle" });
    values.push(await measure(page, round));
    await page.close();
  }
  rows.push([name, format(median(values))]);
}

/**
 * The milliseconds from clicking `trigger`, or typing into it, until `result` is on the page.
 * @param {Page} page
 * @param {{trigger: string, result: string, typed?: string}} task
 * @returns {Promise<number>}
 */
function until(page, task) {
  return page.evaluate(
    ({ trigger, result, typed }) =>
      new Promise((resolve) => {
        const [start, element] = [
          performance.now(),
          /** @type {HTMLInputElement} */ (document.querySelector(trigger)),
        ];
        const observer = new MutationObserver(() => {
          // Asking for the result's size counts the layout that the reader waits for too.
          if (document.querySelector(result)?.getBoundingClientRect())
            resolve(performance.now() - start);
        });
        observer.observe(document.body, { subtree: true, childList: true, attributes: true });
        if (!typed) return element.click();
        element.value = typed;
        element.dispatchEvent(new Event("input"));
      }),
    task,
  );
}

/**
 * Labels every move of the Domineering guide's first board, at this size.
 * @param {Page} page
 * @param {number} size
 * @returns {Promise<number>}
 */
async function label(page, size) {
  await page.locator("[data-action=settings]").first().click();
  await page.getByRole("button", { name: `${size}×${size}` }).click();
  const result = "h1 + p + figure > :not([data-searching]) [data-outcome]";
  return until(page, { trigger: "[data-action=lens][data-value='4']", result });
}

const guide = `${origin}/own/site/domineering/`;
await row("Label every move of an empty 6×6", guide, (page) => label(page, 6));
await row("Prove a hint on an empty 8×8", guide, async (page) => {
  await page.locator("[data-action=settings]").first().click();
  await page.getByRole("button", { name: "8×8" }).click();
  const time = await until(page, { trigger: "[data-action=hint]", result: "[data-hint]" });
  return (await page.locator(".advice").first().innerText()).includes("이깁니다") ? time : Infinity;
});
await row("Label every move of an empty 8×8", guide, (page) => label(page, 8));
await row(
  "Wasm memory after that, page and worker",
  guide,
  async (page) => {
    await label(page, 8);
    const memory = "MODULES.domineering.bindings.initSync().memory.buffer.byteLength";
    return Number(await page.evaluate(memory)) + Number(await page.workers()[0].evaluate(memory));
  },
  formatMegabytes,
);

await row("Open the review of a 500-move Nim game", `${origin}/own/site/long/`, async (page) => {
  await page.locator("[data-state=ready]").waitFor();
  await page.evaluate(() => {
    for (let move = 0; move < 500; move++) {
      const stone = `[data-move="${(move % 5) + 1},${100 - Math.floor(move / 5)}"]`;
      /** @type {HTMLElement} */ (document.querySelector(stone)).click();
    }
  });
  return until(page, { trigger: "[data-action=review]", result: "[data-mistake]" });
});

const [searchPage, trigger] = [`${origin}/large/site/p0/`, "input[type=search]"];
await row("First keystroke to first result, 1,000 pages", searchPage, (page) =>
  until(page, { trigger, typed: "무", result: "[data-search-result]" }),
);
await row("The same until the whole index is searched", searchPage, (page) =>
  until(page, { trigger, typed: "무", result: ".results:not([aria-busy=true]) a" }),
);

const server = spawn(myosu, ["serve", own, "--port", "0"]);
/** @type {string} */
const served = await new Promise((resolve) =>
  server.stderr.on(
    "data",
    (text) => /http:\S+/.test(text) && resolve(String(text).match(/http:\S+/)?.[0] ?? ""),
  ),
);
await row("From save to reloaded page, the Nim guide", `${served}nim/`, async (page, round) => {
  const [reloaded, saved] = [page.waitForEvent("load"), Date.now()];
  writeFileSync(path.join(own, "content/nim.md"), GUIDE.replace("# 님", `# 님 ${round}`));
  await reloaded;
  const loaded =
    "performance.timeOrigin + performance.getEntriesByType('navigation')[0].loadEventStart";
  return Number(await page.evaluate(loaded)) - saved;
});
server.kill();
await browser.close();
printTable(["In Chromium", "Median"], rows);

/**
 * Lighthouse's four scores for a guide, then its layout shift.
 * @param {string} name
 * @returns {Promise<number[]>}
 */
async function audit(name) {
  const { executablePath, args } = chromiumOptions();
  const flags = ["--headless", ...args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  const output = path.join(scratch, "report.json");
  const options = [
    "--quiet",
    "--no-enable-error-reporting",
    "--output=json",
    `--output-path=${output}`,
    `--chrome-flags=${flags.join(" ")}`,
  ];
  const env = { ...process.env, CHROME_PATH: executablePath };
  await promisify(execFile)(lighthouse, [`${origin}/own/site/${name}/`, ...options], { env });
  const { categories, audits } = JSON.parse(readFileSync(output, "utf8"));
  const scores = ["performance", "accessibility", "best-practices", "seo"].map((id) =>
    Math.round(100 * categories[id].score),
  );
  return [...scores, audits["cumulative-layout-shift"].numericValue];
}

if (lighthouse) {
  /** @type {Map<string, number[][]>} */
  const audits = new Map(GUIDES.map((name) => [name, []]));
  // The guides take turns, so that a busy spell of the machine doesn't fall on one of them.
  for (let round = 0; round < AUDITS; round++)
    for (const [name, runs] of audits) runs.push(await audit(name));
  const results = [];
  for (const [name, runs] of audits) {
    const columns = runs[0].map((_, column) => runs.map((run) => run[column]));
    const spread = `${Math.min(...columns[0])}–${Math.max(...columns[0])}`;
    results.push([name, ...columns.map((values) => String(median(values))), spread]);
  }
  console.log();
  printTable(
    [
      "Lighthouse",
      "Performance",
      "Accessibility",
      "Best practices",
      "SEO",
      "Layout shift",
      "Range of performance",
    ],
    results,
  );
}
host.close();
rmSync(scratch, { recursive: true });
