// A block of another kind under a board's rules.

import type { Context } from "../context";
import type { Fence } from "../engine";

/** How long she waits for a problem before she is told why, in milliseconds. */
const PATIENCE = 1500;

/** One that deals gets problems of its own. */
export async function derive(
  { engine, host }: Context,
  from: Fence,
  kind: string,
): Promise<Fence | null> {
  const waiting = setTimeout(
    () => host.notify("문제를 찾고 있습니다. 큰 판은 조금 걸립니다."),
    PATIENCE,
  );
  const made = await engine.asKind(from, kind).finally(() => clearTimeout(waiting));
  return made && engine.withKey(made, "seed", String(1000 + Math.floor(Math.random() * 9000)));
}
