// Formulas, values, pictures and pieces of source within a line. Each draws only inside itself,
// so a syllable beside it is never disturbed.

import type { Node } from "prosemirror-model";
import type { NodeView, NodeViewConstructor } from "prosemirror-view";
import { REDEFINED } from "../boards/definitions";
import type { Context } from "../context";
import { openInspector } from "../inspectors";
import { formula } from "../markdown/inline";
import { schema, sized } from "../schema";
import { showRendered, withoutParagraph } from "./shown";

/** Draws what it can at once, and may return what finishes that with the generator's help. */
type Draw = (
  context: Context,
  dom: HTMLElement,
  node: Node,
) => (() => Promise<() => void>) | undefined;

const drawFormula: Draw = (context, dom, node) => {
  const { tex, isDisplay } = node.attrs;
  dom.classList.toggle("ed-display", isDisplay);
  if (!dom.hasChildNodes() || !tex.trim()) dom.textContent = tex.trim() || "수식";
  if (!tex.trim()) return undefined;
  return async () => {
    const { html } = await context.engine.render(formula(node, {}, true));
    return () => {
      showRendered(context, dom, withoutParagraph(html));
      dom.querySelector("[tabindex]")?.removeAttribute("tabindex");
    };
  };
};

const drawValue: Draw = ({ engine }, dom, { attrs: { call, particle } }) => {
  const show = (textContent: string, after: string): void =>
    dom.replaceChildren(Object.assign(document.createElement("span"), { textContent }), after);
  dom.title = `계산한 값: ${call}`;
  if (!dom.hasChildNodes()) show("…", particle);
  return async () => {
    const computed = await engine.value(call, { particle });
    return () =>
      show(computed.printed ?? call.split("=")[1]?.trim() ?? call, computed.particle ?? particle);
  };
};

const drawPicture: Draw = ({ host }, dom, { attrs: { src, alt } }) => {
  const { words, size } = sized(alt);
  const picture = Object.assign(document.createElement("img"), {
    alt: words || "그림",
    loading: "lazy",
    referrerPolicy: "no-referrer",
  });
  const missing = (): void =>
    dom.replaceChildren(
      Object.assign(document.createElement("span"), {
        className: "ed-missing",
        textContent: `그림: ${words || src}`,
      }),
    );
  const url = /^https:\/\//i.test(src) ? src : host.pictureUrl(src);
  if (size) picture.width = parseInt(size);
  picture.onerror = missing;
  if (url) dom.replaceChildren(Object.assign(picture, { src: url }));
  else missing();
  return undefined;
};

const drawRaw: Draw = (context, dom, { attrs: { text, shown } }) => {
  dom.title = `원문: ${text}`;
  const isFootnote = /^\[\^[^\]]+\]$/.test(text);
  dom.textContent = isFootnote ? "주" : shown || text;
  dom.classList.toggle("ed-cite", isFootnote);
  dom.classList.toggle("ed-linked", text.startsWith("["));
  if (!/^(<|!\[)/.test(text)) return undefined;
  return async () => {
    const { html } = await context.engine.render(text);
    return () => {
      showRendered(context, dom, withoutParagraph(html));
      if (!dom.textContent && !dom.querySelector("img")) dom.textContent = text;
    };
  };
};

class InlineView implements NodeView {
  readonly dom = document.createElement("span");
  private node?: Node;

  constructor(
    private readonly context: Context,
    private readonly draw: Draw,
    node: Node,
    position: () => number | undefined,
  ) {
    this.dom.className = `ed-${node.type.name}`;
    this.dom.addEventListener("click", () => openInspector(context, position() ?? 0));
    context.sheet.addEventListener(REDEFINED, this.recompute);
    this.update(node);
  }

  private readonly recompute = (): void => {
    if (this.node?.type === schema.nodes.value) this.show(this.node);
  };

  update(node: Node): boolean {
    if (this.node && node.type !== this.node.type) return false;
    if (this.node?.sameMarkup(node)) return true;
    this.node = node;
    this.show(node);
    return true;
  }

  private show(node: Node): void {
    const [finish, isCurrent] = [this.draw(this.context, this.dom, node), () => this.node === node];
    if (finish)
      this.context.engine.inTurn(isCurrent, async () => {
        const show = await finish();
        if (isCurrent()) show();
      });
  }

  ignoreMutation({ type }: { type: string }): boolean {
    return type !== "selection";
  }

  destroy(): void {
    this.node = undefined;
    this.context.sheet.removeEventListener(REDEFINED, this.recompute);
  }
}

export function inlineViews(context: Context): Record<string, NodeViewConstructor> {
  const view =
    (draw: Draw): NodeViewConstructor =>
    (node, _, position) =>
      new InlineView(context, draw, node, position);
  return {
    formula: view(drawFormula),
    value: view(drawValue),
    picture: view(drawPicture),
    raw: view(drawRaw),
  };
}
