import { Board, PHONE, expect, test, visit } from "./support.mjs";

async function inGuide(page, block, further = "") {
  await visit(page, `site/takeaway/${further}`);
  return new Board(page.locator(`[data-block=${block}] > [data-game]`).first());
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("ending on the safe numbers beats the computer at 31", async ({ page }) => {
    const board = await inGuide(page, "play");
    await board.move("1,5").tap();
    await expect(board.status).toContainText("5개는 부를 수 없습니다");
    for (let safe = 2; safe <= 30; safe += 4) {
      await board.has({ state: "ready" });
      await board.move(`1,${safe}`).tap();
    }
    await board.has({ winner: "first", position: "0" });
  });

  test("the lab's buttons hold still, and its link carries the rule", async ({ page }) => {
    const lab = await inGuide(page, "lab");
    const four = lab.root.getByRole("button", { name: "4", exact: true });
    await four.scrollIntoViewIfNeeded();
    const before = await four.boundingBox();
    await four.tap();
    expect(await four.boundingBox()).toEqual(before);
    await expect(lab.root).toContainText("3칸마다");
    await lab.action("share").tap();
    await page.reload();
    await expect(lab.root.locator(".take-rule")).toContainText("1개, 2개 또는 4개");
  });
});

test("a row is split by keyboard", async ({ page }) => {
  await visit(page, "site/takeaway/more/");
  const board = new Board(page.locator("#케일스 ~ figure > [data-game]").first());
  await board.set("사람");
  await board.move("1,1").focus();
  const dropped = ["ArrowRight", "Enter", "Escape"];
  for (const key of [...dropped, "ArrowRight", "Enter", "ArrowRight", "Enter"])
    await page.keyboard.press(key);
  await board.has({ position: "2 3" });
});

test("a strip refutes a wrong mark, and a table shows the deciding move", async ({ page }) => {
  const strip = await inGuide(page, "fill");
  for (const name of ["패", "승", "승"])
    await strip.root.getByRole("button", { name, exact: true }).click();
  await expect(strip.status).toContainText("상대가 30까지 불러");
  await strip.has({ filled: "2" });
  const table = await inGuide(page, "table", "more/");
  await table.move("1,7").hover();
  expect(await table.marked("reached")).toEqual(["1,3"]);
});

test("a class fills in a strip on the projector, which shows all of it", async ({ page }) => {
  const strip = await inGuide(page, "fill");
  await strip.action("project").click();
  await strip.root.getByRole("button", { name: "패", exact: true }).click();
  await strip.has({ filled: "1", projected: "" });
  for (const cell of ["1,1", "1,31"]) await expect(strip.move(cell)).toBeInViewport({ ratio: 1 });
  await page.keyboard.press("Escape");
  await expect(strip.root).not.toHaveAttribute("data-projected");
});

test("the lab's last number still looks chosen, and a projector shows its table large", async ({
  page,
}) => {
  const lab = await inGuide(page, "lab");
  const number = (name) => lab.root.getByRole("button", { name, exact: true });
  const chosen = await number("2").evaluate((button) => getComputedStyle(button).backgroundColor);
  await number("1").click();
  await expect(number("2")).toBeDisabled();
  await expect(number("2")).toHaveCSS("background-color", chosen);
  await lab.action("project").click();
  const last = lab.root.locator(".take-box").last();
  await expect(last).toBeInViewport({ ratio: 1 });
  expect((await last.boundingBox()).width).toBeGreaterThan(50);
});

test("on paper, a fold's question stays where its answer was", async ({ page }) => {
  await visit(page, "site/takeaway/more/");
  await page.emulateMedia({ media: "print" });
  const notes = page.locator(".gathered-note");
  await expect(notes.first()).toHaveText("→ 맨 뒤의 ‘풀이 1’에서 확인하세요.");
  await expect(notes.filter({ hasText: /^먼저 두면 지는 개수는\? → / })).toHaveCount(1);
});
