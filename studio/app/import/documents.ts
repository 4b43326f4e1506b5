// 한글 and Word documents as lessons of the open unit.

import { signal } from "@preact/signals";
import { asStem, encode, linkTo, partsOf } from "../files";
import { Refusal } from "../refusal";
import { addPicture } from "../unit/pictures";
import type { Workshop } from "../unit/workshop";
import { type Note, type Read, readDocument } from "./reader";

/** Larger files are not read at all. The reader has the exact limits. */
const MAX_FILE_BYTES = 101 << 20;

const TYPES: Record<string, string> = {
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".gif": "image/gif",
};

const UNREADABLE_PICTURE: Note = {
  message: "읽을 수 없는 그림을 가져오지 못했습니다",
  fix: "필요하면 화면을 캡처해서 그림으로 넣으세요",
  isPlaced: false,
};

/** What is still to be told of an import. */
export interface Report {
  unit: string;
  lesson: string;
  file: string;
  notes: Note[];
}

export const reports = signal<Report[]>([]);

export interface Document extends Read {
  file: string;
}

/** Older formats are among them, so that the reader can say what to do. */
export const isImported = ({ name }: File): boolean => /\.(hwpx?|docx?)$/i.test(name);

export async function read(
  file: File,
  bytesOf: (file: File) => Promise<Uint8Array>,
): Promise<Document> {
  const name = file.name.normalize("NFC");
  // One byte too many is enough for the reader to refuse it.
  const bytes = await bytesOf(new File([file.slice(0, MAX_FILE_BYTES)], name));
  const lesson = await readDocument(bytes, partsOf(name).stem).catch((cause: unknown) => {
    throw cause instanceof Refusal ? new Refusal(`‘${name}’: ${cause.message}`, { cause }) : cause;
  });
  return { ...lesson, file: name };
}

/** Adds the document as a new lesson, with its pictures, and opens it. */
export async function add(workshop: Workshop, document: Document): Promise<void> {
  const name = `content/${asStem(partsOf(document.file).stem) || "lesson"}.md`;
  const notes = [...document.notes];
  let { text } = document;
  await workshop.checkRoom([encode(text)]);
  const addresses = new Map<string, string>();
  for (const { path, bytes } of document.pictures) {
    const picture = new Blob([bytes as BlobPart], { type: TYPES[partsOf(path).suffix] });
    const stored = await addPicture(workshop, picture, path).catch(() => undefined);
    addresses.set(path, stored ? linkTo(name, stored) : "");
    if (!stored) notes.push(UNREADABLE_PICTURE);
  }
  // The importer writes no `]` in a picture's description, and escapes `[` in text.
  text = text.replace(
    /(!\[[^\]]*\])\((images\/[^)]*)\)/g,
    (whole, opening: string, path: string) => {
      const address = addresses.get(path);
      return address === undefined ? whole : address && `${opening}(${address})`;
    },
  );
  await workshop.list.add(encode(text), name);
  const report = {
    unit: workshop.unit.id,
    lesson: workshop.current.value,
    file: document.file,
    notes,
  };
  reports.value = [...reports.value, report];
}
