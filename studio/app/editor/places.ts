// Places in the text that are kept while the worker or the disk is waited for.

import { Plugin, PluginKey } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";

const waiting = new PluginKey<Set<{ position: number }>>("places");

export const places = (): Plugin =>
  new Plugin({
    key: waiting,
    state: { init: () => new Set(), apply: (_, kept) => kept },
  });

/** Moves the kept places along with a change. */
export function followPlaces(view: EditorView, map: (position: number) => number): void {
  for (const place of waiting.getState(view.state) ?? []) place.position = map(place.position);
}

/** Waits for `work`, and for any syllable to be finished. Gives its result and where `position` is by then. */
export async function keepingPlace<T>(
  view: EditorView,
  position: number,
  work: Promise<T>,
): Promise<[T, number] | undefined> {
  const [place, kept] = [{ position }, waiting.getState(view.state)];
  kept?.add(place);
  try {
    const result = await work;
    await composed(view);
    return view.isDestroyed ? undefined : [result, place.position];
  } finally {
    kept?.delete(place);
  }
}

/** How often a composition is looked at, in milliseconds. One syllable starts as another ends. */
const COMPOSING_POLL = 60;

/** Waits until no syllable is half typed. Redrawing its line would break it. */
export async function composed(view: EditorView): Promise<void> {
  while (view.composing && !view.isDestroyed)
    await new Promise((done) => setTimeout(done, COMPOSING_POLL));
}
