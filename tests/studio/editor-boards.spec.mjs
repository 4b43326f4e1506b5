// Boards in the editor: picked, set up, played, asked about and set as problems.

import { button, expectFile, liveBoard, openLesson, paste, savedText } from "./editor-support.mjs";
import { builtByCommand } from "./sites.mjs";
import { editor, expect, serve, test } from "./support.mjs";

async function pick(page, game) {
  await button(page.getByRole("toolbar", { name: "글 도구" }), "게임판").click();
  await page.locator(`[data-pick=${game}]`).click();
  return liveBoard(page, /^[a-z]/.test(game) ? game : "rules");
}

const move = (board, at) => board.locator(`[data-move="${at}"]`).click();

test("a board is picked, given its rules, played, asked about and set as homework", async ({
  page,
}) => {
  await openLesson(page, "# 가\n");
  const board = await pick(page, "nim");
  await button(page, "물어보기").click();
  const winner = page.getByRole("group", { name: "끝까지 잘 두면 누가 이길까요?" });
  await expect(winner).toContainText("먼저 두는 쪽");
  await button(winner, "글에 넣기").click();

  // The sentence goes on speaking of the board above it.
  for (let times = 0; times < 2; times++) await button(page, "1번 무더기 줄이기").click();
  await page.getByLabel("규칙", { exact: true }).selectOption({ label: "마지막에 두는 쪽이 짐" });
  await page.getByLabel("상대").selectOption({ label: "컴퓨터: 쉬움" });
  await expect(board).toHaveAttribute("data-setup", /o=easy/);
  await expect(editor(page).locator(".ed-value")).toHaveText("나중에 두는 쪽이");
  await move(board, "3,1");
  await expect(board).toHaveAttribute("data-position", /^(0 4|1 [0-3]) 0$/);

  await editor(page).locator(".ed-value").click();
  await page.getByLabel("내가 생각한 답").fill("후공");
  await expect(page.getByText("계산과 같습니다.")).toBeVisible();
  await page.keyboard.press("Enter");
  await button(page, "문제·숙제 내기").click();
  await button(page, /^숙제/).click();
  await button(page, "문제 수 줄이기").click();
  await expect(editor(page).locator("[data-kind=homework]")).toBeVisible();
  await expect
    .poll(async () => (await savedText(page)).replace(/시드: \d{4}/, "시드: …"))
    .toBe(
      `# 가

\`\`\`님 놀이
무더기: 1 4 5
규칙: 미제르
상대: 쉬움
\`\`\`

이 판에서 끝까지 잘 두면 {{님.승자 1 4 5 미제르 = 후공}}이(가) 이깁니다.

\`\`\`님 숙제
규칙: 미제르
시드: …
문제 수: 4
\`\`\`
`,
    );
  await expect(page.locator("[data-problem]")).toHaveCount(0);
});

test("every game can be picked and comes to life", async ({ page }) => {
  await openLesson(page, "# 가\n");
  await button(page.getByRole("toolbar", { name: "글 도구" }), "게임판").click();
  await expect(page.locator("[data-pick=nim]")).toBeVisible();
  const games = await page
    .locator("[data-pick]")
    .evaluateAll((all) => all.map((it) => it.dataset.pick));
  await page.keyboard.press("Escape");
  expect(games.length).toBeGreaterThan(7);
  // The lab has a test of its own, and all defined games have one module.
  for (const game of games.filter((name) => /^(?!lab$)[a-z]|^호박/.test(name))) {
    await pick(page, game);
    await button(page, "판 지우기").click();
  }
  await expectFile(page, "# 가\n");
});

