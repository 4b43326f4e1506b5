// Korean is typed as an input method types it, letter by letter, and no syllable may break.

import { button, expectFile, liveBoard, openLesson, placeCursor } from "./editor-support.mjs";
import { editor, expect, test } from "./support.mjs";

/** The stages of 한, 글 and 을. */
const STAGES = [
  ["ㅎ", "하", "한"],
  ["ㄱ", "그", "글"],
  ["ㅇ", "으", "을"],
];

/**
 * Composes these syllables, and does `meanwhile` in the middle of each. A composition that the page
 * breaks would leave its first letters behind, and start again.
 */
async function compose(page, syllables = STAGES, meanwhile = async () => {}) {
  const input = await page.context().newCDPSession(page);
  await page.evaluate(() => {
    if (!("starts" in window)) addEventListener("compositionstart", () => window.starts++);
    window.starts = 0;
  });
  for (const [index, stages] of syllables.entries()) {
    for (const [stage, text] of stages.entries()) {
      await input.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      if (stage === 1) await meanwhile(index);
    }
    await input.send("Input.insertText", { text: stages.at(-1) });
  }
  expect(await page.evaluate(() => window.starts)).toBe(syllables.length);
}

test("at the edges of marks, links, values and formulas", async ({ page }) => {
  await openLesson(
    page,
    "가 **굵게** 나\n\n**처음** 다\n\n[링크](https://example.org) 라\n\n{{님.합 1 2}} 마 $x$\n\n끝\n",
  );
  for (const [words, isAfter] of [
    ["굵게", false],
    ["굵게", true],
    ["처음", false],
    ["링크", true],
    [" 마", false],
  ]) {
    await placeCursor(page, words, isAfter);
    await compose(page);
  }
  await page.keyboard.press("End");
  await compose(page);
  await placeCursor(page, "끝", true);
  await page.keyboard.type(" ");
  await page.keyboard.press("Control+b");
  await compose(page);
  await page.keyboard.press("Control+b");
  await compose(page);
  await expectFile(
    page,
    "가 한글을<strong>굵게한글을</strong> 나\n\n**한글을처음** 다\n\n[링크](https://example.org)한글을 라\n\n{{님.합 1 2}}한글을 마 $x$한글을\n\n끝 **한글을**한글을\n",
  );
});

test("in empty cells, choices, titles and lines, and over a selection", async ({ page }) => {
  await openLesson(page, "| a |  |\n| --- | --- |\n|  |  |\n\n> [!교사용]\n> 메모\n\n지울 말\n");
  await placeCursor(page, "a");
  for (let times = 0; times < 2; times++) {
    await page.keyboard.press("Tab");
    await compose(page);
  }
  await editor(page)
    .locator(".callout-title")
    .click({ position: { x: 10, y: 10 } });
  await compose(page);
  await placeCursor(page, "지울");
  await page.keyboard.press("Shift+End");
  await compose(page);
  await page.keyboard.type("\n/");
  await compose(page, [["ㅋ", "쿠", "퀴"]]);
  await expect(page.getByRole("listbox").getByRole("option")).toHaveText([/^퀴즈/]);
  for (let times = 0; times < 2; times++) {
    await page.keyboard.press("Enter");
    await compose(page);
  }
  await expectFile(
    page,
    "| a | 한글을 |\n| --- | --- |\n| 한글을 |  |\n\n> [!교사용] 한글을\n> 메모\n\n한글을\n\n```퀴즈\n질문: 한글을\n- 한글을\n```\n",
  );
});

test("while the computer moves on a board, and a mistake in the same line comes and goes", async ({
  page,
}) => {
  await openLesson(page, "```님 놀이\n무더기: 3 4 5\n```\n\n3 XOR 5 = 6\n");
  const board = await liveBoard(page, "nim");
  const notes = page.locator("[data-problem]");
  await board.locator('[data-move="1,1"]').click();
  await placeCursor(page, "= 6", true);
  await page.keyboard.press("Backspace");
  await page.keyboard.type("7 ");
  // The build's answer comes within this time, and must wait for the syllable.
  const longEnough = () => page.waitForTimeout(1500);
  await compose(page, STAGES, longEnough);
  await expect(board).toHaveAttribute("data-position", "0 4 4");
  await expect(notes).toHaveCount(1);
  await placeCursor(page, "XOR", true);
  await compose(page, STAGES, longEnough);
  await expect(notes).toHaveCount(0);
  await expectFile(page, /3 XOR한글을 5 = 7 한글을\n$/);
});

test("in a board's form, while each letter draws the board again", async ({ page }) => {
  await openLesson(page, "```님 판\n무더기: 3\n```\n");
  await button(editor(page), "설정").click();
  await page.getByLabel("판 아래 설명").click();
  const drawn = ["하", "한그", "한글으"];
  await compose(page, STAGES, (index) =>
    expect(editor(page).locator("figcaption")).toHaveText(drawn[index]),
  );
  await expectFile(page, "```님 판\n무더기: 3\n설명: 한글을\n```\n");
});
