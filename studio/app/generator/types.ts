// What the generator's calls return. `studio/src` makes these values.

/** A unit's files, by their paths from the site's folder. The bytes are never changed in place. */
export type Files = ReadonlyMap<string, Uint8Array>;

export interface Problem {
  file: string;
  /** From 1, or 0 for the whole file. */
  line: number;
  /** In characters, from 1. */
  column: number;
  /** The text that is at fault. */
  marked: string;
  message: string;
  fix: string;
  isError: boolean;
  /** The words to replace, or else that its block lacks a line, such as any of `lines`. */
  mend: { wrong: string; right: string } | { lines: string[] } | null;
}

export interface Lesson {
  /** Its file, such as `content/nim.md`. */
  name: string;
  title: string;
  /** Its page, such as `nim/`. The home page has none. */
  address: string;
  depth: number;
  order: number | null;
  isPrivate: boolean;
  hasNotes: boolean;
}

export interface Summary {
  problems: Problem[];
  lessons: Lesson[];
  /** The pictures and other files that would be public, by their paths in `content`. */
  attachments: string[];
}

export interface Page {
  path: string;
  /** Missing where the settings or the templates have errors. */
  html?: Uint8Array;
  problems: Problem[];
}

export interface Moved {
  /** The new name of each file that moves. */
  names: Record<string, string>;
  /** The documents whose links change, by their old names. */
  texts: Files;
}

export type Setting = "title" | "description" | "author" | "color" | "logo" | "base_url";

export interface Settings {
  values: Partial<Record<Setting, string>>;
  /** The rules that set `--accent`. */
  style: string;
}
