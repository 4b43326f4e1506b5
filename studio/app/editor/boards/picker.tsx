// Picking a game from pictures.

import type { JSX } from "preact";
import { insertBlock } from "../commands";
import type { Context } from "../context";
import type { Game } from "../engine";
import { openInspector } from "../inspectors";
import { schema } from "../schema";
import { moveFocus } from "../ui/controls";

export async function pickBoard(context: Context): Promise<void> {
  const { view, popover, engine, sheet } = context;
  const games = await engine.games();
  if (view.isDestroyed) return;

  function pick({ fence }: Game): void {
    popover.close();
    const tr = view.state.tr;
    const position = insertBlock(tr, schema.nodes.board.create(fence));
    view.dispatch(tr);
    view.focus();
    openInspector(context, position);
  }

  const card = (game: Game): JSX.Element => (
    <div class="ed-game">
      <div
        class="ed-thumbnail"
        inert
        aria-hidden="true"
        dangerouslySetInnerHTML={{ __html: game.picture }}
      />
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
      <p>어떤 게임을 넣을까요?</p>
      {games.map(card)}
    </div>
  );
  popover.show("게임 고르기", { left, top, bottom }, content);
}
