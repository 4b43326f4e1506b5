// The editor's own menus and forms pass axe, fit a tablet, and can be reached by keyboard.

import { axe } from "../support.mjs";
import { button, expectFile, liveBoard, openLesson, placeCursor } from "./editor-support.mjs";
import { picture } from "./pictures.mjs";
import { editor, expect, test } from "./support.mjs";

const LESSON = `---
설명: 님
---
# 돌 가져가기

합은 {{님.합 3 4 5 = 1}}이고 $3 \\oplus 5$는 [다른 글](b.md)에 있습니다. ![판](판.png)

| 무더기 | 돌 |
|---|---|
| 첫째 | 3 |

> [!풀이]
> 두 개를 가져갑니다.

> [!교사용]
> 짝과 먼저 두게 합니다.

\`\`\`퀴즈
질문: 누가 이길까요?
- [x] 먼저
- 나중
\`\`\`

:::학습지
\`\`\`퀴즈
질문: 먼저 두면 이깁니다.
유형: OX
정답: O
\`\`\`
:::

<!-- 메모 -->

\`\`\`님 놀이
무더기: 3 4 5
\`\`\`
`;

for (const colorScheme of ["light", "dark"])
  test.describe(colorScheme, () => {
    test.use({ colorScheme, viewport: { width: 1024, height: 700 }, reducedMotion: "reduce" });

    test("no menu or form has an axe finding, or leaves the screen", async ({ page }) => {
      test.setTimeout(240_000);
      const check = async (name, shown) => {
        await expect(shown).toBeVisible();
        await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
        const { violations } = await axe(page).include(".ed-sheet").analyze();
        expect
          .soft(
            violations.map(({ id, nodes }) => `${id}: ${nodes.map((it) => it.target)}`),
            name,
          )
          .toEqual([]);
        for (const popover of await page.locator(".ed-popover:visible").all())
          await expect.soft(popover, name).toBeInViewport({ ratio: 1 });
      };
      const inDialog = async (name, opener) => {
        await opener.click();
        await check(name, page.getByRole("dialog"));
        await page.keyboard.press("Escape");
      };
      await openLesson(page, LESSON, {
        "content/b.md": "# 다른 글\n\n글",
        "content/판.png": picture(80, 40),
      });
      await liveBoard(page, "nim");
      await page.keyboard.type("/");
      await check("slash", page.getByRole("listbox"));
      await page.keyboard.press("Backspace");
      for (const name of ["게임판", "더 넣기", "링크", "물어보기", "문제·숙제 내기"])
        await inDialog(name, button(page, name));
      await button(editor(page), "설정").click();
      await page.getByText("그 밖의 설정").click();
      await check("settings", page.getByLabel("상대"));
      await button(page, "직접 놓기").click();
      await check("setup", editor(page).locator(".ed-setup .steppers"));
      await button(page, "취소").first().click();
      for (const atom of ["value", "formula", "picture"])
        await inDialog(atom, editor(page).locator(`.ed-${atom}`));
      await editor(page).getByText("첫째").click();
      await check("table", button(page, "줄 추가"));
      await editor(page).getByText("짝과 먼저").click();
      await check("box", page.getByLabel("상자 종류"));
    });
  });

test("the toolbar, a board's form and the way out of a table are on the keyboard", async ({
  page,
}) => {
  await openLesson(page, "| 가 |\n| --- |\n| 나 |\n");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Shift+Tab", "End", "ArrowLeft", "ArrowLeft");
  await expect(button(page, "게임판")).toBeFocused();
  await press("Enter");
  await expect(page.locator("[data-pick=nim]")).toBeFocused();
  await press("ArrowRight", "ArrowRight", "Enter");
  await expect(page.getByLabel("상대")).toBeVisible();
  await placeCursor(page, "나");
  await press("Escape", "Tab");
  await expect(button(editor(page), "설정")).toBeFocused();
  while (!(await page.getByLabel("힌트 주기").evaluate((it) => it === document.activeElement)))
    await press("Tab");
  await press("Space");
  await expectFile(page, /```틱택토 놀이\n힌트: 끔\n```\n$/);
});
