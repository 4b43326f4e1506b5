// Mistakes, each under its block, with its fix and where that is certain a button.

import { type JSX, render } from "preact";
import type { Node } from "prosemirror-model";
import { Plugin, PluginKey } from "prosemirror-state";
import { Decoration, DecorationSet } from "prosemirror-view";
import type { Problem } from "../host";
import { Sentence } from "../Sentence";
import type { Context } from "./context";
import { LINE_END } from "./markdown/file";
import { lackOf } from "./quiz";
import { schema } from "./schema";

const shown = new PluginKey<DecorationSet>("problems");

export const problems = (): Plugin =>
  new Plugin<DecorationSet>({
    key: shown,
    state: {
      init: () => DecorationSet.empty,
      apply: (tr, set) => tr.getMeta(shown) ?? set.map(tr.mapping, tr.doc),
    },
    props: { decorations: (state) => shown.getState(state) },
  });

/** `text` with the problem mended, unless what was wrong is no longer on its line. */
export function mended(text: string, { line, column, marked, mend }: Problem): string | undefined {
  if (!mend || "lines" in mend) return undefined;
  const parts = text.split(LINE_END);
  const written = parts[2 * (line - 1)];
  const start = [...(written ?? "")].slice(0, column - 1).join("").length;
  const at = mend.wrong ? marked.lastIndexOf(mend.wrong) : -1;
  if (at < 0 || !written?.startsWith(marked, start)) return undefined;
  parts[2 * (line - 1)] =
    written.slice(0, start + at) + mend.right + written.slice(start + at + mend.wrong.length);
  return parts.join("");
}

/** Shows the problems of the present text. `rewrite` takes a mended one. */
export function showProblems(
  { view, file }: Context,
  found: Problem[],
  rewrite: (text: string) => void,
): void {
  const { doc } = view.state;
  if (found.length === 0 && shown.getState(view.state)?.find().length === 0) return;
  const [text, blocks] = [file.write(doc), file.blocksByLine(doc)];
  const decorations = found.flatMap((problem) => {
    const position = blocks[problem.line];
    const block = position === undefined ? null : doc.nodeAt(position);
    const lack = block?.type === schema.nodes.quiz ? lackOf(block) : undefined;
    const mend = (): void => {
      const right = mended(file.write(view.state.doc), problem);
      if (right !== undefined) rewrite(right);
    };
    const add = (line: string): void => {
      const at = file.blocksByLine(view.state.doc)[problem.line];
      const board = at === undefined ? null : view.state.doc.nodeAt(at);
      if (at === undefined || board?.type !== schema.nodes.board) return;
      const lines = [board.attrs.text.trimEnd(), line].filter(Boolean).join("\n");
      view.dispatch(view.state.tr.setNodeAttribute(at, "text", lines));
    };
    const edit = problem.mend;
    const mends: Mend[] = [];
    if (edit && "lines" in edit && block?.type === schema.nodes.board)
      mends.push(...edit.lines.map((line) => ({ label: line, act: () => add(line) })));
    if (edit && "right" in edit && !lack && mended(text, problem) !== undefined)
      mends.push({ label: edit.right, act: mend });
    const draw = (): HTMLElement => {
      const dom = document.createElement("div");
      render(<Note problem={{ ...problem, ...lack }} mends={mends} />, dom);
      return dom;
    };
    const spec = {
      key: JSON.stringify([problem, lack]),
      side: -1,
      stopEvent: () => true,
      ignoreSelection: true,
    };
    if (!block || position === undefined) return [Decoration.widget(0, draw, spec)];
    return [
      Decoration.widget(position + block.nodeSize, draw, spec),
      ...underline(block, position, problem),
    ];
  });
  view.dispatch(view.state.tr.setMeta(shown, DecorationSet.create(doc, decorations)));
}

/** Marks the words or the value that a problem is about, where the block has them once. */
function underline(block: Node, position: number, { marked }: Problem): Decoration[] {
  const found: Decoration[] = [];
  block.descendants((node, offset) => {
    const [from, at] = [position + 1 + offset, marked ? (node.text?.indexOf(marked) ?? -1) : -1];
    if (at >= 0)
      found.push(Decoration.inline(from + at, from + at + marked.length, { class: "ed-wrong" }));
    if (marked === `{{${node.attrs.call}}}`)
      found.push(Decoration.node(from, from + 1, { class: "ed-wrong" }));
  });
  return found.length === 1 ? found : [];
}

interface Mend {
  label: string;
  act(): void;
}

function Note({ problem, mends }: { problem: Problem; mends: Mend[] }): JSX.Element {
  return (
    <div class="ed-problem" data-problem={problem.isError ? "error" : "warning"} role="note">
      <p>
        <strong>{problem.isError ? "고칠 곳" : "살펴볼 곳"}</strong>{" "}
        <Sentence text={problem.message} /> <Sentence text={problem.fix} />
      </p>
      {mends.map(({ label, act }) => (
        <button key={label} type="button" class="ed-button" onClick={act}>
          고치기: {label}
        </button>
      ))}
    </div>
  );
}