test("a board is set up by hand: by moves, in its game's own editor, and as a record", async ({
  page,
}) => {
  await openLesson(
    page,
    "```틱택토 판\n설명: 그대로\n```\n\n```도미니어링 놀이\n크기: 2x3\n```\n\n```오목 놀이\n```\n",
  );
  const setUp = async (
    index,
    game,
    moves,
    open = (block) => button(block, "직접 놓기").click(),
  ) => {
    const block = editor(page).locator(".ed-board").nth(index);
    await open(block);
    const board = block.locator(`.ed-setup [data-game=${game}][data-state=ready]`);
    for (const at of moves) await move(board, at);
    await button(block, "이대로 정하기").click();
    await expect(block.locator(".ed-setup")).toHaveCount(0);
  };
  await setUp(0, "tictactoe", ["2,2", "1,1"]);
  await setUp(1, "domineering", ["1,3"]);
  await setUp(2, "omok", ["8,8", "7,9"], async (block) => {
    await button(block, "설정").click();
    await block.getByLabel("종류").selectOption({ label: "기보" });
  });
  await expectFile(
    page,
    "```틱택토 판\nO..\n.X.\n...\n설명: 그대로\n```\n\n```도미니어링 놀이\n..#\n...\n```\n\n```오목 기보\n수순: h8 i9\n```\n",
  );
});

test("a link that a board shared becomes that board, and a damaged one stays a link", async ({
  page,
  context,
}) => {
  const site = await serve(builtByCommand({ "content/index.md": "```틱택토 놀이\n```" }));
  const student = await context.newPage();
  await student.goto(site.url);
  const board = student.locator("[data-kind=play][data-state=ready]").first();
  await move(board, "1,1");
  await expect(board).toHaveAttribute("data-position", /O/);
  await board.locator("[data-action=share]").click();
  const link = student.url();
  await student.close();
  site.stop();

  await openLesson(page, "# 가\n");
  await paste(page, { "text/plain": link });
  await liveBoard(page, "tictactoe");
  await paste(page, { "text/plain": link.replace("m=1", "m=2") });
  await expectFile(
    page,
    /^# 가\n\n```틱택토 기보\n수순: 1,1 \d,\d\n상대: .*\n```\n\n<http.*m=2.*>\n$/,
  );
});

test("a game in play outlasts typing, and typing never waits for the generator", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (...given) {
      if (!window.isDeaf) post.apply(this, given);
    };
  });
  await openLesson(page, "```님 놀이\n무더기: 3 4 5\n상대: 사람\n```\n\n끝\n");
  const board = await liveBoard(page, "nim");
  await move(board, "1,1");
  await page.evaluate(() => (window.isDeaf = true));
  await editor(page).getByText("끝", { exact: true }).click();
  await page.keyboard.type("까지\n둡니다");
  await expect(editor(page)).toContainText("끝까지둡니다");
  await expect(board).toHaveAttribute("data-position", "0 4 5");
  await expect(page.locator("[data-saved=true]")).toBeVisible();
  await page.reload();
  await expect(editor(page)).toContainText("끝까지둡니다", { timeout: 30_000 });
});

test("a rule that can't hold is marked in the form, and mended by its button", async ({ page }) => {
  await openLesson(page, "# 가\n");
  await pick(page, "takeaway");
  await button(page, "무더기 추가").click();
  await expect(page.getByLabel("모양", { exact: true })).toHaveAttribute("aria-invalid", "true");
  await button(page, "고치기: 돌").click();
  await expect(await liveBoard(page, "takeaway")).toHaveAttribute("data-position", "31 31");
});

test("a disc is dragged in place, and a caption's braces stay text", async ({ page }) => {
  await openLesson(page, "```하노이 놀이\n```\n");
  const board = await liveBoard(page, "hanoi");
  const pegs = board.locator("button.hanoi-peg");
  await pegs.first().dragTo(pegs.last(), { steps: 5 });
  await expect(board).toHaveAttribute("data-position", "311");
  await button(editor(page), "설정").click();
  await page.getByLabel("판 아래 설명").fill("{{가}} *나*");
  await expect(editor(page).locator("figcaption")).toHaveText("{{가}} *나*");
});
