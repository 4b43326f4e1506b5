// A short run of the studio in Firefox and WebKit, from a host and from a disk.

import { expect, test } from "@playwright/test";
import { unzipSync } from "fflate";
import path from "node:path";
import { pathToFileURL } from "node:url";
import * as Firefox from "../browsers/firefox.mjs";
import * as WebKit from "../browsers/webkit.mjs";
import { builtByCommand, differences } from "./sites.mjs";
import { DIST, serveStudio } from "./support.mjs";

/** In the page: notes errors, and keeps each download in base 64, since neither driver gives it. */
function watch() {
  window.faults = [];
  addEventListener("error", (event) => window.faults.push(event.message));
  addEventListener("unhandledrejection", (event) => window.faults.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => window.faults.push(event.blockedURI));
  HTMLAnchorElement.prototype.click = async function () {
    const reader = new FileReader();
    reader.onload = () => (window.download = reader.result.split(",")[1]);
    reader.readAsDataURL(await (await fetch(this.href)).blob());
  };
}

async function work(browser, url) {
  const patiently = (read) => expect.poll(read, { timeout: 60_000 });
  const textOf = (selector) =>
    browser.evaluate((it) => document.querySelector(it)?.textContent ?? null, selector);
  const appears = (selector) => patiently(() => textOf(selector)).not.toBeNull();
  const press = (selector) => appears(selector).then(() => browser.click(selector));
  const download = async (selector) => {
    await browser.evaluate(() => void (window.download = null));
    await press(selector);
    await patiently(() => browser.evaluate(() => Boolean(window.download))).toBe(true);
    return unzipSync(Buffer.from(await browser.evaluate(() => window.download), "base64"));
  };

  await browser.goto(url);
  await press("[data-start=unit]");
  await press('[data-lesson="content/two-heaps.md"]');
  await patiently(() => textOf("[data-editor] h1")).toContain("두 무더기");
  await press("[data-editor] h1");
  await browser.type("7");
  await patiently(() => textOf("[data-lesson][aria-current]")).toContain("7");
  await appears("[data-saved=true][data-behind=true]");
  await browser.goto("about:blank");
  await browser.goto(url);
  await browser.evaluate(watch);
  await patiently(() => textOf("[data-editor] h1")).toContain("7");
  await appears("[data-editor] [data-game][data-state=ready]");

  await press("[aria-controls=st-preview]");
  await appears("iframe");
  const state = () => document.querySelector("[data-game]")?.dataset.state;
  await patiently(() => browser.evaluateInFrame(state)).toBe("ready");

  const unit = await download("[data-command=save]");
  await press("[data-command=publish]");
  const site = await download("[data-command=download-site]");
  expect(differences(site, builtByCommand(unit))).toEqual([]);
  expect(await browser.evaluate(() => window.faults)).toEqual([]);
}

for (const [name, { missing, launch }] of Object.entries({ Firefox, WebKit })) {
  test(`${name} writes, stores, previews and publishes a unit`, async () => {
    if (missing && process.env.CI) throw new Error(missing);
    test.skip(Boolean(missing), missing);
    test.setTimeout(400_000);
    const [browser, studio] = [await launch(), await serveStudio()];
    try {
      await test.step("from a host", () => work(browser, studio.url));
      await test.step("from a disk", () =>
        work(browser, pathToFileURL(path.join(DIST, "myosu.html")).href));
    } finally {
      studio.stop();
      await browser.close();
    }
  });
}
