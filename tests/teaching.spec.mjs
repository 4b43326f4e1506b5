import { Board, PHONE, expect, named, open, test, visit } from "./support.mjs";

test("a game, its review and a retry by keyboard alone", async ({ page }) => {
  const board = await open(page, "nim");
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await board.move("1,1").focus();
  await keys("Shift+Tab", "Tab", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "Enter");
  await board.playOut(() => keys("Enter"));
  await board.has({ winner: "second" });
  await expect(board.action("review")).toBeFocused();
  await keys("Enter");
  await expect(board.root.locator("[data-mistake]")).toHaveText(["1수 · 나"]);
  expect(await board.marked("hint")).toEqual(["1,2", "1,3"]);
  await keys("ArrowRight");
  await board.has({ position: "3 4 2" });
  await keys("ArrowLeft", "Tab");
  await expect(board.action("retry")).toBeFocused();
  await keys("Enter");
  await board.has({ state: "ready", position: "3 4 5" });
  await expect(board.root.locator("[data-move]:focus")).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game, its review and a retry by touch", async ({ page }) => {
    const board = await open(page, "hurry");
    await expect(board.action("review")).toHaveCount(0);
    for (const at of ["1,4", "1,4", "1,1", "1,1"]) await board.move(at).tap();
    await board.action("review").evaluate((button) => button.scrollIntoView(false));
    await board.action("review").tap();
    await expect(board.root.locator("[data-mistake]")).toBeInViewport();
    await expect(board.action("retry")).toBeInViewport();
    await expect(board.root.locator("[data-mistake]")).toHaveText(["1수 · 세로"]);
    await expect(board.root.locator("[data-leader='1']")).toHaveCount(2);
    await expect(board.root.locator(".rooms polyline")).toHaveCount(2);
    await board.action("retry").tap();
    for (const at of ["1,1", "1,1"]) await board.move(at).tap();
    await board.has({ winner: "vertical" });
  });
});

test("a puzzle accepts every winning move, and refutes a wrong one", async ({ page }) => {
  const board = await open(page, "nim-puzzle");
  for (const at of ["1,2", "2,3", "3,4"]) {
    await board.move(at).click();
    await board.has({ verdict: "right" });
    await board.action("new").click();
  }
  await board.move("3,1").click();
  await board.has({ verdict: "wrong", position: "5 5 0" });
  await expect(board.status).toContainText("내가 둔 뒤 님 합은 3입니다");
  await board.action("retry").click();
  await expect(board.root).not.toHaveAttribute("data-verdict");
  await board.move("1,2").click();
  await board.playOut(() => board.followHint());
  await board.has({ winner: "first", verdict: "right" });
});

test("a puzzle's hints come as the idea, the place, the move", async ({ page }) => {
  const board = await open(page, "puzzle");
  await expect(board.status).toContainText("내 차례(세로)");
  const stages = [];
  for (let stage = 0; stage < 3; stage++) {
    await board.action("hint").click();
    stages.push([await board.marked("region"), await board.marked("hint")]);
    await expect(board.advice).not.toBeEmpty();
  }
  expect(stages).toEqual([
    [[], []],
    [["1,1", "2,1"], []],
    [[], ["1,1", "2,1"]],
  ]);
  await board.move("1,4").click();
  await board.has({ verdict: "wrong", winner: "horizontal" });
});

test("a recorded game steps both ways, and can be taken over", async ({ page }) => {
  const board = await open(page, "game");
  await board.action("next").click();
  await page.keyboard.press("ArrowRight");
  await board.has({ position: ".V./.V./HH." });
  await expect(board.status).toContainText("가로가 3행 1열에 놓았습니다");
  await board.action("previous").click();
  await board.action("retry").click();
  await board.move("3,2").click();
  await board.has({ winner: "vertical" });
  await board.action("new").click();
  await board.has({ position: ".../.../..." });
});

for (const game of ["nim", "domineering"]) {
  test(`${game} practice follows the seed in its address`, async ({ page }) => {
    const board = new Board(page.locator("[data-game]"));
    await visit(page, `site/${game}/practice/`);
    await board.root.getByRole("button", { name: "3단계" }).click();
    await board.action("next").click();
    await expect(page).toHaveURL(/\?seed=\d+&level=3&n=2$/);
    const position = await board.get("position");
    await page.reload();
    await board.has({ position, state: "ready" });
    for (let stage = 0; stage < 2; stage++) await board.action("hint").click();
    await board.followHint();
    await board.has({ verdict: "right" });

    const positions = new Set();
    for (const seed of ["1", "2", "3반"]) {
      await visit(page, `site/${game}/practice/?seed=${seed}&level=3`);
      positions.add(await board.get("position"));
    }
    expect(positions.size).toBe(3);
  });
}

test("a shared link restores the board and scrolls to it", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const board = await open(page, "instant");
  await board.set("5×5", "전용 자리");
  for (const at of ["1,2", "4,4"]) await board.move(at).click();
  await board.action("share").click();
  await expect(board.status).toContainText("복사했습니다");
  const [link, position] = [
    await page.evaluate(() => navigator.clipboard.readText()),
    await board.get("position"),
  ];
  expect(link).toBe(page.url());

  await page.goto("about:blank");
  await visit(page, link);
  await board.has({ position, turn: "vertical" });
  await expect(board.root.locator(".counts")).toBeInViewport();
  await named(page, "domineering").has({ position: /^[./]+$/ });
  await board.action("undo").click();
  await board.has({ turn: "horizontal" });

  for (const damaged of [link.slice(0, -12), link.replace("1.2-", "1.3-")]) {
    await page.goto("about:blank");
    await visit(page, damaged);
    await expect(board.status).toContainText("링크가 손상");
    await board.has({ position: Array(6).fill("......").join("/") });
  }
});

test("going back to a shared address keeps the later moves", async ({ page }) => {
  const board = await open(page, "domineering");
  await board.action("share").click();
  await board.move("1,1").click();
  await page.evaluate(() => (location.hash = "hurry"));
  await page.goBack();
  await board.move("3,3").click();
  await board.has({ position: /V[^]*H/ });
});

test("a link opens on another board where its own has gone", async ({ page }) => {
  const board = await open(page, "hurry");
  await board.move("1,4").click();
  await board.action("share").click();
  await visit(page, `site/domineering/practice/${new URL(page.url()).hash}`);
  await new Board(page.locator("[data-game]")).has({ position: "..#V/..#V", turn: "horizontal" });
});

test("the projector view fills the screen, plays, and closes on Escape", async ({ page }) => {
  const board = await open(page, "domineering");
  await board.action("project").click();
  expect(await board.root.boundingBox()).toEqual({ x: 0, y: 0, ...page.viewportSize() });
  expect((await board.move("1,1").boundingBox()).width).toBeGreaterThan(90);
  await expect(board.move("6,6")).toBeInViewport({ ratio: 1 });
  await board.move("1,1").click();
  await page.keyboard.press("Escape");
  await expect(board.root).not.toHaveAttribute("data-projected");
  await expect(page.locator("[inert]")).toHaveCount(0);
  await board.has({ turn: "horizontal" });
});
