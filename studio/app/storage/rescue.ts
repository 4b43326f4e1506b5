// Text that has not reached the database, because that is full or the tab is closing.
// `localStorage` has room of its own, and takes it at once.

import { encode, exactText, isDocument, SETTINGS } from "../files";
import type { Files } from "../generator/types";

const PREFIX = "myosu-studio-rescue ";

/** Keeps the texts among `files`, and says whether it could. */
export function rescue(unit: string, files: Files): boolean {
  const texts = [...files].filter(([name]) => isDocument(name) || name === SETTINGS);
  try {
    const entries = texts.map(([name, bytes]) => [name, exactText(bytes)]);
    if (entries.length > 0)
      localStorage.setItem(PREFIX + unit, JSON.stringify(Object.fromEntries(entries)));
    return true;
  } catch {
    return false;
  }
}

export function rescued(unit: string): Files {
  try {
    const texts: Record<string, string> = JSON.parse(localStorage.getItem(PREFIX + unit) ?? "{}");
    return new Map(Object.entries(texts).map(([name, text]) => [name, encode(text)]));
  } catch {
    return new Map();
  }
}

export function dropRescued(unit: string): void {
  try {
    localStorage.removeItem(PREFIX + unit);
  } catch {
    // A browser that refuses storage has kept nothing.
  }
}
