// 한글 and Word documents opened in the studio, and text pasted from other programs.

import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { docx, hwp, hwpxOf } from "../../bench/documents.mjs";
import { picture } from "./pictures.mjs";
import {
  DIST,
  chooseFile,
  command,
  editor,
  expect,
  openUnit,
  savedTexts,
  test,
} from "./support.mjs";

const RULE = "무더기에서 번갈아 돌을 가져가고, 마지막 돌을 가져가면 이깁니다.";
const PARTS = [
  {
    title: "님 게임",
    lines: [RULE],
    rows: [
      ["돌", "승패"],
      ["4", "패"],
    ],
  },
];
const SLOW = { timeout: 30_000 };

function worksheet() {
  const line = (inside, shape = 0) => `<p><run charPrIDRef="${shape}">${inside}</run></p>`;
  const cells = [
    line("<t>님 게임 활동지</t>", 1),
    line(
      `<t>${RULE}</t><ellipse/><ctrl><hiddenComment><subList>${line("<t>비밀</t>")}</subList></hiddenComment></ctrl>`,
    ) +
      line("<t>① 확률은 </t><equation><script>{3} over {4}</script></equation>") +
      line('<t>② 그림 </t><pic><img binaryItemIDRef="picture"/></pic>'),
  ];
  const rows = cells.map((cell) => `<tr><tc><subList>${cell}</subList></tc></tr>`);
  return hwpxOf(line(`<tbl>${rows.join("")}</tbl>`), picture(40, 30));
}

test("a worksheet becomes a lesson with a board, and its readers load only then", async ({
  page,
}, info) => {
  const loaded = new Set();
  page.on("request", (request) => request.url().endsWith(".bin") && loaded.add(request.url()));
  await openUnit(page, { "content/활동지.md": "# 내 글\n" });
  expect(loaded.size).toBe(1);
  await chooseFile(page, "활동지.hwpx", worksheet());
  const report = page.getByRole("region", { name: "가져온 문서" });
  await expect(report).toContainText("도형을 가져오지 못했습니다 (1곳", SLOW);
  expect(loaded.size).toBe(2);
  await expect(editor(page).locator("li.labelled mfrac")).toHaveText("34");
  await expect(editor(page).locator(".ed-picture img")).toHaveJSProperty("naturalWidth", 40);
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: info.outputPath(`${colorScheme}.png`) });
  }
  await command(page, "suggest").click();
  await expect(editor(page).locator("[data-game=nim][data-state=ready]")).toBeVisible(SLOW);
  const files = await savedTexts(page);
  expect(files["content/활동지.md"]).toBe("# 내 글\n");
  expect(files["content/활동지-2.md"]).toMatch(/^# 님 게임 활동지\n[^]*```nim play/);
  expect(files["content/활동지-2.md"]).not.toContain("비밀");
});

test("a document starts a unit from the one-file studio, and a refusal changes nothing", async ({
  page,
}) => {
  await page.goto(pathToFileURL(path.join(DIST, "myosu.html")).href);
  await chooseFile(page, "깨진.hwp", readFileSync(import.meta.filename));
  await expect(page.getByRole("alert")).toContainText("‘깨진.hwp’: 파일이 손상되었거나", SLOW);
  await expect(page.locator("[data-start=empty]")).toBeVisible();
  await chooseFile(page, "님.hwp", hwp(PARTS));
  await expect(editor(page).locator("td, th")).toHaveText(["돌", "승패", "4", "패"], SLOW);
  await expect(command(page, "suggest")).toBeVisible();
  await chooseFile(page, "워드.docx", docx(PARTS));
  await expect(page.getByRole("region", { name: "가져온 문서" })).toContainText("워드.docx", SLOW);
  const files = await savedTexts(page);
  expect(Object.keys(files).sort()).toEqual(["content/님.md", "content/워드.md", "myosu.toml"]);
  expect(files["content/워드.md"]).toBe(files["content/님.md"]);
});

const katex = (tex) =>
  `<span class="katex"><span class="katex-mathml"><math><semantics><mi>x</mi><annotation encoding="application/x-tex">${tex}</annotation></semantics></math></span><span class="katex-html">x</span></span>`;

