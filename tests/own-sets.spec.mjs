// A teacher's own homework and worksheet, from her class's phones to her marks.

import { zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { extractText } from "unpdf";
import { Board, PHONE, axe, expect, startAll, test, visit } from "./support.mjs";

const homeworkOf = (page) => new Board(page.locator("[data-kind=homework]:not([data-paper])"));

/** The six marked problems of `boards/content/own.md`: what to press or type, right and wrong. */
const ANSWERS = [
  [["[data-move='1,2']"], ["[data-move='2,1']"]],
  [["[data-choice='2']"], ["[data-choice='3']"]],
  [["[data-choice='2']"], ["[data-choice='1']"]],
  [["[data-choice='3']", "[data-choice='1']"], ["[data-choice='1']"]],
  ["1/2이요", "0.05"],
  [["[data-move='1,3']"], ["[data-move='3,3']"]],
];

/** Student `n` misses problem `p` where `n` is a multiple of this number. */
const MISSED_BY = [5, 3, 10, 2, 6, 15];
const isRight = (n, p) => n % MISSED_BY[p] !== 0;
const writtenBy = (n) => [
  `${n}번 학생의 까닭: 님 합이 0, "짝"이 맞습니다.\n=둘째 줄`,
  `<b>${n}</b>`,
];
const stepsOf = (n) => [...ANSWERS.map((ways, p) => ways[isRight(n, p) ? 0 : 1]), ...writtenBy(n)];

/** Answers with a finger. */
async function tapThrough(board, steps) {
  for (const step of steps) {
    const number = await board.get("number");
    if (typeof step === "string") await board.action("type").fill(step);
    else for (const selector of step) await board.root.locator(selector).tap();
    await board.action("next").tap();
    await expect(board.root).not.toHaveAttribute("data-number", number);
  }
}

/** The same with events sent in the page, which is quick enough for a whole class. */
function runThrough(board, steps) {
  return board.root.evaluate(async (root, steps) => {
    for (const step of steps) {
      if (typeof step === "string") {
        const field = Object.assign(root.querySelector("[data-action=type]"), { value: step });
        field.dispatchEvent(new Event("input", { bubbles: true }));
      } else step.forEach((selector) => root.querySelector(selector).click());
      root.querySelector("[data-action=next]").click();
      await Promise.resolve();
    }
  }, steps);
}

async function handIn(board, name) {
  await board.root.locator("[name=student]").fill(name);
  await board.root.locator("[name=student]").press("Enter");
  return board.root.locator("[data-result]").inputValue();
}

async function anotherPhone(page) {
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await homeworkOf(page).has({ state: "ready", number: "1" });
}

async function pages(page) {
  const { text } = await extractText(new Uint8Array(await page.pdf()));
  return text.map((sheet) => sheet.replaceAll(/\s/g, ""));
}

test.describe("on phones", () => {
  test.use({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"] });

  test("a class of 30 is marked rightly, with namesakes, a corrected name and a shared phone", async ({
    page,
  }, info) => {
    const names = { 1: "이서연", 2: "이서연", 3: "박지훈", 4: "김하늘", 5: "김바다", 6: "3-12" };
    const nameOf = (n) => names[n] ?? `${n}번 학생`;
    const [board, chat] = [homeworkOf(page), []];
    const send = (n, text) => chat.push(`2026. 3. 11. 오후 3:${10 + n}, 폰${n} : ${text}`);
    await visit(page, "boards/own/");
    for (let n = 1; n <= 30; n++) {
      if (n === 4) {
        // She is halfway when her brother needs the phone, and finishes after him.
        await tapThrough(board, stepsOf(4).slice(0, 3));
        await board.action("handover").tap();
        await board.action("clear").tap();
        await tapThrough(board, stepsOf(5));
        send(5, await handIn(board, nameOf(5)));
        await page.reload();
        await board.has({ stage: "done" });
        await expect(board.action("handover")).toBeInViewport();
        await board.action("handover").tap();
        await board.action("resume").tap();
        await runThrough(board, stepsOf(4).slice(3));
      } else if (n === 5) continue;
      else await runThrough(board, stepsOf(n));
      if (n === 3) {
        send(n, await handIn(board, "박지혼"));
        await board.action("rename").tap();
      }
      const link = await handIn(board, nameOf(n));
      if (n === 7) send(n, `${link.slice(0, 200)}…`);
      send(n, link);
      if (n === 8) send(n, `다시 보냅니다\n${link}`);
      await anotherPhone(page);
    }
    const everyone = Array.from({ length: 30 }, (_, index) => index + 1);
    const scoreOf = (n) => MISSED_BY.filter((_, p) => isRight(n, p)).length;
    const file = info.outputPath("대화.zip");
    writeFileSync(file, zipSync({ "Talk_1.txt": Buffer.from(chat.join("\r\n")) }));

    const desk = new Board(page.locator("[data-kind=grade]"));
    await startAll(page);
    await page.setInputFiles("[type=file]", file);
    await expect(desk.status).toHaveText(
      /^30명을 채점했습니다. 중복이 2개.*2개는 표에서 뺐습니다.$/,
    );
    await expect(desk.root.locator(".work-hardest")).toHaveText(
      /4번입니다\(정답률 50%\).*‘① 2, 2’ \(15명\)/,
    );
    const rates = ["80%", "67%", "90%", "50%", "83%", "93%", "—", "—"];
    await expect(desk.root.locator("tfoot td")).toHaveText(["", ...rates]);
    const rows = await desk.root.locator("tbody tr").allTextContents();
    expect(rows).toHaveLength(30);
    for (const n of everyone) {
      const signs = MISSED_BY.map((_, p) => (isRight(n, p) ? "○" : "×")).join("");
      const row = new RegExp(
        `^${nameOf(n)}보낸 사람: 폰${n}(?=\\D|${scoreOf(n)}/).*${scoreOf(n)}/6${signs}글글$`,
      );
      expect(
        rows.filter((text) => row.test(text)),
        String(row),
      ).toHaveLength(1);
    }
    for (const [index, list] of (await desk.root.locator(".work-written").all()).entries())
      expect((await list.locator("dd").allTextContents()).sort()).toEqual(
        everyone.map((n) => writtenBy(n)[index]).sort(),
      );
    await expect(desk.root.locator(".work-written")).toHaveCount(2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await page.reload();
    await startAll(page);
    await desk.action("copy-table").tap();
    await expect(desk.status).toContainText("표를 복사했습니다");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("\n'3-12\t3\t6\t");

    const { students, damaged } = JSON.parse(
      execFileSync(process.env.MYOSU, ["grade", file, "--json"]),
    );
    const bySender = Object.fromEntries(
      students.map(({ sender, name, right, total, written }) => [
        sender,
        { name, right, total, written },
      ]),
    );
    const wanted = (n) => ({ name: nameOf(n), right: scoreOf(n), total: 6, written: writtenBy(n) });
    expect(bySender).toEqual(Object.fromEntries(everyone.map((n) => [`폰${n}`, wanted(n)])));
    expect([students.length, damaged]).toEqual([30, []]);
  });

  test("her texts come with their problems, her solutions only after, and a link shows its score", async ({
    page,
  }) => {
    await visit(page, "boards/own/");
    const board = homeworkOf(page);
    const isAccessible = async () => {
      const { violations } = await axe(page).include("[data-block=homework]").analyze();
      expect(violations).toEqual([]);
    };
    await expect(board.root).toContainText("수업에서 다룬 판입니다");
    await tapThrough(board, stepsOf(1).slice(0, 1));
    await expect(board.root.locator("math")).toHaveCount(2);
    await isAccessible();
    await expect(page.getByText(/해바라기|맨드라미/).filter({ visible: true })).toHaveCount(0);
    await runThrough(board, stepsOf(1).slice(1, 6));
    await board.action("type").fill("쓰다 만 답");
    await page.reload();
    await expect(board.action("type")).toHaveValue("쓰다 만 답");
    for (let left = 2; left > 0; left--) {
      await expect(board.root.locator("label")).toContainText(/답 \(\d+자까지\)/);
      await board.action("type").fill("가".repeat(999));
      await expect(board.status).toContainText("더는 들어가지 않습니다");
      await board.action("next").tap();
      if (left === 2) await expect(board.action("type")).toHaveValue("");
    }
    const link = await handIn(board, "가".repeat(30));
    expect(link.length).toBeLessThanOrEqual(2000);
    await expect(board.root.getByText(/해바라기|맨드라미/)).toHaveCount(2);
    await isAccessible();

    await page.evaluate(() => localStorage.clear());
    await page.goto("about:blank");
    await page.goto(link);
    await expect(board.root.getByText("6문제 중 6문제")).toBeInViewport({ ratio: 1 });
    await expect(board.root.locator("[data-move], [data-slot]")).toHaveCount(0);
    await board.action("leave").tap();
    await board.has({ number: "1" });
    expect(page.url()).not.toContain("#");
  });
});

test("answers outlast a new problem and a new name for the lesson", async ({ page }, info) => {
  const site = info.outputPath("site");
  execFileSync(process.env.MYOSU, ["init", site], { stdio: "ignore" });
  const lesson = readFileSync("tests/boards/content/own.md", "utf8");
  const added = ":::숙제 4차시\n```퀴즈\n질문: 새 문제\n정답: 1\n```\n\n";
  writeFileSync(`${site}/content/before.md`, lesson);
  writeFileSync(`${site}/content/after.md`, lesson.replace(":::숙제 4차시\n", added));
  execFileSync(process.env.MYOSU, ["build", site, "--out", `${process.env.SITES}/changed`], {
    stdio: "ignore",
  });
  const board = homeworkOf(page);
  await visit(page, "changed/before/");
  await runThrough(board, stepsOf(2).slice(0, 7));
  await visit(page, "changed/after/");
  await expect(board.root).toContainText(/7문제의 답은 남아 있으니 2문제만.*새 문제/s);
  await runThrough(board, ["1", "끝"]);
  await handIn(board, "하늘");
  await expect(board.root).toContainText("7문제 중 6문제");
});

test("a worksheet prints by itself, and its key separately", async ({ page }) => {
  await visit(page, "boards/own/");
  const whole = await pages(page);
  expect(whole.filter((sheet) => /^4차시활동지학년반번이름물음에/.test(sheet))).toHaveLength(1);
  expect(whole.filter((sheet) => /채송화|봉선화/.test(sheet))).toEqual([
    expect.stringMatching(/^4차시활동지정답.*봉선화$/),
  ]);
  expect(whole.join("")).not.toMatch(/해바라기|맨드라미/);

  await page.evaluate(() => (window.print = () => {}));
  await page.locator("[data-action=print-sheet]").click();
  // The sizes of the heaps come last in a page's text.
  expect(await pages(page)).toEqual([expect.stringMatching(/^4차시활동지학년.*①0②2\d+$/)]);
  await page.locator("[data-action=print-key]").click();
  expect(await pages(page)).toEqual([expect.stringMatching(/^4차시활동지정답.*봉선화$/)]);
  expect(await pages(page)).toEqual(whole);
});
