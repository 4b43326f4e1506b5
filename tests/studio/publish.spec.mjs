// Seeing a lesson as a student will, and handing it out.

import { unzipSync } from "fflate";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { Board } from "../support.mjs";
import { picture } from "./pictures.mjs";
import { builtByCommand, differences } from "./sites.mjs";
import {
  DIST,
  command,
  downloaded,
  editor,
  expect,
  lesson,
  openStudio,
  openUnit,
  savedFiles,
  stored,
  test,
  typeAfter,
} from "./support.mjs";

const UNIT = {
  "myosu.toml": 'title = "우리 반"\n',
  "content/a.md": `# 님

첫 글과 [둘째](b.md)

![돌](돌.png)

\`\`\`님 놀이
무더기: 3 4
상대: 사람
\`\`\`

> [!교사용]
> 비밀메모 ![](답.png)

\`\`\`님 학습지
문제 수: 2
\`\`\`
`,
  "content/b.md": "# 둘째\n\n다른수업의 글\n",
  "content/c.md": "---\n공개: 아니요\n---\n# 비밀수업\n\n글\n",
  "content/돌.png": picture(8, 8),
  "content/답.png": picture(9, 9),
};

async function takeAStone(root) {
  const board = new Board(root.locator("[data-game][data-kind=play]").first());
  await board.has({ state: "ready" });
  const before = await board.get("position");
  await board.move("1,3").click();
  await expect(board.root).not.toHaveAttribute("data-position", before);
}

test("the summary parts public from private, and the ZIP equals the command's site", async ({
  page,
}) => {
  await openUnit(page, UNIT);
  await typeAfter(page, "첫 글과", " 끝");
  await command(page, "publish").click();
  const side = (name) => page.locator(`[data-shows=${name}] li`);
  await expect(side("public")).toHaveText(["님", "둘째", /1개\s*돌.png$/]);
  await expect(side("private")).toHaveText([
    "비밀수업",
    "‘님’의 교사용 메모",
    /1개\s*답.png$/,
    /단원 파일/,
  ]);

  const { name, bytes } = await downloaded(page, command(page, "download-site"));
  expect(name).toBe("우리-반-사이트.zip");
  await expect(page.locator(".st-pictured svg")).toHaveCount(3);
  await page.getByLabel("받은 주소").fill("our-class.example.org");
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-published]")).toHaveText("https://our-class.example.org/");
  await page.keyboard.press("Escape");

  const site = unzipSync(bytes);
  expect(
    Object.values(site)
      .map((it) => Buffer.from(it))
      .join(),
  ).not.toMatch(/비밀메모|비밀수업/);
  expect(differences(site, builtByCommand(await savedFiles(page)))).toEqual([]);
});

test("a site with an error is not published, and the way to the error is one press", async ({
  page,
}) => {
  await openUnit(page, {
    ...UNIT,
    "content/b.md": `# 둘째\n\n${"긴 글\n\n".repeat(60)}{{님.합 3 4 5 = 7}}\n`,
  });
  await command(page, "publish").click();
  await expect(page.getByRole("dialog")).toContainText("옳은 값은 2입니다");
  await expect(page.getByRole("dialog").locator("[data-command]")).toHaveCount(0);
  await page.getByRole("button", { name: "고치러 가기" }).click();
  await expect(editor(page).getByText("옳은 값은")).toBeInViewport();
});

test("one lesson plays from a single file, with no dead link and no other lesson", async ({
  page,
}) => {
  await openUnit(page, UNIT);
  await command(page, "publish").click();
  const { name, bytes } = await downloaded(page, command(page, "download-lesson"));
  expect(String(bytes)).not.toMatch(/비밀메모|비밀수업|다른수업/);
  writeFileSync(test.info().outputPath(name), bytes);
  await page.goto(pathToFileURL(test.info().outputPath(name)).href);
  await expect(page.locator("article")).toContainText("첫 글과 둘째");
  await expect(page.locator("article img")).toHaveJSProperty("naturalWidth", 8);
  await expect(page.locator("a:not([href^='#'])")).toHaveCount(0);
  await takeAStone(page);
});

