// The studio's weight and speed, beside the command's. Run `npm run studio` first.
// Usage: node bench/studio.mjs MYOSU

import { chromium } from "@playwright/test";
import { unzipSync, zipSync } from "fflate";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { ROOT, chromiumOptions } from "../scripts/tools.mjs";
import { formatSeconds, median, printTable, timeProcess } from "./measure.mjs";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {Record<string, Uint8Array>} Files */

if (!process.argv[2]) throw new Error("usage: node bench/studio.mjs MYOSU");
const myosu = path.resolve(process.argv[2]);
const ONE_FILE = path.join(ROOT, "dist/myosu.html");
const ROUNDS = 9;
const EDITOR = "[data-editor][contenteditable=true]";

const scratch = mkdtempSync(path.join(tmpdir(), "myosu-bench-"));
const browser = await chromium.launch(chromiumOptions());

/** @type {(work: () => Promise<unknown>) => Promise<number>} */
async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** @type {(name: string, ours: number, peer: number, peerName: string) => string[]} */
const row = (name, ours, peer, peerName) => [
  name,
  formatSeconds(ours),
  `${formatSeconds(peer)} (${peerName})`,
  (ours / peer).toFixed(2),
];

/** @type {(name: string, files: Files) => string} */
function folderOf(name, files) {
  for (const [file, bytes] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(scratch, name, file)), { recursive: true });
    writeFileSync(path.join(scratch, name, file), bytes);
  }
  return path.join(scratch, name);
}

/** @returns {Promise<Page>} */
async function openStudio() {
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  await page.goto(pathToFileURL(ONE_FILE).href);
  return page;
}

/** @type {(page: Page, command: string) => Promise<Buffer>} */
async function download(page, command) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.click(`[data-command=${command}]`),
  ]);
  return readFileSync(await file.path());
}

/**
 * The median time from a key going down to the end of the next frame.
 * @param {Page} page
 * @returns {Promise<number>}
 */
async function keystroke(page) {
  const times = await page.evaluateHandle(() => {
    /** @type {number[]} */
    const times = [];
    onkeydown = ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp)));
    return times;
  });
  await page
    .locator(`${EDITOR} p`)
    .first()
    .click({ position: { x: 2, y: 8 } });
  // The pauses let checks start, so that keys fall while the generator is at work.
  for (let word = 0; word < ROUNDS; word++) {
    await page.keyboard.type("word ", { delay: 80 });
    await page.waitForTimeout(400);
  }
  return median(await times.jsonValue()) / 1000;
}

/**
 * The same, in an element that holds what the editor shows and has no script.
 * @param {Page} studio
 * @returns {Promise<number>}
 */
async function bareKeystroke(studio) {
  const page = await browser.newPage();
  await page.setContent((await studio.content()).replace(/<script[^]*?<\/script>/g, ""));
  return keystroke(page).finally(() => page.close());
}

/**
 * From a press that changes a heap to the frame that shows the new board.
 * @param {Page} page
 * @returns {Promise<number>}
 */
async function redraw(page) {
  await page.getByRole("button", { name: "설정", exact: true }).first().click();
  // The guide's first board deals its own heaps.
  await page.getByRole("checkbox", { name: "무작위" }).click();
  await page.waitForTimeout(1000);
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const button = page.getByRole("button", {
      name: `1번 무더기 ${round % 2 ? "줄이기" : "늘리기"}`,
    });
    const timing = button.evaluate(async (/** @type {HTMLElement} */ button) => {
      const position = () =>
        document.querySelector("[data-editor] [data-game]")?.getAttribute("data-position");
      const [before, start] = [position(), performance.now()];
      button.click();
      while (position() === before) await new Promise(requestAnimationFrame);
      return performance.now() - start;
    });
    times.push((await timing) / 1000);
    await page.waitForTimeout(1000);
  }
  return median(times);
}

/**
 * From a save that changes the same heap to the first frame of the reloaded page.
 * @param {Files} files
 * @returns {Promise<number>}
 */
async function reload(files) {
  const folder = folderOf("nim", files);
  const server = spawn(myosu, ["serve", folder, "--port", "0"]);
  let log = "";
  while (!/http:\S+\//.test(log)) log += await once(server.stderr, "data");
  server.stderr.resume();
  const page = await browser.newPage();
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () =>
      requestAnimationFrame(() => console.log(Date.now())),
    ),
  );
  await page.goto(`${log.match(/http:\S+\//)}nim/`);
  const text = Buffer.from(files["content/nim.md"]).toString();
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await page.waitForTimeout(1000);
    const [drawn, start] = [page.waitForEvent("console"), Date.now()];
    const changed = text.replace("```nim play\n", `$&heaps: ${round % 2 ? 3 : 4} 4 5\n`);
    writeFileSync(path.join(folder, "content/nim.md"), changed);
    times.push((Number((await drawn).text()) - start) / 1000);
  }
  server.kill();
  await page.close();
  return median(times);
}

