// A unit's pictures: shrunk on their way in, and shown from memory.

import { areEqual, asStem, freeName, partsOf } from "../files";
import { Refusal } from "../refusal";
import type { Workshop } from "./workshop";

/** Within these the build shows a picture as it is; see `generator/src/picture/smaller.rs`. */
const [LONG_SIDE, TALL_WIDTH, LIGHT_BYTES] = [1600, 1200, 480_000];
const QUALITIES = [0.85, 0.75, 0.6];

const TYPES: Record<string, string> = {
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".png": "image/png",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".avif": "image/avif",
  ".svg": "image/svg+xml",
};

/** Adds a picture to the unit, and returns its file's name. */
export async function addPicture(workshop: Workshop, picture: Blob, name = ""): Promise<string> {
  const small = await shrunk(picture);
  const bytes = new Uint8Array(await small.arrayBuffer());
  const [same] = [...workshop.unit.files.value].find(([, it]) => areEqual(it, bytes)) ?? [];
  if (same?.startsWith("content/images/")) return same;
  const suffix = Object.keys(TYPES).find((suffix) => TYPES[suffix] === small.type);
  const wanted = `content/images/${asStem(partsOf(name).stem) || "image"}${suffix}`;
  await workshop.checkRoom([bytes]);
  const taken = new Set([...workshop.unit.files.value.keys()].map((it) => it.toLowerCase()));
  const free = freeName(wanted, (name) => taken.has(name.toLowerCase()));
  workshop.unit.change(new Map([[free, bytes]]));
  return free;
}

/** Drawing a photo again also drops the place where it was taken. */
async function shrunk(picture: Blob): Promise<Blob> {
  if (picture.type === TYPES[".svg"] || picture.type === TYPES[".gif"]) return picture;
  const bitmap = await createImageBitmap(picture).catch((cause: unknown) => {
    throw new Refusal("이 그림은 읽을 수 없습니다. JPG나 PNG로 저장해서 넣으세요.", { cause });
  });
  const { width, height } = bitmap;
  const scale = Math.min(1, Math.max(LONG_SIDE / Math.max(width, height), TALL_WIDTH / width));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width, height].map((side) => Math.round(side * scale) || 1);
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  const saved = (type: string, quality?: number): Promise<Blob> =>
    new Promise((resolve, reject) =>
      canvas.toBlob((blob) => (blob ? resolve(blob) : reject(tooLarge())), type, quality),
    );

  if (picture.type !== TYPES[".jpg"]) {
    const drawing = await saved(TYPES[".png"]);
    const { data } = context.getImageData(0, 0, canvas.width, canvas.height);
    const isClear = (): boolean => data.some((value, at) => at % 4 === 3 && value < 255);
    if (drawing.size <= LIGHT_BYTES || isClear()) return drawing;
  }
  let photo = picture;
  for (const quality of QUALITIES) {
    photo = await saved(TYPES[".jpg"], quality);
    if (photo.size <= LIGHT_BYTES) break;
  }
  return photo;
}

function tooLarge(): Refusal {
  return new Refusal("그림이 너무 큽니다. 크기를 줄여서 넣으세요.");
}

const urls = new WeakMap<Uint8Array, string>();
const forgotten = new FinalizationRegistry<string>((url) => URL.revokeObjectURL(url));

/** An address at which the unit's picture `name` can be shown. */
export function pictureUrl(workshop: Workshop, name: string): string | undefined {
  const bytes = workshop.unit.files.peek().get(name);
  const type = TYPES[partsOf(name).suffix.toLowerCase()];
  if (!bytes || !type) return undefined;
  // Opened in a tab of its own, an SVG at a `blob:` address would run scripts as the studio.
  if (type === TYPES[".svg"])
    return `data:${type},${Array.from(bytes, (byte) => `%${byte.toString(16).padStart(2, "0")}`).join("")}`;
  let url = urls.get(bytes);
  if (!url) {
    url = URL.createObjectURL(new Blob([bytes as BlobPart], { type }));
    urls.set(bytes, url);
    forgotten.register(bytes, url);
  }
  return url;
}

/** The file that `address` in the document `from` names: by its path, or else by its name alone. */
export function fileAt(workshop: Workshop, from: string, address: string): string | undefined {
  const names = [...workshop.unit.files.peek().keys()];
  const decoded = address.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    const bytes = Uint8Array.from(escapes.slice(1).split("%"), (hex) => parseInt(hex, 16));
    return new TextDecoder().decode(bytes);
  });
  const path = decoded.normalize("NFC").replaceAll("\\", "/");
  const parts = path.startsWith("/") ? ["content"] : from.split("/").slice(0, -1);
  for (const part of path.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  const ending = `/${path.replace(/^[./]+/, "")}`.toLowerCase();
  const byPath = names.find((name) => name === parts.join("/"));
  return byPath ?? names.find((name) => name.toLowerCase().endsWith(ending));
}
