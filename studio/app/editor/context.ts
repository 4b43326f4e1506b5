// What the editor's parts share.

import type { EditorView } from "prosemirror-view";
import type { EditorHost } from "../host";
import type { LiveBoards } from "./boards/live";
import type { Engine } from "./engine";
import type { LessonFile } from "./markdown/file";
import type { Popover } from "./ui/popover";

export interface Context {
  readonly host: EditorHost;
  readonly engine: Engine;
  readonly file: LessonFile;
  readonly boards: LiveBoards;
  readonly popover: Popover;
  /** The element that the text and all that floats over it lie in. */
  readonly sheet: HTMLElement;
  /** It is there once the lesson is read, which is before any part needs it. */
  readonly view: EditorView;
}
