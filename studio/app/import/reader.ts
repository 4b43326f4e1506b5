// The readers of 한글 and Word documents, which are loaded when they are first needed.

import { unpacked } from "../generator/payload";
import { Refusal } from "../refusal";
import workerScript from "./worker.ts?script";

/** Something that was left out. */
export interface Note {
  message: string;
  fix: string;
  /** Whether a comment in the lesson keeps its place. */
  isPlaced: boolean;
}

/** A document as a lesson. */
export interface Read {
  text: string;
  pictures: { path: string; bytes: Uint8Array }[];
  notes: Note[];
}

export type Job = { file: Uint8Array; name: string } | { formulas: string[] };
export type Outcome = { value: unknown } | { refusal: string | undefined };

const WORKER = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));

const CRASHED = "문서를 읽다가 멈추었습니다. 내용을 복사해서 수업에 붙여 넣으세요.";

let loading: Promise<WebAssembly.Module> | undefined;

function load(): Promise<WebAssembly.Module> {
  loading ??= unpacked("reader")
    .then((bytes) => WebAssembly.compile(bytes as BufferSource))
    .catch((cause: unknown) => {
      loading = undefined;
      const advice = "인터넷 연결을 확인하고 다시 해 보세요.";
      throw new Refusal(`문서를 읽는 기능을 불러오지 못했습니다. ${advice}`, { cause });
    });
  return loading;
}

async function perform<T>(job: Job): Promise<T> {
  const module = await load();
  const worker = new Worker(WORKER);
  const outcome = await new Promise<Outcome>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Outcome>) => resolve(data);
    worker.onerror = () => resolve({ refusal: undefined });
    worker.postMessage({ module, job });
  });
  worker.terminate();
  if ("value" in outcome) return outcome.value as T;
  throw new Refusal(outcome.refusal ?? CRASHED);
}

export const readDocument = (file: Uint8Array, name: string): Promise<Read> =>
  perform({ file, name });

/** The TeX for each of Word's equations, or nothing where one can't be read. */
export const readFormulas = (formulas: string[]): Promise<(string | undefined)[]> =>
  perform({ formulas });
