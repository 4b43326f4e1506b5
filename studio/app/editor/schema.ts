// The editor's document. `src/editing` makes it of a file, and `markdown` writes it back.

import { type Attrs, type MarkSpec, type NodeSpec, Schema } from "prosemirror-model";
import { tableNodes } from "prosemirror-tables";

/** Attributes with these defaults. */
function attrs(defaults: Attrs): NonNullable<NodeSpec["attrs"]> {
  return Object.fromEntries(Object.entries(defaults).map(([name, it]) => [name, { default: it }]));
}

/** The same for a block, which also knows how it was written and what stood before it. */
const written = (defaults: Attrs = {}): NonNullable<NodeSpec["attrs"]> =>
  attrs({ source: null, gap: null, isOpen: false, ...defaults });

/** How a node that only the editor knows goes through the clipboard, with these attributes. */
function carried(name: string, tag: string, kept: string[], hasContent = false): NodeSpec {
  const read = (dom: HTMLElement): Attrs =>
    Object.fromEntries(kept.map((key) => [key, dom.dataset[key] ?? ""]));
  return {
    parseDOM: [{ tag: `${tag}[data-node=${name}]`, getAttrs: read, priority: 60 }],
    toDOM(node) {
      const data = Object.fromEntries(kept.map((key) => [`data-${key}`, node.attrs[key]]));
      return [tag, { "data-node": name, ...data }, ...(hasContent ? [0] : [])];
    },
  };
}

const inlineAtom = { group: "inline", inline: true, atom: true };
const blockAtom = { group: "block", atom: true };
const inQuiz = { content: "(paragraph | board | code_block | table)+", isolating: true };

const tables = tableNodes({
  tableGroup: "block",
  cellContent: "paragraph",
  cellAttributes: {
    align: {
      default: null,
      getFromDOM: (dom) => ["center", "right"].find((it) => dom.classList.contains(it)) ?? null,
      setDOMAttr: (align, dom) => Object.assign(dom, { class: align }),
    },
  },
});

