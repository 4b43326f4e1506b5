// The front matter, folded above the text. It is no part of the text, so selecting all and typing
// can't delete the line that keeps a lesson private.

import { render } from "preact";
import { Plugin } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import { withNewlines } from "../markdown/blocks";
import { schema } from "../schema";

/** The opening line, the entries, and the closing line with all that follows it. */
const PARTS = /^(\uFEFF?\s*(?:---|\+\+\+)[^\S\r\n]*\r?\n)(.*?)(\r?\n(?:---|\+\+\+|\.\.\.)\s*)$/s;

export function frontMatter(above: HTMLElement): Plugin {
  function draw(view: EditorView): void {
    const { doc } = view.state;
    const { head, title, lineEnd } = doc.attrs;
    const [, opening = "", entries = head, closing = ""] = PARTS.exec(head) ?? [];
    const hasHeading = doc.children.some(
      (it) => it.type === schema.nodes.heading && it.attrs.level === 1,
    );
    const write = (typed: string): void =>
      view.dispatch(
        view.state.tr.setDocAttribute("head", opening + typed.replaceAll("\n", lineEnd) + closing),
      );
    render(
      <>
        {head.trim() !== "" && (
          <details class="ed-matter">
            <summary>글 정보</summary>
            <textarea
              class="ed-code"
              aria-label="글 정보"
              spellcheck={false}
              rows={entries.split("\n").length}
              value={withNewlines(entries)}
              onInput={(event) => write(event.currentTarget.value)}
            />
          </details>
        )}
        {title && !hasHeading && <h1>{title}</h1>}
      </>,
      above,
    );
  }
  return new Plugin({ view: (view) => (draw(view), { update: draw }) });
}
