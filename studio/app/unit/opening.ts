// Which unit is open, and the ways to open one.

import { effect, signal } from "@preact/signals";
import { SETTINGS, areEqual, asStem, encode, isDocument, partsOf } from "../files";
import { Generator } from "../generator/client";
import { payload } from "../generator/payload";
import type { Files } from "../generator/types";
import * as imports from "../import/documents";
import { Refusal } from "../refusal";
import { dismiss, notify, report } from "../shell/toasts";
import { storedUnits } from "../storage/database";
import { EMPTY_LESSON } from "./lessons";
import { Unit } from "./unit";
import { Workshop } from "./workshop";

/** Larger files are not read at all. The generator has the exact limits. */
const MAX_FILE_BYTES = 250 << 20;

export const screen = signal<"loading" | "start" | Workshop>("loading");

/** Whether a unit is on its way. Nothing is typed into the last one meanwhile. */
export const isOpening = signal(false);

/** Runs one of the ways to open a unit, unless another is running. */
export async function opening(work: () => Promise<void>): Promise<void> {
  if (isOpening.value) return;
  isOpening.value = true;
  dismiss();
  try {
    await work();
  } catch (error) {
    report(error);
  }
  isOpening.value = false;
}

/** The address names the unit and the lesson, so that each tab reloads to its own. */
function keepAddress(place: Record<string, string>): void {
  history.replaceState(null, "", `#${new URLSearchParams(place)}`);
}

/** Opens what the address names, or else the unit that was last used. */
export async function resume(): Promise<void> {
  const place = new URLSearchParams(location.hash.slice(1));
  const id = place.get("unit") ?? (await storedUnits()).at(0)?.id;
  if (id) await openStored(id, place.get("lesson") ?? undefined).catch(report);
  if (screen.value === "loading") screen.value = "start";
}

export async function openStored(id: string, lesson?: string): Promise<void> {
  const unit = await Unit.open(id).catch(() => undefined);
  if (!unit)
    throw new Refusal("그 단원은 이 브라우저에 남아 있지 않습니다. 저장해 둔 단원 파일을 여세요.");
  await show(unit, lesson);
}

async function show(unit: Unit, lesson?: string): Promise<void> {
  const workshop = await Workshop.start(unit, lesson);
  if (typeof screen.value === "object") screen.value.close();
  workshop.onClose(effect(() => keepAddress({ unit: unit.id, lesson: workshop.current.value })));
  workshop.onClose(dismiss);
  isOpening.value = false;
  screen.value = workshop;
}

/** Refuses to leave a unit whose changes are neither stored nor saved. */
async function checkLeaving(): Promise<void> {
  if (typeof screen.value !== "object") return;
  const { unit } = screen.value;
  await unit.catchUp();
  const { revision, filedRevision } = unit.about.value;
  if (unit.storage.value === "failed" && revision !== filedRevision)
    throw new Refusal("지금 단원이 브라우저에 저장되지 않았습니다. 먼저 ‘파일로 저장’을 누르세요.");
}

export async function showStart(): Promise<void> {
  await checkLeaving();
  if (typeof screen.value === "object") screen.value.close();
  keepAddress({ unit: "" });
  screen.value = "start";
}

function withTitle(title: string, files: Iterable<[string, Uint8Array]>): Map<string, Uint8Array> {
  return new Map([[SETTINGS, encode(`title = ${JSON.stringify(title)}\n`)], ...files]);
}

export function startEmpty(): Promise<void> {
  const files = withTitle("우리 반 수업", [["content/lesson-1.md", encode(EMPTY_LESSON)]]);
  return show(Unit.create(files));
}

export async function startFromUnit(): Promise<void> {
  await show(Unit.create((await payload()).folder("starter")));
}

/** Starts from one of our guides, less its links to the others. */
export async function startFromGuide(name: string, title: string): Promise<void> {
  const files = withTitle(`${title} 수업`, (await payload()).folder(`guides/${name}`));
  const unlinked = await Generator.once(files, (call) => call("withoutDeadLinks"));
  await show(Unit.create(new Map([...files, ...unlinked])));
}

