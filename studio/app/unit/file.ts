// The unit file, which is the real copy: saved straight to the disk, or downloaded.

import { computed, effect, signal } from "@preact/signals";
import { asStem, download } from "../files";
import { Generator } from "../generator/client";
import { Refusal } from "../refusal";
import { report } from "../shell/toasts";
import type { OpenUnit } from "./open";

declare global {
  interface Window {
    showSaveFilePicker?(options: object): Promise<FileSystemFileHandle>;
  }
  interface FileSystemHandle {
    queryPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
    requestPermission(options: { mode: "readwrite" }): Promise<PermissionState>;
  }
}

const WRITING = { mode: "readwrite" } as const;
/** How long the unit must rest before it is saved straight to its file, in milliseconds. */
const REST = 3000;

export class UnitFile {
  /** Whether this browser can save straight to a file. */
  static readonly canLink = "showSaveFilePicker" in window;

  readonly isBehind = computed(() => {
    const { revision, filedRevision } = this.#workshop.unit.about.value;
    return revision !== filedRevision;
  });
  readonly isSaving = signal(false);
  readonly #workshop: OpenUnit;

  constructor(workshop: OpenUnit) {
    this.#workshop = workshop;
    const afterRest = (): (() => void) => {
      const save = (): unknown => this.#saveIfAllowed().catch(report);
      const timer = workshop.unit.files.value && setTimeout(save, REST);
      return () => clearTimeout(timer);
    };
    workshop.onClose(effect(afterRest));
  }

  /** Saves to the linked file, or else downloads. Returns the file's name. */
  async save(): Promise<string> {
    const { file } = this.#workshop.unit.about.value;
    if (file && (await file.handle.requestPermission(WRITING)) === "granted") {
      await this.#write(file.handle, true);
      return file.handle.name;
    }
    const name = this.#suggestedName();
    await this.#pack(async (bytes) => download(name, bytes));
    return name;
  }

  /** Asks for a file, and from then on saves every change to it. Says whether one was chosen. */
  async link(): Promise<boolean> {
    const types = [{ description: "묘수 단원", accept: { "application/x-myosu": [".myosu"] } }];
    const asking = window.showSaveFilePicker?.({ suggestedName: this.#suggestedName(), types });
    const handle = await asking?.catch((error: DOMException) => {
      if (error.name !== "AbortError") throw error;
    });
    if (handle) await this.#write(handle, false);
    return Boolean(handle);
  }

  #suggestedName(): string {
    return `${asStem(this.#workshop.title.value) || "단원"}.myosu`;
  }

  async #saveIfAllowed(): Promise<void> {
    const handle = this.#workshop.unit.about.value.file?.handle;
    if (handle && this.isBehind.value && (await handle.queryPermission(WRITING)) === "granted")
      await this.#write(handle, true);
  }

  /** A file that `isLinked` is left alone if anything but this unit has written to it. */
  async #write(handle: FileSystemFileHandle, isLinked: boolean): Promise<void> {
    const { unit } = this.#workshop;
    const write = async (bytes: Uint8Array): Promise<void> => {
      await unit.catchUp();
      const { lastModified } = await handle.getFile();
      if (isLinked && lastModified !== unit.about.value.file?.modifiedAt)
        throw new Refusal(`다른 곳에서 ‘${handle.name}’ 파일을 고쳐서 덮어쓰지 않았습니다.`);
      // The browser replaces the file only once the stream is closed.
      const stream = await handle.createWritable();
      await stream.write(bytes as BufferSource);
      await stream.close();
      unit.note({ file: { handle, modifiedAt: (await handle.getFile()).lastModified } });
      await unit.catchUp();
    };
    try {
      // Another tab with this unit may be saving too.
      await navigator.locks.request(`myosu-studio ${unit.id}`, () => this.#pack(write));
    } catch (cause) {
      unit.note({ file: undefined });
      const what =
        cause instanceof Refusal ? cause.message : `‘${handle.name}’ 파일에 쓰지 못했습니다.`;
      throw new Refusal(`${what} ‘파일로 저장’을 눌러 새 파일로 받으세요.`, { cause });
    }
  }

  async #pack(deliver: (bytes: Uint8Array) => Promise<void>): Promise<void> {
    const { unit } = this.#workshop;
    const { revision } = unit.about.value;
    this.isSaving.value = true;
    try {
      await deliver(await Generator.once(unit.files.value, (call) => call("pack")));
      unit.note({ filedRevision: revision, isFiled: true });
    } finally {
      this.isSaving.value = false;
    }
  }
}
