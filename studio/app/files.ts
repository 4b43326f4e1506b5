// The names and the bytes of a unit's files.

export const SETTINGS = "myosu.toml";

export function encode(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** The text with every byte kept, unless it is not UTF-8. */
export function exactText(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function areEqual(one: Uint8Array | undefined, other: Uint8Array | undefined): boolean {
  if (one === other) return true;
  return one?.length === other?.length && Boolean(one?.every((byte, at) => byte === other?.[at]));
}

export function isDocument(name: string): boolean {
  return /^content\/.*\.(md|markdown|txt)$/i.test(name) && name !== "content/robots.txt";
}

/** A name's folder with its `/`, its stem, and its suffix with its dot. */
export function partsOf(name: string): { folder: string; stem: string; suffix: string } {
  const [, folder = "", stem = "", suffix = ""] = /^(.*\/)?(.*?)(\.[^.]*)?$/s.exec(name) ?? [];
  return { folder, stem, suffix };
}

/** `words` as a stem that every disk and host takes, and that hides nothing. */
export function asStem(words: string): string {
  const parts = words.normalize("NFC").split(/[^\p{L}\p{N}]+/u);
  return [...parts.filter(Boolean).join("-")].slice(0, 50).join("");
}

/** `name`, or the first like it for which `isTaken` is false. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  const { folder, stem, suffix } = partsOf(name);
  let free = name;
  for (let number = 2; isTaken(free); number++) free = `${folder}${stem}-${number}${suffix}`;
  return free;
}

/** What to write in the document `from` to link to the file `to`. */
export function linkTo(from: string, to: string): string {
  const [folders, path] = [from.split("/").slice(0, -1), to.split("/")];
  while (folders.length > 0 && folders[0] === path[0]) [folders, path].forEach((it) => it.shift());
  const escape = (sign: string): string => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
  return [...folders.map(() => ".."), ...path].join("/").replace(/[ "#%&()<>?[\]:]/g, escape);
}

/** Has the browser save `bytes` as the file `name`. */
export function download(name: string, bytes: Uint8Array): void {
  const blob = new Blob([bytes as BlobPart], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
