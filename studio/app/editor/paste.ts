// What is pasted or dropped: rich text, pictures, web addresses and links to boards.

import { Fragment, type Node, Slice } from "prosemirror-model";
import { Plugin, TextSelection } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import { insertBlock } from "./commands";
import type { Context } from "./context";
import type { Engine, Fences } from "./engine";
import { hasWordFormulas, withWordFormulas } from "./pasted-formulas";
import { tidyPasted } from "./pasted-html";
import { withPicturesOf } from "./pasted-pictures";
import { isMarkdown, readMarkdown } from "./pasted-text";
import { addPictures, store } from "./pictures";
import { keepingPlace } from "./places";
import { schema } from "./schema";
import { setKindAt } from "./sets";

const { nodes, marks } = schema;

const picturesOf = (data: DataTransfer | null): File[] =>
  [...(data?.files ?? [])].filter((file) => file.type.startsWith("image/"));

export function paste(context: Context): Plugin {
  /** Whether the last text was pasted with Shift, to be kept as it is. */
  let isLiteral = false;
  const transformPastedText = (text: string, isPlain: boolean): string => {
    isLiteral = isPlain;
    return text;
  };

  function handlePaste(view: EditorView, { clipboardData }: ClipboardEvent, slice: Slice): boolean {
    const wasLiteral = isLiteral;
    isLiteral = false;
    if (view.state.selection.$from.parent.type.spec.code) return false;
    const [text, files] = [
      clipboardData?.getData("text/plain").trim() ?? "",
      picturesOf(clipboardData),
    ];
    // A word processor offers a picture of the words too.
    const hasWords =
      slice.content.textBetween(0, slice.content.size).trim() !== "" &&
      clipboardData?.types.includes("text/html");
    const html = wasLiteral ? "" : (clipboardData?.getData("text/html") ?? "");
    const whole = withPicturesOf(clipboardData?.getData("text/rtf") ?? "", html);
    const mayBeMarkdown = !html && !wasLiteral && view.state.selection.$from.depth <= 1;
    if (whole !== html || hasWordFormulas(html)) void pasteFromWord(context, whole);
    else if (files.length > 0 && !hasWords)
      void addPictures(context, files, view.state.selection.to);
    else if (mayBeMarkdown && isMarkdown(text)) void pasteMarkdown(context, text, slice);
    else if (/^(https?|file):\/\/\S+$/.test(text)) void pasteAddress(context, text);
    else if (foreignPictures(slice).length > 0) void pasteWithPictures(context, slice);
    else return false;
    return true;
  }

  function handleDrop(view: EditorView, event: DragEvent, slice: Slice, isMoved: boolean): boolean {
    const files = picturesOf(event.dataTransfer);
    const position =
      view.posAtCoords({ left: event.clientX, top: event.clientY })?.pos ?? view.state.selection.to;
    if (isMoved || (files.length === 0 && foreignPictures(slice).length === 0)) return false;
    view.dispatch(view.state.tr.setSelection(TextSelection.near(view.state.doc.resolve(position))));
    void (files.length > 0
      ? addPictures(context, files, position)
      : pasteWithPictures(context, slice));
    // The studio around the editor would take the file for a unit to open.
    event.stopPropagation();
    return true;
  }

  return new Plugin({
    props: { handlePaste, handleDrop, transformPastedText, transformPastedHTML: tidyPasted },
  });
}

async function pasteFromWord({ view }: Context, html: string): Promise<void> {
  view.dispatch(view.state.tr.deleteSelection());
  const reading = hasWordFormulas(html)
    ? withWordFormulas(html).catch(() => html)
    : Promise.resolve(html);
  const waited = await keepingPlace(view, view.state.selection.to, reading);
  if (!waited) return;
  view.dispatch(view.state.tr.setSelection(TextSelection.near(view.state.doc.resolve(waited[1]))));
  view.pasteHTML(waited[0]);
}

/** Text that the generator fails on is pasted `asTyped`. */
async function pasteMarkdown(context: Context, text: string, asTyped: Slice): Promise<void> {
  const { view, engine } = context;
  view.dispatch(view.state.tr.deleteSelection());
  const reading = readMarkdown(engine, text).catch(() => asTyped);
  const waited = await keepingPlace(view, view.state.selection.to, reading);
  if (!waited) return;
  view.dispatch(view.state.tr.setSelection(TextSelection.near(view.state.doc.resolve(waited[1]))));
  await pasteWithPictures(context, waited[0]);
}

