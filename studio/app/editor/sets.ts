// A set is a box whose problems the page gathers into one homework or one worksheet.

import type { Node, ResolvedPos } from "prosemirror-model";
import type { Transaction } from "prosemirror-state";
import { schema } from "./schema";

const { nodes } = schema;

/** These also name the boards that deal such problems. */
export type SetKind = "homework" | "worksheet";

export const isSetKind = (kind: string): kind is SetKind =>
  kind === "homework" || kind === "worksheet";

export function setKindOf({ type, attrs }: Node): SetKind | undefined {
  const kind: string = attrs.kind;
  return type === nodes.callout && isSetKind(kind) ? kind : undefined;
}

/** The kind of the set of which a board at `$at` would be a problem. One in a note or a quiz is none. */
export function setKindAt($at: ResolvedPos): SetKind | undefined {
  const holders = [nodes.callout, nodes.quiz_question, nodes.quiz_explanation];
  for (let depth = $at.depth; depth > 0; depth--)
    if (holders.includes($at.node(depth).type)) return setKindOf($at.node(depth));
  return undefined;
}

/** Whether the box at `position` lies in a set or holds one, and so can't be one itself. */
export function touchesSet(doc: Node, position: number): boolean {
  let found = false;
  const end = position + (doc.nodeAt(position)?.nodeSize ?? 0);
  doc.nodesBetween(position, end, (node, at) => {
    found ||= at !== position && setKindOf(node) !== undefined;
  });
  return found;
}

export const withholdsKey = (set: Node): boolean =>
  set.children.some((block) => block.type === nodes.withheld_key);

/** Keeps the key of the worksheet at `position` off the published page, or puts it back. */
export function toggleKey(tr: Transaction, position: number): Transaction {
  const set = tr.doc.nodeAt(position);
  if (!set) return tr;
  if (withholdsKey(set)) return removeWithheldKeys(tr, (parent) => parent === position);
  return tr.insert(position + 1 + set.child(0).nodeSize, nodes.withheld_key.create());
}

/** Outside a worksheet, the line that withholds a key would be printed as text. */
export function removeStrayKeys(tr: Transaction): void {
  removeWithheldKeys(
    tr,
    (parent) => parent < 0 || tr.doc.nodeAt(parent)?.attrs.kind !== "worksheet",
  );
}

/** `isMeant` is given the position of the block around each, or -1. */
function removeWithheldKeys(tr: Transaction, isMeant: (parent: number) => boolean): Transaction {
  const found: number[] = [];
  tr.doc.descendants((node, position) => {
    if (node.type === nodes.withheld_key && isMeant(tr.doc.resolve(position).start() - 1))
      found.push(position);
    return !node.isTextblock;
  });
  for (const position of found.reverse()) tr.delete(position, position + 1);
  return tr;
}
