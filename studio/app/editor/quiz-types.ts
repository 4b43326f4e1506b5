// The five types of quiz, and changing one into another.

import { Fragment, type Node } from "prosemirror-model";
import { type Command, Selection } from "prosemirror-state";
import { answerOf, choicesOf, emptyChoices } from "./quiz";
import { schema } from "./schema";

const { nodes } = schema;

/** What a quiz is answered with. */
type Shape = "choices" | "text" | "truth";

export interface QuizType {
  label: string;
  /** The quiz's attribute. Two types have none, and are told apart by having choices. */
  kind: "" | "ox" | "many" | "written";
  shape: Shape;
}

export const QUIZ_TYPES: QuizType[] = [
  { label: "객관식", kind: "", shape: "choices" },
  { label: "단답형", kind: "", shape: "text" },
  { label: "O/X", kind: "ox", shape: "truth" },
  { label: "모두 고르기", kind: "many", shape: "choices" },
  { label: "서술형", kind: "written", shape: "text" },
];

export function typeOf(quiz: Node): QuizType {
  const [first, second] = QUIZ_TYPES.filter((it) => it.kind === quiz.attrs.kind);
  return second && choicesOf(quiz).length === 0 ? second : first;
}

/** All between the question and the explanation. */
const partsOf = (quiz: Node): Node[] => quiz.children.slice(1, -1);

/** The words and values of a choice, as a short answer can hold them. */
const plain = ({ children }: Node): Node[] =>
  children.flatMap((it) => {
    if (it.type === nodes.value) return [it.mark([])];
    return it.textContent ? [schema.text(it.textContent)] : [];
  });

/** Parts of this shape in which what `parts` call right is still right. O or X is an attribute. */
function converted(parts: Node[], shape: Shape): Node[] {
  if (shape === "truth") return [];
  const right =
    parts.findLast((it) => it.type === nodes.quiz_answer) ?? parts.find((it) => it.attrs.isRight);
  if (shape === "text") return [nodes.quiz_answer.create(null, right && plain(right))];
  const isRight = Boolean(right?.childCount);
  return [nodes.quiz_choice.create({ isRight }, right?.content), ...emptyChoices(2)];
}

/**
 * Makes the quiz at `position` one of this type. Words that have no place in it are put `aside`,
 * and come back with a type that has.
 */
export const setQuizType =
  (position: number, { kind, shape }: QuizType): Command =>
  (state, dispatch) => {
    const quiz = state.doc.nodeAt(position);
    if (!quiz?.firstChild) return false;
    const tr = state.tr.setNodeAttribute(position, "kind", kind);
    const start = position + 1 + quiz.firstChild.nodeSize;
    const [old, oldShape] = [Fragment.from(partsOf(quiz)), shapeOf(quiz)];
    if (shape !== oldShape) {
      const aside: Partial<Record<Shape, Node[]>> = { ...quiz.attrs.aside };
      const parts = aside[shape] ?? converted(partsOf(quiz), shape);
      delete aside[shape];
      const hasWords = old.content.some((part) => part.childCount > 0);
      if (hasWords && !old.eq(Fragment.from(converted(parts, oldShape))))
        aside[oldShape] = partsOf(quiz);
      tr.replaceWith(start, start + old.size, parts);
      tr.setNodeAttribute(position, "aside", Object.keys(aside).length > 0 ? aside : null);
    }
    dispatch?.(tr.setSelection(Selection.near(tr.doc.resolve(start), shape === "truth" ? -1 : 1)));
    return true;
  };

/** The shape that a quiz has, which in a file may be another than its type asks for. */
function shapeOf(quiz: Node): Shape {
  if (choicesOf(quiz).length > 0) return "choices";
  return answerOf(quiz) && quiz.attrs.kind !== "ox" ? "text" : "truth";
}
