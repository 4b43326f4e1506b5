// What must hold on every page of the site.

import { HtmlValidate } from "html-validate";
import { readFileSync } from "node:fs";
import path from "node:path";
import { extractText } from "unpdf";
import {
  Board,
  GUIDES,
  PAGES,
  PHONE,
  axe,
  expect,
  holdBack,
  named,
  open,
  startAll,
  test,
  visit,
} from "./support.mjs";

async function expectAccessible(page) {
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await axe(page).analyze();
    expect(
      violations.map(({ id, nodes }) => [colorScheme, id, nodes.map(({ html }) => html)]),
    ).toEqual([]);
  }
}

const width = (page) => page.evaluate(() => document.documentElement.scrollWidth);

for (const name of [
  ...[...PAGES, "writing/homework/"].map((page) => `${page}index.html`),
  "404.html",
]) {
  test(`${name} is valid, accessible, and fits a phone`, async ({ page }) => {
    test.slow(name === "omok/index.html", "its boards have over a thousand buttons to check");
    const validator = new HtmlValidate({ extends: ["html-validate:recommended"] });
    const { results } = await validator.validateString(
      readFileSync(path.join(process.env.SITES, "site", name), "utf8"),
    );
    expect(
      results.flatMap(({ messages }) =>
        messages.map(({ ruleId, message }) => `${ruleId}: ${message}`),
      ),
    ).toEqual([]);
    await visit(page, `site/${name}`);
    await expectAccessible(page);
    await page.setViewportSize(PHONE.viewport);
    expect(await width(page)).toBe(360);
  });
}

test("hints, settings, reviews and results are accessible and fit a phone too", async ({
  page,
}) => {
  await page.setViewportSize(PHONE.viewport);
  const board = await open(page, "hurry");
  for (const at of ["1,4", "1,1"]) await board.move(at).click();
  await board.action("review").click();
  await named(page, "nim").set(
    "묶음",
    "이진법 표",
    "이기는 수",
    "6·9·13",
    "힌트 보기",
    "풀이 보기",
  );
  await named(page, "small").set("놓을 곳", "전용 자리", "힌트 보기", "풀이 보기");
  await named(page, "large").set("직접 만들기");
  await named(page, "lost").set("직접 만들기");
  await page.getByRole("searchbox").fill("판");
  await expect(page.locator("[data-search-result]").first()).toBeVisible();
  await expectAccessible(page);
  expect(await width(page)).toBe(360);
});

for (const guide of GUIDES) {
  test(`${guide} shows its text and figures with scripts off`, async ({ browser, page }) => {
    await visit(page, `site/${guide}`);
    const plain = await browser.newPage({ javaScriptEnabled: false });
    await plain.goto(page.url());
    for (const fold of await plain.locator("details.callout > summary").all()) await fold.click();
    for (const part of ["article > p", "figure [data-columns]", "figure table"]) {
      await expect(plain.locator(`${part}:visible`)).toHaveCount(await page.locator(part).count());
    }
    await expect(plain.locator(".transcript")).toBeVisible();
    await expect(plain.locator("[data-action]:visible")).toHaveCount(0);
    await plain.close();
  });

  test(`${guide} keeps still as its boards start, with one on the first screen`, async ({
    page,
  }) => {
    await page.setViewportSize(PHONE.viewport);
    const release = await holdBack(page, "**/*.wasm");
    await page.goto(`${process.env.HOST}/site/${guide}`);
    const boxes = () =>
      page
        .locator("[data-game]")
        .evaluateAll((roots) => roots.map((root) => [root.offsetTop, root.offsetHeight]));
    const drawn = await boxes();
    release();
    await expect(page.locator("[data-game]").first()).not.toHaveAttribute("data-state", "loading");
    await startAll(page);
    expect(await boxes()).toEqual(drawn);
    await expect(new Board(page.locator("[data-game]").first()).move("1,1")).toBeInViewport();
  });

  test(`${guide} prints without controls, and its answers on pages of their own`, async ({
    page,
  }) => {
    const print = async (path) => {
      await visit(page, path);
      return (await extractText(new Uint8Array(await page.pdf({ preferCSSPageSize: true })))).text;
    };
    const text = (await print(`site/${guide}`)).join("").replaceAll(/\s/g, "");
    expect(text).toContain("스스로풀어보기");
    expect(text).not.toMatch(/크게보기|목차/);
    const prose = await page.locator("article > p, article figcaption").allTextContents();
    const inProse = prose.join("").match(/무르기/g);
    expect(text.match(/무르기/g)).toEqual(inProse);
    const sheets = await print(`site/${guide}worksheet/`);
    const titles = sheets.map((sheet) =>
      sheet
        .replaceAll(/\s/g, "")
        .match(/\d단계(문제|정답)/g)
        .join(),
    );
    expect(titles).toEqual([1, 2, 3].flatMap((level) => [`${level}단계문제`, `${level}단계정답`]));
  });
}
