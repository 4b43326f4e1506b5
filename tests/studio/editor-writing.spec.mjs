// Writing a lesson's text with the keyboard, the toolbar and the `/` menu.

import {
  button,
  expectFile,
  openLesson,
  paste,
  placeCursor,
  savedText,
} from "./editor-support.mjs";
import { picture } from "./pictures.mjs";
import { builtByCommand } from "./sites.mjs";
import { editor, expect, openUnit, savedFiles, savedTexts, test } from "./support.mjs";

const toolbar = (page) => page.getByRole("toolbar", { name: "글 도구" });

test("signs stay text, and each Enter is a new line of the page", async ({ page }) => {
  await openLesson(page, "# 가\n");
  const lines = [
    "**a** <b>c</b> {{님.합 1 2}} $5 $x$",
    "# 1. 둘째",
    "① [[d]] <!-- e --> (   )",
    "---",
  ];
  await page.keyboard.type(lines.join("\n"));
  const site = builtByCommand(await savedFiles(page));
  await page.goto("about:blank");
  await page.setContent(/<article>.*<\/article>/s.exec(String(site["a/index.html"]))[0]);
  const shown = await page.locator("p").allInnerTexts();
  expect(shown.map((line) => line.replaceAll("\u00A0", " "))).toEqual(lines);
});

/** Types these words, and presses the keys that are named between braces. */
async function write(page, typed) {
  for (const [at, part] of typed.split(/[{}]/).entries())
    await (at % 2 ? page.keyboard.press(part) : page.keyboard.type(part));
}

test("the / menu and the keys alone make headings, lists, a table, boxes and a quiz", async ({
  page,
}) => {
  await openLesson(page, "# 가\n");
  await write(
    page,
    "/제목\n규칙\n/번호\n하나\n{Tab}둘\n\n\n{Control+b}꼭{Control+b} 1/2 https://example.org/a 끝\n",
  );
  await write(page, "/표\na{Tab}b{Tab}c{Tab}1\n2{Control+End}/정답\n답\n\n/교사\n메모\n\n");
  await write(page, "/퀴즈\n몇 개?\n둘\n셋\n\n까닭: 짝");
  await expect(page.locator("[data-problem]")).toContainText("맞는 보기 옆의 ‘정답’을 누르세요");
  await button(editor(page), "정답").nth(1).click();
  await expect(page.locator("[data-problem]")).toHaveCount(0);
  await expectFile(
    page,
    `# 가

## 규칙

1. 하나
   1. 둘

**꼭** 1/2 https://example.org/a 끝

| a | b | c |
| --- | --- | --- |
| 1<br>2 |  |  |
|  |  |  |

> [!정답]
> 답

> [!교사용]
> 메모

\`\`\`퀴즈
질문: 몇 개?
- 둘
- [x] 셋
해설: 까닭&#58; 짝
\`\`\`
`,
  );
});

test("a formula is made from the palette, and a link leads to another lesson", async ({ page }) => {
  await openLesson(page, "# 가\n", { "content/b.md": "# 둘째 차시\n\n글" });
  await button(toolbar(page), "수식").click();
  await button(page, "분수").click();
  await write(page, "1{Tab}2{Tab}");
  await button(page, "님 합").click();
  await write(page, "3\n 그리고 ");
  await expect(editor(page).locator("math mfrac")).toHaveText("12");
  await button(toolbar(page), "링크").click();
  await button(page.getByRole("dialog"), "둘째 차시").click();
  await button(toolbar(page), "수식").click();
  await page.keyboard.press("Escape");
  await expectFile(page, "# 가\n\n$\\frac{1}{2}\\oplus 3$ 그리고 [둘째 차시](b.md)\n");
});

