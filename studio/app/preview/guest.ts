// Runs first in a preview's frame. The frame has no origin, address or storage of its own, so this
// stands in for what a page expects of them.

import type { FromFrame, Look } from "./messages";

const look = document.currentScript?.dataset.look as Look;

function tell(message: FromFrame): void {
  parent.postMessage(message, "*");
}

// What is kept is its own properties, as in a real storage, so that a page can list them.
const kept: Record<string, string> = Object.create({
  getItem: (key: string) => (Object.hasOwn(kept, key) ? kept[key] : null),
  setItem: (key: string, value: string) => void (kept[key] = value),
  removeItem: (key: string) => void delete kept[key],
});
Object.defineProperty(window, "localStorage", { value: kept });
history.replaceState = history.pushState = () => {};
history.back = () => setTimeout(() => dispatchEvent(new PopStateEvent("popstate")));
// wasm-bindgen's glue resolves its script's address against the page's, which fails unless it is whole.
Object.defineProperty(HTMLScriptElement.prototype, "src", {
  get(this: HTMLScriptElement): string {
    return this.getAttribute("src") ?? location.href;
  },
  set(this: HTMLScriptElement, address: string): void {
    this.setAttribute("src", address);
  },
});

/** Has the studio print the page as it stands, since this frame may open no dialog. */
function printThroughStudio(): void {
  dispatchEvent(new Event("beforeprint"));
  const copy = document.documentElement.cloneNode(true) as HTMLElement;
  for (const unprinted of copy.querySelectorAll("script, noscript")) unprinted.remove();
  tell({ printed: `<!DOCTYPE html>${copy.outerHTML}` });
  dispatchEvent(new Event("afterprint"));
}
if (look !== "paper") window.print = printThroughStudio;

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
  // A phone has no scroll bar to take room from the page.
  screen: "@media (max-width: 400px) { :root { scrollbar-width: none } }",
  paper: `:root { color-scheme: light }
    @media screen {
      body { padding: 16mm 18mm }
      [data-new-sheet] { margin-top: 16mm !important; padding-top: 16mm !important; border-top: 2px dashed #bbb !important }
    }`,
  bare: ".masthead, .colophon, .toc { display: none !important }",
  marking: ".masthead, .colophon { display: none !important }",
};

// A page that is restyled is not shown before that.
document.documentElement.hidden = look !== "screen";
addEventListener("DOMContentLoaded", () => {
  document.documentElement.hidden = false;
  if (look === "paper") showAsOnPaper();
  const style = Object.assign(document.createElement("style"), { textContent: STYLES[look] });
  document.head.append(style);
});
