// Making a quiz, what its keys do, and what it lacks.

import type { Node } from "prosemirror-model";
import { type Command, Selection } from "prosemirror-state";
import { around } from "./commands";
import type { Fault } from "./engine";
import { schema } from "./schema";

const { nodes } = schema;

export const emptyChoices = (count: number): Node[] =>
  Array.from({ length: count }, () => nodes.quiz_choice.create());

/** A quiz with empty choices, or with this question and short answer. */
export function newQuiz(question?: Node[], answer?: Node): Node {
  return nodes.quiz.create(null, [
    nodes.quiz_question.create(null, nodes.paragraph.create(null, question)),
    ...(answer ? [nodes.quiz_answer.create(null, answer)] : emptyChoices(3)),
    nodes.quiz_explanation.create(null, nodes.paragraph.create()),
  ]);
}

export const choicesOf = (quiz: Node): Node[] =>
  quiz.children.filter((it) => it.type === nodes.quiz_choice);
export const answerOf = (quiz: Node): Node | undefined =>
  quiz.children.find((it) => it.type === nodes.quiz_answer);

/** Enter goes on to the next line of a quiz that is still to be filled in, or makes another choice. */
export const enterInQuiz: Command = (state, dispatch) => {
  const { $from, empty } = state.selection;
  const part = around($from, nodes.quiz_question, nodes.quiz_choice, nodes.quiz_answer);
  if (!part || !empty || around($from, nodes.table, nodes.code_block)) return false;
  const [tr, end] = [state.tr, part.position + part.node.nodeSize];
  const next = state.doc.nodeAt(end);
  const isAtEnd = $from.parentOffset === $from.parent.content.size;
  if (
    part.node.type === nodes.quiz_question &&
    (!isAtEnd || $from.after() < end - 1 || next?.childCount)
  )
    return false;
  let target = end;
  if (
    part.node.type === nodes.quiz_choice &&
    (next?.type !== nodes.quiz_choice || next.childCount > 0)
  ) {
    if (part.node.childCount > 0) tr.split($from.pos, 1, [{ type: nodes.quiz_choice }]);
    else if (choicesOf($from.node(-1)).length > 2) tr.delete(part.position, end);
    target = part.node.childCount > 0 ? $from.pos + 1 : tr.mapping.map(end);
  }
  dispatch?.(tr.setSelection(Selection.near(tr.doc.resolve(target))).scrollIntoView());
  return true;
};

/** Backspace takes an empty choice away, and joins no other to the question. */
export const backspaceInQuiz: Command = (state, dispatch) => {
  const { $from, empty } = state.selection;
  if (!empty || $from.parentOffset > 0 || $from.parent.type !== nodes.quiz_choice) return false;
  const tr = state.tr;
  if ($from.parent.childCount === 0 && choicesOf($from.node(-1)).length > 1)
    tr.delete($from.before(), $from.after());
  dispatch?.(tr.setSelection(Selection.near(tr.doc.resolve($from.before()), -1)));
  return true;
};

/** What a quiz still lacks, in the words of its form. The generator's would speak of keys. */
export function lackOf(quiz: Node): Fault | undefined {
  const isFilled = (part?: Node | null): boolean =>
    Boolean(part?.children.some((it) => (it.isTextblock ? it.childCount > 0 : true)));
  const { kind, truth } = quiz.attrs;
  const filled = choicesOf(quiz).filter(isFilled);
  if (!isFilled(quiz.firstChild))
    return { message: "퀴즈에 질문이 없습니다", fix: "맨 위 칸에 질문을 쓰세요" };
  if (kind === "written") return undefined;
  if (kind === "ox") {
    const lack = { message: "퀴즈에 정답이 없습니다", fix: "O와 X 가운데 맞는 것을 누르세요" };
    return truth || isFilled(answerOf(quiz)) ? undefined : lack;
  }
  if ((kind === "many" || choicesOf(quiz).length > 0) && filled.length < 2)
    return { message: "보기가 모자랍니다", fix: "보기를 둘 이상 쓰거나 ‘단답형’으로 바꾸세요" };
  if (isFilled(answerOf(quiz)) || filled.some((it) => it.attrs.isRight)) return undefined;
  const fix = filled.length > 0 ? "맞는 보기 옆의 ‘정답’을 누르세요" : "정답 칸에 답을 쓰세요";
  return { message: "퀴즈에 정답이 없습니다", fix };
}