test("undo brings back the very bytes, and selecting all spares the front matter", async ({
  page,
}) => {
  const text = "\uFEFF---\r\n교사용: 예\r\n---\r\n제목\r\n==\r\n\r\n\r\n_가_  나\r\n\r\n*  다";
  await openLesson(page, text);
  await write(page, "{Control+a}새 글");
  await expectFile(page, /^\uFEFF---\r\n교사용: 예\r\n---\r\n(# )?새 글$/);
  await write(page, "{Control+z}{Control+z}");
  await expectFile(page, text);
});

test("no key takes words out of a teacher's note, and a board is selected before it is deleted", async ({
  page,
}) => {
  const text = "앞\n\n> [!교사용]\n> 비밀\n\n```님 판\n무더기: 3\n```\n\n뒤\n";
  await openLesson(page, text);
  await placeCursor(page, "비밀");
  await write(page, "{Backspace}{Backspace}{Backspace}");
  expect((await savedText(page)).replace(/^> .*$/gm, "")).not.toContain("비밀");
  await placeCursor(page, "뒤");
  await write(page, "{Backspace}");
  await expect(editor(page).locator(".ed-board")).toHaveClass(/selectednode/);
  await write(page, "새 줄");
  await expectFile(page, /```\n\n새 줄\n\n뒤\n$/);
});

test("a mistake shows under its block, and a button mends it where that is certain", async ({
  page,
}) => {
  const text =
    "# 가\n\n합은 {{님.합 3 4 5 = 5}}입니다.\n\n3 XOR 5 = 7입니다.\n\n```님 판\n무더가: 3\n```\n\n[없는 글](x.md)\n";
  await openLesson(page, text);
  const notes = page.locator("[data-problem=error]");
  await expect(notes).toHaveCount(4);
  await expect(editor(page).locator(".ed-board + * > [data-problem]")).toContainText("무더기");
  await expect(notes.last().getByRole("button")).toHaveCount(0);
  for (const left of [3, 2, 1]) {
    await button(notes.first(), /^고치기/).click();
    await expect(notes).toHaveCount(left);
  }
  await expectFile(
    page,
    text.replace("= 5}}", "= 2}}").replace("= 7", "= 6").replace("무더가", "무더기"),
  );
});

test("what has no control is edited as source, and a lesson's scripts never run", async ({
  page,
}) => {
  const attack = "window.ran = 1";
  const text = `<script>${attack}</script>\n\n<img src=x onerror="${attack}">\n\n가 <a href="javascript:${attack}">나</a> [다](javascript:ran=1)\n\n<!-- 메모 -->\n`;
  await openLesson(page, text, { "myosu.toml": "raw_html = true" });
  for (const link of [
    editor(page).locator(".ed-raw"),
    editor(page).getByText("다", { exact: true }),
  ]) {
    await link.click();
    await page.keyboard.press("Escape");
  }
  await expect(editor(page).locator("script, [onerror], [href]")).toHaveCount(0);
  await button(editor(page), "원문 고치기").last().click();
  await page.getByRole("textbox", { name: "원문" }).fill("## 이제 *제목*");
  await button(page, "다 고쳤습니다").click();
  await expect(editor(page).getByRole("heading")).toHaveText("이제 제목");
  await expectFile(page, text.replace("<!-- 메모 -->", "## 이제 *제목*"));
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("rich text keeps its lines, lists, tables and pictures, and loses its fonts", async ({
  page,
}) => {
  await openLesson(page, "# 가\n");
  const png = Buffer.from(picture(40, 30)).toString("base64");
  const item = (level, bullet, words) =>
    `<p style="mso-list:l0 level${level} lfo1"><span style="mso-list:Ignore">${bullet}</span>${words}</p>`;
  const html = `<style>p { color: red }</style><b style="font-weight:normal"><h2><span style="font-weight:700">제목</span></h2>
    <p><font face="굴림" color="red">첫 *줄*</font><br><span style="font-weight:700;color:blue">굵게</span></p><div>둘째 줄</div>
    ${item(1, "1.", "하나")}${item(2, "·", "안")}${item(1, "2.", "둘")}
    <table><tr><td colspan=2><p>머리</p></td></tr><tr><td><p>가</p><p>나</p></td><td>1|2</td></tr></table>
    <p><img src="data:image/png;base64,${png}" alt="판"><img src="file:///C:/clip.png"></p><p hidden>숨김</p></b>`;
  await paste(page, { "text/html": html, "text/plain": "제목" });
  await expect(page.getByText("그림 1개는 가져오지 못했습니다")).toBeVisible();
  expect((await savedText(page)).replace(/\]\(.*\.(png|jpg|webp)>?\)/, "](…)")).toBe(
    "# 가\n\n## 제목\n\n첫 \\*줄\\*\\\n**굵게**\n\n둘째 줄\n\n1. 하나\n   - 안\n2. 둘\n\n| 머리 |  |\n| --- | --- |\n| 가<br>나 | 1\\|2 |\n\n![판](…)\n",
  );
  await paste(page, {}, [["사진.png", "image/png", picture(2400, 1200)]]);
  const pictures = editor(page).locator(".ed-picture img");
  await expect(pictures).toHaveCount(2);
  await expect.poll(() => pictures.last().evaluate((it) => it.naturalWidth)).toBe(1600);
});

test("a dropped picture goes where it is dropped, and a block moves by its grip", async ({
  page,
}) => {
  await openLesson(page, "첫째\n\n*  둘째\n\n셋째\n");
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "판.png", { type: "image/png" }));
      return transfer;
    },
    [...picture(40, 30)],
  );
  const first = editor(page).getByText("첫째");
  const { x, y } = await first.boundingBox();
  await first.dispatchEvent("drop", { dataTransfer, clientX: x + 10, clientY: y + 10 });
  await expectFile(page, /^첫째\n\n!\[\]\(.*판.*\)\n\n\* {2}둘째/);
  await editor(page).getByText("둘째").hover();
  await button(page, "이 부분 옮기기, 지우기").dragTo(first, { targetPosition: { x: 5, y: 2 } });
  await expectFile(page, /^\* {2}둘째\n\n첫째\n\n!.*\n\n셋째\n$/);
});

test("all that a lesson holds can be copied and pasted, and a note stays a note", async ({
  page,
}) => {
  const body =
    "**가** {{님.합 1 2}}이(가) $x$ [나](b.md) ![다](판.png)\n\n> [!교사용] 라\n> 마\n\n> [!정답]\n> 바\n\n```퀴즈\n질문: 사\n- [x] 아\n- 자\n```\n\n```님 판\n무더기: 3\n설명: \\{{차}}\n```\n\n<!-- 카 -->\n\n| 타 |\n| :---: |\n| 파 |\n\n```py\n하\n  끝\n```\n";
  await openLesson(page, body, { "content/b.md": "# 나\n\n글", "content/판.png": picture(40, 30) });
  await write(page, "{Control+a}{Control+c}{Control+End}{Control+v}");
  await expectFile(page, `${body}\n${body}`);
});

test("a table, a box and a picture are changed with the tools beside them", async ({ page }) => {
  const text = "|가|나|\n|-|-|\n|다|라|\n\n> [!참고]\n> 마\n\n![](판.png)\n";
  await openLesson(page, text, { "content/판.png": picture(40, 30) });
  await editor(page).getByText("라").click();
  for (const name of ["가운데 맞춤", "줄 추가", "칸 추가"]) await button(page, name).click();
  await editor(page).getByText("마").click();
  await page.getByLabel("상자 종류").selectOption({ label: "접은 힌트" });
  await editor(page).getByRole("img").click();
  await page.getByLabel("그림 설명").fill("돌 [셋]");
  await button(page, "작게").click();
  await expectFile(
    page,
    "| 가 | 나 |  |\n| --- | :---: | --- |\n| 다 | 라 |  |\n|  |  |  |\n\n> [!힌트]-\n> 마\n\n![돌 \\[셋&#93;|200](판.png)\n",
  );
  await expect(editor(page).getByRole("img")).toHaveJSProperty("width", 200);
});

test("a plain text is edited as it is written", async ({ page }) => {
  await openUnit(page, { "content/a.txt": "님\r\n\r\n3 * 4\r\n" });
  await expect(editor(page)).toBeFocused();
  await write(page, "{Control+End}\n<b> /");
  expect((await savedTexts(page))["content/a.txt"]).toBe("님\r\n\r\n3 * 4\r\n<b> /\r\n");
});
