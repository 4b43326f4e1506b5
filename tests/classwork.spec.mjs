// Quizzes, homework and marking, as a student and a teacher use them.

import { readFileSync } from "node:fs";
import { extractText } from "unpdf";
import { Board, PHONE, expect, startAll, test, visit } from "./support.mjs";

const homeworkOf = (page) => new Board(page.locator("[data-kind=homework]:not([data-paper])"));

/** The stone that leaves a nim-sum of 0, or one that does not. */
async function stone(board, wins) {
  const heaps = (await board.get("position")).split(" ").map(Number);
  const sum = heaps.reduce((all, heap) => all ^ heap);
  for (const [index, size] of heaps.entries())
    for (let left = 0; left < size; left++)
      if (((sum ^ size) === left) === wins) return board.move(`${index + 1},${left + 1}`);
}

async function reload(page) {
  await page.reload();
  await startAll(page);
}

async function printed(page) {
  const { text } = await extractText(new Uint8Array(await page.pdf()));
  return text.join("").replaceAll(/\s/g, "");
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

  test("homework outlasts reloads, and its link is marked with no request", async ({ page }) => {
    await visit(page, "boards/classwork/");
    const board = homeworkOf(page);
    for (const [index, wins] of [true, false, true].entries()) {
      await board.has({ number: String(index + 1) });
      const before = await board.action("next").boundingBox();
      await (await stone(board, wins)).tap();
      expect((await board.action("next").boundingBox()).y).toBe(before.y);
      if (index === 1) await reload(page);
      await board.action("next").tap();
    }
    const name = "=<b>하늘</b>";
    await page.locator("input[name=student]").fill(name);
    await reload(page);
    await page.locator("input[name=student]").press("Enter");
    await expect(board.root).toContainText(`${name}: 3문제 중 2문제`);
    await board.action("copy").tap();
    await expect(board.status).toContainText("복사했습니다");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(link).toMatch(/\/boards\/classwork\/#hw2=[a-z2-7]{60,120}$/);
    await reload(page);
    await expect(page.locator("input[data-result]")).toHaveValue(link);

    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    const desk = new Board(page.locator("[data-kind=grade]"));
    const cut = "#hw1=5k4yb3mvtdvyvgaknzuw2cqkghv3bgak";
    await desk.root.locator("textarea").fill(`[하늘] ${link}\n[바다] ${cut}`);
    const buffer = Buffer.from(`\uFEFF${link}`, "utf16le");
    await page.setInputFiles("[type=file]", { name: "a.txt", mimeType: "text/plain", buffer });
    await expect(desk.status).toContainText("1명을 채점했습니다. 중복이 1개");
    const cells = desk.root.locator("tbody tr:first-child > *");
    await expect(cells).toHaveText([name, "2/3", "○", "×", "○"]);
    await expect(desk.root.locator(".work-unread")).toContainText("2번째 줄 ‘[바다]’");
    const [download] = await Promise.all([page.waitForEvent("download"), desk.action("csv").tap()]);
    expect(readFileSync(await download.path(), "utf8")).toMatch(
      /^\uFEFF이름.*\r\n'=<b>하늘<\/b>,2,3,/,
    );
    expect(requests.filter((url) => !url.startsWith("blob:"))).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await printed(page)).toMatch(/3문제중2문제.*가장많은오답/);
  });

  test("a double tap on the last button follows no link below the homework", async ({ page }) => {
    await visit(page, "boards/classwork/");
    const [board, address] = [homeworkOf(page), page.url()];
    for (const number of ["1", "2", "3"]) {
      await board.has({ number });
      await (await stone(board, true)).tap();
      if (number !== "3") await board.action("next").tap();
    }
    // Which link comes under the finger depends on the page, so the second tap is sent to one.
    const isFollowed = await board.action("next").evaluate((button) => {
      button.click();
      const tap = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 2 });
      return document.querySelector("a.brand").dispatchEvent(tap);
    });
    expect(isFollowed).toBe(false);
    await board.has({ stage: "naming" });
    await expect(async () => {
      await page.locator("a.brand").tap();
      expect(page.url()).not.toBe(address);
    }).toPass();
  });
});

