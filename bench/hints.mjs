// What the benchmarks of hints share.

import { execFileSync } from "node:child_process";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { writeFiles } from "./corpus.mjs";

/**
 * Builds a single file for each block in `folder`, and returns their addresses.
 * @param {string} myosu
 * @param {string} folder
 * @param {string[]} blocks Each without its fences.
 * @returns {string[]}
 */
export function buildBlocks(myosu, folder, blocks) {
  for (const [index, block] of blocks.entries())
    writeFiles(folder, { [`content/${index}.md`]: `# ${index}\n\n\`\`\`${block}\n\`\`\`\n` });
  execFileSync(myosu, ["build", folder, "--single-file"], { stdio: "pipe" });
  return blocks.map(
    (_, index) => pathToFileURL(path.join(folder, `site/${index}/index.html`)).href,
  );
}

/**
 * Times a hint, once the page has drawn all that came before it.
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<{millis: number, result: string}>}
 */
export async function timeHint(page) {
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  return timed(page, () => page.evaluate(askHint));
}

/**
 * What `work` gives, and the CPU time of the page's main thread meanwhile.
 * @template T
 * @param {import("@playwright/test").Page} page
 * @param {() => Promise<T>} work
 * @returns {Promise<{millis: number, result: T}>}
 */
export async function timed(page, work) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const seconds = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
  };
  const start = await seconds();
  const result = await work();
  return { millis: 1000 * ((await seconds()) - start), result };
}

/**
 * In the page: presses the hint, and lays out and reads its text.
 * @returns {string}
 */
function askHint() {
  /** @type {HTMLElement} */ (document.querySelector("[data-action=hint]")).click();
  return /** @type {HTMLElement} */ (document.querySelector(".advice")).innerText;
}
