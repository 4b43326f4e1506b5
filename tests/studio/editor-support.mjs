// What the editor's browser tests share.

import { editor, expect, openUnit, savedTexts } from "./support.mjs";

const LESSON = "content/a.md";

/** Opens a unit whose first lesson has this text, with the cursor at its end. */
export async function openLesson(page, text, others = {}) {
  await openUnit(page, { [LESSON]: text, ...others });
  await expect(editor(page)).toBeFocused();
  await page.keyboard.press("Control+End");
}

export const savedText = async (page) => (await savedTexts(page))[LESSON];

/** Waits for the lesson's file to be this text, or to match this pattern. */
export async function expectFile(page, wanted) {
  const saved = expect.poll(() => savedText(page));
  await (typeof wanted === "string" ? saved.toBe(wanted) : saved.toMatch(wanted));
}

export const button = (within, name) =>
  within.getByRole("button", { name, exact: typeof name === "string" });

/** The live board of this game, once it takes moves. */
export async function liveBoard(page, game) {
  const board = editor(page).locator(`[data-game=${game}][data-state=ready]`).first();
  await expect(board).toBeVisible({ timeout: 30_000 });
  return board;
}

/** Pastes these types of data, and these files as `[name, type, bytes]`. */
export function paste(page, data, files = []) {
  const given = files.map(([name, type, bytes]) => [
    name,
    type,
    Buffer.from(bytes).toString("base64"),
  ]);
  return editor(page).evaluate(
    (element, [data, files]) => {
      const clipboardData = new DataTransfer();
      for (const [type, text] of Object.entries(data)) clipboardData.setData(type, text);
      for (const [name, type, base64] of files)
        clipboardData.items.add(
          new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name, { type }),
        );
      element.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    },
    [data, given],
  );
}

/**
 * Puts the cursor before `words`, or after them. Just after it gains the focus, ProseMirror takes
 * back a move to the very start, so this tries until the cursor stays.
 */
export async function placeCursor(page, words, isAfter = false) {
  const place = (element, [words, isAfter]) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (!texts.nextNode().data.includes(words));
    const block = texts.currentNode.parentElement.closest("[data-editor] > *");
    element.focus();
    getSelection().collapse(
      texts.currentNode,
      texts.currentNode.data.indexOf(words) + (isAfter ? words.length : 0),
    );
    document.dispatchEvent(new Event("selectionchange"));
    return block.contains(getSelection().anchorNode);
  };
  await expect.poll(() => editor(page).evaluate(place, [words, isAfter])).toBe(true);
}
