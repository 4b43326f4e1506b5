// Opening a unit file, or documents to import.

import type { ComponentChildren, VNode } from "preact";
import { openFiles, opening } from "../unit/opening";

function open(list: FileList | null | undefined): void {
  const files = [...(list ?? [])];
  void opening(() => openFiles(files));
}

/** Opens files that are dropped where nothing else takes them. The browser would leave the page. */
export function openDroppedFiles(): void {
  const hasFiles = (event: DragEvent): boolean =>
    !event.defaultPrevented && Boolean(event.dataTransfer?.types.includes("Files"));
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    open(event.dataTransfer?.files);
  });
}

export function OpenFile(props: { class: string; children: ComponentChildren }): VNode {
  const choose = (event: Event): void => {
    const input = event.currentTarget as HTMLInputElement;
    open(input.files);
    // Otherwise the same file could not be chosen again.
    input.value = "";
  };
  // It has no `accept`: a tablet would grey out a suffix that it doesn't know.
  return (
    <label class={`${props.class} st-file`}>
      {props.children}
      <input type="file" multiple data-command="open" onChange={choose} />
    </label>
  );
}
