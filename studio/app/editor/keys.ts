// What keys do. No sign that is typed turns into anything else, but for a web address.

import { baseKeymap, chainCommands, newlineInCode, toggleMark } from "prosemirror-commands";
import { redo, undo } from "prosemirror-history";
import { keymap } from "prosemirror-keymap";
import { liftListItem, sinkListItem, splitListItem } from "prosemirror-schema-list";
import { type Command, NodeSelection, Plugin, Selection, TextSelection } from "prosemirror-state";
import { goToNextCell, isInTable, selectedRect } from "prosemirror-tables";
import type { EditorView } from "prosemirror-view";
import { addRow, around, moveBlock, outermost, setLevel, unwrapBox } from "./commands";
import type { Context } from "./context";
import { openInspector } from "./inspectors";
import { backspaceInQuiz, enterInQuiz } from "./quiz";
import { schema } from "./schema";
import { editLink } from "./ui/link";

const { nodes, marks } = schema;

const lineBreak: Command = (state, dispatch) => {
  const { $from } = state.selection;
  if ($from.parent.canReplaceWith($from.index(), $from.index(), nodes.hard_break))
    dispatch?.(state.tr.replaceSelectionWith(nodes.hard_break.create()).scrollIntoView());
  return true;
};

const enterInCell: Command = (state, dispatch) => isInTable(state) && lineBreak(state, dispatch);

const enterInTitle: Command = (state, dispatch) => {
  const { $from } = state.selection;
  if ($from.parent.type !== nodes.callout_title) return false;
  dispatch?.(state.tr.setSelection(Selection.near(state.doc.resolve($from.after()))));
  return true;
};

/** Enter on the empty last line of a box or a quiz goes on below it. */
const leaveBox: Command = (state, dispatch) => {
  const { $from, empty } = state.selection;
  const isEmptyLine =
    empty && $from.parent.type === nodes.paragraph && $from.parent.childCount === 0;
  if (!isEmptyLine || $from.indexAfter(-1) < $from.node(-1).childCount) return false;
  const isInBox = $from.node(-1).type === nodes.callout;
  if (!isInBox && $from.node(-1).type !== nodes.quiz_explanation) return false;
  const tr = state.tr;
  const after = $from.after(isInBox ? -1 : -2);
  const next = state.doc.nodeAt(after);
  if (next?.type !== nodes.paragraph || next.childCount > 0)
    tr.insert(after, nodes.paragraph.create());
  tr.setSelection(TextSelection.create(tr.doc, after + 1));
  if ($from.index(-1) > Number(isInBox)) tr.delete($from.before(), $from.after());
  dispatch?.(tr.scrollIntoView());
  return true;
};

/** Backspace in a box that holds nothing takes it away. */
const removeEmptyBox: Command = (state, dispatch) => {
  const box = around(state.selection.$from, nodes.callout);
  const isEmpty =
    box?.node.childCount === 2 && box.node.children.every((it) => it.isTextblock && !it.childCount);
  return isEmpty && unwrapBox(state, dispatch);
};

/** A board, a box or a table beside the cursor is selected first, and only a second press deletes it. */
const selectBeside =
  (direction: -1 | 1): Command =>
  (state, dispatch) => {
    const { $from, empty } = state.selection;
    const edge = direction < 0 ? 0 : $from.parent.content.size;
    if (!empty || !$from.parent.isTextblock || $from.parentOffset !== edge) return false;
    const other = $from.node(-1).maybeChild($from.index(-1) + direction);
    // No key publishes a worksheet's answers by accident.
    if (other?.type === nodes.withheld_key) return true;
    if (!other || !(other.isAtom || [nodes.callout, nodes.quiz, nodes.table].includes(other.type)))
      return false;
    const tr = state.tr;
    tr.setSelection(
      NodeSelection.create(tr.doc, direction < 0 ? $from.before() - other.nodeSize : $from.after()),
    );
    if ($from.parent.childCount === 0 && $from.parent.type === nodes.paragraph)
      tr.delete($from.before(), $from.after());
    dispatch?.(tr.scrollIntoView());
    return true;
  };

const backspaceAtStart: Command = (state, dispatch) => {
  const { $from, empty } = state.selection;
  if (!empty || $from.parentOffset > 0 || $from.depth < 2 || $from.index(-1) > 0) return false;
  return $from.node(-1).type === nodes.list_item && liftListItem(nodes.list_item)(state, dispatch);
};

