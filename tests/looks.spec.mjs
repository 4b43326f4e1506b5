// Where things stand on the screen: in the projector view, under a finger, and in old browsers.

import { Board, GUIDES, PHONE, expect, named, open, test, visit } from "./support.mjs";

const WHOLE = { ratio: 1 };
const top = async (locator) => (await locator.boundingBox()).y;

/** Takes the full screen away, as on an iPhone, so that the viewport keeps its size. */
const withoutFullScreen = (page) =>
  page.addInitScript(() => {
    delete Element.prototype.requestFullscreen;
    delete Element.prototype.webkitRequestFullscreen;
  });

for (const [width, height] of [
  [1920, 1080],
  [844, 390],
  [360, 740],
]) {
  test.describe(`projected at ${width}×${height}`, () => {
    test.use({ viewport: { width, height } });
    test.beforeEach(({ page }) => withoutFullScreen(page));

    test("the board and 닫기 hold still through a hint, a game and its review", async ({
      page,
    }) => {
      const board = await open(page, "instant");
      await board.action("project").click();
      const parts = [board.root.locator(".grid"), board.action("project")];
      const boxes = async () => {
        for (const part of parts) await expect(part).toBeInViewport(WHOLE);
        return Promise.all(parts.map((part) => part.boundingBox()));
      };
      const before = await boxes();
      await board.set("전용 자리");
      await board.action("hint").click();
      await expect(board.advice).toBeInViewport();
      expect(await boxes()).toEqual(before);
      await board.playOut(() => board.root.locator("[data-legal]").first().dispatchEvent("click"));
      await board.action("review").click();
      await expect(board.action("next")).toBeInViewport(WHOLE);
      expect(await boxes()).toEqual(before);
      await page.evaluate(() => document.activeElement.blur());
      await page.keyboard.press("Escape");
      await expect(board.root).not.toHaveAttribute("data-projected");
    });

    test("many long heaps shrink until they fit", async ({ page }) => {
      const board = await open(page, "tall", "boards/looks/");
      await board.action("project").click();
      for (const at of ["1,1", "1,30", "12,11"]) await expect(board.move(at)).toBeInViewport(WHOLE);
    });
  });
}

