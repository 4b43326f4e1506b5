// The bar above the text.

import { type JSX, render } from "preact";
import { toggleMark } from "prosemirror-commands";
import { redo, undo } from "prosemirror-history";
import type { MarkType } from "prosemirror-model";
import { type EditorState, Plugin } from "prosemirror-state";
import { listAround, run, setLevel } from "../commands";
import type { Context } from "../context";
import { INSERTS, type Insert } from "../inserts";
import { schema } from "../schema";
import { Tool, moveFocus } from "./controls";
import type { IconName } from "./icons";

const { nodes, marks } = schema;

const LEVELS = ["본문", "차시 제목", "제목", "작은 제목", "제목 4", "제목 5", "제목 6"];
/** The levels that are always on offer. */
const USUAL_LEVELS = 4;
const MOD = /Mac|iP/.test(navigator.userAgent) ? "⌘" : "Ctrl+";

function hasMark({ selection, storedMarks, doc }: EditorState, type: MarkType): boolean {
  if (!selection.empty) return doc.rangeHasMark(selection.from, selection.to, type);
  return type.isInSet(storedMarks ?? selection.$from.marks()) !== undefined;
}

function Toolbar({ context, state }: { context: Context; state: EditorState }): JSX.Element {
  const { parent } = state.selection.$from;
  const level: number = parent.type === nodes.heading ? parent.attrs.level : 0;
  const mark = (name: IconName & keyof typeof marks, label: string, keys?: string): JSX.Element => (
    <Tool
      isBare
      icon={name}
      label={label}
      keys={keys}
      isPressed={hasMark(state, marks[name])}
      act={() => run(context.view, toggleMark(marks[name]))}
    />
  );
  const tool = (insert: Insert, isBare = true, isPressed?: boolean): JSX.Element => (
    <Tool
      isBare={isBare}
      icon={insert.icon}
      label={insert.label}
      isPressed={isPressed}
      act={() => insert.act(context)}
    />
  );
  const { homework, worksheet, answer, teacher, note, quote, rule, code, source } = INSERTS;
  const more = [homework, worksheet, answer, teacher, note, quote, rule, code, source].map(
    (it) => ({
      ...it,
      act: () => it.act(context),
    }),
  );
  const history = (
    <span class="ed-group">
      <Tool
        isBare
        icon="undo"
        label="실행 취소"
        keys={`${MOD}Z`}
        isDisabled={!undo(state)}
        act={() => run(context.view, undo)}
      />
      <Tool
        isBare
        icon="redo"
        label="다시 실행"
        keys={`${MOD}Y`}
        isDisabled={!redo(state)}
        act={() => run(context.view, redo)}
      />
    </span>
  );
  if (state.doc.attrs.isPlain)
    return (
      <>
        {history}
        <span class="ed-remark">이 글은 꾸밈 없이 원문 그대로 고칩니다.</span>
      </>
    );
  return (
    <>
      {history}
      <span class="ed-group">
        <select
          aria-label="문단 모양"
          value={level}
          onChange={({ currentTarget }) => run(context.view, setLevel(Number(currentTarget.value)))}
        >
          {LEVELS.map(
            (label, at) =>
              (at < USUAL_LEVELS || at === level) && <option value={at}>{label}</option>,
          )}
        </select>
        {mark("strong", "굵게", `${MOD}B`)}
        {mark("underline", "밑줄", `${MOD}U`)}
        {mark("highlight", "형광펜")}
      </span>
      <span class="ed-group">
        {tool(INSERTS.bullets, true, listAround(state)?.node.type === nodes.bullet_list)}
        {tool(INSERTS.numbers, true, listAround(state)?.node.type === nodes.ordered_list)}
        {[INSERTS.link, INSERTS.picture, INSERTS.table, INSERTS.formula].map((it) => tool(it))}
      </span>
      <span class="ed-group ed-main-tools">
        {tool(INSERTS.board, false)}
        {tool(INSERTS.quiz, false)}
        <Tool
          icon="plus"
          label="더 넣기"
          act={(button) => context.popover.menu("더 넣기", button, more)}
        />
      </span>
    </>
  );
}

/** Draws the toolbar in `bar`, which is one tab stop with arrow keys inside. */
export function toolbar(context: Context, bar: HTMLElement): Plugin {
  let stop: Element | null = null;
  const keepOneStop = (): void => {
    const controls = [...bar.querySelectorAll<HTMLElement>("button, select")];
    for (const control of controls) control.tabIndex = control === (stop ?? controls[0]) ? 0 : -1;
  };
  bar.addEventListener("keydown", (event) => moveFocus(event, bar, ["ArrowLeft", "ArrowRight"]));
  bar.addEventListener("focusin", ({ target }) => ((stop = target as Element), keepOneStop()));
  const draw = (state: EditorState): void => (
    render(<Toolbar context={context} state={state} />, bar),
    keepOneStop()
  );
  return new Plugin({
    view(view) {
      draw(view.state);
      return { update: ({ state }) => draw(state) };
    },
  });
}
