// The generator in a worker.

import { Studio, initSync } from "@generated/studio";
import type { Reply, Request, Start } from "./messages";

let studio: Studio;

function reply(message: Reply): void {
  postMessage(message);
}

function answer({ changes, method, values }: Request): Reply {
  try {
    for (const [name, bytes] of changes) studio.put(name, bytes);
    studio.setTime(Date.now(), new Date().getTimezoneOffset());
    return { kind: "done", value: Reflect.apply(Reflect.get(studio, method), studio, values) };
  } catch (error) {
    const isRefusal = error instanceof Error && error.name === "Refusal";
    if (isRefusal) return { kind: "refused", message: error.message };
    return { kind: "crashed", message: String(error) };
  }
}

onmessage = ({ data }: MessageEvent<Start | Request>): void => {
  if ("module" in data) {
    initSync({ module: data.module });
    studio = new Studio(new Map(data.boards));
  } else {
    reply({ kind: "received" });
    reply(answer(data));
  }
};
