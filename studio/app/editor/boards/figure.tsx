// A block's figure, to play on in place.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Context } from "../context";

/** `html` is all the generator's own: a board holds an author's words only as text. */
export function Figure({
  context,
  html,
  onDrawn,
}: {
  context: Context;
  html: string;
  onDrawn?(root: HTMLElement): void;
}): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.innerHTML = html;
    for (const root of box.current.querySelectorAll<HTMLElement>("[data-setup]")) {
      context.boards.watch(root);
      onDrawn?.(root);
    }
  }, [html]);
  return <div class="ed-figure" ref={box} />;
}
