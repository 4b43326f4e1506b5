// Picking a game from pictures.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { insertBlock } from "../commands";
import type { Context } from "../context";
import type { Fence, Game } from "../engine";
import { openInspector } from "../inspectors";
import { keepingPlace } from "../places";
import { schema } from "../schema";
import { setKindAt } from "../sets";
import { moveFocus } from "../ui/controls";
import { Icon } from "../ui/icons";
import { derive } from "./derive";

/** A still board, made as large as its frame allows. */
function Thumbnail({ html }: { html: string }): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const figure = frame.current?.querySelector("figure");
    if (!frame.current || !figure) return;
    // A figure is as wide as a page, whatever it draws.
    const parts = [...figure.querySelectorAll(":not(:has(*))")].map((it) =>
      it.getBoundingClientRect(),
    );
    const drawn = parts.filter(({ width, height }) => width > 1 && height > 1);
    const [left, top] = [
      Math.min(...drawn.map((it) => it.left)),
      Math.min(...drawn.map((it) => it.top)),
    ];
    const [right, bottom] = [
      Math.max(...drawn.map((it) => it.right)),
      Math.max(...drawn.map((it) => it.bottom)),
    ];
    const { x, y, width, height } = frame.current.getBoundingClientRect();
    const scale = 0.9 * Math.min(width / (right - left), height / (bottom - top));
    const [across, down] = [
      width / 2 - scale * ((left + right) / 2 - x),
      height / 2 - scale * ((top + bottom) / 2 - y),
    ];
    figure.style.transform = `translate(${across}px, ${down}px) scale(${scale})`;
  }, []);
  return (
    <div
      ref={frame}
      class="ed-thumbnail"
      inert
      aria-hidden="true"
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}

/** Puts in a board of this `kind`. With none, it is a puzzle in a set, and a game to play elsewhere. */
export async function pickBoard(context: Context, kind?: string): Promise<void> {
  const { view, popover, engine, sheet, host } = context;
  const wanted = kind ?? (setKindAt(view.state.selection.$to) && "puzzle");
  const games = (await engine.games()).filter((game) => !wanted || game.kinds.includes(wanted));
  if (view.isDestroyed) return;
  view.dispatch(view.state.tr.scrollIntoView());

  function put(fence: Fence, place: number): void {
    const tr = view.state.tr;
    const position = insertBlock(tr, schema.nodes.board.create(fence), tr.doc.resolve(place));
    view.dispatch(tr);
    view.focus();
    openInspector(context, position);
  }

  async function pick({ fence }: Game): Promise<void> {
    popover.close();
    if (!wanted) return put(fence, view.state.selection.to);
    const making = derive(context, fence, wanted).catch(() => null);
    const waited = await keepingPlace(view, view.state.selection.to, making);
    if (waited?.[0]) put(waited[0], waited[1]);
    else if (waited) host.notify("문제를 만들지 못했습니다. 다시 해 보세요.");
  }

  const card = (game: Game): JSX.Element => (
    <div class="ed-game">
      {game.picture ? (
        <Thumbnail html={game.picture} />
      ) : (
        <div class="ed-thumbnail">
          <Icon name="plus" />
        </div>
      )}
      <button type="button" data-pick={game.name} onClick={() => pick(game)}>
        <strong>{game.title}</strong> <small>{game.about}</small>
      </button>
    </div>
  );
  const { top, bottom } = view.coordsAtPos(view.state.selection.to);
  const left = (sheet.querySelector("article") ?? sheet).getBoundingClientRect().left;
  const content = (
    <div
      class="ed-games"
      onKeyDown={(event) => moveFocus(event, event.currentTarget, ["ArrowLeft", "ArrowRight"])}
    >
      <p>{wanted ? "어떤 게임으로 문제를 낼까요?" : "어떤 게임을 넣을까요?"}</p>
      {games.map(card)}
    </div>
  );
  popover.show("게임 고르기", { left, top, bottom }, content);
}
