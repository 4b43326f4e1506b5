// A game that is still being drawn. It may be no game yet, so the lesson's file can't hold it.

import type { Context } from "../context";
import type { Fence } from "../engine";

export class Drawing {
  private readonly key: string;

  constructor(
    private readonly context: Context,
    { info, text }: Fence,
  ) {
    this.key = `myosu drawing ${JSON.stringify([context.host.name, info, text.trim()])}`;
  }

  /** The lab's link to it. Where storage is refused, there is none. */
  read(): string | null {
    try {
      return localStorage.getItem(this.key);
    } catch {
      return null;
    }
  }

  keep(link: string): void {
    try {
      localStorage.setItem(this.key, link);
    } catch {
      this.context.host.notify("그리던 게임을 저장하지 못했습니다. ‘이대로 정하기’를 누르세요.");
    }
  }

  drop(): void {
    if (this.read()) localStorage.removeItem(this.key);
  }
}
