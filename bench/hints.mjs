// What the benchmarks of hints share.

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
export function askHint() {
  /** @type {HTMLElement} */ (document.querySelector("[data-action=hint]")).click();
  return /** @type {HTMLElement} */ (document.querySelector(".advice")).innerText;
}
