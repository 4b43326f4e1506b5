// Keeps the document in a shape that its file can have, and shows what an empty line is for.

import type { Node, ResolvedPos } from "prosemirror-model";
import { Plugin, type Transaction } from "prosemirror-state";
import { Decoration, DecorationSet } from "prosemirror-view";
import { schema } from "./schema";
import { removeStrayKeys, setKindOf } from "./sets";

const { nodes } = schema;

/** There is always a last line to type on, and two lists that touch are one, as the page would have them. */
export const upkeep = (): Plugin =>
  new Plugin({
    appendTransaction(changes, _, state) {
      if (!changes.some((change) => change.docChanged)) return null;
      const tr = state.tr;
      removeStrayKeys(tr);
      joinLists(tr);
      if (tr.doc.lastChild?.type !== nodes.paragraph)
        tr.insert(tr.doc.content.size, nodes.paragraph.create());
      return tr.docChanged ? tr : null;
    },
  });

function joinLists(tr: Transaction): void {
  const seams: number[] = [];
  tr.doc.descendants((node, position, parent, index) => {
    const before = parent?.maybeChild(index - 1);
    const isList = node.type === nodes.bullet_list || node.type === nodes.ordered_list;
    if (isList && before?.type === node.type && before.attrs.sign === node.attrs.sign)
      seams.push(position);
    return !node.isTextblock;
  });
  for (const seam of seams.reverse()) tr.join(seam);
}

export const placeholders = (): Plugin =>
  new Plugin({
    props: {
      decorations({ doc, selection }) {
        const found: Decoration[] = [];
        doc.descendants((node, position) => {
          if (!node.isTextblock) return node.type !== nodes.table;
          const words =
            node.childCount === 0 &&
            placeholder(node, doc.resolve(position), selection.from === position + 1);
          if (words)
            found.push(
              Decoration.node(position, position + node.nodeSize, { "data-placeholder": words }),
            );
          return false;
        });
        return DecorationSet.create(doc, found);
      },
    },
  });

function placeholder(node: Node, $before: ResolvedPos, hasCursor: boolean): string | undefined {
  const { parent } = $before;
  const isOnly = parent.childCount === (parent.type === nodes.callout ? 2 : 1);
  if (node.type === nodes.heading) return "제목";
  if (node.type === nodes.quiz_choice) return "보기";
  if (node.type === nodes.quiz_answer)
    return parent.attrs.kind === "written"
      ? "예시 답안입니다. 비워 두어도 됩니다"
      : "맞는 답이 여럿이면 | 로 나누어 쓰세요";
  if (node.type === nodes.callout_title && setKindOf(parent))
    return `${parent.attrs.label} 이름을 쓰세요 (예: 4차시 ${parent.attrs.label})`;
  if (node.type === nodes.callout_title)
    return parent.attrs.kind === "teacher" ? "교사용 메모" : parent.attrs.label;
  if (node.type !== nodes.paragraph) return undefined;
  if (isOnly && parent.type === nodes.quiz_question) return "질문을 쓰세요";
  if (isOnly && parent.type === nodes.quiz_explanation)
    return "답을 낸 뒤에 보여 줍니다. 비워 두어도 됩니다";
  if (setKindOf(parent) && (isOnly || hasCursor)) return "다음 문제 앞에 붙일 글을 쓸 수 있습니다";
  if (isOnly && parent.type === nodes.callout) return "내용을 쓰세요";
  const isLast = $before.index() === parent.childCount - 1;
  if (parent.type === nodes.doc && (hasCursor || (isLast && parent.childCount <= 2)))
    return "글을 쓰세요. / 를 누르면 게임판, 퀴즈, 표를 넣을 수 있습니다";
  return undefined;
}