test("the projector view uses Safari's names for the full screen", async ({ page }) => {
  await withoutFullScreen(page);
  await page.addInitScript(() => {
    Element.prototype.webkitRequestFullscreen = function () {
      window.asked = this.dataset.game;
    };
  });
  const board = await open(page, "nim");
  await board.action("project").click();
  expect(await page.evaluate(() => window.asked)).toBe("nim");
  await board.root.dispatchEvent("webkitfullscreenchange");
  await expect(board.root).not.toHaveAttribute("data-projected");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const guide of GUIDES) {
    test(`a hint in ${guide}practice comes into view`, async ({ page }) => {
      await visit(page, `site/${guide}practice/?seed=1`);
      const board = new Board(page.locator("[data-game]").first());
      for (let stage = 0; stage < 3; stage++) {
        await board.action("hint").evaluate((button) => button.scrollIntoView(false));
        await board.action("hint").tap();
        await expect(board.advice).toBeInViewport(WHOLE);
      }
    });
  }

  test("six taps in one place add six stones to one heap", async ({ page }) => {
    const board = await open(page, "nim");
    await board.set("직접 만들기");
    const plus = board.root.getByRole("button", { name: "세 번째 무더기 늘리기" });
    await expect(plus).toBeInViewport(WHOLE);
    const { x, y } = await plus.boundingBox();
    for (let tap = 0; tap < 6; tap++) await page.touchscreen.tap(x + 20, y + 20);
    await board.has({ position: "3 4 11" });
  });

  test("a setting stays where it was pressed", async ({ page }) => {
    const board = await open(page, "nim");
    await board.set();
    for (const name of ["이진법 표", "6·9·13", "묶음", "미제르", "이진법 표"]) {
      const button = board.root.getByRole("button", { name, exact: true });
      await button.evaluate((button) => button.scrollIntoView({ block: "center" }));
      const before = await top(button);
      await button.tap();
      expect(Math.abs((await top(button)) - before), name).toBeLessThanOrEqual(1);
    }
  });

  test("무르기 holds still as a game ends", async ({ page }) => {
    const board = await open(page, "hurry");
    const before = (await board.action("undo").boundingBox()).x;
    for (const at of ["1,1", "1,1"]) await board.move(at).tap();
    await board.has({ state: "over" });
    expect((await board.action("undo").boundingBox()).x).toBe(before);
  });

  test("a bundle of eight keeps to one line, and heaps hold still", async ({ page }) => {
    const board = await open(page, "wide", "boards/looks/");
    const tops = await board.root
      .locator("[data-move^='3,']")
      .evaluateAll((stones) => stones.map((stone) => stone.offsetTop));
    expect(tops.map((line) => line === tops[0])).toEqual([
      ...Array(8).fill(true),
      ...Array(5).fill(false),
    ]);
    const { height } = await board.root.locator(".heaps").boundingBox();
    await board.move("2,2").tap();
    expect((await board.root.locator(".heaps").boundingBox()).height).toBe(height);
  });

  test("a board stays inside its fold", async ({ page }) => {
    await visit(page, "boards/looks/");
    const fold = await page.locator("article details").boundingBox();
    const board = await page.locator("details .widget").boundingBox();
    expect(board.x).toBeGreaterThan(fold.x);
    expect(board.x + board.width).toBeLessThan(fold.x + fold.width);
  });

  for (const guide of GUIDES) {
    test(`${guide} has boards that fit without container units`, async ({ page }) => {
      await page.route("**/*.css", async (route) => {
        const response = await route.fetch();
        await route.fulfill({ response, body: (await response.text()).replaceAll("cqw", "zzw") });
      });
      await visit(page, `site/${guide}`);
      const boards = await page.locator("[data-columns]").evaluateAll((boards) => {
        for (const fold of document.querySelectorAll("details")) fold.open = true;
        return boards.map((board) => ({
          cell: board.matches(".rules")
            ? board.offsetWidth / board.dataset.columns
            : board.querySelector(".heap > *, [data-columns] > :not(.heap)").offsetWidth,
          right: board.getBoundingClientRect().right,
        }));
      });
      expect(Math.min(...boards.map(({ cell }) => cell))).toBeGreaterThan(15);
      expect(Math.max(...boards.map(({ right }) => right))).toBeLessThan(PHONE.viewport.width);
    });
  }
});

test("the first stone of the marked bundle takes that bundle", async ({ page }) => {
  const board = await open(page, "nim");
  await board.set("사람", "묶음");
  await board.root.locator(".stone[data-unpaired]").first().click();
  await board.has({ position: "1 4 5" });
});

test("binary places switch by mouse and by key", async ({ page }) => {
  const places = await open(page, "binary", "boards/looks/");
  const total = places.root.locator(".total");
  await expect(total).toHaveText("0101₂ = 4 + 1 = 5");
  await places.move("1,1").click();
  await expect(total).toHaveText("1101₂ = 8 + 4 + 1 = 13");
  for (const key of ["Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(total).toHaveText("0001₂ = 1");
  await expect(places.root.locator("[aria-pressed=true] .pebbles > *")).toHaveCount(1);
});

test("arrow keys go on where a browser doesn't focus a pressed button", async ({ page }) => {
  const board = await open(page, "game");
  await board.action("next").dispatchEvent("click");
  await page.keyboard.press("ArrowRight");
  await board.has({ position: ".V./.V./HH." });
});

test.describe("where the wasm can't start", () => {
  test.use({ expectsErrors: true });

  test("an old browser is named as the cause", async ({ page }) => {
    await page.addInitScript(() => {
      WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError());
    });
    await page.goto(`${process.env.HOST}/boards/`);
    await expect(named(page, "nim").status).toContainText("브라우저가 오래되었거나");
  });

  test("so is an ordinary build opened from disk", async ({ page }) => {
    await page.goto(`file://${process.env.SITES}/boards/index.html`);
    await expect(named(page, "nim").status).toContainText("웹 주소로 열어");
  });
});
