// Controls that stand among a block's content, but are no part of it.

import { type JSX, render } from "preact";
import type { Node } from "prosemirror-model";
import { Plugin } from "prosemirror-state";
import { Decoration, DecorationSet, type EditorView } from "prosemirror-view";

export interface Widget {
  /** Its place in the block's content. */
  offset: number;
  /** `position` gives where the block is by now. */
  draw(position: () => number): JSX.Element;
}

type Place = () => number | undefined;

/** Shows the widget that `widgetOf` gives a block. It is redrawn in place, and so keeps the focus. */
export function widgets(widgetOf: (block: Node) => Widget | undefined): Plugin {
  const shown = new Map<Element, Place>();

  function draw(view: EditorView, dom: Element, place: Place): void {
    const position = (): number => view.state.doc.resolve(place() ?? 0).start() - 1;
    render(widgetOf(view.state.doc.resolve(place() ?? 0).parent)?.draw(position), dom);
  }

  function mount(_: EditorView, place: Place): Element {
    const dom = document.createElement("div");
    shown.set(dom, place);
    return dom;
  }

  const spec = {
    side: 1,
    stopEvent: () => true,
    ignoreSelection: true,
    destroy: (dom: globalThis.Node) => shown.delete(dom as Element),
  };
  return new Plugin({
    props: {
      decorations({ doc }) {
        const found: Decoration[] = [];
        doc.descendants((block, position) => {
          const widget = widgetOf(block);
          if (widget) found.push(Decoration.widget(position + 1 + widget.offset, mount, spec));
          return !block.isTextblock;
        });
        return DecorationSet.create(doc, found);
      },
    },
    view(view) {
      const update = (): void => shown.forEach((place, dom) => draw(view, dom, place));
      update();
      return { update };
    },
  });
}
