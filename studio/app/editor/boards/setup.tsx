// Setting a board up by hand, or drawing a game, on the same board and lab that students have.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Sentence } from "../../Sentence";
import type { Context } from "../context";
import type { Fault, Fence } from "../engine";
import { Drawing } from "./drawing";
import { Figure } from "./figure";
import type { Board } from "./live";

/** What she is asked to do, by the kind of block. */
const TASKS: Record<string, string> = {
  game: "기보에 남길 수를 양쪽 모두 차례대로 두세요.",
  lab: "판을 그리고 규칙을 고르세요. 정하고 나면 이 단원 어디서나 쓸 수 있습니다.",
};

interface SetupProps {
  context: Context;
  fence: Fence;
  /** The kind of block that is being made, or `lab` for a game. */
  kind: string;
  /** Takes the link to what was set up, or says why it can't. */
  keep(link: string): Promise<Fault | undefined>;
  close(): void;
}

export function Setup({ context, fence, kind, keep, close }: SetupProps): JSX.Element {
  const [html, setHtml] = useState<string>();
  const [fault, setFault] = useState<Fault>();
  const board = useRef<Board | undefined>(undefined);
  const drawing = kind === "lab" ? new Drawing(context, fence) : undefined;
  useEffect(() => {
    const made = context.engine.forSettingUp(fence).then((it) => it && context.engine.form(it));
    made.then((form) => (form?.html ? setHtml(form.html) : close()), close);
  }, []);

  /** A game that has an editor of its own opens it. In any other, moves are made. */
  async function start(root: HTMLElement): Promise<void> {
    board.current = await context.boards.start(root);
    const drawn = drawing?.read();
    if (board.current && drawn) context.boards.open(board.current, drawn);
    const press = (action: string): void =>
      root.querySelector<HTMLElement>(`[data-action=${action}]`)?.click();
    if (kind in TASKS) return;
    press("settings");
    press(root.querySelector("[data-action=edit]") ? "edit" : "settings");
  }

  async function finish(): Promise<void> {
    if (!board.current) return;
    const found = await keep(board.current.link(0));
    if (found) setFault(found);
    else leave();
  }

  function leave(): void {
    drawing?.drop();
    close();
  }

  /** The board has had the event by the time that it gets here. */
  function keepDrawing(): void {
    if (board.current) drawing?.keep(board.current.link(0));
  }

  return (
    <div class="ed-setup" data-making={kind}>
      <div class="ed-form ed-row">
        <p role="status" class={fault && "ed-fault"}>
          {fault ? (
            <>
              <Sentence text={fault.message} /> <Sentence text={fault.fix} />
            </>
          ) : (
            (TASKS[kind] ?? "학생이 처음 보게 될 모습으로 판을 만드세요.")
          )}
        </p>
        <button type="button" class="ed-button" onClick={leave}>
          취소
        </button>
        <button type="button" class="ed-button ed-primary" onClick={finish}>
          이대로 정하기
        </button>
      </div>
      <div onClick={keepDrawing} onInput={keepDrawing} onChange={keepDrawing} onKeyUp={keepDrawing}>
        {html && <Figure context={context} html={html} onDrawn={start} />}
      </div>
    </div>
  );
}
