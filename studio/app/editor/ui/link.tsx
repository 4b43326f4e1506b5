// Making and changing a link, to the web or to another lesson.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { EditorState } from "prosemirror-state";
import type { Context } from "../context";
import { isWebAddress, schema } from "../schema";
import { EntryFace, Panel } from "./controls";

const { link } = schema.marks;

/** The link that the cursor is in. */
export function linkAt({
  selection: { $from },
}: EditorState): { from: number; to: number; href: string } | undefined {
  const { parent } = $from;
  const mark = link.isInSet($from.nodeAfter?.marks ?? []);
  if (!mark) return undefined;
  let [first, last] = [$from.index(), $from.index()];
  while (mark.isInSet(parent.maybeChild(first - 1)?.marks ?? [])) first--;
  while (mark.isInSet(parent.maybeChild(last + 1)?.marks ?? [])) last++;
  return { from: $from.posAtIndex(first), to: $from.posAtIndex(last + 1), href: mark.attrs.href };
}

export function editLink({ view, popover, host }: Context): void {
  const present = view.state.selection.empty ? linkAt(view.state) : undefined;
  const { from, to } = present ?? view.state.selection;

  function apply(href: string, words: string): void {
    popover.close();
    const tr = view.state.tr;
    if (from === to && href) tr.insertText(words, from);
    const end = from === to ? tr.mapping.map(to) : to;
    view.dispatch(
      href ? tr.addMark(from, end, link.create({ href })) : tr.removeMark(from, end, link),
    );
    view.focus();
  }

  function LinkForm(): JSX.Element {
    const [typed, setTyped] = useState(linkAt(view.state)?.href ?? "");
    const address = typed.trim();
    // `naver.com` is a site, and `nim.md` a lesson.
    const isSite =
      !isWebAddress(address) &&
      /^(www\.|[\w-]+(\.[\w-]+)*\.(com|net|org|kr|io|be|ly|me|edu|gov)(\/|$))/.test(address);
    const href = isSite ? `https://${address}` : address;
    const lessons = host.lessons().filter((it) => it.name !== host.name && !it.isPrivate);
    const fitting = lessons.filter(
      (it) => it.title.includes(address) || lessons.some((other) => other.href === address),
    );
    return (
      <Panel finish={() => apply(href, href)} label="연결">
        <label>
          웹 주소
          <input
            type="text"
            inputMode="url"
            placeholder="https://"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {fitting.length > 0 && (
          <div class="ed-menu ed-lessons" role="group" aria-label="다른 차시로 연결">
            <small>또는 다른 차시로 연결</small>
            {fitting.map((lesson) => (
              <button
                type="button"
                class="ed-entry"
                onClick={() => apply(lesson.href, lesson.title)}
              >
                <EntryFace icon="source" label={lesson.title} />
              </button>
            ))}
          </div>
        )}
      </Panel>
    );
  }

  popover.show("링크", view.coordsAtPos(from), <LinkForm />);
}
