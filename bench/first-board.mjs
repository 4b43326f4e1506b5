// How long a reader on a slow phone waits until a guide's first board can be played.
// Usage: node bench/first-board.mjs SITE EARLIER_SITE, each a built copy of our site

import { chromium } from "@playwright/test";
import { chromiumOptions } from "../scripts/tools.mjs";
import { serveGzipped } from "./host.mjs";
import { median, printTable } from "./measure.mjs";

const ROUNDS = 7;
const GUIDES = ["nim", "takeaway", "domineering", "tictactoe", "hanoi", "baseball", "omok"];

/** Lighthouse's slow 4G, in milliseconds and bytes a second, and its slowing of the processor. */
const NETWORK = { latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
const SLOWDOWN = 4;

const sites = process.argv.slice(2);
if (sites.length !== 2) throw new Error("usage: node bench/first-board.mjs SITE EARLIER_SITE");
const hosts = await Promise.all(sites.map(serveGzipped));
const browser = await chromium.launch(chromiumOptions());

/**
 * The milliseconds from asking for a page, with an empty cache, until a board is ready.
 * @param {string} url
 * @returns {Promise<number>}
 */
async function timeToPlay(url) {
  const page = await browser.newPage({ viewport: { width: 360, height: 740 } });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", { offline: false, ...NETWORK });
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(() => {
    const mark = () => document.querySelector("[data-state=ready]") && performance.mark("ready");
    new MutationObserver(mark).observe(document, { subtree: true, attributes: true });
  });
  await page.goto(url);
  const ready = await page.waitForFunction(
    () => performance.getEntriesByName("ready")[0]?.startTime,
    undefined,
    { polling: 200 },
  );
  const time = Number(await ready.jsonValue());
  await page.close();
  return time;
}

/** For each guide, the times on each site. They take turns, so that a busy spell slows all alike. */
const times = GUIDES.map(() => hosts.map(() => /** @type {number[]} */ ([])));
for (let round = 0; round < ROUNDS; round++) {
  for (const [row, guide] of GUIDES.entries())
    for (const [column, { origin }] of hosts.entries())
      times[row][column].push(await timeToPlay(`${origin}/${guide}/`));
}
const medians = times.map((row) => row.map(median));
printTable(
  ["Guide", "Time to play", "Ratio to Nim", "Earlier", "Ratio to earlier"],
  medians.map(([now, earlier], row) => [
    GUIDES[row],
    `${now.toFixed(0)} ms`,
    (now / medians[0][0]).toFixed(2),
    `${earlier.toFixed(0)} ms`,
    (now / earlier).toFixed(2),
  ]),
);
await browser.close();
for (const { host } of hosts) host.close();
