// Opens what edits a node that is not typed in: a formula, a value, a picture or a source.

import type { Context } from "./context";
import { schema } from "./schema";
import { editFormula } from "./ui/formula";
import { editPicture, editRaw, editValue } from "./ui/atoms";

const { nodes } = schema;

/** The event that asks a block to open its own form. */
export const INSPECT = "inspect";

/** Says whether the node at `position` has anything to open. */
export function openInspector(context: Context, position: number): boolean {
  const type = context.view.state.doc.nodeAt(position)?.type;
  if (type === nodes.formula) editFormula(context, position);
  else if (type === nodes.value) editValue(context, position);
  else if (type === nodes.picture) editPicture(context, position);
  else if (type === nodes.raw) editRaw(context, position);
  else if (type === nodes.board || type === nodes.source)
    context.view.nodeDOM(position)?.dispatchEvent(new Event(INSPECT));
  else return false;
  return true;
}
