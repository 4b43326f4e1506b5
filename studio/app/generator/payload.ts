// The one download that holds the wasm and the units to start from. `scripts/studio.mjs` makes it.

import startBrotli, { decompress } from "brotli-dec-wasm/web";
import * as brotli from "brotli-dec-wasm/web/bg.wasm";
import { unzipSync } from "fflate";
import { Refusal } from "../refusal";
import type { Files } from "./types";

export interface Payload {
  module: WebAssembly.Module;
  /** The files under a folder of it. */
  folder(name: string): Files;
}

let loading: Promise<Payload> | undefined;

/** Loads it once. After a failure, the next call tries again. */
export function payload(): Promise<Payload> {
  loading ??= load().catch((cause: unknown) => {
    loading = undefined;
    const advice =
      "인터넷 연결을 확인하고 새로 고침하세요. 브라우저가 오래되었다면 최신 브라우저로 여세요.";
    throw new Refusal(`공방을 불러오지 못했습니다. ${advice}`, { cause });
  });
  return loading;
}

/** The bytes of the download that the page's element `id` names. */
export async function unpacked(id: "payload" | "reader"): Promise<Uint8Array> {
  // The address of a file beside the page, or in the one-file studio the data itself.
  const address = document.getElementById(id)?.textContent ?? "";
  const response = await fetch(address.trim());
  // The bundler gives the module as bytes, whatever its types say.
  await startBrotli({ module_or_path: Reflect.get(brotli, "default") });
  return decompress(new Uint8Array(await response.arrayBuffer()));
}

async function load(): Promise<Payload> {
  const files = unzipSync(await unpacked("payload"));
  const folder = (name: string): Files => {
    const inside = Object.entries(files).filter(([path]) => path.startsWith(`${name}/`));
    return new Map(inside.map(([path, bytes]) => [path.slice(name.length + 1), bytes]));
  };
  return { module: await WebAssembly.compile(files["studio.wasm"] as BufferSource), folder };
}
