// An open unit with its workers, and what they have found out about it.

import { batch, computed, effect, signal } from "@preact/signals";
import { SETTINGS, exactText } from "../files";
import { type Call, Generator } from "../generator/client";
import type { Files, Lesson, Problem, Setting, Settings } from "../generator/types";
import { Refusal } from "../refusal";
import { report } from "../shell/toasts";
import { UnitFile } from "./file";
import { LessonList } from "./lessons";
import type { Unit } from "./unit";

/** How long the files must rest before they are listed and checked again, in milliseconds. */
const REST = 350;

export class Workshop {
  readonly unit: Unit;
  /** For what the teacher waits on as she edits. */
  readonly quick: Call;
  /** For whole builds, which may take seconds. */
  readonly slow: Call;
  readonly list: LessonList;
  readonly file: UnitFile;

  readonly lessons = signal<Lesson[]>([]);
  /** Null where `myosu.toml` can't be read. */
  readonly settings = signal<Settings | null>(null);
  /** The problems of the last check, and the files that it saw. */
  readonly checked = signal<{ problems: Problem[]; files?: Files }>({ problems: [] });
  /** The name of the lesson that is open, or nothing. */
  readonly current = signal("");
  readonly title = computed(() => {
    const home = this.lessons.value.find((lesson) => lesson.address === "");
    return this.settings.value?.values.title || home?.title || "이름 없는 단원";
  });

  readonly #ends: (() => void)[] = [];
  #isChecking = false;
  #revisions = Promise.resolve();

  private constructor(unit: Unit) {
    this.unit = unit;
    const [quick, slow] = [0, 1].map(() => new Generator(() => unit.files.peek()));
    [this.quick, this.slow] = [quick.call, slow.call];
    this.#ends.push(...[quick, slow].map((generator) => () => generator.stop()));
    this.list = new LessonList(this);
    this.file = new UnitFile(this);
  }

  static async start(unit: Unit, lesson = unit.about.value.lesson): Promise<Workshop> {
    const workshop = new Workshop(unit);
    workshop.current.value = lesson;
    await workshop.refresh();
    workshop.#follow();
    return workshop;
  }

  /** Lists the lessons and reads the settings again. */
  async refresh(): Promise<void> {
    const settings = await this.quick("settings", this.#settingsFile());
    const lessons = await this.quick("lessons");
    batch(() => {
      [this.settings.value, this.lessons.value] = [settings, lessons];
      if (!this.unit.files.value.has(this.current.value)) {
        const first = lessons.find((lesson) => lesson.address !== "") ?? lessons.at(0);
        this.current.value = first?.name ?? "";
      }
    });
  }

  /**
   * Applies what `plan` makes of the files, and lists them again. Revisions take turns, and a plan is
   * made anew if the teacher has typed meanwhile.
   */
  revise<T>(plan: (files: Files) => Promise<T>, apply: (planned: T) => void): Promise<void> {
    const attempt = async (): Promise<void> => {
      const files = this.unit.files.value;
      const planned = await plan(files);
      if (files !== this.unit.files.value) return attempt();
      apply(planned);
      await this.refresh();
    };
    const done = this.#revisions.then(attempt);
    this.#revisions = done.catch(() => {});
    return done;
  }

  /** Refuses files with which the unit would be too large to open again. */
  async checkRoom(added: Uint8Array[]): Promise<void> {
    const all = [...this.unit.files.value.values(), ...added];
    const size = all.reduce((sum, bytes) => sum + bytes.length, 0);
    await this.quick("checkSize", all.length, size);
  }

  set(key: Setting, value: string): Promise<void> {
    const plan = async (): Promise<Uint8Array> => {
      if (!(await this.quick("settings", this.#settingsFile())))
        throw new Refusal("설정을 읽을 수 없습니다. ‘사이트 꾸미기’에서 설정을 고치세요.");
      return this.quick("withSetting", this.#settingsFile(), key, value);
    };
    return this.revise(plan, (file) => this.unit.change(new Map([[SETTINGS, file]])));
  }

  /** A file's text, in whichever encoding it was saved. */
  async textOf(bytes: Uint8Array): Promise<string> {
    const text = exactText(bytes);
    // UTF-16 with only ASCII in it passes for UTF-8.
    return text === undefined || text.includes("\0") ? this.quick("decode", bytes) : text;
  }

  /** Calls `end` when the unit is closed. */
  onClose(end: () => void): void {
    this.#ends.push(end);
  }

  close(): void {
    this.#ends.forEach((end) => end());
    this.unit.close();
  }

  #settingsFile(): Uint8Array {
    return this.unit.files.value.get(SETTINGS) ?? new Uint8Array();
  }

  #follow(): void {
    const review = (): void => {
      this.refresh().catch(report);
      this.#check().catch(report);
    };
    const afterRest = (): (() => void) => {
      const timer = this.unit.files.value && setTimeout(review, REST);
      return () => clearTimeout(timer);
    };
    const about = computed(() => ({ title: this.title.value, lesson: this.current.value }));
    this.#ends.push(
      effect(afterRest),
      about.subscribe((now) => this.unit.note(now)),
    );
  }

  /** Checks the latest files. Checks never pile up behind a slow one. */
  async #check(): Promise<void> {
    if (this.#isChecking) return;
    this.#isChecking = true;
    try {
      while (this.checked.value.files !== this.unit.files.value) {
        const files = this.unit.files.value;
        this.checked.value = { problems: await this.slow("check"), files };
      }
    } finally {
      this.#isChecking = false;
    }
  }
}
