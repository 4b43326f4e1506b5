// No reload, second tap or second Enter loses a game, and its controls stay in sight.

import { Board, PHONE, expect, named, open, startAll, test, visit } from "./support.mjs";

const PAGE = "boards/kept/";
const GAMES = "nim domineering tictactoe takeaway hanoi baseball colorcode omok rules".split(" ");

/** A board's game and settings, less what only passes: hints, notices and the focus. */
const gameOf = (board) =>
  board.root.evaluate((root) => ({
    ...Object.fromEntries(
      ["position", "turn", "winner", "ply", "filled", "verdict"].map((it) => [
        it,
        root.dataset[it],
      ]),
    ),
    players: root.querySelector(".players")?.textContent,
    marks: [
      ...root.querySelectorAll(".ttt-live .ttt-node, [data-note], .take-lab [aria-pressed=true]"),
    ].map((node) => node.dataset.move ?? node.textContent),
  }));

async function reload(page) {
  await page.reload();
  await startAll(page);
}

for (const name of [...GAMES, "lab", "strip", "tree"]) {
  test(`${name} is whole after a reload at random moments`, async ({ page }) => {
    let seed = name.length;
    const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
    const board = await open(page, name, PAGE);
    if (name === "omok") await board.set("사람");
    const met = new Set();
    for (let step = 0; step < 60; step++) {
      const controls =
        "[data-action]:is([data-action=mark], [data-action=hint], [data-action=review], [data-action=next], [data-action=open])";
      const wanted = ["[data-move][data-hint]", "[data-move][data-legal]", "[data-move]"];
      await board.root.evaluate(
        (root, [selectors, choice]) => {
          const buttons = selectors.map((it) => root.querySelectorAll(it)).find((it) => it.length);
          buttons?.[choice % buttons.length].click();
        },
        [below(3) === 0 ? [controls] : wanted, below(1000)],
      );
      // A short game may be over before the first reload by chance, so the first step has one too.
      if (below(12) > 0 && step > 0 && step < 59) continue;
      await expect(board.root).not.toHaveAttribute("data-searching");
      const before = await gameOf(board);
      met.add(JSON.stringify(before));
      await reload(page);
      await expect.poll(() => gameOf(board)).toEqual(before);
    }
    expect(met.size).toBeGreaterThan(1);
  });
}

