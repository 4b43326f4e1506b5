// The browser's copy of each unit. It is a cache of the unit's file, and may be wiped at any time.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/** What is known of a unit without reading its files. */
export interface About {
  title: string;
  /** The lesson that was last open. */
  lesson: string;
  usedAt: number;
  /** Changes whenever a file does. */
  revision: string;
  /** The revision that was last saved to a file, or opened from one. */
  filedRevision: string;
  /** The file to save straight to, and its time when it was last written. */
  file?: { handle: FileSystemFileHandle; modifiedAt: number };
  /** Whether its addresses may have been handed out. */
  wasPublished?: boolean;
  /** The name of its repository on GitHub. */
  repository?: string;
}

export interface StoredUnit {
  id: string;
  about: About;
  /** For each file, the revision in which it last changed. */
  stamps: Record<string, string>;
}

/** An earlier text of a lesson. */
export interface Version {
  unit: string;
  name: string;
  time: number;
  bytes: Uint8Array;
}

export interface Schema extends DBSchema {
  units: { key: string; value: StoredUnit };
  files: { key: [unit: string, name: string]; value: Uint8Array };
  versions: { key: number; value: Version; indexes: { lesson: [unit: string, name: string] } };
}

let opening: Promise<IDBPDatabase<Schema>> | undefined;

export function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => (opening = undefined);
  opening ??= openDB<Schema>("myosu-studio", 1, {
    upgrade(created) {
      created.createObjectStore("units", { keyPath: "id" });
      created.createObjectStore("files");
      const versions = created.createObjectStore("versions", { autoIncrement: true });
      versions.createIndex("lesson", ["unit", "name"]);
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

/** The keys `[unit, name]` of one unit. An array sorts after any string. */
export function rangeOf(unit: string): IDBKeyRange {
  return IDBKeyRange.bound([unit], [unit, []]);
}

export function newId(): string {
  const numbers = crypto.getRandomValues(new Uint32Array(2));
  return Array.from(numbers, (number) => number.toString(36)).join("");
}

/** Every stored unit, the last used first. A browser that stores nothing has none. */
export async function storedUnits(): Promise<StoredUnit[]> {
  try {
    const units = await (await database()).getAll("units");
    return units.sort((one, other) => other.about.usedAt - one.about.usedAt);
  } catch {
    return [];
  }
}

export async function deleteUnit(id: string): Promise<void> {
  const work = (await database()).transaction(["units", "files", "versions"], "readwrite");
  const versions = work.objectStore("versions");
  const keys = await versions.index("lesson").getAllKeys(rangeOf(id));
  await Promise.all([
    ...keys.map((key) => versions.delete(key)),
    work.objectStore("files").delete(rangeOf(id)),
    work.objectStore("units").delete(id),
    work.done,
  ]);
}
