// Changes to the document that keys, the toolbar and menus share.

import { lift, setBlockType, wrapIn } from "prosemirror-commands";
import { Fragment, type Node, type NodeType, type ResolvedPos } from "prosemirror-model";
import { liftListItem, wrapInList } from "prosemirror-schema-list";
import {
  type Command,
  type EditorState,
  NodeSelection,
  Selection,
  TextSelection,
  type Transaction,
} from "prosemirror-state";
import { addRowAfter, selectedRect } from "prosemirror-tables";
import type { EditorView } from "prosemirror-view";
import { schema } from "./schema";
import { setKindOf } from "./sets";

const { nodes } = schema;

export interface Found {
  node: Node;
  position: number;
}

/** The innermost node around `$at` that is of one of these types. */
export function around($at: ResolvedPos, ...types: NodeType[]): Found | undefined {
  for (let depth = $at.depth; depth > 0; depth--)
    if (types.includes($at.node(depth).type))
      return { node: $at.node(depth), position: $at.before(depth) };
  return undefined;
}

export function run(view: EditorView, command: Command): void {
  view.focus();
  command(view.state, view.dispatch, view);
}

/**
 * Puts `block` in place of the empty line that the cursor is on, or else after the nearest block
 * that it can follow. The cursor goes into it, or past it. Returns its position.
 */
export function insertBlock(tr: Transaction, block: Node, $at = tr.selection.$to): number {
  const fits = (parent: Node, index: number): boolean =>
    parent.canReplaceWith(index, index, block.type);
  let [from, to] = [$at.pos, $at.pos];
  for (
    let depth = $at.depth;
    depth > 0 && !(depth === $at.depth && fits($at.parent, $at.index()));
    depth--
  ) {
    if (!fits($at.node(depth - 1), $at.indexAfter(depth - 1))) continue;
    const isEmptyLine =
      $at.node(depth).type === nodes.paragraph && $at.node(depth).content.size === 0;
    [from, to] = [isEmptyLine ? $at.before(depth) : $at.after(depth), $at.after(depth)];
    break;
  }
  tr.replaceWith(from, to, block);
  const end = from + block.nodeSize;
  const body = block.type === nodes.callout ? from + 1 + block.child(0).nodeSize : from;
  if (block.isAtom && !tr.doc.resolve(end).nodeAfter) tr.insert(end, nodes.paragraph.create());
  tr.setSelection(Selection.near(tr.doc.resolve(block.isAtom ? end : body)));
  return from;
}

export const insert =
  (make: () => Node): Command =>
  (state, dispatch, view) => {
    const tr = state.tr;
    const position = insertBlock(tr, make());
    dispatch?.(tr.scrollIntoView());
    (view?.nodeDOM(position) as Element | null)?.scrollIntoView({ block: "nearest" });
    return true;
  };

/** Makes the selected blocks headings of this level, or with 0 ordinary text. */
export const setLevel = (level: number): Command =>
  level === 0
    ? setBlockType(nodes.paragraph)
    : (state, dispatch) => {
        const id: string | null = state.selection.$from.parent.attrs.id ?? null;
        // A heading's own id belongs to it alone.
        const isOne = state.selection.$from.sameParent(state.selection.$to);
        return setBlockType(nodes.heading, { level, id: isOne ? id : null })(state, dispatch);
      };

export const listAround = ({ selection }: EditorState): Found | undefined =>
  around(selection.$from, nodes.bullet_list, nodes.ordered_list);

export const toggleList =
  (type: NodeType): Command =>
  (state, dispatch) => {
    const list = listAround(state);
    if (!list) return wrapInList(type)(state, dispatch);
    if (list.node.type === type) return liftListItem(nodes.list_item)(state, dispatch);
    dispatch?.(state.tr.setNodeMarkup(list.position, type, { isTight: list.node.attrs.isTight }));
    return true;
  };

export const toggleQuote: Command = (state, dispatch) =>
  (around(state.selection.$from, nodes.quote) ? lift : wrapIn(nodes.quote))(state, dispatch);

/** A kind of box, as a new one is written. */
export interface Box {
  kind: string;
  opening: string;
  label: string;
  folds: boolean;
}

const newBox = (box: Box, body = Fragment.from(nodes.paragraph.create())): Node =>
  nodes.callout.create(box, body.addToStart(nodes.callout_title.create()));

