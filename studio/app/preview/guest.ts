// Runs first in a preview's frame. The frame has no origin, address or storage of its own, so this
// stands in for what a page expects of them.

import type { FromFrame, Look } from "./messages";

const look = document.currentScript?.dataset.look as Look;

function tell(message: FromFrame): void {
  parent.postMessage(message, "*");
}

const kept = new Map<string, string>();
Object.defineProperty(window, "localStorage", {
  value: {
    getItem: (key: string) => kept.get(key) ?? null,
    setItem: (key: string, value: string) => kept.set(key, value),
    removeItem: (key: string) => kept.delete(key),
  },
});
history.replaceState = history.pushState = () => {};
// wasm-bindgen's glue resolves its script's address against the page's, which fails unless it is whole.
Object.defineProperty(HTMLScriptElement.prototype, "src", {
  get(this: HTMLScriptElement): string {
    return this.getAttribute("src") ?? location.href;
  },
  set(this: HTMLScriptElement, address: string): void {
    this.setAttribute("src", address);
  },
});

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[href]") : null;
  if (!link || event.defaultPrevented) return;
  event.preventDefault();
  const href = link.getAttribute("href") ?? "";
  if (!href.startsWith("#")) return tell({ href });
  (document.getElementById(decodeURIComponent(href.slice(1))) ?? document.body).scrollIntoView();
});

/** Applies the rules for paper on the screen, and marks where they start a new sheet. */
function showAsOnPaper(): void {
  for (const rule of [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules])) {
    if (!(rule instanceof CSSMediaRule)) continue;
    const swapped = (word: string): string => (word === "print" ? "all" : "speech");
    rule.media.mediaText = rule.media.mediaText.replace(/\b(print|screen)\b/g, swapped);
  }
  dispatchEvent(new Event("beforeprint"));
  for (const element of document.querySelectorAll<HTMLElement>("article *"))
    if (getComputedStyle(element).breakBefore === "page") element.dataset.newSheet = "";
  addEventListener("afterprint", () => setTimeout(() => dispatchEvent(new Event("beforeprint"))));
  addEventListener("message", ({ source }) => source === parent && print());
}

const STYLES: Record<Look, string> = {
  screen: "",
  paper: `:root { color-scheme: light }
    @media screen {
      body { padding: 16mm 18mm }
      [data-new-sheet] { margin-top: 16mm !important; padding-top: 16mm !important; border-top: 2px dashed #bbb !important }
    }`,
  bare: ".masthead, .colophon, .toc { display: none !important }",
  marking: ".masthead, .colophon { display: none !important }",
};

addEventListener("DOMContentLoaded", () => {
  if (look === "paper") showAsOnPaper();
  const style = Object.assign(document.createElement("style"), { textContent: STYLES[look] });
  document.head.append(style);
});