test("Back brings a game and an answer back, and another tab starts clean", async ({ page }) => {
  const board = await open(page, "puzzle", PAGE);
  await board.move("1,2").click();
  await board.has({ verdict: "right" });
  await visit(page, "boards/quiz/");
  await page.locator("[data-choice]").first().click();
  const verdict = await page.locator(".quiz").first().getAttribute("data-verdict");
  await page.reload();
  await expect(page.locator(".quiz").first()).toHaveAttribute("data-verdict", verdict);
  await page.goBack();
  await startAll(page);
  await board.has({ verdict: "right" });
  const other = await open(await page.context().newPage(), "puzzle", PAGE);
  await expect(other.root).not.toHaveAttribute("data-verdict");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("a game that was shared and played on comes back as it last stood", async ({ page }) => {
  const board = await open(page, "tictactoe", PAGE);
  await board.move("2,2").click();
  await board.action("share").click();
  await expect(page).toHaveURL(/#v=1/);
  const shared = page.url();
  await board.move("1,1").click();
  await expect(page).not.toHaveURL(/#/);
  await reload(page);
  await board.has({ position: "O../.X./..." });
  await page.goto(shared);
  await board.has({ position: ".../.X./..." });
});

test("a count of guesses outlasts a reload and a review", async ({ page }) => {
  const board = await open(page, "counted", PAGE);
  const guess = async (code) => {
    await board.root.locator("[data-move]").first().focus();
    await page.keyboard.type(`${code}\n`);
  };
  await guess("123");
  await reload(page);
  await guess("572");
  await expect(board.status).toContainText("2번 만에");
  await board.action("review").click();
  await board.action("retry").press("Enter");
  await guess("572");
  await expect(board.status).toContainText("2번 만에");
});

test("a second Enter neither erases a game nor drops its moves", async ({ page }) => {
  const guessing = await open(page, "baseball", PAGE);
  await guessing.action("new").click();
  await page.keyboard.type("123\n\n");
  await guessing.has({ position: /^123:/ });
  const board = named(page, "tictactoe");
  for (const at of ["1,1", "2,1", "1,2", "2,2", "1,3"]) await board.move(at).click();
  await board.action("review").focus();
  await page.keyboard.type("\n\n");
  await board.has({ state: "over" });
  await board.action("new").click();
  await board.action("undo").click();
  await board.has({ position: "XXX/OO./..." });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("새 게임 keeps its distance, and the row stays one row", async ({ page }) => {
    const board = await open(page, "nim", PAGE);
    const [undo, fresh, share] = await Promise.all(
      ["undo", "new", "share"].map((name) => board.action(name).boundingBox()),
    );
    expect(fresh.x - undo.x - undo.width).toBeGreaterThan(12);
    expect(share.y).toBe(undo.y);
  });

  test("a double tap on a quiz's 다시 풀기 answers nothing", async ({ page }) => {
    await visit(page, "boards/quiz/");
    const quiz = page.locator(".quiz").first();
    await quiz.locator("[data-choice]").first().tap();
    const { x, y } = await quiz.locator("[data-action=again]").boundingBox();
    // The page's end brings a choice under the finger as the answer folds away.
    await quiz.locator("[data-action=again]").evaluate((again, y) => {
      const choice = again.parentElement.querySelector("[data-choice]");
      again.addEventListener("click", () => {
        choice.style.cssText = `position: fixed; left: 0; top: ${y}px; width: 100%`;
      });
    }, y);
    for (let tap = 0; tap < 2; tap++) await page.touchscreen.tap(x + 10, y + 10);
    await expect(page.locator(".quiz[data-verdict]")).toHaveCount(0);
  });

  test("the tree's refusal and its newest level are in sight", async ({ page }) => {
    const tree = await open(page, "tree", PAGE);
    for (let level = 0; level < 2; level++) await tree.action("open").tap();
    await tree.root.locator(".ttt-live [aria-expanded=false]").last().tap();
    await expect(tree.root.locator(".ttt-live .ttt-node").last()).toBeInViewport({ ratio: 1 });
    while (!(await tree.status.innerText()).includes("너무 많아"))
      await tree.root.locator(".ttt-live [aria-expanded=false]").last().tap();
    await expect(tree.status).toBeInViewport({ ratio: 1 });
  });
});

for (const viewport of [
  { width: 1920, height: 1080 },
  { width: 740, height: 360 },
  { width: 360, height: 740 },
]) {
  test(`at ${viewport.width} px the projector's status and buttons stay in sight`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await visit(page, PAGE);
    for (const name of [...GAMES, "lab"]) {
      const board = named(page, name);
      await board.action("project").click();
      await board.action("settings").click();
      await board.action("lens").first().click();
      await board.action("hint").click();
      if (!["omok", "rules"].includes(name)) await board.action("working").click();
      await board.root.locator(".more").evaluate((more) => more.scrollTo(0, 1e6));
      for (const part of [board.status, board.action("new"), board.action("project")])
        await expect(part, name).toBeInViewport({ ratio: 0.99 });
      await page.goBack();
      await expect(board.root).not.toHaveAttribute("data-projected");
      expect(page.url()).toContain(PAGE);
    }
  });
}

test("the projector leaves no step in the history, and its puzzle in the address", async ({
  page,
}) => {
  await visit(page, "site/");
  await visit(page, "site/nim/practice/?seed=7");
  const board = new Board(page.locator("[data-game]").first());
  await board.action("project").click();
  await board.action("next").click();
  await board.action("project").click();
  await expect.poll(() => page.evaluate(() => navigation.canGoForward)).toBe(true);
  await expect(page).toHaveURL(/n=2/);
  await page.goBack();
  await expect(page).toHaveURL(/site\/$/);
});

test("a strip's answers are printed at the back", async ({ page }) => {
  await visit(page, PAGE);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".puzzle-answers")).toContainText("0개 패 · 1개 승");
  await expect(page.locator("#strip + figure")).not.toContainText("0개 패");
});

for (const [typed, guide] of [
  ["님", "nim"],
  ["도미니어링", "domineering"],
  ["틱택토", "tictactoe"],
  ["배스킨라빈스", "takeaway"],
  ["베스킨라빈스", "takeaway"],
  ["님 게임", "nim"],
  ["하노이", "hanoi"],
  ["하노이탑", "hanoi"],
  ["숫자 야구", "baseball"],
  ["숫자야구", "baseball"],
  ["오목", "omok"],
  ["고누", "gonu"],
]) {
  test(`${typed} finds its guide first`, async ({ page }) => {
    await visit(page, "site/");
    await page.getByRole("searchbox").fill(typed);
    await expect(page.locator(".search .results[aria-busy=false]")).toBeVisible();
    await expect(page.locator("[data-search-result]").first()).toHaveAttribute("href", `${guide}/`);
  });
}
