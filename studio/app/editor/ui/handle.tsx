// The grip beside a block, by which it is dragged, moved, copied or deleted.

import { render } from "preact";
import { NodeSelection, Plugin } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import { insert, movable, moveBlock, remove, run } from "../commands";
import type { Context } from "../context";
import { schema } from "../schema";
import { Icon } from "./icons";

export function handle(context: Context): Plugin {
  /** The position of the block that it stands beside. */
  let position = 0;
  const grip = Object.assign(document.createElement("button"), {
    type: "button",
    className: "ed-tool ed-grip",
    ariaLabel: "이 부분 옮기기, 지우기",
    title: "끌어서 옮기거나 눌러서 메뉴를 엽니다",
    draggable: true,
    hidden: true,
  });
  render(<Icon name="grip" />, grip);

  function standBeside(view: EditorView, at: number): void {
    const [block, dom] = [view.state.doc.nodeAt((position = at)), view.nodeDOM(at)];
    grip.hidden = !block || (block.isTextblock && block.childCount === 0);
    if (grip.hidden || !(dom instanceof Element)) return;
    const [frame, column] = [
      context.sheet.getBoundingClientRect(),
      view.dom.getBoundingClientRect(),
    ];
    const line = block?.isTextblock ? view.coordsAtPos(at + 1) : undefined;
    const top = line
      ? (line.top + line.bottom - grip.offsetHeight) / 2
      : dom.getBoundingClientRect().top;
    Object.assign(grip.style, {
      top: `${top - frame.top}px`,
      left: `${column.left - frame.left}px`,
    });
  }

  function follow(view: EditorView, { clientY }: MouseEvent): void {
    const { left, width } = view.dom.getBoundingClientRect();
    const found = view.posAtCoords({ left: left + width / 2, top: clientY });
    if (found && found.inside >= 0)
      standBeside(view, movable(view.state.doc.resolve(found.inside)));
  }

  const select = (view: EditorView): void =>
    view.dispatch(view.state.tr.setSelection(NodeSelection.create(view.state.doc, position)));

  function openMenu(view: EditorView): void {
    select(view);
    const [at, block] = [position, view.state.doc.nodeAt(position)];
    context.popover.menu("이 부분", grip, [
      { icon: "up", label: "위로 옮기기", act: () => run(view, moveBlock(-1)) },
      { icon: "down", label: "아래로 옮기기", act: () => run(view, moveBlock(1)) },
      {
        icon: "plus",
        label: "아래에 새 줄",
        act: () =>
          run(
            view,
            insert(() => schema.nodes.paragraph.create()),
          ),
      },
      {
        icon: "copy",
        label: "하나 더 만들기",
        act: () =>
          block &&
          run(
            view,
            insert(() => block),
          ),
      },
      { icon: "trash", label: "지우기", act: () => run(view, remove(at)) },
    ]);
  }

  function startDrag(view: EditorView, { dataTransfer }: DragEvent): void {
    select(view);
    const { dom, text, slice } = view.serializeForClipboard(view.state.selection.content());
    dataTransfer?.setData("text/html", dom.innerHTML);
    dataTransfer?.setData("text/plain", text);
    dataTransfer?.setDragImage(view.nodeDOM(position) as Element, 0, 0);
    view.dragging = { slice, move: true };
  }

  return new Plugin({
    view(view) {
      context.sheet.querySelector("article")?.before(grip);
      view.dom.addEventListener("mousemove", (event) => event.buttons || follow(view, event));
      grip.addEventListener("click", () => openMenu(view));
      grip.addEventListener("dragstart", (event) => startDrag(view, event));
      grip.addEventListener("dragend", () => (view.dragging = null));
      return {
        update(_, before) {
          if (before.doc !== view.state.doc || !before.selection.eq(view.state.selection))
            standBeside(view, movable(view.state.selection.$from));
        },
        destroy: () => grip.remove(),
      };
    },
  });
}
