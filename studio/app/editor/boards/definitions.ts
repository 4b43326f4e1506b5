// The games that the lesson defines, on which its other boards and values depend.

import type { Node } from "prosemirror-model";
import { Plugin, type Transaction } from "prosemirror-state";
import { schema } from "../schema";

const { nodes } = schema;

/** The event by which the editor's sheet says that a definition has changed. */
export const REDEFINED = "redefined";

/** All in a document that may define a game. */
function definitions(doc: Node): string {
  const found: string[] = [];
  doc.descendants(({ type, attrs, isTextblock }) => {
    const written =
      type === nodes.board || type === nodes.source ? `${attrs.info}\n${attrs.text}` : "";
    if (/(^|```|~~~)\s*(게임|rules)/i.test(written)) found.push(written);
    return !isTextblock;
  });
  return found.join("\0");
}

export const redefinitions = (sheet: HTMLElement): Plugin =>
  new Plugin({
    view(view) {
      let known = definitions(view.state.doc);
      return {
        update({ state }, before) {
          const now = state.doc === before.doc ? known : definitions(state.doc);
          // The generator must first be given the changed file.
          if (now !== known) queueMicrotask(() => sheet.dispatchEvent(new Event(REDEFINED)));
          known = now;
        },
      };
    },
  });

/** Makes the lesson's boards and values of the game `before` name the game `after`. */
export function renameGame(
  tr: Transaction,
  before: string,
  after: string,
  isOwn: (info: string) => boolean,
): void {
  tr.doc.descendants(({ type, attrs: { info, call } }, position) => {
    if (type === nodes.board && isOwn(info))
      tr.setNodeAttribute(position, "info", after + info.slice(before.length));
    if (type === nodes.value && call.startsWith(`${before}.`))
      tr.setNodeAttribute(position, "call", after + call.slice(before.length));
  });
}
