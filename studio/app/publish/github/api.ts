// Requests to GitHub's REST API, within its limits on how fast they may come.

import { Refusal } from "../../refusal";

/** Only the page itself says where the API is, so no link or unit can send the token elsewhere. */
const API = document.querySelector<HTMLMetaElement>("meta[name=github-api]")?.content;

/** GitHub allows 80 writes a minute. */
const WRITES_A_MINUTE = 70;
/** How long to wait before each new try after a cut connection, in seconds. */
const RETRIES = [1, 3];
/** A longer wait for a rate limit is not sat out, in seconds. */
const LONGEST_WAIT = 120;
const MOST_WAITS = 5;
const TIMEOUT_MILLISECONDS = 300_000;

/** An answer that the caller may expect, such as 404. */
export class Declined extends Refusal {
  readonly status: number;

  constructor(status: number, said: string) {
    super(
      ADVICE[status] ??
        `GitHub가 요청을 받지 않았습니다(${status} ${said}). 잠시 뒤에 다시 올려 보세요.`,
    );
    this.status = status;
  }
}

const ADVICE: Record<number, string> = {
  401: "GitHub가 이 토큰을 받지 않았습니다. 잘못 복사했거나 기한이 지난 토큰입니다. 새로 만들어 붙여 넣으세요.",
  403: "토큰에 권한이 모자랍니다. All repositories를 고르고 Administration, Contents, Pages를 Read and write로 해서 새로 만드세요.",
};

export interface Watcher {
  /** Shows what is being done. */
  say(message: string): void;
  signal: AbortSignal;
}

export class GitHub {
  readonly #token: string;
  readonly #watcher: Watcher;
  readonly #writtenAt: number[] = [];

  constructor(token: string, watcher: Watcher) {
    // Anything else could not go into a header.
    if (!/^\w+$/.test(token)) throw new Declined(401, "");
    this.#token = token;
    this.#watcher = watcher;
  }

  /** What is at `path`, or nothing if GitHub answers 404. */
  async find<T>(path: string): Promise<T | undefined> {
    try {
      return await this.send<T>("GET", path);
    } catch (error) {
      if (error instanceof Declined && error.status === 404) return undefined;
      throw error;
    }
  }

  /** Every request that the studio makes can be repeated with no harm. */
  async send<T>(method: "GET" | "POST" | "PATCH", path: string, body?: object): Promise<T> {
    const retries = [...RETRIES];
    for (let waits = 0; ;) {
      if (method !== "GET") await this.#pace();
      const answer = await this.#attempt(method, path, body);
      if (!answer || answer.response.status >= 500) {
        const seconds = retries.shift();
        if (seconds === undefined)
          throw new Refusal(
            "GitHub와 연결이 끊겼습니다. 인터넷을 확인하고 다시 올리세요. 올린 사이트가 반만 바뀌는 일은 없습니다.",
          );
        await this.wait(seconds);
        continue;
      }
      const { response, value } = answer;
      if (response.ok) return value as T;
      const said = String((value as { message?: unknown } | null)?.message ?? "");
      const seconds = secondsToWait(response, said);
      if (seconds === undefined) throw new Declined(response.status, said);
      if (seconds > LONGEST_WAIT || ++waits > MOST_WAITS)
        throw new Refusal(
          `GitHub의 사용 한도에 닿았습니다. ${Math.ceil(seconds / 60)}분쯤 뒤에 다시 올리세요.`,
        );
      await this.#rest(seconds);
    }
  }

  wait(seconds: number): Promise<void> {
    const { signal } = this.#watcher;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      setTimeout(resolve, seconds * 1000);
      signal.addEventListener("abort", () => reject(signal.reason));
    });
  }

  /** The answer, unless the connection was cut. */
  async #attempt(
    method: string,
    path: string,
    body?: object,
  ): Promise<{ response: Response; value: unknown } | undefined> {
    const { signal } = this.#watcher;
    try {
      const response = await fetch(API + path, {
        method,
        headers: {
          accept: "application/vnd.github+json",
          authorization: `Bearer ${this.#token}`,
          ...(body && { "content-type": "application/json" }),
        },
        body: body && JSON.stringify(body),
        // GitHub lets a browser keep an answer for a minute.
        cache: "no-store",
        signal: AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MILLISECONDS)]),
      });
      const reading = response.json();
      return { response, value: await (response.ok ? reading : reading.catch(() => null)) };
    } catch {
      signal.throwIfAborted();
      return undefined;
    }
  }

  async #pace(): Promise<void> {
    const seconds = ((this.#writtenAt.at(-WRITES_A_MINUTE) ?? 0) + 60_000 - Date.now()) / 1000;
    if (seconds > 0) await this.#rest(seconds);
    this.#writtenAt.push(Date.now());
  }

  #rest(seconds: number): Promise<void> {
    this.#watcher.say(
      `GitHub가 한꺼번에 받는 양을 넘어서 ${Math.ceil(seconds)}초 쉬었다가 이어 올립니다.`,
    );
    return this.wait(seconds);
  }
}

/** How long a rate limit lasts, if the refusal is for one. */
function secondsToWait({ status, headers }: Response, said: string): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  if (headers.has("retry-after")) return Number(headers.get("retry-after")) || 60;
  if (headers.get("x-ratelimit-remaining") === "0")
    return Math.max(1, Number(headers.get("x-ratelimit-reset")) - Date.now() / 1000);
  return status === 429 || /rate limit/i.test(said) ? 60 : undefined;
}
