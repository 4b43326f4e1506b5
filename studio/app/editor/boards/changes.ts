// Changes to one board. Each waits for the one before, since the generator writes the lines.

import { closeHistory } from "prosemirror-history";
import type { Node } from "prosemirror-model";
import type { Transaction } from "prosemirror-state";
import { insertBlock } from "../commands";
import type { Context } from "../context";
import type { Fence, Form, Inquiry } from "../engine";
import { composed } from "../places";
import { schema } from "../schema";

const { nodes } = schema;

export const fenceOf = ({ attrs: { info, text } }: Node): Fence => ({ info, text });

export class BoardChanges {
  private queue: Promise<void> = Promise.resolve();
  /** What could be asked about its last sound position. */
  private inquiries: Inquiry[] = [];
  /** The form that was last made, and of what. */
  private made?: { key: string; form: Promise<Form | null> };

  constructor(
    private readonly context: Context,
    private readonly position: () => number | undefined,
  ) {}

  private find(): { at: number; node: Node } | undefined {
    const at = this.context.view.isDestroyed ? undefined : this.position();
    const node = at === undefined ? null : this.context.view.state.doc.nodeAt(at);
    return at !== undefined && node?.type === nodes.board ? { at, node } : undefined;
  }

  form(fence: Fence): Promise<Form | null> {
    const key = `${fence.info}\n${fence.text}`;
    if (this.made?.key !== key) this.made = { key, form: this.context.engine.form(fence) };
    return this.made.form;
  }

  /** Replaces the board with what `make` makes of it. */
  change(make: (fence: Fence) => Promise<Fence | null>): Promise<void> {
    const work = async (): Promise<void> => {
      const before = this.find();
      if (!before) return;
      const asked = (await this.form(fenceOf(before.node)))?.inquiries ?? [];
      if (asked.length > 0) this.inquiries = asked;
      const fence = await make(fenceOf(before.node));
      const form = fence && (await this.form(fence));
      await composed(this.context.view);
      const found = this.find();
      if (!fence || !found?.node.eq(before.node)) return;
      const tr = this.context.view.state.tr
        .setNodeAttribute(found.at, "info", fence.info)
        .setNodeAttribute(found.at, "text", fence.text);
      follow(tr, found, this.inquiries, form?.inquiries ?? []);
      this.context.view.dispatch(tr);
    };
    this.queue = this.queue
      .then(work)
      .catch(() => this.context.host.notify("판을 바꾸지 못했습니다. 다시 해 보세요."));
    return this.queue;
  }

  /** Puts `block` after the board, or after the nearest block that it may follow. */
  addBelow(block: Node): number | undefined {
    const [{ view }, found] = [this.context, this.find()];
    if (!found) return undefined;
    const tr = closeHistory(view.state.tr);
    const position = insertBlock(tr, block, tr.doc.resolve(found.at + 1));
    view.dispatch(tr);
    view.focus();
    return position;
  }
}

/** Makes the values that were asked of a board speak of its new position, up to the next like it. */
function follow(
  tr: Transaction,
  board: { at: number; node: Node },
  before: Inquiry[],
  after: Inquiry[],
): void {
  const calls = new Map(
    before.map(({ call, asks }) => [call, after.find((it) => it.asks === asks)?.call]),
  );
  let isPast = false;
  tr.doc.nodesBetween(board.at + 1, tr.doc.content.size, ({ type, attrs }, position) => {
    isPast ||= type === nodes.board && attrs.info === board.node.attrs.info;
    const [call = "", ...claim] = type === nodes.value && !isPast ? attrs.call.split(" =") : [];
    const moved = calls.get(call);
    if (moved) tr.setNodeAttribute(position, "call", [moved, ...claim].join(" ="));
  });
}
