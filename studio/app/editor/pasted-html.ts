// Another program's HTML, put into the shapes that a lesson has. The schema then drops fonts and colours.

import { findFormulas } from "./pasted-formulas";

/** Word's comments, deleted changes and hidden text, and a chatbot's citations and buttons. */
const UNMEANT = [
  ".MsoCommentReference, .msocomanchor, [style*='mso-element:comment'], .msoDel, del[cite], del[datetime]",
  "[style*='mso-hide:all'], [data-testid*=citation], source-footnote, sources-carousel-inline, button",
].join();

const CITATIONS =
  /\uE200(?:file)?cite[^\uE201]*\uE201|:contentReference\[oaicite:\d+\]\{index=\d+\}|\[cite_start\]|\[cite: [\d, ]+\]/g;

/** The looks that Google Docs and 한글 give by style, each with its element. */
const LOOKS: [property: string, value: string, tag: string][] = [
  ["font-style", "italic", "em"],
  ["text-decoration-line", "underline", "u"],
  ["text-decoration-line", "line-through", "del"],
  ["vertical-align", "super", "sup"],
  ["vertical-align", "sub", "sub"],
];

const BLOCKS = "p, div, li, tr, pre, h1, h2, h3, h4, h5, h6";

export function tidyPasted(html: string): string {
  if (html.includes("data-pm-slice")) return html;
  // Nothing in a parsed document runs or loads.
  const { body } = new DOMParser().parseFromString(html.replace(CITATIONS, ""), "text/html");
  findFormulas(body);
  for (const span of body.querySelectorAll<HTMLElement>("span[style]:not(a *)")) markLooks(span);
  for (const unmeant of body.querySelectorAll(UNMEANT)) unmeant.remove();
  for (const unseen of body.querySelectorAll<HTMLElement>("[hidden], [style*=none]"))
    if (unseen.hidden || unseen.style.display === "none") unseen.remove();
  // Between the blocks of an inline element, a line end would become an empty line.
  for (const block of body.querySelectorAll(`${BLOCKS}, table, ul, ol`))
    for (const beside of [block.previousSibling, block.nextSibling])
      if (beside instanceof Text && !beside.data.trim()) beside.remove();
  gatherWordLists(body);
  for (const table of body.querySelectorAll("table")) openFrame(table);
  // Google Docs puts an inner list beside its item.
  for (const list of body.querySelectorAll("li + :is(ul, ol)"))
    list.previousElementSibling?.append(list);
  for (const table of body.querySelectorAll<HTMLTableElement>("table:not(table table)"))
    evenOut(table);
  for (const heading of body.querySelectorAll<HTMLElement>(":is(h1, h2, h3, h4, h5, h6) *"))
    heading.style.fontWeight = "";
  for (const line of body.querySelectorAll("p"))
    if (!line.textContent?.trim() && !line.querySelector("img, [data-tex]")) line.replaceChildren();
  for (const last of body.querySelectorAll("body > br, b > br"))
    if (!last.nextSibling) last.remove();
  return body.innerHTML;
}

function markLooks(span: HTMLElement): void {
  for (const [property, value, tag] of LOOKS) {
    if (!span.style.getPropertyValue(property).includes(value)) continue;
    const mark = span.ownerDocument.createElement(tag);
    mark.append(...span.childNodes);
    span.append(mark);
  }
}

/** A table of one column, or one that holds another, only frames its text. */
function openFrame(table: HTMLTableElement): void {
  const rows = [...table.rows];
  if (rows.some((row) => row.cells.length > 1) && !table.querySelector("table")) return;
  const parts = rows
    .flatMap((row) => [...row.cells])
    .map((cell) => {
      const part = table.ownerDocument.createElement("div");
      part.append(...cell.childNodes);
      return part;
    });
  table.replaceWith(...parts);
}

/** Word writes an item as a paragraph that draws its own bullet. */
function gatherWordLists(body: HTMLElement): void {
  let open: HTMLElement[] = [];
  for (const line of body.querySelectorAll<HTMLElement>("p[style*='mso-list']")) {
    const level = Number(/level(\d)/.exec(line.getAttribute("style") ?? "")?.[1]);
    if (!level) continue;
    const bullet = line.querySelector("[style*='mso-list']");
    open = line.previousElementSibling === open[0] ? open.slice(0, level) : [];
    if (open.length < level) {
      const list = body.ownerDocument.createElement(
        /^\s*\w+[.)]/.test(bullet?.textContent ?? "") ? "ol" : "ul",
      );
      const item = open.at(-1)?.lastElementChild;
      if (item) item.append(list);
      else line.before(list);
      open.push(list);
    }
    bullet?.remove();
    open.at(-1)?.appendChild(body.ownerDocument.createElement("li")).append(line);
  }
}

/** Gives each cell one line with breaks, and a merged cell's other places empty cells. */
function evenOut(table: HTMLTableElement): void {
  const rows = [...table.rows];
  for (const [at, row] of rows.entries()) {
    for (let column = 0; column < row.cells.length; column++) {
      const cell = row.cells[column] as HTMLTableCellElement;
      const { rowSpan, colSpan } = cell;
      cell.removeAttribute("rowspan");
      cell.removeAttribute("colspan");
      for (const [down, covered] of rows.slice(at, at + rowSpan).entries())
        for (let across = down === 0 ? 1 : 0; across < colSpan; across++)
          covered.insertCell(Math.min(column + across, covered.cells.length));
      flatten(cell);
    }
  }
}

function flatten(cell: HTMLElement): void {
  for (const block of [
    ...cell.querySelectorAll(`${BLOCKS}, ul, ol, table, tbody, thead, td, th`),
  ].reverse()) {
    const parting = block.matches("td, th") ? " " : cell.ownerDocument.createElement("br");
    block.replaceWith(...(block.previousElementSibling ? [parting] : []), ...block.childNodes);
  }
}
