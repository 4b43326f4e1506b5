// Games that authors define: their boards, the free board, the lab and their homework.

import { extractText } from "unpdf";
import { Board, PHONE, expect, named, open, test, visit } from "./support.mjs";

const PAGE = "boards/rules/";

/** The points that a hint marks, in the order in which they are pressed. */
async function hinted(board, timeout) {
  await board.action("hint").click();
  const goal = board.root.locator("[data-hint]:not([data-hint=from])");
  await expect(goal).toHaveCount(1, { timeout });
  const from = await board.marked("hint=from");
  return [...from, await goal.getAttribute("data-move")];
}

async function press(board, points, how = "click") {
  for (const at of points) await board.move(at)[how]();
}

test("hints place pieces, then move them from data-hint=from, and win", async ({ page }) => {
  const board = await open(page, "morris", PAGE);
  await board.has({ game: "rules" });
  const presses = [];
  await board.playOut(async () => {
    const points = await hinted(board);
    presses.push(points.length);
    await press(board, points);
  });
  await board.has({ winner: "x" });
  expect(presses).toEqual([1, 1, 1, 2, 2]);
});

test("arrow keys follow the board, and Escape lets a piece go", async ({ page }) => {
  const board = await open(page, "well", PAGE);
  await board.move("3,1").press("Enter");
  await expect(board.move("3,1")).toHaveAttribute("aria-pressed", "true");
  await page.keyboard.press("Escape");
  await expect(board.root.locator("[data-move][aria-pressed=true]")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await expect(board.move("3,1")).not.toBeFocused();
  await board.move("2,2").press("Enter");
  await board.has({ position: "O#O/#X#/.#X", turn: "o" });
});

test("네줄고누 is played while the worker solves it, and then has a proved hint", async ({
  page,
}) => {
  test.slow(true, "the worker labels 3.4 million positions");
  const board = await open(page, "line", PAGE);
  await board.action("hint").click();
  await expect(board.root).toHaveAttribute("data-searching");
  await press(board, ["4,1", "3,1", "1,4", "2,4"]);
  await board.has({ position: "OOO./...O/X.../.XXX" });
  await board.set("승·무·패");
  await expect(board.move("3,1")).toHaveAttribute("data-outcome", "draw", { timeout: 200_000 });
  expect(page.workers()).toHaveLength(1);
  expect(await hinted(board)).toHaveLength(2);
  await expect(board.advice).toContainText("비기");
  await expect(board.advice).not.toContainText("어림");
});

test("6×7 사목 plays, is not called perfect, and says only what it has proved", async ({
  page,
}) => {
  const board = await open(page, "four", PAGE);
  await board.set();
  await expect(board.root.locator(".settings")).toContainText("어려움");
  await expect(board.root.locator(".settings")).not.toContainText("완벽");
  await board.move("1,4").click();
  await expect(board.root).toHaveAttribute("data-position", /^(?=.*O).*X...$/, { timeout: 30_000 });
  await hinted(board, 30_000);
  await expect(board.advice).toContainText("어림으로");
  const threat = named(page, "threat");
  expect((await hinted(threat, 30_000))[0]).toMatch(/^6,[25]$/);
  await expect(threat.advice).toContainText("이기는 수는");
});

test("the free board puts, moves and takes, with undo, a link and the projector", async ({
  page,
}) => {
  const board = await open(page, "free", PAGE);
  await board.has({ kind: "free" });
  await expect(board.action("hint")).toHaveCount(0);
  await board.root.getByRole("button", { name: "O", exact: true }).click();
  await press(board, ["1,2", "1,1", "2,1", "2,3", "2,3"]);
  await board.has({ position: ".O./X.." });
  await board.action("undo").click();
  await board.has({ position: ".O./X.O" });
  await board.action("share").click();
  await expect(page).toHaveURL(/#v=1/);
  const other = await page.context().newPage();
  await visit(other, page.url());
  await named(other, "free").has({ position: ".O./X.O" });
  await other.close();
  await board.action("project").click();
  await expect(board.root).toHaveAttribute("data-projected");
  for (const at of ["1,1", "2,3"]) await expect(board.move(at)).toBeInViewport({ ratio: 1 });
});

test("a game is drawn in the lab, tried, and opened on a page with no lab", async ({ page }) => {
  const lab = await open(page, "lab", "boards/rules-lab/");
  await lab.action("name").fill("<b>두 칸</b>");
  await lab.move("1,1").click();
  await lab.root.locator("[data-action=number][data-value='4']").click();
  await expect(lab.status).toContainText("길어야 3개");
  await lab.action("undo").click();
  await lab.root.getByRole("button", { name: "해 보기" }).first().click();
  await lab.root.getByRole("button", { name: "누가 이길까요?" }).click();
  await expect(lab.root).toContainText(/\d수 만에 이깁니다/);
  await lab.action("share").click();
  await expect(page).toHaveURL(/#v=1/);

  const other = await page.context().newPage();
  await visit(other, `boards/rules/${new URL(page.url()).hash}`);
  const opened = new Board(other.locator("[data-kind=lab]"));
  await opened.has({ position: "X../.../..." });
  await opened.root.getByRole("button", { name: "만들기", exact: true }).click();
  await expect(opened.action("name")).toHaveValue("<b>두 칸</b>");
});

test("paper has the rules, the unplayed boards and the answers, but no controls", async ({
  page,
}) => {
  const print = async () => {
    const { text } = await extractText(new Uint8Array(await page.pdf()));
    return text.map((sheet) => sheet.replaceAll(/\s/g, ""));
  };
  const board = await open(page, "trap", PAGE);
  const unplayed = await print();
  expect(unplayed[0]).toContain("내말3개를한줄로이으면이깁니다");
  expect(unplayed.at(-1)).toContain("판문제1:3행3열→3행1열");
  expect(unplayed.join("")).not.toMatch(/무르기|크게보기|놓을말/);
  await press(board, ["3,3", "3,1"]);
  await board.has({ verdict: "right" });
  expect(await print()).toEqual(unplayed);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two taps move a piece, and a banned move says why", async ({ page }) => {
    const board = await open(page, "well", PAGE);
    await board.move("3,3").tap();
    await expect(board.status).toContainText("첫 수에 바로 이기는 수");
    await press(board, ["3,1", "2,2", "1,1", "3,1"], "tap");
    await board.has({ position: ".#O/#X#/O#X" });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });

  test("homework of a site's own game is done, and marked where it is not defined", async ({
    page,
  }) => {
    await visit(page, "boards/rules-homework/");
    const board = new Board(page.locator("[data-kind=homework]"));
    await expect(board.root).toContainText("선을 따라");
    for (const number of ["1", "2"]) {
      await board.has({ number });
      while ((await board.get("stage")) !== "answered")
        await board.root.locator("[data-legal]:not([aria-pressed=true])").first().tap();
      await board.action("next").tap();
    }
    await page.locator("input[name=student]").fill("하늘");
    await page.locator("input[name=student]").press("Enter");
    const link = await page.locator("input[data-result]").inputValue();
    const [, right] = (await board.root.innerText()).match(/하늘: 2문제 중 (\d)문제/);

    await visit(page, "site/writing/homework/");
    const desk = new Board(page.locator("[data-kind=grade]").first());
    await desk.root.locator("textarea").fill(link);
    await expect(desk.status).toContainText("1명을 채점했습니다");
    await expect(desk.root).toContainText("세 말");
    await expect(desk.root.locator("tbody tr").first()).toContainText(`하늘${right}/2`);
  });
});
