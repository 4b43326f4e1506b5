// The control that opens a unit file, or documents to import.

import type { ComponentChildren, VNode } from "preact";
import { openFiles } from "../unit/opening";
import { report } from "./toasts";

export function OpenFile(props: { class: string; children: ComponentChildren }): VNode {
  const open = (event: Event): void => {
    const input = event.currentTarget as HTMLInputElement;
    openFiles([...(input.files ?? [])]).catch(report);
    // Otherwise the same file could not be chosen again.
    input.value = "";
  };
  // It has no `accept`: a tablet would grey out a suffix that it doesn't know.
  return (
    <label class={`${props.class} st-file`}>
      {props.children}
      <input type="file" multiple data-command="open" onChange={open} />
    </label>
  );
}
