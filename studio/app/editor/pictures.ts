// Pictures that are chosen, pasted or dropped. The host shrinks and stores them.

import type { Node } from "prosemirror-model";
import { TextSelection } from "prosemirror-state";
import { insertBlock } from "./commands";
import type { Context } from "./context";
import { keepingPlace } from "./places";
import { schema } from "./schema";

const { nodes } = schema;

/** The address of a picture once it is stored. The host says why if it can't be. */
export function store({ host }: Context, picture: Blob): Promise<string | undefined> {
  return host
    .addPicture(picture, picture instanceof File ? picture.name : undefined)
    .catch(() => undefined);
}

export function choosePictures(context: Context): void {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    accept: "image/*",
    multiple: true,
  });
  input.onchange = () =>
    addPictures(context, [...(input.files ?? [])], context.view.state.selection.to);
  input.click();
}

/** Puts each picture on a line of its own, or in a cell or a choice where the cursor is. */
export async function addPictures(
  context: Context,
  files: File[],
  position: number,
): Promise<void> {
  const { view } = context;
  const storing = async (): Promise<Node[]> => {
    const pictures = [];
    for (const file of files) pictures.push(await store(context, file));
    return pictures.flatMap((src) => (src ? [nodes.picture.create({ src })] : []));
  };
  const [pictures, place] = (await keepingPlace(view, position, storing())) ?? [[], 0];
  if (pictures.length === 0) return;
  const tr = view.state.tr;
  const $place = tr.doc.resolve(place);
  tr.setSelection(TextSelection.near($place));
  if (
    $place.parent.type === nodes.quiz_choice ||
    ($place.depth > 1 && $place.node(-1).type === nodes.table_cell)
  ) {
    tr.insert(place, pictures);
  } else {
    for (const [at, picture] of pictures.entries()) {
      const line = insertBlock(
        tr,
        nodes.paragraph.create(null, picture),
        at === 0 ? $place : undefined,
      );
      tr.setSelection(TextSelection.create(tr.doc, line + 2));
    }
    const after = tr.selection.$to.after();
    if (!tr.doc.resolve(after).nodeAfter) tr.insert(after, nodes.paragraph.create());
    tr.setSelection(TextSelection.near(tr.doc.resolve(after)));
  }
  view.dispatch(tr.scrollIntoView());
  view.focus();
}
