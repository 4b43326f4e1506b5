// The tools for what the cursor is in: a link, a table or a box. They float, so no text moves.

import { type JSX, render } from "preact";
import { type Command, Plugin } from "prosemirror-state";
import {
  addColumnAfter,
  deleteColumn,
  deleteRow,
  deleteTable,
  selectedRect,
} from "prosemirror-tables";
import type { EditorView } from "prosemirror-view";
import { type Found, addRow, around, run, unwrapBox } from "../commands";
import type { Context } from "../context";
import { BOXES } from "../inserts";
import { isWebAddress, schema } from "../schema";
import { isSetKind, touchesSet } from "../sets";
import { Tool } from "./controls";
import { editLink, linkAt } from "./link";

const { nodes, marks } = schema;

/** Aligns the selected columns, since a file aligns no single cell. */
const align =
  (side: string | null): Command =>
  (state, dispatch) => {
    const { map, left, right, tableStart } = selectedRect(state);
    const tr = state.tr;
    for (const cell of map.cellsInRect({ left, right, top: 0, bottom: map.height }))
      tr.setNodeAttribute(tableStart + cell, "align", side);
    dispatch?.(tr);
    return true;
  };

function TableTools({ view }: Context): JSX.Element {
  const isCentred =
    around(view.state.selection.$from, nodes.table_cell)?.node.attrs.align === "center";
  const tool = (label: string, command: Command): JSX.Element => (
    <Tool label={label} act={() => run(view, command)} />
  );
  return (
    <>
      {tool("줄 추가", addRow)}
      {tool("칸 추가", addColumnAfter)}
      {tool("줄 지우기", deleteRow)}
      {tool("칸 지우기", deleteColumn)}
      <Tool
        label="가운데 맞춤"
        isPressed={isCentred}
        act={() => run(view, align(isCentred ? null : "center"))}
      />
      <Tool isBare icon="trash" label="표 지우기" act={() => run(view, deleteTable)} />
    </>
  );
}

function BoxTools({ view, box }: { view: EditorView; box: Found }): JSX.Element {
  const { kind, folds, label } = box.node.attrs;
  const mayBeSet = !touchesSet(view.state.doc, box.position);
  const boxes = Object.values(BOXES).filter((it) => mayBeSet || !isSetKind(it.kind));
  const chosen = boxes.findIndex((it) => it.kind === kind && it.folds === folds);
  function change(index: number): void {
    view.dispatch(view.state.tr.setNodeMarkup(box.position, null, boxes[index]));
    view.focus();
  }
  return (
    <>
      <select
        aria-label="상자 종류"
        value={chosen}
        onChange={(event) => change(Number(event.currentTarget.value))}
      >
        {chosen < 0 && <option value={-1}>{label || "상자"}</option>}
        {boxes.map((it, at) => (
          <option value={at}>
            {it.kind === "teacher" ? "교사용 메모" : it.folds ? `접은 ${it.label}` : it.label}
          </option>
        ))}
      </select>
      <Tool
        label={kind === "teacher" ? "학생에게도 보이기" : "상자 없애기"}
        act={() => run(view, unwrapBox)}
      />
    </>
  );
}

function LinkTools({
  context,
  link,
}: {
  context: Context;
  link: NonNullable<ReturnType<typeof linkAt>>;
}): JSX.Element {
  const { view, host } = context;
  const lesson = host.lessons().find((it) => it.href === link.href.split("#")[0]);
  const unlink: Command = (state, dispatch) => (
    dispatch?.(state.tr.removeMark(link.from, link.to, marks.link)),
    true
  );
  return (
    <>
      {lesson ? (
        <Tool icon="source" label={lesson.title} act={() => host.openLesson(lesson.name)} />
      ) : (
        <a
          class="ed-address"
          href={isWebAddress(link.href) ? link.href : undefined}
          target="_blank"
          rel="noopener noreferrer"
        >
          {link.href}
        </a>
      )}
      <Tool label="링크 고치기" act={() => editLink(context)} />
      <Tool label="링크 없애기" act={() => run(view, unlink)} />
    </>
  );
}

export function nearbyTools(context: Context): Plugin {
  function draw(view: EditorView, bar: HTMLElement): void {
    const link = view.state.selection.empty ? linkAt(view.state) : undefined;
    const block = around(view.state.selection.$from, nodes.table, nodes.callout);
    const isAtWork = view.hasFocus() || bar.contains(document.activeElement);
    bar.hidden = !isAtWork || !(link ?? block);
    if (bar.hidden) return render(null, bar);
    const frame = context.sheet.getBoundingClientRect();
    const ceiling = context.sheet.querySelector(".ed-toolbar")?.getBoundingClientRect().bottom ?? 0;
    if (link) {
      render(<LinkTools context={context} link={link} />, bar);
      const { left, bottom } = view.coordsAtPos(link.from);
      Object.assign(bar.style, {
        top: `${bottom - frame.top + 4}px`,
        left: `${Math.min(left - frame.left, frame.width - bar.offsetWidth)}px`,
      });
    } else if (block) {
      render(
        block.node.type === nodes.table ? (
          <TableTools {...context} view={view} />
        ) : (
          <BoxTools view={view} box={block} />
        ),
        bar,
      );
      const { top, right } = (view.nodeDOM(block.position) as Element).getBoundingClientRect();
      Object.assign(bar.style, {
        top: `${Math.max(top - bar.offsetHeight + 4, ceiling + 4) - frame.top}px`,
        left: `${right - frame.left - bar.offsetWidth}px`,
      });
    }
  }

  return new Plugin({
    view(view) {
      const bar = Object.assign(document.createElement("div"), {
        className: "ed-nearby",
        role: "group",
        ariaLabel: "커서가 있는 곳의 도구",
        hidden: true,
      });
      // Before the text, so that Shift+Tab comes to it.
      context.sheet.querySelector("article")?.before(bar);
      const update = (): void => void (view.isDestroyed || draw(view, bar));
      view.dom.addEventListener("focus", update);
      context.sheet.addEventListener("focusout", () => setTimeout(update));
      return { update, destroy: () => bar.remove() };
    },
  });
}