const PASTED = {
  한글: [
    {
      "text/html": `<table><tr><td><p class=HStyle0><span style="font-family:바탕;color:#ff0000">돌이 (____)개</span></p>
        <p><span style="text-decoration:underline;font-weight:bold">밑줄</span></p>
        <table><tr><td><p>가</p></td><td><p>나</p></td></tr><tr><td>1</td><td>2</td></tr></table></td></tr></table>`,
    },
    String.raw`돌이 (\_\_\_\_)개¶<strong><u>밑줄</u></strong>¶| 가 | 나 |↵| --- | --- |↵| 1 | 2 |`,
  ],
  Word: [
    {
      "text/html": `<p>확률은 <!--[if gte msEquation 12]><m:oMath><m:f><m:fPr><span><m:ctrlPr></m:ctrlPr></span></m:fPr><m:num><i><span
        lang=EN-US><m:r>3</m:r></span></i></m:num><m:den><m:r><span>4</span></m:r></m:den></m:f></m:oMath><![endif]--><![if !msEquation]><img src="file:///C:/1.png"><![endif]>입니다.<span
        class=msoDel><del>비밀</del></span><span class=MsoCommentReference>[비밀1]</span><span style="mso-hide:all">비밀</span></p>
        <p><img width=40 src="file:///C:/2.png"></p><div style="mso-element:comment-list"><p>비밀</p></div>`,
      "text/rtf": String.raw`{\rtf1{\mmath{\mmathPict{\*\shppict{\pict\pngblip ${"0".repeat(64)}}}}}{\*\shppict{\pict{\*\picprop}\piccropl0\pngblip\bliptag12{\*\blipuid ${"a".repeat(32)}}${picture(40, 30).toString("hex")}}}{\nonshppict{\pict\wmetafile8 ${"0".repeat(64)}}}}`,
    },
    String.raw`확률은 $\frac{3}{4}$입니다.¶![](images/image.png)`,
  ],
  "Google Docs": [
    {
      "text/html": `<b style="font-weight:normal"><p><span style="font-style:italic;color:red">기울임</span><span> 2</span><span style="vertical-align:super">3</span></p>
        <ul><li><p>하나</p></li><ul><li><p>안</p></li></ul></ul></b>`,
    },
    "*기울임* 2<sup>3</sup>¶- 하나↵  - 안",
  ],
  Notion: [
    { "text/html": "<h2>규칙</h2><p>값은 $a^2$이고 $5, $8입니다.</p><p>$$ x = 1 $$</p>" },
    String.raw`## 규칙¶값은 $a^2$이고 \$5, \$8입니다.¶$$↵x = 1↵$$`,
  ],
  "a chatbot's page": [
    {
      "text/html": `<p>돌이 ${katex("4k+1")}개[cite: 2]<span data-testid="webpage-citation-pill">위키</span></p>
        <span class="katex-display">${katex("a \\oplus b")}</span><div class="math-block" data-math="n^2">n2</div>`,
    },
    String.raw`돌이 $4k+1$개¶$$↵a \oplus b↵$$¶$$↵n^2↵$$`,
  ],
  "a chatbot's button": [
    {
      "text/plain":
        "---\n\n## 풀이\n\n**짝을 **맞춰 \\( n = 4k \\)개 [cite: 2].\n둘째 줄\n\n① 넷\n② 다섯\n\n돌\t승패\n4\t패",
    },
    String.raw`***¶## 풀이¶**짝을** 맞춰 $n = 4k$개.\↵둘째 줄¶- ① 넷↵- ② 다섯¶| 돌 | 승패 |↵| --- | --- |↵| 4 | 패 |`,
  ],
  "a note that only looks like other tools' marks": [
    { "text/plain": "(____) 【1†a】 끝. ^abc" },
    String.raw`(\_\_\_\_) 【1&#8224;a】 끝. \^abc`,
  ],
};

for (const [source, [data, expected]] of Object.entries(PASTED))
  test(`what is pasted from ${source} keeps its shape`, async ({ page }) => {
    await openUnit(page, { "content/a.md": "# 가\n" });
    await expect(editor(page)).toBeFocused();
    await page.keyboard.press("Control+End");
    await editor(page).evaluate((element, data) => {
      const clipboardData = new DataTransfer();
      for (const [type, text] of Object.entries(data)) clipboardData.setData(type, text);
      element.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    }, data);
    const text = expected.replaceAll("¶", "\n\n").replaceAll("↵", "\n");
    await expect
      .poll(async () => (await savedTexts(page))["content/a.md"])
      .toBe(`# 가\n\n${text}\n`);
  });
