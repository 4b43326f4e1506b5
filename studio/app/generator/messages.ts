// What the page and a worker say to each other.

import type { Files } from "./types";

/** The first message to a worker. */
export interface Start {
  module: WebAssembly.Module;
  boards: Files;
}

/** Every later one: a method of `Studio`, after the files that changed since the last. */
export interface Request {
  changes: [name: string, bytes: Uint8Array | undefined][];
  method: string;
  values: unknown[];
}

/** A worker says that it has a request before it works on it, since a dead one says nothing. */
export type Reply =
  | { kind: "received" }
  | { kind: "done"; value: unknown }
  | { kind: "refused" | "crashed"; message: string };
