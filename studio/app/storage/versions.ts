// Earlier versions of lessons.

import type { IDBPObjectStore, StoreNames } from "idb";
import { type Schema, type Version, database, rangeOf } from "./database";

/** The most versions that are kept of one lesson. */
const MAX_VERSIONS = 100;

type Versions = IDBPObjectStore<Schema, StoreNames<Schema>[], "versions", "readwrite">;

export async function addVersion(versions: Versions, version: Version): Promise<void> {
  const keys = await versions.index("lesson").getAllKeys([version.unit, version.name]);
  const surplus = keys.slice(0, Math.max(0, keys.length + 1 - MAX_VERSIONS));
  await Promise.all([...surplus.map((key) => versions.delete(key)), versions.add(version)]);
}

/** Lets a lesson's versions follow it to a new name. */
export async function moveVersions(
  versions: Versions,
  unit: string,
  [from, to]: [string, string],
): Promise<void> {
  for await (const cursor of versions.index("lesson").iterate([unit, from]))
    await cursor.update({ ...cursor.value, name: to });
}

/** The versions of all of a unit's lessons, the latest first. */
export async function versionsOf(unit: string): Promise<Version[]> {
  const versions = await (await database()).getAllFromIndex("versions", "lesson", rangeOf(unit));
  return versions.sort((one, other) => other.time - one.time);
}

/** Makes room by dropping the older half of each lesson's versions. Its latest always stays. */
export async function thinVersions(unit: string): Promise<void> {
  const { store, done } = (await database()).transaction("versions", "readwrite");
  const thin = async (): Promise<void> => {
    const lessons = store.index("lesson");
    for await (const cursor of lessons.iterate(rangeOf(unit), "nextunique")) {
      const keys = await lessons.getAllKeys(cursor.key);
      await Promise.all(keys.slice(0, keys.length >> 1).map((key) => store.delete(key)));
    }
  };
  await Promise.all([thin(), done]);
}