/** The blocks for a board's link, with the board as a puzzle on its position if it can be one. */
async function sharedPuzzle(engine: Engine, fragment: string): Promise<Fences> {
  const shared = await engine.shared(fragment);
  const board = shared.fences.at(-1);
  const puzzle = board && (await engine.placed(board, "puzzle", fragment));
  return puzzle ? { fences: shared.fences.with(-1, puzzle) } : shared;
}

/** A board's link becomes that board, and any other address a link. */
async function pasteAddress({ view, engine, host }: Context, href: string): Promise<void> {
  const fragment = href.split("#")[1] ?? "";
  if (view.state.selection.empty && /(^|&)g=/.test(fragment)) {
    const isInSet = setKindAt(view.state.selection.$to) !== undefined;
    const asking = (isInSet ? sharedPuzzle(engine, fragment) : engine.shared(fragment)).catch(
      (): Fences => ({ fences: [] }),
    );
    const waited = await keepingPlace(view, view.state.selection.to, asking);
    if (!waited) return;
    const [[{ fences, problem }, place], tr] = [waited, view.state.tr];
    let $place = tr.doc.resolve(place);
    for (const fence of fences)
      $place = tr.doc.resolve(insertBlock(tr, nodes.board.create(fence), $place) + 1);
    if (fences.length === 0) tr.insert(place, schema.text(href, [marks.link.create({ href })]));
    if (problem) host.notify(`${problem.message}. 링크로 넣었습니다.`);
    return view.dispatch(tr.scrollIntoView());
  }
  const { selection, tr } = view.state;
  if (selection.empty) tr.insertText(href);
  view.dispatch(
    tr.addMark(selection.from, tr.selection.to, marks.link.create({ href })).scrollIntoView(),
  );
}

/** The addresses of the pictures that are neither on the web nor in this site. */
function foreignPictures(slice: Slice): string[] {
  const found: string[] = [];
  slice.content.descendants(({ type, attrs }) => {
    if (type === nodes.picture && /^(?!https?:)[a-z]+:/i.test(attrs.src)) found.push(attrs.src);
  });
  return found;
}

/** The picture that a `data:` address holds. A page can't read the files that others name. */
function carriedPicture(address: string): Blob | undefined {
  const [, type, base64] = /^data:(image\/[\w+.-]+);base64,([\w+/=\s]+)$/.exec(address) ?? [];
  return base64
    ? new Blob([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], { type })
    : undefined;
}

async function pasteWithPictures(context: Context, slice: Slice): Promise<void> {
  const { view, host } = context;
  const stored = new Map<string, string | undefined>();
  const storing = async (): Promise<void> => {
    for (const address of new Set(foreignPictures(slice))) {
      const storeIt = async (picture = carriedPicture(address)): Promise<string | undefined> =>
        picture && store(context, picture);
      stored.set(
        address,
        await Promise.resolve()
          .then(() => storeIt())
          .catch(() => undefined),
      );
    }
  };
  view.dispatch(view.state.tr.deleteSelection());
  const waited = await keepingPlace(view, view.state.selection.to, storing());
  if (!waited) return;
  const replaced = (content: Fragment): Fragment =>
    Fragment.from(
      content.content.flatMap((node): Node[] => {
        if (!stored.has(node.attrs.src))
          return [node.isLeaf ? node : node.copy(replaced(node.content))];
        const src = stored.get(node.attrs.src);
        return src ? [nodes.picture.create({ ...node.attrs, src }, null, node.marks)] : [];
      }),
    );
  const tr = view.state.tr.setSelection(TextSelection.near(view.state.doc.resolve(waited[1])));
  view.dispatch(
    tr
      .replaceSelection(new Slice(replaced(slice.content), slice.openStart, slice.openEnd))
      .scrollIntoView(),
  );
  const lost = [...stored.values()].filter((src) => !src).length;
  if (lost > 0)
    host.notify(`그림 ${lost}개는 가져오지 못했습니다. 그림만 따로 복사해서 붙여 넣어 주세요.`);
}
