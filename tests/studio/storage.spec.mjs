// The teacher's work is never lost.

import { unzipSync } from "fflate";
import {
  chooseFile,
  command,
  downloaded,
  editor,
  expect,
  fromMenu,
  lesson,
  openUnit,
  savedTexts,
  stored,
  test,
  typeAfter,
  zipped,
} from "./support.mjs";

const UNIT = { "content/a.md": "# 하나\n\n첫 글\n", "content/b.md": "# 둘\n\n둘째 글\n" };

/** In the page: makes every write to the database fail as on a full disk, or work again. */
function setFull(isFull) {
  window.realPut ??= IDBObjectStore.prototype.put;
  const refuse = () => {
    throw new DOMException("full", "QuotaExceededError");
  };
  IDBObjectStore.prototype.put = isFull ? refuse : window.realPut;
}

test("a reload straight after a keystroke reopens that lesson with all of it", async ({ page }) => {
  await openUnit(page, UNIT);
  await lesson(page, "b.md").click();
  await typeAfter(page, "둘째 글", "을 씁니다");
  await page.reload();
  await expect(editor(page)).toContainText("둘째 글을 씁니다");
  await page.goto("about:blank");
  await page.goto("");
  await expect(editor(page)).toContainText("둘째 글을 씁니다");
});