/** @returns {Promise<string[][]>} */
async function nimGuide() {
  const page = await openStudio();
  await page.click("[data-start=nim]");
  await page.waitForSelector("[data-editor] [data-state=ready]");
  const files = unzipSync(await download(page, "save"));
  const rows = [
    row(
      "Nim guide: a changed block is redrawn",
      await redraw(page),
      await reload(files),
      "`serve` reloads",
    ),
    row("Nim guide: a key is drawn", await keystroke(page), await bareKeystroke(page), "no script"),
  ];
  await page.close();
  return rows;
}

/**
 * 100 lessons, each with a board and a photo of its own as the studio would have shrunk it.
 * @param {Page} page
 * @returns {Promise<Files>}
 */
async function largeUnit(page) {
  const photo = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1600, height: 1200 });
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    for (let spot = 0; spot < 12_000; spot++) {
      context.fillStyle = `hsl(${spot * 37} 40% ${30 + (spot % 40)}%)`;
      context.fillRect((spot * 7919) % 1600, (spot * 104_729) % 1201, 30, 30);
    }
    return canvas.toDataURL("image/jpeg", 0.7).split(",")[1];
  });
  const words = "돌을 번갈아 가져가고, 마지막 돌을 가져가는 사람이 이깁니다. ".repeat(8);
  /** @type {Files} */
  const files = {};
  for (let number = 1; number <= 100; number++) {
    const board = `\`\`\`님 놀이\n무더기: ${1 + (number % 9)} 4 5\n\`\`\``;
    const parts = [
      `# ${number}차시`,
      words,
      `![사진](${number}.jpg)`,
      board,
      ...Array(6).fill(words),
    ];
    files[`content/${number}.md`] = Buffer.from(parts.join("\n\n"));
    // A comment after the JPEG's first marker makes each file different.
    const [bytes, comment] = [
      Buffer.from(photo, "base64"),
      Buffer.from([0xff, 0xfe, 0, 3, number]),
    ];
    files[`content/${number}.jpg`] = Buffer.concat([
      bytes.subarray(0, 2),
      comment,
      bytes.subarray(2),
    ]);
  }
  return files;
}

/** @returns {Promise<string[][]>} */
async function hundredLessons() {
  const page = await openStudio();
  const files = await largeUnit(page);
  const [unit, folder] = [zipSync(files, { level: 0 }), folderOf("large", files)];
  writeFileSync(path.join(scratch, "large.myosu"), unit);
  const build = timeProcess([
    myosu,
    "build",
    folder,
    "--zip",
    path.join(scratch, "site.zip"),
  ]).seconds;
  /** @type {(name: string, work: () => Promise<unknown>) => Promise<string[]>} */
  const timed = async (name, work) =>
    row(`100 lessons: ${name}`, await seconds(work), build, "`build --zip`");
  const rows = [
    await timed(`the ${Math.round(unit.length / 1e6)} MB file opens`, async () => {
      await page.setInputFiles("[data-command=open]", path.join(scratch, "large.myosu"));
      await page.waitForSelector(EDITOR);
    }),
    row(
      "100 lessons: a key is drawn",
      await keystroke(page),
      await bareKeystroke(page),
      "no script",
    ),
    await timed("another lesson opens", async () => {
      await page.click('[data-lesson="content/2.md"]');
      await page.waitForSelector(`${EDITOR} h1:text("2차시")`);
    }),
    await timed("the file is saved", () => download(page, "save")),
    await timed("the site is downloaded", async () => {
      await page.click("[data-command=publish]");
      await download(page, "download-site");
    }),
    await timed("a reload", () => page.reload().then(() => page.waitForSelector(EDITOR))),
  ];
  await page.close();
  return rows;
}

const hosted = path.join(ROOT, "dist/studio");
const gzipped = readdirSync(hosted).map((name) => gzipSync(readFileSync(path.join(hosted, name))));
/** @type {(bytes: Uint8Array) => string} */
const megabytes = (bytes) => `${(bytes.length / 1e6).toFixed(2)} MB`;
printTable(
  ["Weight", "Studio"],
  [
    ["All of `dist/studio`, gzipped", megabytes(Buffer.concat(gzipped))],
    ["`dist/myosu.html`", megabytes(readFileSync(ONE_FILE))],
  ],
);
try {
  console.log();
  printTable(
    ["Time", "Studio", "Peer", "Ratio"],
    [...(await nimGuide()), ...(await hundredLessons())],
  );
} finally {
  await browser.close();
  rmSync(scratch, { recursive: true });
}