/** Puts the selected blocks into a box, or with nothing selected makes an empty one. */
export const wrapInBox =
  (box: Box): Command =>
  (state, dispatch, view) => {
    const { $from, $to, empty } = state.selection;
    const fits = (parent: Node): boolean =>
      parent.type.contentMatch.matchType(nodes.callout) !== null;
    const range = empty
      ? null
      : $from.blockRange($to, (it) => fits(it) || it.type === nodes.callout);
    if (!range?.parent.canReplaceWith(range.startIndex, range.endIndex, nodes.callout))
      return insert(() => newBox(box))(state, dispatch, view);
    const wrapped = newBox(box, state.doc.slice(range.start, range.end).content);
    const tr = state.tr.replaceWith(range.start, range.end, wrapped);
    dispatch?.(
      tr.setSelection(Selection.near(tr.doc.resolve(range.start + wrapped.nodeSize - 1), -1)),
    );
    return true;
  };

/** The same for a set. No set holds another, so where the selection touches one, an empty one follows that. */
export const wrapInSet =
  (box: Box): Command =>
  (state, dispatch, view) => {
    let end: number | undefined;
    state.doc.nodesBetween(state.selection.from, state.selection.to, (node, position) => {
      if (setKindOf(node)) end = position + node.nodeSize;
      return !setKindOf(node);
    });
    if (end === undefined) return wrapInBox(box)(state, dispatch, view);
    const tr = state.tr;
    insertBlock(tr, newBox(box), tr.doc.resolve(end));
    dispatch?.(tr.scrollIntoView());
    return true;
  };

/** Takes the box away from around its title and its blocks. */
export const unwrapBox: Command = (state, dispatch) => {
  const box = around(state.selection.$from, nodes.callout);
  if (!box) return false;
  const [title, ...blocks] = box.node.children as [Node, ...Node[]];
  if (title.content.size > 0) blocks.unshift(nodes.paragraph.create(null, title.content));
  const tr = state.tr.replaceWith(box.position, box.position + box.node.nodeSize, blocks);
  dispatch?.(tr.setSelection(Selection.near(tr.doc.resolve(box.position))));
  return true;
};

export function newTable(): Node {
  const cell = nodes.table_cell.create(null, nodes.paragraph.create());
  const row = (): Node => nodes.table_row.create(null, [cell, cell, cell]);
  return nodes.table.create(null, [row(), row(), row()]);
}

/** Adds a row whose cells are aligned as their columns are. */
export const addRow: Command = (state, dispatch) =>
  addRowAfter(state, (tr) => {
    const { table, tableStart, bottom } = selectedRect(state);
    const row = tr.doc.resolve(tableStart).posAtIndex(bottom);
    tr.doc
      .nodeAt(row)
      ?.forEach((_, offset, column) =>
        tr.setNodeAttribute(row + 1 + offset, "align", table.child(0).child(column).attrs.align),
      );
    dispatch?.(tr);
  });

/** The position of the outermost block that the selection starts in. */
export const outermost = ({ selection: { $from } }: EditorState): number =>
  $from.depth === 0 ? $from.pos : $from.before(1);

/** The position of the block at `$at` that moves as one: a block of a set, or else the outermost. */
export function movable($at: ResolvedPos): number {
  let depth = $at.depth;
  while (depth > 0 && !(setKindOf($at.node(depth)) && $at.index(depth) > 0)) depth--;
  return $at.before(depth + 1);
}

/** Swaps the selection's block with the one before it or after it. */
export const moveBlock =
  (direction: -1 | 1): Command =>
  (state, dispatch) => {
    const position = movable(state.selection.$from);
    const $block = state.doc.resolve(position);
    const [block, other] = [$block.nodeAfter, $block.parent.maybeChild($block.index() + direction)];
    if (!block || !other || other.type === nodes.callout_title) return false;
    const target = position + direction * other.nodeSize;
    const tr = state.tr.delete(position, position + block.nodeSize).insert(target, block);
    const inside = target + state.selection.from - position;
    tr.setSelection(
      inside === target
        ? NodeSelection.create(tr.doc, target)
        : TextSelection.near(tr.doc.resolve(inside)),
    );
    dispatch?.(tr.scrollIntoView());
    return true;
  };

export const remove =
  (position: number): Command =>
  (state, dispatch) => {
    const node = state.doc.nodeAt(position);
    if (node) dispatch?.(state.tr.deleteRange(position, position + node.nodeSize));
    return node !== null;
  };
