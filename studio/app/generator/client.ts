// Calls to the generator, which runs in a worker that is started again whenever it fails.

import type { Studio } from "@generated/studio";
import { Refusal } from "../refusal";
import type { Reply, Request, Start } from "./messages";
import { payload } from "./payload";
import type { Files } from "./types";
import workerScript from "./worker.ts?script";

type Method = Exclude<keyof Studio, "free" | "put" | "setTime" | symbol>;

/** Calls a method of the Rust `Studio`, on the unit's files as they are then. */
export type Call = <M extends Method>(
  method: M,
  ...values: Parameters<Studio[M]>
) => Promise<ReturnType<Studio[M]>>;

/** How long a new worker and an idle one may take to own up to a request, in milliseconds. */
const PATIENCE = { starting: 30_000, idle: 3000, working: 180_000 };

const WORKER = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));

class Crash extends Error {}

export class Generator {
  #worker: Worker | undefined;
  /** The files that the worker has. */
  #sent: Files = new Map();
  #queue: Promise<unknown> = Promise.resolve();
  #isStopped = false;
  readonly #files: () => Files;

  constructor(files: () => Files) {
    this.#files = files;
  }

  /** Runs `work` with a worker of its own, which waits for no other and then frees its memory. */
  static async once<T>(files: Files, work: (call: Call) => Promise<T>): Promise<T> {
    const generator = new Generator(() => files);
    try {
      return await work(generator.call);
    } finally {
      generator.stop();
    }
  }

  /** Calls take turns. One that crashes the worker is tried once more, in a new one. */
  readonly call: Call = (method, ...values) => {
    const attempt = (): Promise<unknown> => this.#send(method, values);
    const result = this.#queue
      .then(attempt)
      .catch((error: unknown) => (error instanceof Crash ? attempt() : Promise.reject(error)))
      .catch((cause: unknown) => {
        if (!(cause instanceof Crash)) throw cause;
        const advice = "쓴 글은 그대로 있습니다. 방금 고친 곳을 되돌리고 다시 해 보세요.";
        throw new Refusal(`계산하다가 멈추었습니다. ${advice}`, { cause });
      });
    this.#queue = result.catch(() => {});
    return result as Promise<never>;
  };

  /** Ends the worker. Calls that are under way, and later ones, never answer. */
  stop(): void {
    this.#isStopped = true;
    this.#endWorker();
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#sent = new Map();
  }

  async #send(method: string, values: unknown[]): Promise<unknown> {
    const { module, folder } = await payload();
    if (this.#isStopped) return new Promise(() => {});
    const patience = this.#worker ? PATIENCE.idle : PATIENCE.starting;
    if (!this.#worker) {
      this.#worker = new Worker(WORKER);
      this.#worker.postMessage({ module, boards: folder("boards") } satisfies Start);
    }
    this.#worker.postMessage({ changes: this.#takeChanges(), method, values } satisfies Request);
    const reply = await this.#replyOf(this.#worker, patience);
    if (reply.kind === "done") return reply.value;
    if (reply.kind === "refused") throw new Refusal(reply.message);
    this.#endWorker();
    throw new Crash(reply.message);
  }

  #takeChanges(): Request["changes"] {
    const [sent, files] = [this.#sent, this.#files()];
    this.#sent = files;
    const names = [...new Set([...sent.keys(), ...files.keys()])];
    const changed = names.filter((name) => sent.get(name) !== files.get(name));
    return changed.map((name) => [name, files.get(name)]);
  }

  #replyOf(worker: Worker, patience: number): Promise<Exclude<Reply, { kind: "received" }>> {
    let timer: number;
    return new Promise((resolve) => {
      const crash = (message: string): void => {
        clearTimeout(timer);
        resolve({ kind: "crashed", message });
      };
      timer = setTimeout(crash, patience, "the worker is gone");
      worker.onerror = (event) => {
        event.preventDefault();
        crash(event.message);
      };
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        clearTimeout(timer);
        if (data.kind !== "received") resolve(data);
        else timer = setTimeout(crash, PATIENCE.working, "the worker does not finish");
      };
    });
  }
}
