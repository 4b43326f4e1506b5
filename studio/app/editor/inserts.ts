// All that can be put into a lesson, for the toolbar and the `/` menu.

import { setBlockType } from "prosemirror-commands";
import type { Command } from "prosemirror-state";
import { pickBoard } from "./boards/picker";
import {
  type Box,
  insert,
  insertBlock,
  newTable,
  run,
  setLevel,
  toggleList,
  toggleQuote,
  wrapInBox,
  wrapInSet,
} from "./commands";
import type { Context } from "./context";
import { openInspector } from "./inspectors";
import { choosePictures } from "./pictures";
import { newQuiz } from "./quiz";
import { schema } from "./schema";
import { insertFormula } from "./ui/formula";
import type { IconName } from "./ui/icons";
import { editLink } from "./ui/link";

const { nodes } = schema;

export interface Insert {
  label: string;
  hint: string;
  icon: IconName;
  /** Other words that find it. */
  words: string;
  act(context: Context): void;
}

const box = (kind: string, label: string, folds = false, sign = ""): Box => ({
  kind,
  opening: `[!${label}]${sign}`,
  label,
  folds,
});

export const BOXES = {
  answer: box("answer", "정답", true),
  solution: box("solution", "풀이", true),
  hint: box("hint", "힌트", true, "-"),
  note: box("note", "참고"),
  important: box("important", "중요"),
  warning: box("warning", "주의"),
  example: box("example", "예제"),
  summary: box("summary", "요약"),
  teacher: { ...box("teacher", "교사용"), label: "" },
  homework: { ...box("homework", "숙제"), opening: ":::숙제" },
  worksheet: { ...box("worksheet", "학습지"), opening: ":::학습지" },
};

const by =
  (command: Command) =>
  (context: Context): void =>
    run(context.view, command);

const entry = (
  icon: IconName,
  label: string,
  hint: string,
  words: string,
  act: Insert["act"],
): Insert => ({ icon, label, hint, words, act });

function insertSource(context: Context): void {
  const tr = context.view.state.tr;
  const position = insertBlock(tr, nodes.source.create());
  context.view.dispatch(tr.scrollIntoView());
  openInspector(context, position);
}

export const INSERTS = {
  board: entry(
    "board",
    "게임판",
    "학생이 직접 두어 보는 판",
    "판 놀이 님 오목 틱택토 하노이 board",
    pickBoard,
  ),
  quiz: entry(
    "quiz",
    "퀴즈",
    "객관식, 단답형, O/X, 서술형 문제",
    "문제 질문 객관식 단답형 서술형 ox quiz",
    by(insert(newQuiz)),
  ),
  homework: entry(
    "homework",
    "숙제",
    "내가 고른 문제를 풀고 링크로 냅니다",
    "과제 homework",
    by(wrapInSet(BOXES.homework)),
  ),
  worksheet: entry(
    "sheet",
    "학습지",
    "내가 고른 문제를 종이에 인쇄합니다",
    "활동지 인쇄 worksheet",
    by(wrapInSet(BOXES.worksheet)),
  ),
  answer: entry(
    "fold",
    "접은 정답",
    "눌러야 펼쳐지는 정답",
    "정답 풀이 접기 answer",
    by(wrapInBox(BOXES.answer)),
  ),
  teacher: entry(
    "lock",
    "교사용 메모",
    "학생에게는 보이지 않는 글",
    "메모 선생님 비공개 teacher",
    by(wrapInBox(BOXES.teacher)),
  ),
  heading: entry("heading", "제목", "수업을 나누는 제목", "큰 heading h2", by(setLevel(2))),
  subheading: entry("subheading", "작은 제목", "제목 아래의 제목", "소제목 h3", by(setLevel(3))),
  bullets: entry(
    "bullets",
    "점 목록",
    "점을 찍어 늘어놓기",
    "글머리 list",
    by(toggleList(nodes.bullet_list)),
  ),
  numbers: entry(
    "numbers",
    "번호 목록",
    "차례대로 늘어놓기",
    "순서 숫자 number",
    by(toggleList(nodes.ordered_list)),
  ),
  table: entry("table", "표", "첫 줄이 머리글인 표", "table", by(insert(newTable))),
  picture: entry(
    "picture",
    "그림",
    "붙여 넣거나 끌어다 놓아도 됩니다",
    "사진 이미지 image",
    choosePictures,
  ),
  formula: entry("formula", "수식", "분수, 거듭제곱, 기호", "수학 분수 math", insertFormula),
  link: entry("link", "링크", "다른 차시, 웹 주소, 유튜브 영상", "주소 영상 link", editLink),
  note: entry(
    "box",
    "참고 상자",
    "눈에 띄게 두른 글",
    "강조 중요 힌트 callout",
    by(wrapInBox(BOXES.note)),
  ),
  quote: entry("quote", "인용", "다른 글에서 따온 말", "quote", by(toggleQuote)),
  rule: entry(
    "rule",
    "구분선",
    "가로로 긋는 줄",
    "줄 선 hr",
    by(insert(() => nodes.rule.create())),
  ),
  code: entry(
    "code",
    "코드",
    "쓴 그대로 보이는 글",
    "프로그램 code",
    by(setBlockType(nodes.code_block)),
  ),
  source: entry("source", "원문", "마크다운으로 직접 쓰기", "마크다운 markdown html", insertSource),
};

/** The entries for what has been typed, whose last syllable may be only begun. */
export function findInserts(typed: string): Insert[] {
  const letters = (text: string): string => text.toLowerCase().normalize("NFKD");
  // A last consonant may yet become the next syllable's first.
  const starts = [letters(typed), letters(typed).replace(/(?<=.{2})[\u11A8-\u11C2]$/, "")];
  const rank = ({ label, words }: Insert): number => {
    const groups = [[label.replaceAll(" ", "")], `${label} ${words}`.split(" ")];
    const tries = starts.flatMap((start) =>
      groups.map((group) => group.some((word) => letters(word).startsWith(start))),
    );
    return tries.indexOf(true);
  };
  return Object.values(INSERTS)
    .filter((it) => rank(it) >= 0)
    .sort((a, b) => rank(a) - rank(b));
}
