// A slip in the editor neither publishes a note nor loses a drawing.

import { button, expectFile, openLesson, placeCursor } from "./editor-support.mjs";
import { editor, expect, test } from "./support.mjs";

for (const key of ["Delete", "x", "Enter"]) {
  test(`${key} on a selection that runs into a note leaves its words private`, async ({ page }) => {
    const text = "# 가\n\n앞글\n\n> [!교사용]\n> 비밀입니다\n";
    await openLesson(page, text);
    await placeCursor(page, "앞글", true);
    await page.keyboard.press("Shift+ArrowRight");
    await page.keyboard.press("Shift+ArrowRight");
    await page.keyboard.press("Shift+ArrowRight");
    await expect.poll(() => page.evaluate(() => String(getSelection()))).toContain("비");
    await page.keyboard.press(key, { delay: 100 });
    await expect(editor(page).locator(".teacher-note")).toContainText("밀입니다");
    await expectFile(page, /\n> [^\n]*밀입니다/);
  });
}

test("a game drawn in a lab is taken up, and survives a reload", async ({ page }) => {
  await openLesson(page, "# 가\n\n```실험실\n```\n");
  const lab = editor(page).locator("[data-kind=lab][data-state=ready]");
  await lab.locator('[data-move="1,1"]').click();
  await button(page, "게임으로 정하기").click();
  await expect(editor(page).locator(".ed-setup [data-position='X../.../...']")).toBeVisible();
  await lab.locator("[data-action=name]").fill("모퉁이");
  await lab.locator('[data-move="3,3"]').click();
  await page.reload();
  await expect(lab).toHaveAttribute("data-position", "X../.../..X", { timeout: 30_000 });
  await button(page, "이대로 정하기").click();
  await expectFile(page, /```게임 모퉁이\nX\.\.\n\.\.\.\n\.\.X\n/);
});

test("homework under a board with another rule takes that rule from a button", async ({ page }) => {
  await openLesson(page, "# 가\n\n```님 놀이\n규칙: 미제르\n```\n\n```님 숙제\n```\n");
  await page.locator("[data-command=publish]").click();
  await expect(page.locator(".st-problems")).toContainText("표시된 곳에서 고칠 수 있습니다");
  await button(page, "고치러 가기").click();
  await button(page, "고치기: 규칙: 미제르").click();
  await expectFile(page, /```님 숙제\n규칙: 미제르\n```/);
  await expect(editor(page).locator("[data-problem]")).toHaveCount(0);
});