test("a second tab is no second try, and paper has every problem", async ({ page, context }) => {
  await visit(page, "boards/classwork/");
  const other = await context.newPage();
  await visit(other, "boards/classwork/");
  await (await stone(homeworkOf(page), false)).click();
  await homeworkOf(other).has({ stage: "answered" });
  expect((await printed(page)).match(/찾아보세요|내답/g)).toEqual(Array(3).fill("찾아보세요"));
});

test("homework works from a file, and says so where nothing can be kept", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await visit(page, `file://${process.env.SITES}/single/classwork/index.html`);
  const board = homeworkOf(page);
  await (await stone(board, true)).press("Enter");
  await page.keyboard.press("Enter");
  await board.has({ number: "2" });
  await expect(page.locator(".work-warning")).toContainText("저장하지 못합니다");
});

test("a quiz explains after an answer, needs no wasm, and prints its answer last", async ({
  page,
}) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await visit(page, "boards/quiz/");
  const [choice, typed] = await page.locator("[data-block=quiz]").all();
  await expect(choice.getByText("해바라기")).toBeHidden();
  await choice.locator("[data-choice='1']").click();
  await choice.locator("[data-choice='2']").click();
  await expect(choice).toHaveAttribute("data-verdict", "wrong");
  await expect(choice.getByText("해바라기")).toBeVisible();
  const answers = { right: ["1 4 5", "1,4,5입니다.", "２４０１가지"], wrong: ["145", "2 401"] };
  for (const [verdict, texts] of Object.entries(answers))
    for (const text of texts) {
      await typed.locator("input").fill(text);
      await typed.locator("input").press("Enter");
      await expect(typed, text).toHaveAttribute("data-verdict", verdict);
      await typed.locator("[data-action=again]").click();
    }
  expect(requests.filter((url) => url.endsWith(".wasm"))).toEqual([]);
  const [lesson, end] = (await printed(page)).split("마지막문단");
  expect(lesson).not.toMatch(/해바라기|아닙니다|×/);
  expect(end).toMatch(/퀴즈1정답②2해바라기퀴즈2정답1,4,5/);
});

test("O/X, select-all and written quizzes are answered, and outlast a reload", async ({ page }) => {
  await visit(page, "boards/quiz-kinds/");
  const [ox, many, written] = await page.locator("[data-block=quiz]").all();
  await ox.getByRole("button", { name: "X" }).click();
  await expect(ox).toHaveAttribute("data-verdict", "right");
  for (const [choices, verdict] of [
    ["1", "wrong"],
    ["123", "wrong"],
    ["1232", "right"],
  ]) {
    if (await many.getAttribute("data-verdict")) await many.locator("[data-action=again]").click();
    for (const choice of choices) await many.locator(`[data-choice='${choice}']`).click();
    await many.locator("[data-action=check]").click();
    await expect(many).toHaveAttribute("data-verdict", verdict);
  }
  await written.locator("textarea").fill("첫 줄\n둘째 줄");
  await reload(page);
  await expect(many).toHaveAttribute("data-verdict", "right");
  await expect(written.locator("textarea")).toHaveValue("첫 줄\n둘째 줄");
  await expect(written.getByText("따라 하면")).toBeHidden();
  await written.locator("[data-action=check]").click();
  await expect(written.getByText("따라 하면")).toBeVisible();
});

test("work that the first version kept goes on", async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem(
      "myosu-homework /boards/classwork/ g=nim&k=homework&p=nzuw2cqkghv3bgakgefdgcq",
      "1 done 5k4yb3mvtdvyvgaknzuw2cqkghv3bgakgefdgcrrbiys4mjngixdcljtfyyqvugnzi3q",
    ),
  );
  await visit(page, "boards/classwork/");
  await expect(homeworkOf(page).root).toContainText("김하늘: 3문제 중 1문제");
});