/** Opens a unit file as a new unit, or adds documents to the open one. Nothing is replaced. */
export async function openFiles(chosen: File[]): Promise<void> {
  if (chosen.some(imports.isImported)) return importDocuments(chosen);
  const documents = chosen.filter((file) => isDocument(`content/${file.name}`));
  if (chosen.some((file) => file.size > MAX_FILE_BYTES))
    throw new Refusal("파일이 너무 큽니다. 단원 하나에는 200MB까지만 담을 수 있습니다.");
  if (documents.length > 0) return addDocuments(chosen);
  if (chosen.length > 1) throw new Refusal("단원 파일은 한 번에 하나만 열 수 있습니다.");
  if (chosen.length === 1) await openUnitFile(chosen[0]);
}

async function openUnitFile(file: File): Promise<void> {
  if (/\.(pdf|pptx?)$/i.test(file.name))
    throw new Refusal(`‘${file.name}’ 파일은 열 수 없습니다. 내용을 복사해 수업에 붙여 넣으세요.`);
  if (file.type.startsWith("image/")) throw new Refusal("그림은 수업의 글 속에 끌어다 놓으세요.");
  const bytes = await bytesOf(file);
  const files = await Generator.once(new Map(), (call) => call("unpack", bytes));
  await checkLeaving();
  const unit = Unit.create(files);
  unit.note({ isFiled: true });
  await show(unit);
}

/** All the documents are read first, so that a refusal leaves the unit as it was. */
async function importDocuments(chosen: File[]): Promise<void> {
  const other = chosen.find((file) => !imports.isImported(file));
  if (other) throw new Refusal(`‘${other.name}’ 파일은 한글·워드 문서와 따로 여세요.`);
  const documents = [];
  for (const file of chosen) documents.push(await imports.read(file, bytesOf));
  if (typeof screen.value !== "object") await show(Unit.create(withTitle("우리 반 수업", [])));
  for (const document of documents) await imports.add(screen.value as Workshop, document);
}

/** Pictures and other files that were chosen with the documents go beside them. */
async function addDocuments(chosen: File[]): Promise<void> {
  const read = async (file: File): Promise<[string, Uint8Array]> => {
    const { stem, suffix } = partsOf(file.name.normalize("NFC"));
    const shown = stem.startsWith(".") || stem === "" ? asStem(stem) || "file" : stem;
    return [`content/${shown}${suffix}`, await bytesOf(file)];
  };
  const files: Files = new Map(await Promise.all(chosen.map(read)));
  const workshop = screen.value;
  if (typeof workshop !== "object") {
    const size = chosen.reduce((sum, file) => sum + file.size, 0);
    await Generator.once(new Map(), (call) => call("checkSize", files.size + 1, size));
    return show(Unit.create(withTitle("우리 반 수업", files)));
  }
  await workshop.checkRoom([...files.values()]);
  const others = new Map([...files].filter(([name]) => !isDocument(name)));
  for (const [name, bytes] of others)
    if (!areEqual(workshop.unit.files.value.get(name) ?? bytes, bytes))
      throw new Refusal(
        `단원에 ‘${name.slice("content/".length)}’ 파일이 이미 있습니다. 이름을 바꾸어 여세요.`,
      );
  workshop.unit.change(others);
  for (const [name, bytes] of files) if (isDocument(name)) await workshop.list.add(bytes, name);
  notify("가져온 글을 이 단원에 수업으로 넣었습니다.");
}

async function bytesOf(file: File): Promise<Uint8Array> {
  const buffer = await file.arrayBuffer().catch((cause: unknown) => {
    throw new Refusal(`‘${file.name}’ 파일을 읽지 못했습니다. 다시 골라 보세요.`, { cause });
  });
  return new Uint8Array(buffer);
}
