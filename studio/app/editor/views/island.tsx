// A block that is not typed in, and has controls of its own: a board, or a piece of source.

import { type FunctionComponent, render } from "preact";
import { redo, undo } from "prosemirror-history";
import { keydownHandler } from "prosemirror-keymap";
import type { Node } from "prosemirror-model";
import { NodeSelection } from "prosemirror-state";
import type { NodeView } from "prosemirror-view";
import type { Context } from "../context";
import { INSPECT } from "../inspectors";

export interface IslandProps {
  context: Context;
  node: Node;
  /** Where it is now, unless it has gone. */
  position(): number | undefined;
  /** How often it has been asked to open its form. */
  inspections: number;
}

const CONTROLS = "button, input, select, textarea, label, summary, .widget, .ed-form";

export class IslandView implements NodeView {
  readonly dom = document.createElement("div");
  private inspections = 0;

  constructor(
    private readonly Island: FunctionComponent<IslandProps>,
    private readonly context: Context,
    private node: Node,
    private readonly position: () => number | undefined,
  ) {
    this.dom.className = `ed-island ed-${node.type.name}`;
    this.dom.addEventListener(INSPECT, () => (this.inspections++, this.draw()));
    this.dom.addEventListener("keydown", (event) => this.onKeyDown(event));
    this.draw();
  }

  /** Undo works from its buttons too, and Escape leads back to the text. */
  private onKeyDown(event: KeyboardEvent): void {
    const [{ view }, position] = [this.context, this.position()];
    if (
      event.defaultPrevented ||
      event.isComposing ||
      document.fullscreenElement ||
      position === undefined
    )
      return;
    if (event.key === "Escape") {
      view.dispatch(view.state.tr.setSelection(NodeSelection.create(view.state.doc, position)));
      view.focus();
    } else if (!(event.target as Element).matches("input[type=text], textarea")) {
      if (keydownHandler({ "Mod-z": undo, "Mod-y": redo, "Mod-Shift-z": redo })(view, event))
        event.preventDefault();
    }
  }

  private draw(): void {
    const { Island, context, node, position, inspections } = this;
    render(
      <Island context={context} node={node} position={position} inspections={inspections} />,
      this.dom,
    );
  }

  update(node: Node): boolean {
    if (node.type !== this.node.type) return false;
    const isSame = node.eq(this.node);
    this.node = node;
    if (!isSame) this.draw();
    return true;
  }

  stopEvent({ target, type }: Event): boolean {
    return (
      !/^(drag|drop)/.test(type) && target instanceof Element && target.closest(CONTROLS) !== null
    );
  }

  ignoreMutation(): boolean {
    return true;
  }

  destroy(): void {
    render(null, this.dom);
  }
}