test("workers that crash or vanish are started again", async ({ page }) => {
  await openUnit(page, UNIT);
  await expect.poll(() => page.workers().length).toBe(2);
  const [one, other] = page.workers();
  await one.evaluate(() => void setTimeout(() => self.close()));
  await other.evaluate(() => {
    self.onmessage = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await typeAfter(page, "하나", "와 반");
  await stored(page);
  await expect(lesson(page, "a.md")).toHaveText("하나와 반");
  await page.getByRole("tab", { name: "미리 보기" }).click();
  await expect(page.frameLocator("iframe").locator("h1")).toHaveText("하나와 반");
  expect(page.workers().filter((worker) => worker === one || worker === other)).toEqual([]);
});

test("two tabs follow each other, and when both change a lesson neither text is lost", async ({
  page,
  context,
}) => {
  await openUnit(page, UNIT);
  await stored(page);
  const second = await context.newPage();
  await second.goto("");
  await typeAfter(second, "첫 글", " 가");
  await expect(editor(page)).toContainText("첫 글 가");
  await typeAfter(page, "첫 글 가", " 나");
  await expect(editor(second)).toContainText("첫 글 가 나");

  await page.evaluate(setFull, true);
  await typeAfter(page, "첫 글", " 이쪽");
  await typeAfter(second, "첫 글", " 저쪽");
  await stored(second);
  await page.evaluate(setFull, false);
  await expect(editor(second)).toContainText("첫 글 가 나 이쪽");
  await expect(page.getByText("다른 탭에서도 이 수업을 고쳤습니다")).toBeVisible();
  await command(page, "versions").click();
  await expect(page.frameLocator("iframe").locator("article")).toContainText("첫 글 가 나 저쪽");
});

test("with storage full the studio says so, saves the file, and keeps the text over a reload", async ({
  page,
}) => {
  await openUnit(page, UNIT);
  await stored(page);
  await page.evaluate(setFull, true);
  await typeAfter(page, "첫 글", "을 지킵니다");
  await expect(page.getByRole("alert")).toContainText("저장 공간이 모자라거나");
  await expect(page.locator("[data-saved]")).toHaveAttribute("data-saved", "false");
  await command(page, "start").click();
  await expect(page.getByText("먼저 ‘파일로 저장’을 누르세요")).toBeVisible();
  expect((await savedTexts(page))["content/a.md"]).toContain("첫 글을 지킵니다");
  await page.reload();
  await expect(editor(page)).toContainText("첫 글을 지킵니다");
  await stored(page);
});

test("a unit that the browser wipes while it is open is stored again whole", async ({
  page,
  baseURL,
}) => {
  await openUnit(page, UNIT);
  await stored(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", {
    origin: new URL(baseURL).origin,
    storageTypes: "all",
  });
  await typeAfter(page, "첫 글", "!");
  await stored(page);
  await page.reload();
  expect(await savedTexts(page)).toEqual({ ...UNIT, "content/a.md": "# 하나\n\n첫 글!\n" });
});

test("an earlier version and a deleted lesson are brought back after a reload", async ({
  page,
}) => {
  await openUnit(page, UNIT);
  await typeAfter(page, "첫 글", "을 망침");
  await fromMenu(page, "둘", "지우기");
  await expect(lesson(page, "b.md")).toHaveCount(0);
  await stored(page);
  await page.reload();
  await command(page, "versions").click();
  await page.getByRole("button", { name: "이 버전 되살리기" }).click();
  await expect(editor(page)).not.toContainText("망침");

  await command(page, "versions").click();
  await expect(page.frameLocator("iframe").locator("article")).toContainText("첫 글을 망침");
  await page.getByRole("button", { name: "지운 수업" }).click();
  await page.getByRole("button", { name: "이 버전 되살리기" }).click();
  await expect(editor(page)).toContainText("둘째 글");
  expect(await savedTexts(page)).toEqual(UNIT);
});

test("the file has a version, and the studio shows when it is behind", async ({ page }) => {
  await openUnit(page, { ...UNIT, "myosu.toml": 'title = "우리 반"' });
  const state = page.locator("[data-behind]");
  await expect(state).toHaveAttribute("data-behind", "false");
  await typeAfter(page, "첫 글", "!");
  await page.reload();
  await expect(state).toHaveAttribute("data-behind", "true");
  const { name, bytes } = await downloaded(page, command(page, "save"));
  expect(name).toBe("우리-반.myosu");
  expect(JSON.parse(Buffer.from(unzipSync(bytes)[".myosu-unit"]))).toEqual({ format: 1 });
  await expect(state).toHaveAttribute("data-behind", "false");
});

test("a linked file is saved by itself, unless something else has written to it", async ({
  page,
}) => {
  // The browser's private disk stands in for the dialog, which no test can press.
  await page.addInitScript(() => {
    window.showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle("반.myosu", { create: true });
  });
  const onDisk = () =>
    page.evaluate(async () => [
      ...(await (await (await window.showSaveFilePicker()).getFile()).bytes()),
    ]);
  await openUnit(page, UNIT);
  await page.getByRole("button", { name: "다른 저장 방법" }).click();
  await page.getByRole("button", { name: "파일에 자동으로 저장…" }).click();
  await expect(page.getByText("반.myosu에 저장됨")).toBeVisible();
  await typeAfter(page, "첫 글", "!");
  await expect(page.getByText("파일에는 아직 저장하지 않음")).toBeVisible();
  await expect(page.getByText("반.myosu에 저장됨")).toBeVisible();
  expect(String(Buffer.from(unzipSync(Uint8Array.from(await onDisk()))["content/a.md"]))).toContain(
    "첫 글!",
  );

  await page.evaluate(async () => {
    const stream = await (await window.showSaveFilePicker()).createWritable();
    await stream.write(Uint8Array.of(7));
    await stream.close();
  });
  await typeAfter(page, "첫 글", "?");
  await expect(page.getByRole("alert")).toContainText("덮어쓰지 않았습니다");
  expect(await onDisk()).toEqual([7]);
});

test("a damaged, later or oversized file gets its message and replaces nothing", async ({
  page,
}) => {
  await openUnit(page, UNIT);
  const whole = zipped({ "content/z.md": "# 남의 글\n" });
  const flipped = Buffer.from(whole);
  flipped[45] ^= 1;
  // Its directory says that its one file unpacks to 300 MB.
  const huge = Buffer.from(whole);
  huge.writeUInt32LE(300 << 20, huge.indexOf("PK\x01\x02") + 24);
  for (const [bytes, words] of [
    [whole.subarray(0, 60), "손상되었거나"],
    [zipped({ ".myosu-unit": '{"format":2}', "content/z.md": "" }), "더 새로운 묘수"],
    [flipped, "손상되었거나"],
    [huge, "200MB, 파일 5000개까지만"],
    [zipped({ "index.html": "" }), "고칠 수 있는 수업이 없습니다"],
  ]) {
    await chooseFile(page, "남.myosu", bytes);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  expect(await savedTexts(page)).toEqual(UNIT);
});
