// From an empty studio to a marked homework, using only what is on the screen.

import { unzipSync } from "fflate";
import { Board, PHONE } from "../support.mjs";
import { downloaded, expect, serve, test } from "./support.mjs";

/** The stone that leaves a nim-sum of 0. */
async function winningStone(board) {
  const heaps = (await board.get("position")).split(" ").map(Number);
  const sum = heaps.reduce((all, heap) => all ^ heap);
  const heap = heaps.findIndex((size) => (size ^ sum) < size);
  return board.move(`${heap + 1},${(heaps[heap] ^ sum) + 1}`);
}

test("a teacher makes and publishes a lesson, and marks a student's homework", async ({
  page,
  browser,
}) => {
  test.setTimeout(180_000);
  const button = (name) => page.getByRole("button", { name });
  await page.goto("");
  await button("빈 수업").click();
  await page.getByRole("heading", { name: "새 수업" }).click({ clickCount: 3 });
  await page.keyboard.type("돌 가져가기");
  await page.keyboard.press("Enter");
  await page.keyboard.type("마지막 돌을 가져가면 *이깁니다*.");
  await button("게임판").click();
  await button(/^님/).click();
  await button("문제·숙제 내기").click();
  await button(/^숙제/)
    .or(page.getByRole("menuitem", { name: /^숙제/ }))
    .click();
  await expect(page.getByRole("group", { name: "님 설정" }).last()).toContainText("문제 수");

  await button("올리기").click();
  await expect(page.getByRole("list", { name: "공개되는 것" })).toHaveText("돌 가져가기");
  const site = await serve(unzipSync((await downloaded(page, button("압축 파일로 받기"))).bytes));
  await page.getByLabel("받은 주소").fill(site.url);
  await button("QR 코드 만들기").click();
  const address = await page.getByRole("dialog").getByRole("link").innerText();
  await button("닫기").click();

  const phone = await browser.newPage(PHONE);
  await phone.goto(address);
  await phone.getByRole("main").getByRole("link", { name: "돌 가져가기" }).first().tap();
  await expect(phone.locator("article")).toContainText("마지막 돌을 가져가면 *이깁니다*.");
  const homework = new Board(phone.locator("[data-kind=homework]"));
  await homework.root.scrollIntoViewIfNeeded();
  await homework.has({ state: "ready" });
  let solved = 0;
  while ((await homework.get("stage")) !== "naming") {
    await homework.has({ number: String(++solved) });
    await (await winningStone(homework)).tap();
    await homework.action("next").tap();
    if ((await homework.get("stage")) === "answered") await homework.action("next").tap();
  }
  await phone.locator("input[name=student]").fill("김하늘");
  await homework.action("submit").tap();
  const link = await phone.locator("input[data-result]").inputValue();
  await phone.close();
  site.stop();

  await page.getByRole("tab", { name: "채점" }).click();
  const marking = page.frameLocator("iframe");
  await marking.getByLabel("학생들이 보낸 결과 링크").fill(`[하늘] 숙제 냅니다 ${link}`);
  expect(solved).toBeGreaterThan(1);
  await expect(marking.getByRole("row", { name: "김하늘" })).toContainText(`${solved}/${solved}`);
  const marks = await downloaded(page, marking.locator("[data-action=csv]"));
  expect(String(marks.bytes)).toContain(`김하늘,${solved},${solved}`);
});
