// The readers in a worker, which does one job and ends.

import { initSync, read, wordFormula } from "@generated/reader";
import type { Job, Outcome, Read } from "./reader";

function lesson(file: Uint8Array, name: string): Read {
  const { text, pictures, notes } = read(file, name);
  return {
    text,
    pictures: pictures.map(({ path, bytes }) => ({ path, bytes })),
    notes: notes.map(({ message, fix, isPlaced }) => ({ message, fix, isPlaced })),
  };
}

function outcome({ module, job }: { module: WebAssembly.Module; job: Job }): Outcome {
  initSync({ module });
  try {
    return { value: "file" in job ? lesson(job.file, job.name) : job.formulas.map(wordFormula) };
  } catch (error) {
    // A refusal is thrown as its text. Anything else is a crash.
    return { refusal: typeof error === "string" ? error : undefined };
  }
}

onmessage = ({ data }): void => postMessage(outcome(data));
