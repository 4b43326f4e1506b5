// Another program's HTML, put into the shapes that a lesson has. The schema then drops fonts and colours.

const BLOCKS = "p, div, li, tr, pre, h1, h2, h3, h4, h5, h6";

export function tidyPasted(html: string): string {
  if (html.includes("data-pm-slice")) return html;
  // Nothing in a parsed document runs or loads.
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const unseen of body.querySelectorAll<HTMLElement>("[hidden], [style*=none]"))
    if (unseen.hidden || unseen.style.display === "none") unseen.remove();
  gatherWordLists(body);
  // Google Docs puts an inner list beside its item.
  for (const list of body.querySelectorAll("li + :is(ul, ol)"))
    list.previousElementSibling?.append(list);
  for (const table of body.querySelectorAll<HTMLTableElement>("table:not(table table)"))
    evenOut(table);
  for (const heading of body.querySelectorAll<HTMLElement>(":is(h1, h2, h3, h4, h5, h6) *"))
    heading.style.fontWeight = "";
  for (const line of body.querySelectorAll("p"))
    if (!line.textContent?.trim() && !line.querySelector("img")) line.replaceChildren();
  for (const last of body.querySelectorAll("body > br, b > br"))
    if (!last.nextSibling) last.remove();
  return body.innerHTML;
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
