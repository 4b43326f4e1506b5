// Starting a unit, its list of lessons, and its settings.

import { readFileSync } from "node:fs";
import path from "node:path";
import { GENERATED } from "../../scripts/studio/generate.mjs";
import { picture } from "./pictures.mjs";
import {
  chooseFile,
  command,
  editor,
  expect,
  fromMenu,
  lesson,
  openStudio,
  openUnit,
  savedFiles,
  savedTexts,
  test,
  typeAfter,
} from "./support.mjs";

const UNIT = {
  "content/a.md": "# 하나\r\n\r\n[둘](b.md)로 갑니다.\r\n",
  "content/b.md": "# 둘\n\n둘째 글\n",
  "content/c.md": "# 셋\n\n셋째 글\n",
};

const titles = (page) => page.locator("[data-lesson] .st-title");

test("every unit to start from can be published as it is", async ({ page }) => {
  test.setTimeout(300_000);
  const guides = JSON.parse(readFileSync(path.join(GENERATED, "guides.json"), "utf8"));
  expect(guides.length).toBeGreaterThanOrEqual(7);
  await page.goto("");
  for (const start of ["empty", "unit", ...guides.map((guide) => guide.name)]) {
    await page.locator(`[data-start=${start}]`).click();
    await command(page, "publish").click();
    await expect(command(page, "download-site"), start).toBeVisible({ timeout: 120_000 });
    await expect(page.locator(".st-problems"), start).toHaveCount(0);
    await page.keyboard.press("Escape");
    await command(page, "start").click();
  }
  await expect(page.locator(".st-recent li")).toHaveCount(guides.length + 2);
});

test("adding, moving, hiding, renaming and deleting are all undone to the byte", async ({
  page,
}) => {
  await openUnit(page, UNIT);
  await command(page, "add-lesson").click();
  await expect(titles(page)).toHaveText(["하나", "둘", "셋", "새 수업"]);
  await fromMenu(page, "새 수업", "위로 옮기기");
  await expect(titles(page)).toHaveText(["하나", "둘", "새 수업", "셋"]);
  await lesson(page, "c.md").dragTo(lesson(page, "a.md"));
  await expect(titles(page)).toHaveText(["셋", "하나", "둘", "새 수업"]);
  await fromMenu(page, "셋", "학생에게 숨기기");
  await expect(lesson(page, "c.md")).toContainText("비공개");

  await fromMenu(page, "둘", "이름 바꾸기");
  await page.keyboard.type("2차시 님");
  await page.keyboard.press("Enter");
  await expect(lesson(page, "2차시-님.md")).toHaveText("2차시 님");
  const renamed = await savedTexts(page);
  expect(renamed["content/a.md"]).toBe(
    "---\r\n순서: 2\r\n---\r\n\r\n# 하나\r\n\r\n[2차시 님](2차시-님.md)로 갑니다.\r\n",
  );
  await fromMenu(page, "하나", "지우기");
  await expect(lesson(page, "a.md")).toHaveCount(0);

  for (const step of [
    "수업 삭제",
    "이름 바꾸기",
    "숨기기",
    "순서 바꾸기",
    "순서 바꾸기",
    "수업 추가",
  ])
    await page.getByRole("button", { name: `${step} 되돌리기` }).click();
  await expect(titles(page)).toHaveText(["하나", "둘", "셋"]);
  expect(await savedTexts(page)).toEqual(UNIT);
});

test("undoing a rename keeps what was typed since, and an address is never taken twice", async ({
  page,
}) => {
  await openUnit(page, UNIT);
  await lesson(page, "b.md").click();
  await fromMenu(page, "둘", "이름 바꾸기");
  await page.getByRole("textbox", { name: "주소의 끝부분" }).fill("C");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("이미 쓰고 있습니다");
  await page.getByRole("textbox", { name: "주소의 끝부분" }).fill("two");
  await page.keyboard.press("Enter");
  await expect(lesson(page, "two.md")).toHaveAttribute("aria-current", "page");
  await typeAfter(page, "둘째 글", "입니다");
  await command(page, "undo").click();
  await expect(lesson(page, "b.md")).toHaveAttribute("aria-current", "page");
  expect(await savedTexts(page)).toEqual({ ...UNIT, "content/b.md": "# 둘\n\n둘째 글입니다\n" });
});

test("the list follows a title that is typed, and counts a lesson's errors", async ({ page }) => {
  await openUnit(page, UNIT);
  await typeAfter(page, "하나", " 더");
  await expect(lesson(page, "a.md")).toHaveText("하나 더");
  await fromMenu(page, "둘", "지우기");
  await expect(lesson(page, "a.md")).toContainText("고칠 곳 1");
});

test("a document from Korean Windows opens as a lesson, and keeps its bytes", async ({ page }) => {
  const cp949 = Buffer.from("2320b5b90d0a0d0ab5b90d0a", "hex");
  await openStudio(page);
  await chooseFile(page, "돌.md", cp949);
  await expect(editor(page).getByRole("heading")).toHaveText("돌");
  expect((await savedFiles(page))["content/돌.md"]).toEqual(cp949);
});

test("the form sets the site's title, colour and logo, and a photo is shrunk", async ({ page }) => {
  await openUnit(page, { ...UNIT, "myosu.toml": "# 메모\n제목 = '옛 이름'\n" });
  await command(page, "settings").click();
  await page.getByLabel("사이트 이름").clear();
  await page.getByLabel("사이트 이름").pressSequentially('3반 "수학"');
  await page.getByRole("radio", { name: "남색" }).click();
  const photo = { name: "학교 사진.png", mimeType: "image/png", buffer: picture(2400, 1200) };
  await page.getByLabel("그림 고르기").setInputFiles(photo);
  await expect(page.locator(".st-sample img")).toHaveJSProperty("naturalWidth", 1600);
  await page.getByRole("button", { name: "마치기" }).click();

  const files = await savedFiles(page);
  const expected =
    '# 메모\ntitle = "3반 \\"수학\\""\ncolor = "남색"\nlogo = "images/학교-사진.jpg"\n';
  expect(String(files["myosu.toml"])).toBe(expected);
  expect(files["content/images/학교-사진.jpg"].length).toBeLessThan(500_000);
  await page.getByRole("tab", { name: "미리 보기" }).click();
  const header = page.frameLocator("iframe").locator(".masthead");
  await expect(header).toHaveCSS("border-top-color", "rgb(40, 53, 147)");
  await expect(header.locator(".brand")).toHaveText('3반 "수학"');
  await expect(header.locator("img")).toHaveJSProperty("naturalWidth", 1600);
});

test("settings that can't be read are mended in the studio", async ({ page }) => {
  await openUnit(page, { ...UNIT, "myosu.toml": "title = 따옴표 없음\n" });
  await command(page, "publish").click();
  await page.getByRole("button", { name: "고치러 가기" }).click();
  await page.getByLabel("설정 파일").fill('title = "고침"\n');
  await page.getByRole("button", { name: "마치기" }).click();
  await expect(page).toHaveTitle("고침 · 묘수 공방");
});
