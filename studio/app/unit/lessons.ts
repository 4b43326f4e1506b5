// Adding, renaming, reordering, hiding and deleting lessons, each of which can be undone.

import { batch, signal } from "@preact/signals";
import { areEqual, encode, freeName, isDocument, partsOf } from "../files";
import type { Files, Lesson } from "../generator/types";
import { Refusal } from "../refusal";
import type { Batch, Changes } from "../storage/exchange";
import type { OpenUnit } from "./open";

export const EMPTY_LESSON = "# 새 수업\n";

interface Plan {
  changes: Changes;
  moves?: Batch["moves"];
  /** The lesson to open afterwards. */
  opens?: string;
}

type Planner = (files: Files) => Promise<Plan>;

interface Step {
  label: string;
  undo: Planner;
}

export class LessonList {
  /** What can be undone, the latest last. */
  readonly steps = signal<Step[]>([]);
  readonly #workshop: OpenUnit;

  constructor(workshop: OpenUnit) {
    this.#workshop = workshop;
  }

  /** Adds a lesson, and opens it. */
  add(bytes = encode(EMPTY_LESSON), wanted?: string): Promise<void> {
    let name: string;
    const plan: Planner = async () => {
      name = freeName(wanted ?? this.#nextName(), (name) => this.isTaken(name));
      return { changes: new Map([[name, bytes]]), opens: name };
    };
    return this.#perform("수업 추가", plan, (files) => this.#removal(name)(files));
  }

  remove({ name }: Lesson): Promise<void> {
    const bytes = this.#workshop.unit.files.value.get(name);
    return this.#perform("수업 삭제", this.#removal(name), async () => {
      const free = freeName(name, (name) => this.isTaken(name));
      return { changes: new Map([[free, bytes]]), opens: free };
    });
  }

  /** Gives a lesson another title and file name. Links to it follow. */
  rename(lesson: Lesson, title: string, name: string): Promise<void> {
    const back = this.#renaming({ name, title }, lesson);
    return this.#perform("이름 바꾸기", this.#renaming(lesson, { name, title }), back);
  }

  /** Puts `lesson` at this place among its neighbours. */
  move(lesson: Lesson, place: number): Promise<void> {
    const before = this.neighbours(lesson);
    const after = before.filter(({ name }) => name !== lesson.name);
    after.splice(place, 0, lesson);
    return this.#perform("순서 바꾸기", this.#ordering(after), this.#ordering(before));
  }

  async setPrivacy({ name }: Lesson, isPrivate: boolean): Promise<void> {
    const saying = (isPrivate: boolean): Planner =>
      this.#editing([name], (file) => this.#workshop.quick("withPrivacy", file, isPrivate));
    const label = isPrivate ? "숨기기" : "공개하기";
    await this.#perform(label, saying(isPrivate), saying(!isPrivate));
    const now = this.#workshop.lessons.value.find((lesson) => lesson.name === name);
    if (now?.isPrivate === isPrivate) return;
    await this.undo();
    throw new Refusal(
      "이 수업은 숨긴 수업이나 폴더 아래에 있거나, 제목 아래에 ‘교사용: 예’ 같은 줄이 있어서 공개되지 않습니다.",
    );
  }

  /** Replaces a lesson's file with what `edit` makes of it. */
  edit(label: string, name: string, edit: () => Promise<Uint8Array>): Promise<void> {
    return this.#perform(label, this.#editing([name], edit), () => {
      throw new Refusal("그 뒤에 글을 고쳐서 되돌릴 수 없습니다. 필요 없는 부분은 직접 지우세요.");
    });
  }

  async undo(): Promise<void> {
    const step = this.steps.value.at(-1);
    this.steps.value = this.steps.value.slice(0, -1);
    if (step) await this.#workshop.revise(step.undo, (plan) => this.#apply(plan));
  }

  /** The lessons that `lesson` can change places with, and itself. The home page is always first. */
  neighbours(lesson: Lesson): Lesson[] {
    const folderOf = ({ address }: Lesson): string | undefined =>
      address ? address.replace(/[^/]*\/$/, "") : undefined;
    return this.#workshop.lessons.value.filter((other) => folderOf(other) === folderOf(lesson));
  }

  /** Whether a lesson of this name would have the address of another than `own`. */
  isTaken(name: string, own = ""): boolean {
    const address = (name: string): string => name.replace(/(\/index)?\.[^./]*$/, "").toLowerCase();
    const others = [...this.#workshop.unit.files.value.keys()].filter((other) => other !== own);
    return others.some((other) => isDocument(other) && address(other) === address(name));
  }

  #nextName(): string {
    const names = [...this.#workshop.unit.files.value.keys()];
    const numbers = names.map((name) =>
      Number(/^content\/lesson-(\d{1,6})\./.exec(name)?.[1] ?? 0),
    );
    return `content/lesson-${Math.max(0, ...numbers) + 1}.md`;
  }

  #perform(label: string, planner: Planner, opposite: Planner): Promise<void> {
    return this.#workshop.revise(planner, (plan) => {
      this.steps.value = [...this.steps.value, { label, undo: this.#undoing(plan, opposite) }];
      this.#apply(plan);
    });
  }

  /**
   * Undoing puts back the very bytes. But where a file has been typed in since, it does the
   * `opposite`, which keeps that.
   */
  #undoing(plan: Plan, opposite: Planner): Planner {
    const [before, opens] = [this.#workshop.unit.files.value, this.#workshop.current.value];
    const changes = [...plan.changes];
    return async (files) => {
      if (changes.some(([name, bytes]) => !areEqual(files.get(name), bytes)))
        return opposite(files);
      return {
        changes: new Map(changes.map(([name]) => [name, before.get(name)])),
        moves: plan.moves?.map(([from, to]) => [to, from]),
        opens: changes.some(([name]) => name === opens) ? opens : undefined,
      };
    };
  }

  #apply({ changes, moves = [], opens }: Plan): void {
    const { unit, current } = this.#workshop;
    batch(() => {
      unit.change(changes, moves);
      current.value = opens ?? new Map(moves).get(current.value) ?? current.value;
    });
  }

  #removal(name: string): Planner {
    return async () => ({ changes: new Map([[name, undefined]]) });
  }

  #editing(names: string[], edit: (file: Uint8Array, at: number) => Promise<Uint8Array>): Planner {
    return async (files) => {
      const changes: Changes = new Map();
      for (const [at, name] of names.entries()) {
        const file = files.get(name);
        if (file) changes.set(name, await edit(file, at));
      }
      return { changes };
    };
  }

  #ordering(lessons: Lesson[]): Planner {
    const { lessons: listed, quick } = this.#workshop;
    const names = lessons.map((lesson) => lesson.name);
    return this.#editing(names, async (file, at) => {
      const order = listed.value.find((lesson) => lesson.name === names[at])?.order;
      return order === at + 1 ? file : quick("withOrder", file, at + 1);
    });
  }

  #renaming(from: Named, to: Named): Planner {
    const { quick } = this.#workshop;
    return async (files) => {
      const { names, texts } = await quick("moved", from.name, to.name, from.title, to.title);
      const moves = Object.entries(names);
      const file = texts.get(from.name) ?? files.get(from.name);
      if (!file) throw new Refusal("그 수업은 이제 없습니다.");
      if (this.isTaken(to.name, from.name) || moves.some(([, name]) => files.has(name)))
        throw new Refusal(`‘${partsOf(to.name).stem}’ 주소는 이미 쓰고 있습니다. 다르게 지으세요.`);
      const edited = new Map(texts).set(
        from.name,
        await quick("withTitle", to.name, file, to.title),
      );
      const changes: Changes = new Map(edited);
      for (const [old, name] of moves)
        changes.set(old, undefined).set(name, edited.get(old) ?? files.get(old));
      return { changes, moves };
    };
  }
}

type Named = Pick<Lesson, "name" | "title">;
