// The lesson as it will look, with a cursor in it. `docs/studio-editor.md` says how it works.

import "prosemirror-view/style/prosemirror.css";
import "prosemirror-gapcursor/style/gapcursor.css";
import "./styles/text.css";
import "./styles/controls.css";
import "./styles/blocks.css";
import "./styles/sets.css";

import { dropCursor } from "prosemirror-dropcursor";
import { gapCursor } from "prosemirror-gapcursor";
import { closeHistory, history } from "prosemirror-history";
import type { Node } from "prosemirror-model";
import {
  EditorState,
  type Plugin,
  Selection,
  TextSelection,
  type Transaction,
} from "prosemirror-state";
import { tableEditing } from "prosemirror-tables";
import { EditorView, type NodeViewConstructor } from "prosemirror-view";
import type { Editor, EditorHost, Problem } from "../host";
import { EMPTY_LESSON } from "../unit/lessons";
import { BoardBlock } from "./boards/board";
import { redefinitions } from "./boards/definitions";
import { LiveBoards } from "./boards/live";
import type { Context } from "./context";
import { Engine } from "./engine";
import { keys, plainKeys } from "./keys";
import { labels } from "./labels";
import { withNewlines } from "./markdown/blocks";
import { LessonFile } from "./markdown/file";
import { guardNotes } from "./notes";
import { paste } from "./paste";
import { composed, followPlaces, places } from "./places";
import { problems, showProblems } from "./problems";
import { handle } from "./ui/handle";
import { frontMatter } from "./ui/matter";
import { nearbyTools } from "./ui/nearby";
import { Popover } from "./ui/popover";
import { slashMenu } from "./ui/slash";
import { toolbar } from "./ui/toolbar";
import { placeholders, upkeep } from "./upkeep";
import { inlineViews } from "./views/inline";
import { IslandView } from "./views/island";
import { ChoiceView, QuizView, truthButtons } from "./views/quiz";
import { setFoot } from "./views/set";
import { Source } from "./views/source";
import { widgets } from "./views/widgets";

/** The room that the toolbar takes, and that is left below the cursor, in pixels. */
const SCROLL_MARGIN = { top: 96, bottom: 96, left: 0, right: 0 };

export function mountEditor(element: HTMLElement, host: EditorHost): Editor {
  return new LessonEditor(element, host);
}

function part(parent: Element, tag: string, properties: Partial<HTMLElement> = {}): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

class LessonEditor implements Editor, Context {
  readonly engine: Engine;
  readonly file = new LessonFile();
  readonly boards: LiveBoards;
  readonly popover: Popover;
  readonly sheet: HTMLElement;
  private opened?: EditorView;
  /** The file as it stands. */
  private text: string;
  /** The work on a text from outside, which later calls wait for. */
  private reading: Promise<void>;
  private isDestroyed = false;

  constructor(
    element: HTMLElement,
    readonly host: EditorHost,
  ) {
    this.sheet = part(element, "div", { className: "ed-sheet" });
    this.engine = new Engine(host);
    this.boards = new LiveBoards(host, this.engine);
    this.popover = new Popover(this.sheet);
    this.text = host.text;
    this.reading = this.read(host.text).then((doc) => void (this.isDestroyed || this.open(doc)));
  }

  get view(): EditorView {
    if (!this.opened) throw new Error("the lesson has not been read yet");
    return this.opened;
  }

  /** A text that the generator can't read is edited as it is written. */
  private async read(text: string): Promise<Node> {
    try {
      return this.file.open(await this.engine.document(text));
    } catch (error) {
      console.warn(error);
      const content = text ? [{ type: "text", text: withNewlines(text) }] : [];
      const attrs = { isPlain: true, lineEnd: /\r?\n/.exec(text)?.[0] ?? "\n" };
      return this.file.open({
        type: "doc",
        attrs,
        content: [{ type: "code_block", attrs: { source: text }, content }],
      });
    }
  }

  private open(doc: Node): void {
    const bar = part(this.sheet, "div", {
      className: "ed-toolbar",
      role: "toolbar",
      ariaLabel: "글 도구",
    });
    const article = part(this.sheet, "article");
    const common = [
      history(),
      places(),
      labels(),
      problems(),
      toolbar(this, bar),
      frontMatter(part(article, "div")),
    ];
    const plugins = [...(doc.attrs.isPlain ? plainKeys() : this.richPlugins()), ...common];

    this.opened = new EditorView(article, {
      state: EditorState.create({ doc, plugins, selection: firstSelection(doc, this.text) }),
      attributes: {
        "data-editor": "",
        role: "textbox",
        "aria-multiline": "true",
        "aria-label": "수업 글",
        spellcheck: "false",
      },
      nodeViews: this.nodeViews(),
      scrollMargin: SCROLL_MARGIN,
      scrollThreshold: { ...SCROLL_MARGIN, bottom: 24 },
      dispatchTransaction: (tr) => this.apply(tr),
    });
  }

