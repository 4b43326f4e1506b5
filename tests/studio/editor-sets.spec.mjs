// A teacher's own homework and worksheets, and the types of quiz.

import { button, expectFile, liveBoard, openLesson, placeCursor } from "./editor-support.mjs";
import { editor, expect, test } from "./support.mjs";

const fenced = (info, ...lines) => ["```" + info, ...lines, "```"].join("\n");
const PUZZLE = fenced("님 문제", "무더기: 1 2");

test("a homework is made with buttons alone, and becomes a worksheet with no key", async ({
  page,
}) => {
  await openLesson(page, "# 가\n");
  await page.keyboard.type("/숙제\n");
  await button(page, "판 문제").click();
  await expect(page.locator("[data-pick=nim]")).toBeVisible();
  await expect(page.locator("[data-pick=lab]")).toHaveCount(0);
  await page.locator("[data-pick=nim]").click();
  await liveBoard(page, "nim");
  await button(page, "자동 출제").click();
  await page.locator("[data-pick=nim]").click();
  await expect(editor(page).locator(".ed-name").nth(1)).toHaveText("님 · 숙제");
  await button(page, "퀴즈 문제").click();
  await button(page, "O/X").click();
  await page.keyboard.type("먼저 두면 이깁니다.");
  // A mistake is shown under its own problem, and in the words of its form.
  await expect(editor(page).locator(".ed-quiz + * [data-problem]")).toContainText("O와 X");
  await button(page, "X").click();
  await expect(page.locator("[data-problem]")).toHaveCount(0);
  await page.keyboard.press("Control+Shift+ArrowUp");
  const quiz = fenced("퀴즈", "질문: 먼저 두면 이깁니다.", "유형: OX", "정답: X");
  const problems = `${fenced("님 문제", "[^`]+")}\n\n${quiz}\n\n${fenced("님 숙제", "[^`]+")}`;
  await expectFile(page, RegExp(`^# 가\n\n:::숙제\n${problems}\n:::\n$`));

  await placeCursor(page, "먼저 두면");
  await page.getByLabel("상자 종류").selectOption({ label: "학습지" });
  await page.getByLabel("정답지 숨기기").check();
  await expectFile(page, RegExp(`^# 가\n\n:::학습지\n정답: 끔\n\n${problems}\n:::\n$`));
  await page.reload();
  await expect(page.getByLabel("정답지 숨기기")).toBeChecked();
  await placeCursor(page, "먼저 두면");
  await page.getByLabel("상자 종류").selectOption({ label: "숙제" });
  await expectFile(page, RegExp(`^# 가\n\n:::숙제\n${problems}\n:::\n$`));
});

test("a puzzle in a set offers no setting that the set would ignore", async ({ page }) => {
  await openLesson(page, `${PUZZLE}\n\n:::숙제\n${PUZZLE}\n:::\n`);
  const settings = editor(page).getByRole("button", { name: "설정", exact: true });
  for (const at of [0, 1]) await settings.nth(at).click();
  const forms = editor(page).locator(".ed-form");
  await expect(forms).toHaveText([/무더기.*힌트 주기/, /무더기/]);
  await expect(forms.last()).not.toContainText(/힌트|상대/);
});

test("a dealt block in a set may leave its number of heaps open, and has no key of its own", async ({
  page,
}) => {
  await openLesson(page, `:::학습지\n${fenced("님 학습지", "문제 수: 2")}\n:::\n`);
  await editor(page).getByRole("button", { name: "설정", exact: true }).click();
  const heaps = page.getByRole("textbox", { name: "무더기 수" });
  await expect(heaps).toHaveValue("");
  await expect(page.getByLabel("정답도 싣기")).toHaveCount(0);
  await button(page, "무더기 수 늘리기").click();
  await expectFile(page, /무더기 수: 2/);
  await heaps.fill("");
  await expectFile(page, `:::학습지\n${fenced("님 학습지", "문제 수: 2")}\n:::\n`);
});

test("selected blocks are wrapped in a set, and no set goes into another", async ({ page }) => {
  const blocks = `글\n\n${PUZZLE}\n\n:::교사용\n메모\n:::\n\n> [!교사용]\n> 비밀`;
  await openLesson(page, `${blocks}\n`);
  await page.keyboard.press("Control+a");
  await button(page, "더 넣기").click();
  await button(page, /^학습지/).click();
  await button(page, "더 넣기").click();
  await button(page, /^숙제/).click();
  await page.keyboard.type("다음");
  await expectFile(page, `:::학습지\n${blocks}\n:::\n\n:::숙제\n다음\n:::\n`);
  await placeCursor(page, "비밀");
  await expect(page.getByLabel("상자 종류")).toContainText("교사용 메모");
  await expect(page.getByLabel("상자 종류")).not.toContainText("숙제");
});

test("a quiz goes through every type, and keeps her words", async ({ page }) => {
  const other = fenced("quiz", "kind:  ox", "question:  다른 것", "answer: o");
  const file = (...lines) =>
    `${fenced("퀴즈", "질문: 몇 개?", ...lines, "해설: 짝")}\n\n${other}\n`;
  await openLesson(page, file("- 둘", "- [x] **셋**", "- 넷"));
  const quiz = editor(page).locator(".ed-quiz").first();
  await expect(
    editor(page).getByRole("button", { name: "O", exact: true, pressed: true }),
  ).toBeVisible();
  await button(quiz, "모두 고르기").click();
  await button(quiz, "정답").first().click();
  await expectFile(page, file("유형: 모두 고르기", "- [x] 둘", "- [x] **셋**", "- 넷"));
  await button(quiz, "서술형").click();
  await page.keyboard.type("아마 ");
  await expectFile(page, file("유형: 서술형", "정답: 아마 둘"));
  await button(quiz, "O/X").click();
  await button(quiz, "O").click();
  await expectFile(page, file("유형: OX", "정답: O"));
  await button(quiz, "단답형").click();
  await expectFile(page, file("정답: 아마 둘"));
  await button(quiz, "객관식").click();
  await expectFile(page, file("- [x] 둘", "- [x] **셋**", "- 넷"));
});
