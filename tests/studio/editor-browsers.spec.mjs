// A short lesson is written in Firefox and WebKit: text, the `/` menu, a table, a quiz and a board.

import { expect, test } from "@playwright/test";
import { unzipSync } from "fflate";
import * as Firefox from "../browsers/firefox.mjs";
import * as WebKit from "../browsers/webkit.mjs";
import { serveStudio } from "./support.mjs";

const WRITTEN = `# Nim

a \\*b\\* 돌

| c | d |  |
| --- | --- | --- |
|  |  |  |
|  |  |  |

\`\`\`퀴즈
질문: q
- [x] e
- f
\`\`\`

\`\`\`님 놀이
무더기: 4 4 5
\`\`\`

이 판에서 끝까지 잘 두면 {{님.승자 4 4 5}}이(가) 이깁니다.
`;

/** In the page: notes errors, and keeps the unit that is saved, since neither driver gives it. */
function watch() {
  window.faults = [];
  addEventListener("error", (event) => window.faults.push(event.message));
  addEventListener("unhandledrejection", (event) => window.faults.push(String(event.reason)));
  HTMLAnchorElement.prototype.click = async function () {
    window.saved = [...new Uint8Array(await (await fetch(this.href)).arrayBuffer())];
  };
}

/** WebDriver's codes for two keys. */
const [enter, tab] = ["\uE007", "\uE004"];

async function write(browser) {
  const patiently = (read) => expect.poll(read, { timeout: 60_000 });
  const appears = (selector) =>
    patiently(() => browser.evaluate((it) => document.querySelector(it) !== null, selector)).toBe(
      true,
    );
  const press = (selector) =>
    test.step(selector, async () => {
      await appears(selector);
      // WebKit's driver scrolls only the window.
      await browser.evaluate(
        (it) => document.querySelector(it).scrollIntoView({ block: "center" }),
        selector,
      );
      await browser.click(selector);
    });
  const goToEnd = () => press("[data-editor] > p:last-child");

  await browser.evaluate(watch);
  await press("[data-start=empty]");
  await appears("[data-editor]:focus");
  await browser.type(`Nim${enter}a *b* 돌${enter}/table${enter}`);
  await appears("[data-editor] table");
  await browser.type(`c${tab}d`);
  await goToEnd();
  await browser.type(`/quiz${enter}`);
  await appears(".ed-quiz");
  await browser.type(`q${enter}e${enter}f`);
  await press(".ed-choice button");
  await goToEnd();
  await browser.type(`/board${enter}`);
  await press("[data-pick=nim]");
  await press("[aria-label='1번 무더기 늘리기']");
  await press("[data-position='4 4 5'][data-state=ready] [data-move='1,1']");
  await appears("[data-position='0 4 4']");
  await press(".ed-board .ed-bar button:has([data-icon=quiz])");
  await press(".ed-answer button");
  await appears(".ed-value");
  await press("[data-command=save]");
  await patiently(() => browser.evaluate(() => Boolean(window.saved))).toBe(true);
  const files = Object.entries(
    unzipSync(Uint8Array.from(await browser.evaluate(() => window.saved))),
  );
  expect(String(Buffer.from(files.find(([name]) => name.endsWith(".md"))[1]))).toBe(WRITTEN);
  expect(await browser.evaluate(() => window.faults)).toEqual([]);
}

for (const [name, { missing, launch }] of Object.entries({ Firefox, WebKit }))
  test(`${name} writes a lesson with a table, a quiz and a board`, async () => {
    if (missing && process.env.CI) throw new Error(missing);
    test.skip(Boolean(missing), missing);
    test.setTimeout(240_000);
    const [browser, studio] = [await launch(), await serveStudio()];
    try {
      await browser.goto(studio.url);
      await write(browser);
    } finally {
      studio.stop();
      await browser.close();
    }
  });
