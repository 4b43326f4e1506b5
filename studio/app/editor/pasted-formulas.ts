// The formulas in another program's HTML, as the `span[data-tex]` that the schema reads.

import { readFormulas } from "../import/reader";

/** Word puts an equation in a comment, and then a picture of it for other programs. */
const WORD_EQUATION =
  /<!--\[if gte msEquation 12\]>([^]*?)<!\[endif\]-->\s*(?:<!\[if !msEquation\]>[^]*?<!\[endif\]>)?/g;

/** TeX that was never drawn. Between single dollars it needs a command, a power or an index. */
const TYPED =
  /\$\$([^$]+)\$\$|\\\[([^]+?)\\\]|\\\(([^]+?)\\\)|(?<!\d)\$(?=\S)([^$\n]*(?:\\[a-z]|[\^_=])[^$\n]*|[a-z])(?<=\S)\$(?!\d)/gi;

function formula(document: Document, tex: string, isDisplay: boolean): HTMLElement {
  const span = document.createElement("span");
  span.dataset.tex = tex.trim();
  span.toggleAttribute("data-display", isDisplay);
  return span;
}

/** KaTeX and MathJax keep the TeX that they drew, as Gemini and Wikipedia do. */
export function findFormulas(body: HTMLElement): void {
  const holders = "[data-math], annotation[encoding='application/x-tex'], math[alttext]";
  for (const holder of body.querySelectorAll(holders)) {
    if (!body.contains(holder)) continue;
    const tex =
      holder.getAttribute("data-math") ?? holder.getAttribute("alttext") ?? holder.textContent;
    const drawings = ["[data-math]", ".katex-display, .mwe-math-element", ".katex", "math"];
    const drawn = drawings.map((it) => holder.closest(it)).find(Boolean) ?? holder;
    const isDisplay = drawn.matches(".katex-display, .math-block, [display=block]");
    const span = formula(body.ownerDocument, tex ?? "", isDisplay);
    drawn.replaceWith(span);
    if (isDisplay && !span.closest("p, li, td, th")) {
      const line = body.ownerDocument.createElement("p");
      span.replaceWith(line);
      line.append(span);
    }
  }
  for (const element of [body, ...body.querySelectorAll(":not(code, pre, code *, pre *, style)")])
    for (const child of [...element.childNodes]) if (child instanceof Text) findTyped(child);
}

function findTyped(text: Text): void {
  const parts: (string | HTMLElement)[] = [];
  let taken = 0;
  for (const { index, 0: whole, 1: dollars, 2: square, 3: round, 4: dollar } of text.data.matchAll(
    TYPED,
  )) {
    const tex = dollars ?? square ?? round ?? dollar;
    parts.push(
      text.data.slice(taken, index),
      formula(text.ownerDocument, tex, Boolean(dollars ?? square)),
    );
    taken = index + whole.length;
  }
  if (taken > 0) text.replaceWith(...parts, text.data.slice(taken));
}

export const hasWordFormulas = (html: string): boolean => html.search(WORD_EQUATION) >= 0;

/** The HTML with Word's equations as TeX. One that can't be read stays the picture that follows it. */
export async function withWordFormulas(html: string): Promise<string> {
  const equations = [...html.matchAll(WORD_EQUATION)].map(([, inside]) => asXml(inside));
  const formulas = await readFormulas(equations);
  return html.replace(WORD_EQUATION, (whole) => {
    const tex = formulas.shift();
    return tex ? formula(document, tex, whole.includes("oMathPara")).outerHTML : whole;
  });
}

/** On the clipboard an equation's text stands in HTML's tags, and in no element of its own. */
function asXml(equation: string): string {
  const elements = equation.replace(/<(?!\/?m:)[^>]*>/g, "").replace(/(<\/?|\s)m:/g, "$1");
  const texts = elements.replaceAll("&nbsp;", " ").replace(/>([^<]+)(?=<\/r>)/g, "><t>$1</t>");
  return `<all>${texts}</all>`;
}