const tabInTable: Command = (state, dispatch, view) => {
  if (!isInTable(state) || !view) return false;
  const { bottom, right, map } = selectedRect(state);
  if (bottom === map.height && right === map.width) addRow(state, dispatch);
  return goToNextCell(1)(view.state, dispatch);
};

/** Tab goes from one field of a quiz to the next. */
const tabInQuiz =
  (direction: -1 | 1): Command =>
  (state, dispatch) => {
    const { $from } = state.selection;
    if (!around($from, nodes.quiz) || !$from.parent.isTextblock) return false;
    const next = Selection.findFrom(
      state.doc.resolve(direction < 0 ? $from.before() : $from.after()),
      direction,
      true,
    );
    if (next) dispatch?.(state.tr.setSelection(next).scrollIntoView());
    return next !== null;
  };

/** Escape selects the whole block. Tab then leaves the text, even from a table or a list. */
const selectOutermost: Command = (state, dispatch) => {
  const position = outermost(state);
  if (state.selection.$from.depth < 2) return false;
  dispatch?.(state.tr.setSelection(NodeSelection.create(state.doc, position)));
  return true;
};

/** Makes a link of the address before the cursor. The key goes on to do what it does. */
const linkAddress: Command = (state, dispatch) => {
  const { $from, empty } = state.selection;
  const before = $from.nodeBefore;
  const href = /(?<![!-~])https?:\/\/[\w-]+\.[!-~]*[\w/=#-]$/.exec(before?.text ?? "")?.[0];
  const isPlain = before && !marks.link.isInSet(before.marks) && !marks.code.isInSet(before.marks);
  if (empty && href && isPlain)
    dispatch?.(state.tr.addMark($from.pos - href.length, $from.pos, marks.link.create({ href })));
  return false;
};

/** Typing goes on after a selected board or formula, and never in its place. */
function stepPastSelection(view: EditorView): boolean {
  const { selection, tr } = view.state;
  if (!(selection instanceof NodeSelection)) return false;
  const next = selection.$to.nodeAfter;
  if (selection.node.isBlock && (next?.type !== nodes.paragraph || next.childCount > 0))
    tr.insert(selection.to, nodes.paragraph.create());
  view.dispatch(tr.setSelection(TextSelection.near(tr.doc.resolve(selection.to))));
  return false;
}

/** An input method's key is 229. */
const isTyping = ({ key, keyCode, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  (key.length === 1 || keyCode === 229) && !ctrlKey && !metaKey;

const typePastSelection = (): Plugin =>
  new Plugin({
    props: {
      handleDOMEvents: {
        keydown: (view, event) => isTyping(event) && stepPastSelection(view),
        // A keyboard on a screen may press no key.
        beforeinput: (view, { inputType }) => inputType === "insertText" && stepPastSelection(view),
        compositionstart: stepPastSelection,
      },
    },
  });

export function keys(context: Context): Plugin[] {
  const inspect: Command = ({ selection }) =>
    selection instanceof NodeSelection && openInspector(context, selection.from);
  const levels = [0, 1, 2, 3].map((level) => [`Mod-Shift-${level}`, setLevel(level)]);
  return [
    typePastSelection(),
    keymap({ Enter: linkAddress, Space: linkAddress }),
    keymap({
      Enter: chainCommands(
        inspect,
        newlineInCode,
        enterInCell,
        enterInTitle,
        enterInQuiz,
        leaveBox,
        splitListItem(nodes.list_item),
      ),
      "Shift-Enter": chainCommands(newlineInCode, lineBreak),
      Backspace: chainCommands(backspaceInQuiz, removeEmptyBox, selectBeside(-1), backspaceAtStart),
      Delete: selectBeside(1),
      Tab: chainCommands(tabInTable, tabInQuiz(1), sinkListItem(nodes.list_item)),
      "Shift-Tab": chainCommands(goToNextCell(-1), tabInQuiz(-1), liftListItem(nodes.list_item)),
      Escape: selectOutermost,
      "Mod-Shift-ArrowUp": moveBlock(-1),
      "Mod-Shift-ArrowDown": moveBlock(1),
      "Mod-b": toggleMark(marks.strong),
      "Mod-i": toggleMark(marks.em),
      "Mod-u": toggleMark(marks.underline),
      "Mod-k": () => (editLink(context), true),
      ...Object.fromEntries(levels),
    }),
    ...plainKeys(),
  ];
}

/** The keys that any text has. */
export const plainKeys = (): Plugin[] => [
  keymap({ "Mod-z": undo, "Mod-y": redo, "Mod-Shift-z": redo }),
  keymap(baseKeymap),
];
