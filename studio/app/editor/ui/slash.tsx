// The menu that a `/` opens. It only reads the text, so it is safe while a syllable is composed.

import { render } from "preact";
import { type EditorState, Plugin, PluginKey, type Transaction } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import type { Context } from "../context";
import { type Insert, findInserts } from "../inserts";
import { composed } from "../places";
import { EntryFace } from "./controls";
import { float } from "./popover";

interface Open {
  /** Where the slash is. */
  from: number;
  typed: string;
  found: Insert[];
  chosen: number;
}

const slash = new PluginKey<Open | null>("slash");
const LIST = "ed-slash";

function next(tr: Transaction, open: Open | null, before: EditorState): Open | null {
  if (tr.getMeta(slash) !== undefined) return tr.getMeta(slash);
  const { $from, empty } = tr.selection;
  if (!empty || !$from.parent.isTextblock || $from.parent.type.spec.code) return null;
  // The slash of `1/2` and of an address follows a word.
  const typed = /(?:^|\s)\/([^\s/]{0,12})$/.exec(
    $from.parent.textBetween(0, $from.parentOffset, "", "\uFFFC"),
  )?.[1];
  if (typed === undefined) return null;
  const from = $from.pos - typed.length - 1;
  const isNew =
    tr.docChanged &&
    tr.doc.content.size >= before.doc.content.size &&
    before.selection.from === from &&
    !tr.getMeta("paste");
  if (!isNew && open?.from !== from) return null;
  return open?.typed === typed ? open : { from, typed, found: findInserts(typed), chosen: 0 };
}

export function slashMenu(context: Context): Plugin {
  async function choose(view: EditorView, insert: Insert): Promise<void> {
    // Leaving the text finishes a syllable that is half typed.
    if (view.composing) view.dom.blur();
    await composed(view);
    const open = slash.getState(view.state);
    if (open) view.dispatch(view.state.tr.delete(open.from, open.from + 1 + open.typed.length));
    view.focus();
    insert.act(context);
  }

  function handleKeyDown(view: EditorView, { key }: KeyboardEvent): boolean {
    const open = slash.getState(view.state);
    const insert = open?.found[open.chosen];
    if (!open || !insert) return false;
    const step = { ArrowDown: 1, ArrowUp: open.found.length - 1 }[key];
    if (step)
      view.dispatch(
        view.state.tr.setMeta(slash, { ...open, chosen: (open.chosen + step) % open.found.length }),
      );
    else if (key === "Escape") view.dispatch(view.state.tr.setMeta(slash, null));
    else if (key === "Enter" || key === "Tab") void choose(view, insert);
    else return false;
    return true;
  }

  function draw(view: EditorView, box: HTMLElement): void {
    const open = slash.getState(view.state);
    box.hidden = !open?.found.length || !view.hasFocus();
    if (!open || box.hidden) return render(null, box);
    const entries = open.found.map((insert, at) => (
      <div
        id={`${LIST}-${at}`}
        class="ed-entry"
        role="option"
        aria-selected={at === open.chosen}
        onClick={() => choose(view, insert)}
      >
        <EntryFace {...insert} />
      </div>
    ));
    render(<>{entries}</>, box);
    float(box, context.sheet, view.coordsAtPos(open.from));
    box.children[open.chosen]?.scrollIntoView({ block: "nearest" });
  }

  return new Plugin<Open | null>({
    key: slash,
    state: { init: () => null, apply: next },
    props: {
      handleKeyDown,
      attributes(state): Record<string, string> {
        const open = slash.getState(state);
        return open?.found.length
          ? { "aria-controls": LIST, "aria-activedescendant": `${LIST}-${open.chosen}` }
          : {};
      },
    },
    view(view) {
      const box = Object.assign(document.createElement("div"), {
        id: LIST,
        className: "ed-popover ed-menu",
        role: "listbox",
        ariaLabel: "넣을 것",
        tabIndex: 0,
        hidden: true,
      });
      box.addEventListener("mousedown", (event) => event.preventDefault());
      view.dom.addEventListener("blur", () => (box.hidden = true));
      context.sheet.append(box);
      return { update: () => draw(view, box), destroy: () => box.remove() };
    },
  });
}