test("the preview shows what a student gets, on a phone and on paper", async ({ page }) => {
  await openUnit(page, UNIT);
  await page.getByRole("tab", { name: "미리 보기" }).click();
  const frame = page.frameLocator("iframe");
  await takeAStone(frame);
  await expect(frame.locator("body")).not.toContainText("비밀", { useInnerText: true });
  await page.getByLabel("교사용 내용도 보기").check();
  await expect(frame.locator("article")).toContainText("비밀메모");
  await page.getByLabel("교사용 내용도 보기").uncheck();

  await page.getByRole("button", { name: "휴대 전화" }).click();
  await expect(frame.locator("html")).toHaveJSProperty("clientWidth", 375);
  await page.getByRole("button", { name: "A4 종이" }).click();
  await expect(frame.locator("html")).toHaveJSProperty("clientWidth", 794);
  await expect(frame.locator(".masthead")).toBeHidden();
  await expect(frame.locator(".answers[data-new-sheet]")).toBeVisible();

  await frame.locator("article").getByRole("link", { name: "둘째" }).click();
  await expect(frame.locator("h1")).toHaveText("둘째");
  await lesson(page, "c.md").click();
  await expect(
    page.getByText("학생에게는 보이지 않습니다.", { exact: false }).last(),
  ).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(0);
});

test.describe("someone else's unit", () => {
  test.use({ expectsErrors: true });

  test("runs its scripts only in a frame that reaches neither the studio nor its storage", async ({
    page,
  }) => {
    const script = `
      const tries = [() => parent.document.title, () => indexedDB.open("myosu-studio"), () => parent.localStorage.length];
      document.body.dataset.reached = tries.filter((it) => { try { it(); return true; } catch {} }).length;`;
    await openUnit(page, {
      "myosu.toml": "raw_html = true\n",
      "content/a.md": `# 남의 글\n\n<script>window.ran = 1</script>\n\n<img src="x.svg" onload="window.ran = 2">\n\n![](x.svg)\n\n끝\n`,
      "content/x.svg":
        '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="top.ran = 3"/>',
      "templates/js/theirs.js": script,
      "templates/css/theirs.css": ".st-top { display: none }",
    });
    await page.getByRole("tab", { name: "미리 보기" }).click();
    const body = page.frameLocator("#st-preview iframe").locator("body");
    await expect(body).toHaveAttribute("data-reached", "0");
    expect(await body.evaluate(() => window.ran)).toBe(1);
    const printed = "<p>종이</p><script>parent.ran = 4</script>";
    await body.click();
    await body.evaluate((_, printed) => parent.postMessage({ printed }, "*"), printed);
    await expect(page.frameLocator(".st-printed").locator("p")).toHaveText("종이");
    await page.getByRole("tab", { name: "채점" }).click();
    const marking = page.frameLocator("#st-mark iframe");
    await expect(marking.locator("textarea")).toBeVisible();
    await expect(marking.locator("body")).not.toHaveAttribute("data-reached");
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    await expect(page.locator("img[src^='blob:']")).toHaveCount(0);
  });
});

test.describe("the one-file studio", () => {
  test.use({ offline: true, baseURL: pathToFileURL(path.join(DIST, "myosu.html")).href });

  test("works from a disk with no network", async ({ page }) => {
    await openStudio(page, "unit");
    await lesson(page, "nim.md").click();
    await typeAfter(page, "3차시 님", " 끝");
    await stored(page);
    await page.reload();
    await expect(editor(page)).toContainText("3차시 님 끝");
    await page.getByRole("tab", { name: "미리 보기" }).click();
    await takeAStone(page.frameLocator("iframe"));
    await command(page, "publish").click();
    const site = unzipSync((await downloaded(page, command(page, "download-site"))).bytes);
    expect(String(Buffer.from(site["nim/index.html"]))).toContain("3차시 님 끝");
  });
});
