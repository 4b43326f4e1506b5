// A quiz and its choices, whose words are typed in place.

import { type JSX, render } from "preact";
import type { Node } from "prosemirror-model";
import type { NodeView, ViewMutationRecord } from "prosemirror-view";
import { remove, run } from "../commands";
import type { Context } from "../context";
import { answerOf } from "../quiz";
import { QUIZ_TYPES, type QuizType, setQuizType, typeOf } from "../quiz-types";
import { schema } from "../schema";
import { Tool } from "../ui/controls";
import type { Widget } from "./widgets";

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
    const setType = (type: QuizType): void =>
      run(this.context.view, setQuizType(this.position() ?? 0, type));
    this.dom.dataset.type = quiz.attrs.kind;
    this.dom.toggleAttribute("data-aside", quiz.attrs.aside !== null);
    render(
      <>
        <span class="ed-name">퀴즈</span>
        {QUIZ_TYPES.map((type) => (
          <Tool label={type.label} isPressed={type === typeOf(quiz)} act={() => setType(type)} />
        ))}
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

/** The two buttons of an O/X quiz, unless its answer is computed. */
export function truthButtons(context: Context, quiz: Node): Widget | undefined {
  if (quiz.type !== schema.nodes.quiz || quiz.attrs.kind !== "ox" || answerOf(quiz))
    return undefined;
  const draw = (position: () => number): JSX.Element => (
    <div class="ed-truth" role="group" aria-label="정답">
      <span>정답</span>
      {["O", "X"].map((truth) => (
        <Tool
          label={truth}
          isPressed={truth === quiz.attrs.truth}
          act={() =>
            context.view.dispatch(
              context.view.state.tr.setNodeAttribute(position(), "truth", truth),
            )
          }
        />
      ))}
    </div>
  );
  return { offset: quiz.child(0).nodeSize, draw };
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
