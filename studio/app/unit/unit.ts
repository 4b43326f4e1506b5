// The open unit: its files in memory, kept in step with the browser's storage and with other tabs.

import { batch, signal } from "@preact/signals";
import { areEqual } from "../files";
import type { Files } from "../generator/types";
import { notify } from "../shell/toasts";
import { type About, type StoredUnit, database, newId, rangeOf } from "../storage/database";
import { type Batch, type Changes, emptyBatch, exchange, joined } from "../storage/exchange";
import { dropRescued, rescue, rescued } from "../storage/rescue";
import { thinVersions } from "../storage/versions";

/** While a lesson is typed in, a version is kept this often, and before so many bytes go at once. */
const VERSION = { everyMilliseconds: 3 * 60_000, lostBytes: 100 };
const RETRY_MILLISECONDS = 5000;

export class Unit {
  readonly id: string;
  readonly files = signal<Files>(new Map());
  readonly about;
  readonly storage = signal<"stored" | "storing" | "failed">("stored");

  #known: StoredUnit;
  /** What is not yet stored: the batch that is on its way, and the next. */
  #sending = emptyBatch();
  #pending = emptyBatch();
  #isWanted = false;
  #turns: Promise<void> | undefined;
  #retry: number | undefined;
  readonly #versionedAt = new Map<string, number>();
  readonly #tabs: BroadcastChannel;
  readonly #closing = new AbortController();

