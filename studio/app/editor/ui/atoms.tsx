// The small forms of what stands within a line: a value, a picture, and a piece of source.

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Attrs, Node } from "prosemirror-model";
import { TextSelection } from "prosemirror-state";
import type { Context } from "../context";
import type { Computed } from "../engine";
import { sized } from "../schema";
import { FaultLine, Panel } from "./controls";

interface Inspected {
  node: Node;
  /** Changes the node at once, so that nothing waits in a form to be lost. */
  change(attrs: Attrs): void;
  finish(): void;
}

/** Opens `Form` on the node at `position`, which goes if it is left with nothing in `needed`. */
export function inspect(
  { view, popover }: Context,
  position: number,
  label: string,
  needed: string,
  Form: (props: Inspected) => JSX.Element,
): void {
  const first = view.state.doc.nodeAt(position);
  if (!first) return;
  const present = (): Node | null => {
    const node = position < view.state.doc.content.size ? view.state.doc.nodeAt(position) : null;
    return node?.type === first.type && !view.isDestroyed ? node : null;
  };
  function finish(): void {
    if (present())
      view.dispatch(view.state.tr.setSelection(TextSelection.create(view.state.doc, position + 1)));
    popover.close();
    view.focus();
  }
  function Inspector({ start }: { start: Node }): JSX.Element {
    const [node, setNode] = useState(start);
    function change(attrs: Attrs): void {
      const before = present();
      if (!before) return popover.close();
      view.dispatch(view.state.tr.setNodeMarkup(position, null, { ...before.attrs, ...attrs }));
      setNode(present() ?? before);
    }
    return <Form node={node} change={change} finish={finish} />;
  }
  popover.show(label, view.nodeDOM(position) as Element, <Inspector start={first} />, () => {
    if (present()?.attrs[needed].trim() === "")
      view.dispatch(view.state.tr.delete(position, position + 1));
  });
}

export function editValue(context: Context, position: number): void {
  inspect(context, position, "계산한 값", "call", ({ node, change, finish }): JSX.Element => {
    const [, call = "", claim = ""] = /^(.*?)(?: ?= ?(.*))?$/.exec(node.attrs.call) ?? [];
    const [computed, setComputed] = useState<Computed>({});
    useEffect(() => {
      let isCurrent = true;
      context.engine
        .value(node.attrs.call, { atGlance: true })
        .then((it) => isCurrent && setComputed(it), console.warn);
      return () => void (isCurrent = false);
    }, [node]);
    // A brace or a backtick would end the value.
    const write = (asked: string, claimed: string): void =>
      change({ call: (claimed ? `${asked} = ${claimed}` : asked).replace(/[{}｛｝`]/g, "") });
    return (
      <Panel finish={finish}>
        <p class="ed-remark">묘수가 직접 계산해서 넣는 값입니다.</p>
        <label>
          내가 생각한 답
          <input
            type="text"
            value={claim}
            placeholder="비워 두어도 됩니다"
            onInput={(event) => write(call, event.currentTarget.value)}
          />
          <small>적어 두면 계산과 다를 때 알려 줍니다.</small>
        </label>
        <label>
          계산할 것
          <input
            type="text"
            spellcheck={false}
            value={call}
            onInput={(event) => write(event.currentTarget.value, claim)}
          />
        </label>
        <FaultLine fault={computed.problem} />
        {claim && computed.printed && <p class="ed-right">계산과 같습니다.</p>}
      </Panel>
    );
  });
}

const WIDTHS: [string, string][] = [
  ["작게", "200"],
  ["중간", "400"],
  ["원래대로", ""],
];

export function editPicture(context: Context, position: number): void {
  inspect(context, position, "그림", "src", ({ node, change, finish }): JSX.Element => {
    const { words, size } = sized(node.attrs.alt);
    const write = (described: string, width: string): void =>
      change({ alt: width ? `${described}|${width}` : described });
    const remove = (
      <button type="button" class="ed-button" onClick={() => (change({ src: "" }), finish())}>
        그림 지우기
      </button>
    );
    return (
      <Panel finish={finish} more={remove}>
        <label>
          그림 설명
          <input
            type="text"
            value={words}
            onInput={(event) => write(event.currentTarget.value, size)}
          />
          <small>그림을 볼 수 없는 학생에게 읽어 줍니다.</small>
        </label>
        <div class="ed-row" role="group" aria-label="크기">
          {WIDTHS.map(([label, width]) => (
            <button
              type="button"
              class="ed-button"
              aria-pressed={size === width}
              onClick={() => write(words, width)}
            >
              {label}
            </button>
          ))}
        </div>
      </Panel>
    );
  });
}

export function editRaw(context: Context, position: number): void {
  inspect(context, position, "원문", "text", ({ node, change, finish }): JSX.Element => (
    <Panel finish={finish}>
      <label>
        원문
        <input
          type="text"
          class="ed-code"
          spellcheck={false}
          value={node.attrs.text}
          onInput={({ currentTarget: { value } }) => change({ text: value, shown: value })}
        />
      </label>
    </Panel>
  ));
}
