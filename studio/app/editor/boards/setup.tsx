// Setting a board up by hand, on the same board that students play on.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Context } from "../context";
import type { Fence } from "../engine";
import { Figure } from "./figure";
import type { Board } from "./live";

interface SetupProps {
  context: Context;
  fence: Fence;
  /** The kind of block that is being made. */
  kind: string;
  /** Takes the block that shows what was set up, or nothing. */
  finish(fence?: Fence): void;
}

export function Setup({ context, fence, kind, finish }: SetupProps): JSX.Element {
  const [html, setHtml] = useState<string>();
  const [remark, setRemark] = useState("");
  const board = useRef<Board | undefined>(undefined);
  const isRecord = kind === "game";
  useEffect(() => {
    const made = context.engine.forSettingUp(fence).then((it) => it && context.engine.form(it));
    made.then(
      (form) => (form?.html ? setHtml(form.html) : finish()),
      () => finish(),
    );
  }, []);

  /** A game that has an editor of its own opens it. In any other, moves are made. */
  async function start(root: HTMLElement): Promise<void> {
    board.current = await context.boards.start(root);
    const press = (action: string): void =>
      root.querySelector<HTMLElement>(`[data-action=${action}]`)?.click();
    if (isRecord) return;
    press("settings");
    press(root.querySelector("[data-action=edit]") ? "edit" : "settings");
  }

  async function keep(): Promise<void> {
    const placed =
      board.current && (await context.engine.placed(fence, kind, board.current.link(0)));
    if (placed) finish(placed);
    else
      setRemark(
        isRecord
          ? "한 수 이상 두어 주세요."
          : "이 배치에서는 시작할 수 없습니다. 수를 물러 주세요.",
      );
  }

  return (
    <div class="ed-setup">
      <div class="ed-form ed-row">
        <p role="status">
          {remark ||
            (isRecord
              ? "기보에 남길 수를 양쪽 모두 차례대로 두세요."
              : "학생이 처음 보게 될 모습으로 판을 만드세요.")}
        </p>
        <button type="button" class="ed-button" onClick={() => finish()}>
          취소
        </button>
        <button type="button" class="ed-button ed-primary" onClick={keep}>
          이대로 정하기
        </button>
      </div>
      {html && <Figure context={context} html={html} onDrawn={start} />}
    </div>
  );
}
