// A quiz and its choices, whose words are typed in place.

import { render } from "preact";
import type { Node } from "prosemirror-model";
import type { NodeView, ViewMutationRecord } from "prosemirror-view";
import { remove, run } from "../commands";
import type { Context } from "../context";
import { choicesOf, setQuizKind } from "../quiz";
import { Tool } from "../ui/controls";

/** Content with controls beside it. */
abstract class WithControls implements NodeView {
  readonly dom = document.createElement("div");
  readonly contentDOM = document.createElement("div");
  protected readonly controls = Object.assign(document.createElement("div"), {
    contentEditable: "false",
  });

  constructor(
    protected readonly context: Context,
    private readonly node: Node,
    protected readonly position: () => number | undefined,
  ) {
    this.draw(node);
  }

  protected abstract draw(node: Node): void;

  update(node: Node): boolean {
    if (node.type === this.node.type) this.draw(node);
    return node.type === this.node.type;
  }

  stopEvent({ target }: Event): boolean {
    return target instanceof Element && this.controls.contains(target.closest("button"));
  }

  ignoreMutation({ type, target }: ViewMutationRecord): boolean {
    return type === "attributes" || (type !== "selection" && this.controls.contains(target));
  }
}

export class QuizView extends WithControls {
  constructor(context: Context, node: Node, position: () => number | undefined) {
    super(context, node, position);
    Object.assign(this.dom, { className: "figure quiz ed-quiz", role: "group", ariaLabel: "퀴즈" });
    this.controls.className = "ed-bar";
    this.dom.append(this.controls, this.contentDOM);
  }

  protected draw(quiz: Node): void {
    const hasChoices = choicesOf(quiz).length > 0;
    const setKind = (wanted: boolean): void =>
      run(this.context.view, setQuizKind(this.position() ?? 0, wanted));
    render(
      <>
        <span class="ed-name">퀴즈</span>
        <Tool label="객관식" isPressed={hasChoices} act={() => setKind(true)} />
        <Tool label="단답형" isPressed={!hasChoices} act={() => setKind(false)} />
        <Tool
          isBare
          icon="trash"
          label="퀴즈 지우기"
          act={() => run(this.context.view, remove(this.position() ?? -1))}
        />
      </>,
      this.controls,
    );
  }
}

export class ChoiceView extends WithControls {
  constructor(context: Context, node: Node, position: () => number | undefined) {
    super(context, node, position);
    this.dom.className = "ed-choice";
    this.dom.append(this.contentDOM, this.controls);
  }

  protected draw({ attrs: { isRight } }: Node): void {
    const toggle = (): void => {
      const [{ view }, at] = [this.context, this.position()];
      if (at !== undefined) view.dispatch(view.state.tr.setNodeAttribute(at, "isRight", !isRight));
    };
    this.dom.toggleAttribute("data-right", isRight);
    render(<Tool label="정답" isPressed={isRight} act={toggle} />, this.controls);
  }
}
