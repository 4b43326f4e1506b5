// One turn at the database: a tab gives what it changed, and takes what other tabs did.

import { areEqual, isDocument } from "../files";
import type { Files } from "../generator/types";
import { type About, type StoredUnit, database } from "./database";
import { addVersion, moveVersions } from "./versions";

/** The new bytes of each file, or nothing for one that goes. */
export type Changes = Map<string, Uint8Array | undefined>;

/** What a tab has changed since its last turn. */
export interface Batch {
  changes: Changes;
  about: Partial<About>;
  /** The lessons whose stored text is to be kept as a version. */
  versioned: Set<string>;
  /** The lessons that got another name, in order. */
  moves: [from: string, to: string][];
}

export interface Exchanged {
  stored: StoredUnit;
  /** What other tabs changed. */
  theirs: Changes;
  /** Whether this tab replaced a lesson that another had just changed. That is now a version. */
  hadConflict: boolean;
}

export function emptyBatch(): Batch {
  return { changes: new Map(), about: {}, versioned: new Set(), moves: [] };
}

export function joined(earlier: Batch, later: Batch): Batch {
  return {
    changes: new Map([...earlier.changes, ...later.changes]),
    about: { ...earlier.about, ...later.about },
    versioned: new Set([...earlier.versioned, ...later.versioned]),
    moves: [...earlier.moves, ...later.moves],
  };
}

/**
 * Stores all of `batch` or none of it. `known` is the unit as this tab last saw it. If the browser
 * has lost the unit, all its `files` are stored again.
 */
export async function exchange(known: StoredUnit, batch: Batch, files: Files): Promise<Exchanged> {
  const { id } = known;
  const work = (await database()).transaction(["units", "files", "versions"], "readwrite");
  const [stored, versions] = [work.objectStore("files"), work.objectStore("versions")];

  const run = async (): Promise<Exchanged> => {
    const found = await work.objectStore("units").get(id);
    const about = { ...(found ?? known).about, ...batch.about };
    const [stamps, theirs] = [{ ...found?.stamps }, new Map() as Changes];
    const isTheirs = (name: string): boolean => stamps[name] !== known.stamps[name];
    let hadConflict = false;

    for (const name of Object.keys(found ? { ...stamps, ...known.stamps } : {}))
      if (isTheirs(name) && !batch.changes.has(name))
        theirs.set(name, await stored.get([id, name]));
    for (const [name, bytes] of found ? batch.changes : files) {
      if (isDocument(name) && (isTheirs(name) || batch.versioned.has(name))) {
        const old = await stored.get([id, name]);
        if (old && !areEqual(old, bytes)) {
          hadConflict ||= isTheirs(name);
          await addVersion(versions, { unit: id, name, time: Date.now(), bytes: old });
        }
      }
      await (bytes ? stored.put(bytes, [id, name]) : stored.delete([id, name]));
      if (bytes) stamps[name] = about.revision;
      else delete stamps[name];
    }
    for (const move of batch.moves) await moveVersions(versions, id, move);
    await work.objectStore("units").put({ id, about, stamps });
    return { stored: { id, about, stamps }, theirs, hadConflict };
  };

  const running = run().catch((error: unknown) => {
    if (!work.error) work.abort();
    throw error;
  });
  return (await Promise.all([running, work.done]))[0];
}
