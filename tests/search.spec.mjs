import { expect, holdBack, test, visit } from "./support.mjs";

test("Korean is found however it is typed", async ({ page }) => {
  await visit(page, "site/domineering/practice/");
  const marks = page.locator("[data-search-result] mark");
  const cases = {
    님합: "님 합",
    바우턴을: "바우턴",
    ㅁㅈㄹ: "미제르",
    니마트로: "니마트론",
    xor: "XOR",
  };
  for (const [typed, found] of Object.entries(cases)) {
    await page.getByRole("searchbox").fill(typed);
    await expect(marks.first()).toHaveText(found);
  }
  await page.getByRole("searchbox").fill("코끼리");
  await expect(page.locator(".results")).toHaveText("찾는 말이 없습니다.");
});

test("results name their section and open by keyboard", async ({ page }) => {
  await visit(page, "site/domineering/worksheet/");
  await page.getByRole("searchbox").fill("님로드");
  const first = page.locator("[data-search-result]").first();
  await expect(first).toContainText("님 › 님을 두는 기계");
  await page.keyboard.press("Escape");
  await expect(first).toBeHidden();
  await page.keyboard.press("ArrowDown");
  await expect(first).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.locator("article").getByText("님로드").first()).toBeInViewport();
});

test("a page's title and description count too", async ({ page }) => {
  await visit(page, "site/");
  const cases = { "도미니어링 규칙": "도미니어링 › 규칙", "님 규칙": "님 › 규칙", 필승법: "묘수" };
  for (const [typed, name] of Object.entries(cases)) {
    await page.getByRole("searchbox").fill(typed);
    await expect(page.locator("[data-search-result] strong").first()).toHaveText(name);
  }
});

test("the wasm and the index load only once someone searches", async ({ page }) => {
  const loaded = [];
  page.on(
    "request",
    (request) => /\.wasm|search/.test(request.url()) && loaded.push(request.url()),
  );
  await page.goto(`${process.env.HOST}/boards/plain/`, { waitUntil: "networkidle" });
  expect(loaded).toEqual([]);
  await page.getByRole("searchbox").fill("돌아갑니다");
  await expect(page.locator("[data-search-result]")).toHaveCount(1);
  // The list of the index, its one part, and the module with its script.
  expect(loaded).toHaveLength(4);
});

test("Enter waits for the index, unless the reader goes on typing", async ({ page }) => {
  for (const goesOn of [false, true]) {
    const release = await holdBack(page, "**/search-index.json");
    await visit(page, "boards/");
    await page.getByRole("searchbox").fill("돌아갑니");
    await page.keyboard.press("Enter");
    if (goesOn) await page.keyboard.insertText("다");
    release();
    if (goesOn) await expect(page.locator(".results")).toContainText("1곳을 찾았습니다");
    await expect(page).toHaveURL(goesOn ? /boards\/$/ : /plain\/$/);
  }
});

test("the Enter that ends a syllable in Safari opens nothing", async ({ page }) => {
  await visit(page, "boards/");
  await page.getByRole("searchbox").fill("돌아갑니다");
  await expect(page.locator(".results")).toContainText("1곳을 찾았습니다");
  const isLeftAlone = (keyCode) =>
    page.getByRole("searchbox").evaluate((input, keyCode) => {
      const key = { key: "Enter", keyCode, bubbles: true, cancelable: true };
      return input.dispatchEvent(new KeyboardEvent("keydown", key));
    }, keyCode);
  expect([await isLeftAlone(229), await isLeftAlone(13)]).toEqual([true, false]);
});
