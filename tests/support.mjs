// What the browser tests share. Every test fails on a console error or a request to another host.

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { once } from "node:events";
import { createServer } from "node:net";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
/** The guides whose games are written in the words of a `rules` fence. */
export const DEFINED_GUIDES = ["gonu/", "invent/"];
export const GUIDES = [
  "nim/",
  "domineering/",
  "tictactoe/",
  "takeaway/",
  "hanoi/",
  "baseball/",
  "omok/",
  ...DEFINED_GUIDES,
];
export const FURTHER = ["takeaway/more/", "nim/more/", "nim/grundy/"];
export const PAGES = [
  ...FURTHER,
  "",
  "writing/",
  "writing/text/",
  "writing/publish/",
  ...GUIDES.flatMap((guide) => [guide, `${guide}practice/`, `${guide}worksheet/`]),
];

export const test = base.extend({
  expectsErrors: [false, { option: true }],
  page: async ({ page, expectsErrors }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on(
      "console",
      (message) => message.type() === "error" && !expectsErrors && faults.push(message.text()),
    );
    page.on(
      "request",
      (request) =>
        /^(http:\/\/127\.0\.0\.1|file:|data:|blob:)/.test(request.url()) ||
        faults.push(request.url()),
    );
    await use(page);
    expect(faults).toEqual([]);
  },
});

export class Board {
  constructor(root) {
    this.root = root;
    this.status = root.locator(".status");
    this.advice = root.locator(".advice");
  }

  move(at) {
    return this.root.locator(`[data-move="${at}"]`);
  }

  action(name) {
    return this.root.locator(`[data-action=${name}]`);
  }

  async set(...labels) {
    if ((await this.action("settings").getAttribute("aria-expanded")) === "false")
      await this.action("settings").click();
    for (const name of labels) await this.root.getByRole("button", { name, exact: true }).click();
  }

  get(name) {
    return this.root.getAttribute(`data-${name}`);
  }

  async has(attributes) {
    for (const [name, value] of Object.entries(attributes))
      await expect(this.root).toHaveAttribute(`data-${name}`, value);
  }

  marked(mark) {
    return this.root
      .locator(`[data-move][data-${mark}]`)
      .evaluateAll((buttons) => buttons.map((button) => button.dataset.move));
  }

  /** Calls `turn` whenever a person may move, until the game is over. */
  async playOut(turn) {
    for (;;) {
      await this.has({ state: /ready|over/ });
      if ((await this.get("state")) === "over") return;
      await turn();
    }
  }

  async followHint() {
    await this.action("hint").click();
    await this.root.locator("[data-hint]").first().click();
  }
}

/** An accessibility check. Every rule runs, but the elements that pass are not listed, which is slow. */
export const axe = (page) =>
  new AxeBuilder({ page }).options({ preload: false, resultTypes: ["violations"] });

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function visit(page, path) {
  await page.goto(path.includes(":") ? path : `${process.env.HOST}/${path}`);
  await startAll(page);
}

/** Starts every board, also those of a game that is far from the screen. */
export async function startAll(page) {
  await page
    .locator("[data-state=loading]")
    .evaluateAll((roots) => roots.forEach((root) => root.dispatchEvent(new Event("focusin"))));
  await expect(page.locator("[data-state=loading]")).toHaveCount(0);
}

/** Keeps back the files that `url` matches, and returns what lets them through. */
export async function holdBack(page, url) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => held.then(() => route.continue()));
  return release;
}

export function named(page, name) {
  return new Board(page.locator(`#${name} + figure > [data-game]`));
}

/** Opens the board under this heading of `boards/content/index.md`. */
export async function open(page, name, path = "boards/") {
  await visit(page, path);
  return named(page, name);
}

/** Stops the page's timers, so that the computer replies only when a test lets time pass. */
export async function openPaused(page, name) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  return open(page, name);
}
