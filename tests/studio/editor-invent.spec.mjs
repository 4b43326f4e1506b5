// A game that is drawn in the studio is played, set as homework, done by a student and marked.

import { button, expectFile, liveBoard, openLesson } from "./editor-support.mjs";
import { builtByCommand } from "./sites.mjs";
import { editor, expect, savedFiles, serve, test } from "./support.mjs";

test("a game is drawn, played, renamed, set as homework, done and marked", async ({
  page,
  context,
}) => {
  test.setTimeout(240_000);
  await openLesson(page, "# 가\n");
  await button(page.getByRole("toolbar", { name: "글 도구" }), "게임판").click();
  await page.locator("[data-pick=lab]").click();
  const lab = editor(page).locator(".ed-setup [data-kind=lab][data-state=ready]");
  await lab.locator("[data-action=name]").fill("모퉁이");
  await lab.locator('[data-move="1,1"]').click();
  await button(page, "이대로 정하기").click();
  await expectFile(
    page,
    "# 가\n\n```게임 모퉁이\nX..\n...\n...\n움직임: 놓기\n승리: 한 줄 3\n```\n\n```모퉁이 놀이\n```\n",
  );

  const board = await liveBoard(page, "rules");
  await expect(board).toHaveAttribute("data-position", "X../.../...");
  await board.locator('[data-move="2,2"]').click();
  await expect(board).toHaveAttribute("data-position", /O/);
  await button(page, "물어보기").click();
  await button(page, "글에 넣기").first().click();
  await expect(editor(page).locator(".ed-value")).toHaveText("먼저 두는 쪽");

  // Its board and its value follow the definition, under the new name too.
  await button(page, "규칙 고치기").click();
  await lab.locator("[data-action=name]").fill("우리 삼목");
  await lab.locator('[data-move="1,1"]').click();
  await button(page, "이대로 정하기").click();
  await expect(board).toHaveAttribute("data-position", ".../.../...");
  await expect(editor(page).locator(".ed-value")).toHaveText("무승부");

  await button(page, "문제·숙제 내기").last().click();
  await button(page, /^숙제/).click();
  await page.getByRole("textbox", { name: "문제 수" }).fill("2");
  await expectFile(
    page,
    /\{\{우리 삼목\.승자\}\}.*```우리 삼목 숙제\n시드: \d+\n문제 수: 2\n```\n$/s,
  );

  const site = await serve(builtByCommand(await savedFiles(page)));
  const student = await context.newPage();
  await student.goto(`${site.url}a/`);
  const homework = student.locator("[data-kind=homework]:not([data-paper])");
  await homework.scrollIntoViewIfNeeded();
  for (const number of ["1", "2"]) {
    await expect(homework).toHaveAttribute("data-state", "ready");
    await expect(homework).toHaveAttribute("data-number", number);
    await homework
      .getByRole("button", { name: /비어 있음/ })
      .first()
      .click();
    await homework.locator("[data-action=next]").click();
    if ((await homework.getAttribute("data-stage")) === "answered")
      await homework.locator("[data-action=next]").click();
  }
  await student.locator("input[name=student]").fill("김하늘");
  await homework.locator("[data-action=submit]").click();
  const link = await student.locator("input[data-result]").inputValue();
  const right = await homework.locator("[data-right]").getAttribute("data-right");
  await student.close();
  site.stop();

  await page.getByRole("tab", { name: "채점" }).click();
  const marking = page.frameLocator("iframe");
  await marking.getByLabel("학생들이 보낸 결과 링크").fill(link);
  await expect(marking.getByRole("row", { name: "김하늘" })).toContainText(`${right}/2`);
});
