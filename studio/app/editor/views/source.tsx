// What the editor has no control for: shown as it will look, and edited as it is written.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Node } from "prosemirror-model";
import { remove, run } from "../commands";
import { schema } from "../schema";
import { Tool } from "../ui/controls";
import type { IslandProps } from "./island";
import { showRendered } from "./shown";

export function SourceField({
  label,
  text,
  change,
}: {
  label: string;
  text: string;
  change(text: string): void;
}): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  return (
    <textarea
      ref={field}
      class="ed-code"
      aria-label={label}
      spellcheck={false}
      rows={Math.min(24, text.split("\n").length + 1)}
      value={text}
      onInput={(event) => change(event.currentTarget.value)}
    />
  );
}

export function Source({ context, node, position, inspections }: IslandProps): JSX.Element {
  const text: string = node.attrs.text;
  const [isOpen, setOpen] = useState(false);
  const [isUnseen, setUnseen] = useState(false);
  const result = useRef<HTMLDivElement>(null);
  useEffect(() => void (inspections > 0 && setOpen(true)), [inspections]);
  useEffect(() => {
    let isCurrent = true;
    context.engine.inTurn(
      () => isCurrent,
      async () => {
        const { html } = await context.engine.render(text);
        if (!isCurrent || !result.current) return;
        showRendered(context, result.current, html);
        setUnseen(
          !result.current.textContent?.trim() &&
            !result.current.querySelector("img, svg, hr, video"),
        );
        for (const root of result.current.querySelectorAll<HTMLElement>("[data-setup]"))
          context.boards.watch(root);
      },
    );
    return () => void (isCurrent = false);
  }, [text]);

  function change(typed: string): void {
    const [{ view }, at] = [context, position()];
    if (at !== undefined) view.dispatch(view.state.tr.setNodeAttribute(at, "text", typed));
  }

  /** What has been written may now be blocks that the editor has controls for. */
  async function finish(): Promise<void> {
    setOpen(false);
    const { view, engine, file } = context;
    const read = file.open(await engine.document(`\n\n${text}`, "source.md"));
    const blocks = read.children.filter((it: Node) => it.attrs.source !== null);
    const at = position();
    if (at === undefined || view.state.doc.nodeAt(at)?.attrs.text !== text) return;
    // Without the rest of the lesson, a footnote or a link by its name would be read as words.
    const staysSource =
      read.attrs.head.trim() ||
      /\]\[|\[\^|\]:/.test(text) ||
      (blocks.length === 1 && blocks[0]?.type === schema.nodes.source);
    if (!staysSource) view.dispatch(view.state.tr.replaceWith(at, at + 1, blocks));
    view.focus();
  }

  return (
    <>
      <div class="ed-bar" data-open={isOpen || undefined}>
        <span class="ed-name">{isOpen && "원문"}</span>
        <Tool
          icon="source"
          label={isOpen ? "다 고쳤습니다" : "원문 고치기"}
          act={() => (isOpen ? finish() : setOpen(true))}
        />
        <Tool
          isBare
          icon="trash"
          label="지우기"
          act={() => run(context.view, remove(position() ?? -1))}
        />
      </div>
      {isOpen && <SourceField label="원문" text={text} change={change} />}
      {isUnseen && !isOpen && <pre class="ed-unseen">{text}</pre>}
      <div ref={result} />
    </>
  );
}
