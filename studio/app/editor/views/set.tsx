// The foot of a homework or a worksheet: what goes into it, and the buttons that add it.

import type { JSX } from "preact";
import type { Node } from "prosemirror-model";
import { TextSelection } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import { pickBoard } from "../boards/picker";
import type { Context } from "../context";
import { INSERTS } from "../inserts";
import { schema } from "../schema";
import { type SetKind, setKindOf, toggleKey, withholdsKey } from "../sets";
import { Tool } from "../ui/controls";
import type { Widget } from "./widgets";

const { nodes } = schema;

const ABOUT: Record<SetKind, string> = {
  homework: "이 상자에 넣은 문제와 퀴즈가 숙제 하나가 됩니다.",
  worksheet: "이 상자에 넣은 문제와 퀴즈가 학습지 하나가 됩니다.",
};

/** Puts the cursor on an empty last line of the set at `position`. */
function goToEnd(view: EditorView, position: number): void {
  const tr = view.state.tr;
  const $inside = tr.doc.resolve(position + 1);
  const last = $inside.parent.lastChild;
  if (last?.type !== nodes.paragraph || last.childCount > 0)
    tr.insert($inside.end(), nodes.paragraph.create());
  const line = tr.doc.resolve(position + 1).end() - 1;
  view.dispatch(tr.setSelection(TextSelection.create(tr.doc, line)));
  view.focus();
}

export function setFoot(context: Context, set: Node): Widget | undefined {
  const kind = setKindOf(set);
  if (!kind) return undefined;
  const draw = (position: () => number): JSX.Element => {
    const adding = (label: string, add: (context: Context) => void): JSX.Element => (
      <Tool
        icon="plus"
        label={label}
        act={() => (goToEnd(context.view, position()), add(context))}
      />
    );
    const toggle = (): void => context.view.dispatch(toggleKey(context.view.state.tr, position()));
    return (
      <div class="ed-set-foot">
        <p>{ABOUT[kind]}</p>
        <div class="ed-bar">
          {adding("판 문제", pickBoard)}
          {adding("퀴즈 문제", INSERTS.quiz.act)}
          {adding("자동 출제", () => pickBoard(context, kind))}
          {kind === "worksheet" && (
            <label class="ed-check">
              <input type="checkbox" checked={withholdsKey(set)} onChange={toggle} />
              정답지 숨기기
            </label>
          )}
        </div>
      </div>
    );
  };
  return { offset: set.content.size, draw };
}
