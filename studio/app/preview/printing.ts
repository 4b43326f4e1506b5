// Printing for a preview, whose own frame may open no dialog.

let frame: HTMLIFrameElement | undefined;

/** Prints a still copy of a page, if she has just pressed something. */
export function printCopy(html: string): void {
  if (!navigator.userActivation.isActive) return;
  frame?.remove();
  const copy = (frame = document.createElement("iframe"));
  // The copy shares our origin so that we can print it. It must therefore never allow scripts.
  copy.setAttribute("sandbox", "allow-same-origin allow-modals");
  Object.assign(copy, { className: "st-printed", title: "인쇄할 쪽", inert: true, srcdoc: html });
  copy.addEventListener("load", () => copy.contentWindow?.print(), { once: true });
  document.body.append(copy);
}
