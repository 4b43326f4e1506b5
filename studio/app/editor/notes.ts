// Keeps a teacher's words inside her note, where a selection runs into it from outside.

import type { ResolvedPos } from "prosemirror-model";
import { Plugin } from "prosemirror-state";
import type { Context } from "./context";
import { schema } from "./schema";

/** Where the teacher's note around a place ends, if there is one. */
function endOfNote($at: ResolvedPos): number | undefined {
  for (let depth = 1; depth <= $at.depth; depth++) {
    const { type, attrs } = $at.node(depth);
    if (type === schema.nodes.callout && attrs.kind === "teacher") return $at.end(depth);
  }
  return undefined;
}

/** Replacing such a selection would join the rest of the note's paragraph to public text. */
export const guardNotes = ({ host }: Context): Plugin =>
  new Plugin({
    filterTransaction(tr, { doc, selection: { $from, $to } }) {
      const end = endOfNote($to);
      if (!tr.docChanged || end === undefined || endOfNote($from) !== undefined) return true;
      const rest = doc.textBetween($to.pos, end, "", "*");
      if (rest === "" || tr.getMeta("isFromOutside")) return true;
      const $after = tr.doc.resolve(tr.mapping.map($to.pos));
      if (endOfNote($after) !== undefined) return true;
      host.notify("메모의 글이 학생에게 보이게 됩니다. 교사용 메모의 안과 밖을 따로 고쳐 주세요.");
      return false;
    },
  });