  private constructor(known: StoredUnit, files: Files) {
    this.id = known.id;
    this.#known = known;
    this.files.value = files;
    this.about = signal(known.about);
    this.#tabs = new BroadcastChannel(`myosu-studio ${this.id}`);
    this.#tabs.onmessage = () => this.#store();
    const options = { signal: this.#closing.signal };
    // A tab that was asleep has heard nothing.
    addEventListener("focus", () => this.#store(), options);
    addEventListener("pagehide", () => this.#rescue(), options);
    addEventListener("beforeunload", (event) => this.#guard(event), options);
  }

  /** A new unit. It counts as saved until it changes, since it came from a file or from us. */
  static create(files: Files): Unit {
    const revision = newId();
    const about = { title: "", lesson: "", usedAt: Date.now(), revision, filedRevision: revision };
    const unit = new Unit({ id: newId(), about, stamps: {} }, files);
    unit.#pending.changes = new Map(files);
    unit.storage.value = "storing";
    unit.#store();
    return unit;
  }

  /** The stored unit, with any text that the last tab could not store. */
  static async open(id: string): Promise<Unit | undefined> {
    const work = (await database()).transaction(["units", "files"]);
    const [known, keys, contents] = await Promise.all([
      work.objectStore("units").get(id),
      work.objectStore("files").getAllKeys(rangeOf(id)),
      work.objectStore("files").getAll(rangeOf(id)),
    ]);
    const texts = rescued(id);
    if (!known && texts.size === 0) return undefined;
    const about = { title: "", lesson: "", usedAt: 0, revision: newId(), filedRevision: "" };
    const files = new Map(keys.map(([, name], at) => [name, contents[at]]));
    const unit = new Unit(known ?? { id, about, stamps: {} }, files);
    unit.change(new Map(texts));
    unit.note({ usedAt: Date.now() });
    return unit;
  }

  /** Takes in what was typed in the lesson `name`. */
  type(name: string, bytes: Uint8Array): void {
    const lost = (this.files.value.get(name)?.length ?? 0) - bytes.length;
    const age = Date.now() - (this.#versionedAt.get(name) ?? 0);
    const isDue = lost >= VERSION.lostBytes || age >= VERSION.everyMilliseconds;
    if (isDue) this.#versionedAt.set(name, Date.now());
    this.#apply(new Map([[name, bytes]]), isDue ? [name] : []);
  }

  /** Changes files, and keeps a version of each lesson among them. `moves` says which only moved. */
  change(changes: Changes, moves: Batch["moves"] = []): void {
    this.#pending.moves.push(...moves);
    this.#apply(changes, [...changes.keys()]);
  }

  note(about: Partial<About>): void {
    this.about.value = { ...this.about.value, ...about };
    Object.assign(this.#pending.about, about);
    this.#store();
  }

  /** Resolves once this tab and the storage are in step, or that has failed. */
  async catchUp(): Promise<void> {
    this.#store();
    await this.#turns;
  }

  close(): void {
    this.#rescue();
    this.#closing.abort();
    this.#tabs.close();
    clearTimeout(this.#retry);
  }

  #apply(changes: Changes, versioned: string[]): void {
    const real = [...changes].filter(([name, it]) => !areEqual(it, this.files.value.get(name)));
    if (real.length === 0) return;
    for (const [name, bytes] of real) this.#pending.changes.set(name, bytes);
    for (const name of versioned) this.#pending.versioned.add(name);
    batch(() => {
      this.files.value = changed(this.files.value, real);
      if (this.storage.value === "stored") this.storage.value = "storing";
      this.note({ revision: newId(), usedAt: Date.now() });
    });
  }

  #store(): void {
    if (this.#closing.signal.aborted) return;
    this.#isWanted = true;
    this.#turns ??= this.#takeTurns();
  }

  async #takeTurns(): Promise<void> {
    clearTimeout(this.#retry);
    try {
      while (this.#isWanted) await this.#takeTurn().catch(() => this.#makeRoom());
      this.storage.value = "stored";
    } catch (error) {
      console.warn(error);
      this.storage.value = "failed";
      this.#rescue();
      this.#retry = setTimeout(() => this.#store(), RETRY_MILLISECONDS);
    }
    this.#turns = undefined;
  }

  async #makeRoom(): Promise<void> {
    if (this.storage.value !== "failed") await thinVersions(this.id);
    await this.#takeTurn();
  }

  async #takeTurn(): Promise<void> {
    const sending = (this.#sending = this.#pending);
    [this.#pending, this.#isWanted] = [emptyBatch(), false];
    try {
      const { stored, theirs, hadConflict } = await exchange(
        this.#known,
        sending,
        this.files.value,
      );
      this.#takeIn(stored, theirs);
      if (hadConflict)
        notify("다른 탭에서도 이 수업을 고쳤습니다. 그쪽 글은 ‘이전 버전’에 남겨 두었습니다.");
    } catch (error) {
      this.#pending = joined(sending, this.#pending);
      throw error;
    } finally {
      this.#sending = emptyBatch();
    }
    if (sending.changes.size > 0) dropRescued(this.id);
    const hasNews = Object.keys(sending.about).length > 0;
    if (hasNews && !this.#closing.signal.aborted) this.#tabs.postMessage(null);
  }

  #takeIn(stored: StoredUnit, theirs: Changes): void {
    const stamps = { ...stored.stamps };
    // What was typed meanwhile stays. The old stamp makes the next turn keep theirs as a version.
    for (const name of this.#pending.changes.keys())
      if (theirs.delete(name)) stamps[name] = this.#known.stamps[name];
    this.#known = { ...stored, stamps };
    // The editor may take a keystroke before it shows their text.
    for (const name of theirs.keys()) this.#versionedAt.delete(name);
    batch(() => {
      if (theirs.size > 0) this.files.value = changed(this.files.value, theirs);
      this.about.value = { ...stored.about, ...this.#pending.about };
    });
  }

  /** Puts the text that is not stored where it is safe, and says whether that was all. */
  #rescue(): boolean {
    const unstored = joined(this.#sending, this.#pending).changes;
    return unstored.size === 0 || rescue(this.id, changed(new Map(), unstored));
  }

  #guard(event: BeforeUnloadEvent): void {
    const { revision, filedRevision } = this.about.value;
    const isAtRisk = !this.#rescue() || this.storage.value === "failed";
    if (isAtRisk && revision !== filedRevision) event.preventDefault();
  }
}

function changed(files: Files, changes: Iterable<[string, Uint8Array | undefined]>): Files {
  const result = new Map(files);
  for (const [name, bytes] of changes) {
    if (bytes) result.set(name, bytes);
    else result.delete(name);
  }
  return result;
}