const nodes = {
  doc: {
    content: "block+",
    attrs: attrs({ head: "", tail: "", lineEnd: "\n", title: null, isPlain: false }),
  },
  paragraph: {
    group: "block",
    content: "inline*",
    attrs: written(),
    parseDOM: [{ tag: "p" }],
    toDOM: () => ["p", 0],
  },
  heading: {
    group: "block",
    content: "inline*",
    defining: true,
    attrs: written({ level: 2, id: null }),
    parseDOM: [1, 2, 3, 4, 5, 6].map((level) => ({ tag: `h${level}`, attrs: { level } })),
    toDOM: (node) => [`h${node.attrs.level}`, 0],
  },
  bullet_list: {
    group: "block",
    content: "list_item+",
    attrs: written({ sign: "-", isTight: true }),
    parseDOM: [{ tag: "ul" }],
    toDOM: (node) => ["ul", { class: node.attrs.isTight ? "ed-tight" : null }, 0],
  },
  ordered_list: {
    group: "block",
    content: "list_item+",
    attrs: written({ sign: ".", isTight: true, start: 1 }),
    parseDOM: [
      { tag: "ol", getAttrs: (dom) => ({ start: Math.max(0, (dom as HTMLOListElement).start) }) },
    ],
    toDOM: ({ attrs }) => [
      "ol",
      { start: attrs.start, class: attrs.isTight ? "ed-tight" : null },
      0,
    ],
  },
  list_item: {
    content: "block+",
    defining: true,
    attrs: written({ isDone: null }),
    parseDOM: [
      {
        tag: "li",
        getAttrs: ({ dataset }) => ({ isDone: dataset.done ? dataset.done === "true" : null }),
      },
    ],
    toDOM: ({ attrs }) => ["li", { "data-done": attrs.isDone }, 0],
  },
  quote: {
    group: "block",
    content: "block+",
    defining: true,
    attrs: written(),
    parseDOM: [{ tag: "blockquote" }],
    toDOM: () => ["blockquote", 0],
  },
  callout: {
    group: "block",
    content: "callout_title block+",
    // No key may move a teacher's words out of her note by accident.
    isolating: true,
    defining: true,
    attrs: written({ kind: "note", opening: "[!참고]", label: "", folds: false }),
    parseDOM: [
      {
        tag: "div[data-opening]",
        getAttrs: ({ dataset }) => ({
          kind: dataset.callout,
          opening: dataset.opening,
          label: dataset.label,
          folds: "folds" in dataset,
        }),
      },
    ],
    toDOM: ({ attrs }) => [
      "div",
      {
        class: attrs.kind === "teacher" ? "callout teacher-note" : "callout",
        role: "group",
        "aria-label": attrs.kind === "teacher" ? "교사용 메모" : attrs.label || "상자",
        "data-callout": attrs.kind,
        "data-opening": attrs.opening,
        "data-label": attrs.label,
        "data-folds": attrs.folds ? "" : null,
      },
      0,
    ],
  },
  callout_title: {
    content: "inline*",
    attrs: written(),
    parseDOM: [{ tag: "div[data-opening] > p.callout-title", priority: 60 }],
    toDOM: () => ["p", { class: "callout-title" }, 0],
  },
  code_block: {
    group: "block",
    content: "text*",
    marks: "",
    code: true,
    defining: true,
    attrs: written({ info: "" }),
    parseDOM: [
      {
        tag: "pre",
        preserveWhitespace: "full",
        getAttrs: (dom) => ({ info: dom.dataset.info ?? "" }),
      },
    ],
    toDOM: (node) => ["pre", { "data-info": node.attrs.info }, ["code", 0]],
  },
  rule: { ...blockAtom, attrs: written(), parseDOM: [{ tag: "hr" }], toDOM: () => ["hr"] },
  table: {
    ...tables.table,
    attrs: written({ rule: null }),
    toDOM: () => ["div", { class: "scroller" }, ["table", ["tbody", 0]]],
  },
  table_row: { ...tables.table_row, content: "table_cell*", attrs: written() },
  // The first row is always the head, so there is one kind of cell.
  table_cell: {
    ...tables.table_cell,
    parseDOM: ["td", "th"].map((tag) => ({ ...tables.table_cell.parseDOM?.[0], tag })),
  },
  board: {
    ...blockAtom,
    attrs: written({ info: "", text: "" }),
    ...carried("board", "div", ["info", "text"]),
  },
  /** What the editor has no control for, kept as it is written. */
  source: { ...blockAtom, attrs: written({ text: "" }), ...carried("source", "div", ["text"]) },
  /** The line by which a worksheet keeps its key off the published page. A tick box stands for it. */
  withheld_key: {
    ...blockAtom,
    selectable: false,
    attrs: written(),
    parseDOM: [{ tag: "div[data-node=withheld]", priority: 60 }],
    toDOM: () => ["div", { "data-node": "withheld", hidden: "" }],
  },
  quiz: {
    group: "block",
    content: "quiz_question quiz_choice* quiz_answer? quiz_explanation",
    isolating: true,
    // `truth` is the O or X that is right. `aside` holds what another type had, and is not written.
    attrs: written({ info: "퀴즈", kind: "", truth: "", aside: null }),
    ...carried("quiz", "div", ["info", "kind", "truth"], true),
  },
  quiz_question: { ...inQuiz, ...carried("question", "div", [], true) },
  quiz_choice: {
    content: "inline*",
    attrs: attrs({ isRight: false }),
    parseDOM: [
      { tag: "div[data-node=choice]", getAttrs: (dom) => ({ isRight: "right" in dom.dataset }) },
    ],
    toDOM: ({ attrs }) => [
      "div",
      { "data-node": "choice", "data-right": attrs.isRight ? "" : null },
      0,
    ],
  },
  quiz_answer: {
    content: "(text | value)*",
    marks: "",
    isolating: true,
    ...carried("answer", "div", [], true),
  },
  quiz_explanation: { ...inQuiz, ...carried("explanation", "div", [], true) },
  text: { group: "inline" },
  hard_break: {
    group: "inline",
    inline: true,
    selectable: false,
    linebreakReplacement: true,
    leafText: () => "\n",
    parseDOM: [{ tag: "br" }],
    toDOM: () => ["br"],
  },
  /** A line end in the file, which the page shows as a space. */
  soft_break: {
    ...inlineAtom,
    selectable: false,
    leafText: () => " ",
    parseDOM: [{ tag: "span[data-node=wrap]" }],
    toDOM: () => ["span", { "data-node": "wrap" }, " "],
  },
  picture: {
    ...inlineAtom,
    draggable: true,
    attrs: attrs({ src: "", alt: "", title: "" }),
    parseDOM: [
      {
        tag: "img[src], img[data-src]",
        getAttrs: (dom) => ({
          src: dom.getAttribute("src") ?? dom.dataset.src,
          alt: dom.getAttribute("alt") ?? "",
        }),
      },
    ],
    toDOM: ({ attrs }) => ["img", { "data-src": attrs.src, alt: attrs.alt }],
  },
  formula: {
    ...inlineAtom,
    attrs: attrs({ tex: "", isDisplay: false }),
    leafText: (node) => node.attrs.tex,
    parseDOM: [
      {
        tag: "span[data-tex]",
        getAttrs: ({ dataset }) => ({ tex: dataset.tex, isDisplay: "display" in dataset }),
      },
    ],
    toDOM: ({ attrs }) => [
      "span",
      { "data-tex": attrs.tex, "data-display": attrs.isDisplay ? "" : null },
    ],
  },
  /** A pair such as `이(가)` after it is a part of it, since the page shows the one that fits. */
  value: {
    ...inlineAtom,
    attrs: attrs({ call: "", particle: "" }),
    ...carried("value", "span", ["call", "particle"]),
  },
  /** The same as `source`, within a line. */
  raw: {
    ...inlineAtom,
    attrs: attrs({ text: "", shown: "" }),
    leafText: (node) => node.attrs.shown,
    ...carried("raw", "span", ["text", "shown"]),
  },
} satisfies Record<string, NodeSpec>;

