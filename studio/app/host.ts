// What the studio gives the editor of one lesson, and what it asks of it.

import type { Call } from "./generator/client";
import type { Problem } from "./generator/types";

export type { Call, Problem };

export interface EditorHost {
  /** The lesson's file, such as `content/nim.md`. Another lesson gets another editor. */
  name: string;
  /** All of the file, with its front matter, byte order mark and line ends. */
  text: string;
  /** Must be called with each edit, at once, and for nothing else. */
  onChange(text: string): void;
  /** Shrinks and stores a picture, and returns the address to write. A failure has been shown. */
  addPicture(file: Blob, name?: string): Promise<string>;
  /** Where to load the picture that the lesson writes as `address`. */
  pictureUrl(address: string): string | undefined;
  /** Every lesson, with the address to write for a link to it. */
  lessons(): { name: string; title: string; href: string; isPrivate: boolean }[];
  openLesson(name: string): void;
  /** One of the boards' modules, as `cli/build.rs` leaves it. */
  boardModule(name: string): Promise<{ wasm: Uint8Array; glue: string }>;
  /** Calls the generator, in a worker that no build holds up. */
  call: Call;
  notify(message: string): void;
}

export interface Editor {
  /** The file was changed from outside. This must not call `onChange`. */
  setText(text: string): void | Promise<void>;
  /** The problems of the latest text. */
  showProblems(problems: Problem[]): void;
  focus(): void;
  destroy(): void;
}
