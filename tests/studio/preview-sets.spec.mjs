// A teacher tries her own sets in the preview, and marks what she handed in.

import { Board } from "../support.mjs";
import { expect, openUnit, test, zipped } from "./support.mjs";

const LESSON = `# 가

수업의 글

:::학습지 종이
정답: 끔

\`\`\`퀴즈
질문: 몇 개?
정답: 일곱
\`\`\`
:::

:::숙제 4차시
\`\`\`님 문제
무더기: 1 2
\`\`\`

\`\`\`퀴즈
질문: 왜?
유형: 서술형
\`\`\`
:::
`;

test("a worksheet prints from the preview, and a homework done there is marked", async ({
  page,
  context,
}) => {
  await openUnit(page, { "content/a.md": LESSON });
  await page.getByRole("tab", { name: "미리 보기" }).click();
  const preview = page.frameLocator("#st-preview iframe");
  const action = (name) => preview.locator(`[data-action=${name}]`);
  await expect(action("print-sheet")).toBeVisible();
  await expect(action("print-key")).toHaveCount(0);
  await page.getByLabel("교사용 내용도 보기").check();
  await expect(page.locator("#st-preview iframe")).toHaveAttribute("sandbox", "allow-scripts");

  // The copy is printed as it loads, so this listens before that.
  await page.evaluate(() => {
    const note = ({ target }) => {
      if (target.matches(".st-printed"))
        target.contentWindow.print = () => (target.dataset.asked = "");
    };
    document.addEventListener("load", note, true);
  });
  const printed = async (set, name) => {
    await page.locator(".st-printed").evaluateAll((old) => old.forEach((it) => it.remove()));
    await set.locator(`[data-action=${name}]`).click();
    await expect(page.locator(".st-printed[data-asked]")).toHaveAttribute(
      "sandbox",
      "allow-same-origin allow-modals",
    );
    await page.emulateMedia({ media: "print" });
    const text = await page
      .locator(".st-printed")
      .evaluate((it) => it.contentDocument.body.innerText);
    await page.emulateMedia({ media: null });
    return text;
  };
  const worksheet = preview.locator("[data-block=worksheet]");
  const sheet = await printed(worksheet, "print-sheet");
  const key = await printed(worksheet, "print-key");
  expect(sheet).toContain("몇 개?");
  expect(sheet).not.toMatch(/일곱|수업의 글|왜/);
  expect(key).toContain("일곱");
  expect(key).not.toMatch(/이름|수업의 글|왜/);
  const note = preview.getByRole("note").filter({ hasText: "4차시 정답" });
  const homeworkKey = await printed(note, "print-key");
  expect(homeworkKey).toContain("4차시 정답");
  expect(homeworkKey).not.toMatch(/일곱|수업의 글/);

  const homework = new Board(preview.locator("[data-kind=homework]:not([data-paper])"));
  await homework.root.scrollIntoViewIfNeeded();
  await homework.has({ state: "ready" });
  await homework.move("2,2").click();
  await homework.action("next").click();
  await homework.root.locator("textarea").fill("짝을 맞춥니다");
  await homework.action("next").click();
  await preview.locator("input[name=student]").fill("김하늘");
  await homework.action("submit").click();
  const link = await preview.locator("input[data-result]").inputValue();
  const blank = await printed(preview, "print-homework");
  expect(blank).toMatch(/4차시.*이름.*왜\?/s);
  expect(blank).not.toMatch(/김하늘|짝을 맞춥니다|정답|수업의 글/);

  await page.getByRole("tab", { name: "채점" }).click();
  const marking = page.frameLocator("#st-mark iframe");
  await expect(marking.locator("[data-kind=grade][data-state=ready]")).toBeVisible();
  const buffer = zipped({ "대화.txt": link });
  await marking
    .locator("[type=file]")
    .setInputFiles({ name: "대화.zip", mimeType: "application/zip", buffer });
  await expect(marking.getByRole("row", { name: "김하늘" })).toContainText("1/1");
  await expect(marking.locator("article")).toContainText("짝을 맞춥니다");
  await marking.locator("[data-action=copy-table]").click();
  await expect(marking.locator("article")).toContainText("표를 복사했습니다");
  await context.grantPermissions(["clipboard-read"]);
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("김하늘\t");
});
