// The open lesson in its editor.

import { effect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { mountEditor } from "../editor";
import { encode, linkTo } from "../files";
import { payload } from "../generator/payload";
import type { EditorHost } from "../host";
import { addPicture, fileAt, pictureUrl } from "../unit/pictures";
import type { Workshop } from "../unit/workshop";
import { doing, notify, report } from "./toasts";

export function Writing({ workshop }: { workshop: Workshop }): VNode {
  const name = workshop.current.value;
  if (name) return <LessonEditor key={name} workshop={workshop} name={name} />;
  return (
    <div class="st-empty">
      <h1>아직 수업이 없습니다</h1>
      <button class="st-button st-primary" onClick={doing(() => workshop.list.add())}>
        첫 수업 만들기
      </button>
    </div>
  );
}

function LessonEditor({ workshop, name }: { workshop: Workshop; name: string }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const closing = new AbortController();
    edit(element.current as HTMLElement, workshop, name, closing.signal).catch(report);
    return () => closing.abort();
  }, []);
  return <div class="st-writing" ref={element} />;
}

/** Keeps an editor in step with the lesson `name` until it is `closed`. */
async function edit(
  element: HTMLElement,
  workshop: Workshop,
  name: string,
  closed: AbortSignal,
): Promise<void> {
  const { unit, checked } = workshop;
  /** The file that the editor shows. */
  let shown = unit.files.value.get(name);
  if (!shown) return;
  const onChange = (text: string): void => {
    // A lesson that was deleted or renamed must not come back.
    if (closed.aborted || !unit.files.peek().has(name)) return;
    shown = encode(text);
    unit.type(name, shown);
    shown = unit.files.peek().get(name);
  };
  const text = await workshop.textOf(shown);
  const editor = await mountEditor(element, { ...hostOf(workshop, name), text, onChange });
  if (closed.aborted) return editor.destroy();

  const show = async (bytes: Uint8Array): Promise<void> => {
    const text = await workshop.textOf(bytes);
    if (bytes === shown && !closed.aborted) await editor.setText(text);
  };
  const ends = [
    effect(() => {
      const bytes = unit.files.value.get(name);
      if (bytes && bytes !== shown) show((shown = bytes)).catch(report);
    }),
    checked.subscribe(({ files, problems }) => {
      if (files?.get(name) === shown)
        editor.showProblems(problems.filter((it) => it.file === name));
    }),
    () => editor.destroy(),
  ];
  closed.addEventListener("abort", () => ends.forEach((end) => end()));
  // Someone who walks the list by keyboard keeps her place in it.
  if (!document.activeElement?.matches("[data-lesson]:focus-visible, dialog *, .st-more"))
    editor.focus();
}

function hostOf(workshop: Workshop, name: string): Omit<EditorHost, "text" | "onChange"> {
  return {
    name,
    call: workshop.quick,
    notify,
    openLesson: (name) => (workshop.current.value = name),
    lessons: () => workshop.lessons.peek().map((it) => ({ ...it, href: linkTo(name, it.name) })),
    pictureUrl: (address) => pictureUrl(workshop, fileAt(workshop, name, address) ?? ""),
    async addPicture(file, fileName = file instanceof File ? file.name : "") {
      const adding = addPicture(workshop, file, fileName);
      adding.catch(report);
      return linkTo(name, await adding);
    },
    async boardModule(module) {
      const boards = (await payload()).folder("boards");
      const [wasm, glue] = [boards.get(`${module}.wasm`), boards.get(`${module}.js`)];
      if (!wasm || !glue) throw new Error(`there is no module ${module}`);
      return { wasm, glue: new TextDecoder().decode(glue) };
    },
  };
}
