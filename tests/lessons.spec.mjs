// Formulas, folds, code and videos, on `boards/content/lesson.md`.

import { extractText } from "unpdf";
import { Board, PHONE, axe, expect, test } from "./support.mjs";

const lesson = (hash = "") => `${process.env.HOST}/boards/lesson/${hash}`;
const answer = (page) => page.locator("details[data-callout=answer]");

test("long formulas scroll by themselves on a phone", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto(lesson());
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  const overflows = await page
    .locator(".formula, .formula-in-line")
    .evaluateAll((boxes) => boxes.map((box) => box.scrollWidth > box.clientWidth));
  expect(overflows).toEqual([true, true]);
});

test("authors' colours keep their contrast, light and dark", async ({ page }) => {
  await page.goto(lesson("#안쪽"));
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await axe(page).analyze();
    expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
    const colours = await page
      .locator("article [class^=as-]")
      .evaluateAll((words) => words.map((word) => getComputedStyle(word).color));
    expect(new Set(colours).size).toBe(9);
  }
});

test("a board in a fold starts when the fold is opened", async ({ page }) => {
  await page.goto(lesson());
  await answer(page).locator("summary").click();
  const board = new Board(answer(page).locator("[data-game]"));
  await board.root.scrollIntoViewIfNeeded();
  await board.has({ state: "ready" });
  await board.followHint();
  await board.has({ position: /^(1 1|0 1|1 0)$/ });
});

test("a link opens its fold each time, and so does a search result", async ({ page }) => {
  await page.goto(lesson());
  for (let round = 0; round < 2; round++) {
    await page.getByRole("link", { name: "안쪽으로" }).click();
    await expect(page.locator("#안쪽")).toBeInViewport();
    await answer(page).locator("summary").click();
    await expect(page.locator("#안쪽")).toBeHidden();
  }
  await page.goto(`${process.env.HOST}/boards/plain/`);
  await page.getByRole("searchbox").fill("해바라기");
  await page.locator("[data-search-result]").click();
  await expect(answer(page).getByText("해바라기")).toBeVisible();
});

test("paper shows tips in place and answers last, and the screen is as before", async ({
  page,
}) => {
  await page.goto(lesson());
  const before = await page.locator("article").innerText();
  const { text } = await extractText(new Uint8Array(await page.pdf({ preferCSSPageSize: true })));
  const sheets = text.map((sheet) => sheet.replaceAll(/\s/g, ""));
  expect(sheets[0]).toMatch(/펼쳐지는도움말.*풀이1/);
  expect(sheets.slice(0, -1).join("")).not.toMatch(/뒤로가는정답|복사/);
  expect(sheets.at(-1)).toMatch(/^정답과풀이풀이1.*뒤로가는정답/);
  expect(await page.locator("article").innerText()).toBe(before);
});

test("the copy button copies the code alone", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(lesson());
  await page.getByRole("button", { name: "복사" }).click();
  await expect(page.locator(".copy")).toHaveText("복사됨");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    'print("a < b")  # 견주기',
  );
});

test("the contents mark the heading that was pressed, not the one below it", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 400 });
  await page.goto(lesson());
  for (const name of ["첫째 절", "둘째 절", "바로 아래"]) {
    await page.locator(".toc").getByRole("link", { name }).click();
    await expect(page.locator(".toc [aria-current]")).toHaveText(name);
  }
});

for (const hasPolicy of [false, true]) {
  const outcome = hasPolicy ? "is a link under a strict policy" : "plays in place";
  test(`a video's card calls no host until pressed, and then ${outcome}`, async ({ context }) => {
    const page = await context.newPage();
    const calls = [];
    let referrer;
    // Nothing leaves the machine: YouTube is a mock.
    await page.route(/youtube/, (route) => {
      calls.push(route.request().url());
      referrer = route.request().headers().referer;
      return route.fulfill({ contentType: "text/html", body: "" });
    });
    if (!hasPolicy) {
      await page.route(lesson(), async (route) =>
        route.fulfill({
          contentType: "text/html",
          headers: { "referrer-policy": "no-referrer" },
          body: await (await route.fetch()).text(),
        }),
      );
    }
    await page.goto(lesson());
    await page.locator(".video").scrollIntoViewIfNeeded();
    expect(calls).toEqual([]);
    await page.locator(".video a").click();
    await expect
      .poll(() => calls)
      .toEqual([
        hasPolicy
          ? "https://www.youtube.com/watch?v=abcDEF12_-3"
          : "https://www.youtube-nocookie.com/embed/abcDEF12_-3?autoplay=1&start=0",
      ]);
    // YouTube refuses a frame that has none.
    expect(referrer).toBe(`${process.env.HOST}/`);
  });
}