  private richPlugins(): Plugin[] {
    const editing = [
      tableEditing({ allowTableNodeSelection: true }),
      gapCursor(),
      dropCursor({ class: "ed-drop", color: false, width: 3 }),
    ];
    return [
      slashMenu(this),
      ...keys(this),
      paste(this),
      ...editing,
      guardNotes(this),
      upkeep(),
      redefinitions(this.sheet),
      placeholders(),
      widgets((block) => setFoot(this, block) ?? truthButtons(this, block)),
      handle(this),
      nearbyTools(this),
    ];
  }

  private nodeViews(): Record<string, NodeViewConstructor> {
    return {
      ...inlineViews(this),
      board: (node, _, position) => new IslandView(BoardBlock, this, node, position),
      source: (node, _, position) => new IslandView(Source, this, node, position),
      quiz: (node, _, position) => new QuizView(this, node, position),
      quiz_choice: (node, _, position) => new ChoiceView(this, node, position),
    };
  }

  private apply(tr: Transaction): void {
    const { state, transactions } = this.view.state.applyTransaction(tr);
    for (const { mapping } of transactions)
      followPlaces(this.view, (position) => mapping.map(position, -1));
    this.view.updateState(state);
    if (!transactions.some((it) => it.docChanged)) return;
    const [before, text] = [this.text, this.file.write(state.doc)];
    this.text = text;
    if (text !== before && !tr.getMeta("isFromOutside")) this.host.onChange(text);
  }

  setText(text: string): void {
    this.reading = this.reading.then(() => this.replaceText(text, true));
  }

  /** Changes only the blocks that differ, so that the cursor and the games in play stay. */
  private async replaceText(text: string, isFromOutside: boolean): Promise<void> {
    const before = this.text;
    if (text === before || this.isDestroyed) return;
    const doc = await this.read(text);
    await composed(this.view);
    // What was typed meanwhile is newer, and the host has it.
    if (this.isDestroyed || this.text !== before) return;
    const tr = closeHistory(this.view.state.tr)
      .setMeta("isFromOutside", isFromOutside)
      .setMeta("addToHistory", !isFromOutside);
    const [old, cursor] = [tr.doc, tr.selection.from];
    const { from, oldEnd, newEnd } = differing(old, doc);
    if (from < oldEnd || from < newEnd) tr.replace(from, oldEnd, doc.slice(from, newEnd));
    if (cursor > from && cursor < oldEnd)
      tr.setSelection(Selection.near(tr.doc.resolve(Math.min(cursor, newEnd)), -1));
    for (const [name, value] of Object.entries(doc.attrs))
      if (old.attrs[name] !== value) tr.setDocAttribute(name, value);
    if (isFromOutside) this.popover.close();
    this.view.dispatch(tr);
  }

  showProblems(found: Problem[]): void {
    const rewrite = (text: string): void => {
      this.reading = this.reading.then(() => this.replaceText(text, false));
      this.focus();
    };
    void this.reading.then(async () => {
      if (this.isDestroyed) return;
      const checked = this.text;
      await composed(this.view);
      if (!this.isDestroyed && this.text === checked) showProblems(this, found, rewrite);
    });
  }

  focus(): void {
    void this.reading.then(() => this.isDestroyed || this.view.focus());
  }

  destroy(): void {
    this.popover.close(false);
    this.isDestroyed = true;
    this.boards.destroy();
    this.opened?.destroy();
    this.sheet.remove();
  }
}

/** A new lesson's title is there to be typed over. One that has only a title is written below that. */
function firstSelection(doc: Node, text: string): Selection {
  if (doc.childCount === 2 && text.endsWith(EMPTY_LESSON))
    return TextSelection.create(doc, 1, doc.child(0).nodeSize - 1);
  const start = doc.childCount > 2 ? Selection.findFrom(doc.resolve(0), 1, true) : null;
  return start ?? Selection.atEnd(doc);
}

/** Where the outermost blocks of two documents start to differ, and where that ends in each. */
function differing(old: Node, doc: Node): { from: number; oldEnd: number; newEnd: number } {
  const most = Math.min(old.childCount, doc.childCount);
  let [same, from, oldEnd, newEnd] = [0, 0, old.content.size, doc.content.size];
  for (; same < most && old.child(same).eq(doc.child(same)); same++)
    from += old.child(same).nodeSize;
  for (let back = 1; back <= most - same; back++) {
    const block = old.child(old.childCount - back);
    if (!block.eq(doc.child(doc.childCount - back))) break;
    [oldEnd, newEnd] = [oldEnd - block.nodeSize, newEnd - block.nodeSize];
  }
  return { from, oldEnd, newEnd };
}
