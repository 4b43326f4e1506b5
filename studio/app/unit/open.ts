// What the list of lessons and the unit file use of the workshop that holds them.

import type { ReadonlySignal, Signal } from "@preact/signals";
import type { Call } from "../generator/client";
import type { Files, Lesson } from "../generator/types";
import type { Unit } from "./unit";

export interface OpenUnit {
  readonly unit: Unit;
  readonly quick: Call;
  readonly lessons: ReadonlySignal<Lesson[]>;
  readonly current: Signal<string>;
  readonly title: ReadonlySignal<string>;
  revise<T>(plan: (files: Files) => Promise<T>, apply: (planned: T) => void): Promise<void>;
  onClose(end: () => void): void;
}