const element = (tag: string, ...others: string[]): MarkSpec => ({
  parseDOM: [tag, ...others].map((it) => ({ tag: it })),
  toDOM: () => [tag, 0],
});

/** Whether following `address` could run nothing. */
export const isWebAddress = (address: string): boolean => /^(https?:\/\/|mailto:)/i.test(address);

const marks = {
  link: {
    attrs: attrs({ href: "", title: "" }),
    inclusive: false,
    parseDOM: [
      { tag: "a[data-href]", getAttrs: (dom) => ({ href: dom.dataset.href }) },
      {
        tag: "a[href]",
        // Another site's own paths lead nowhere from ours.
        getAttrs: (dom) =>
          isWebAddress(dom.getAttribute("href") ?? "") && { href: dom.getAttribute("href") },
      },
    ],
    toDOM: ({ attrs: { href } }) => [
      "a",
      { "data-href": href, href: isWebAddress(href) ? href : null },
      0,
    ],
  },
  strong: {
    parseDOM: [
      { tag: "strong" },
      // Google Docs wraps all that is copied in a `b` that is not bold.
      { tag: "b", getAttrs: (dom) => dom.style.fontWeight !== "normal" && null },
      { style: "font-weight", getAttrs: (weight) => /^(bold|[6-9]00)/.test(weight) && null },
    ],
    toDOM: () => ["strong", 0],
  },
  em: element("em", "i"),
  underline: element("u"),
  strike: element("del", "s", "strike"),
  highlight: element("mark"),
  sub: { ...element("sub"), excludes: "sub sup" },
  sup: { ...element("sup"), excludes: "sub sup" },
  code: { ...element("code"), code: true },
} satisfies Record<string, MarkSpec>;

export const schema = new Schema<keyof typeof nodes, keyof typeof marks>({ nodes, marks });

/** A picture's description, and the size that may end it. */
export function sized(alt: string): { words: string; size: string } {
  const [, words = alt, size = ""] = /^(.*)\|(\d+(?:x\d+)?)$/s.exec(alt) ?? [];
  return { words, size };
}
