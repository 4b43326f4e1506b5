import type { Editor, EditorHost } from "../host";

/** Edits a lesson as its source. */
export function mountEditor(element: HTMLElement, host: EditorHost): Editor {
  const box = element.appendChild(document.createElement("article"));
  Object.assign(box, { contentEditable: "true", textContent: host.text });
  box.dataset.editor = "";
  box.style.whiteSpace = "pre-wrap";
  box.oninput = () => host.onChange(box.innerText);
  return {
    setText: (text) => void (box.textContent = text),
    showProblems() {},
    focus: () => box.focus(),
    destroy: () => box.remove(),
  };
}
