// What stands within a block, as Markdown.

import type { Mark, Node } from "prosemirror-model";
import { schema } from "../schema";
import { LABEL, type Place, entity, escape, escapeValues } from "./escape";

const { nodes, marks } = schema;

/** Each mark's element, and its signs where Markdown has some. */
const SPELLINGS: Record<string, [tag: string, signs?: string]> = {
  strong: ["strong", "**"],
  em: ["em", "*"],
  strike: ["del", "~~"],
  highlight: ["mark", "=="],
  underline: ["u"],
  sub: ["sub"],
  sup: ["sup"],
};

/** The content of a paragraph, a heading or their kin. */
export function writeInline(block: Node, place: Place): string {
  const written = writeRun(tidied(block, place), [], place, true);
  // A word that runs on to the colon of a link or a formula could be a slip for a quiz's key.
  return place.isInQuiz ? written.replace(/(?<=\n|^)[가-힣](?=\S*:)/g, entity) : written;
}

/** The content of a line that holds only text and values. */
export function writeValues(block: Node): string {
  const write = (node: Node): string => (node.text ? escapeValues(node.text) : value(node));
  return block.children.map(write).join("").trim();
}

/** The block's nodes, less what leaves no trace on a page. */
function tidied(block: Node, place: Place): Node[] {
  const parts = block.children.flatMap((node) => {
    if (node.type === nodes.soft_break && place.isOneLine) return [schema.text(" ", node.marks)];
    if (node.isText) return withSpacesOutside(node, block);
    const isEmpty = [node.attrs.tex, node.attrs.call, node.attrs.text].some(
      (it) => it?.trim() === "",
    );
    return isEmpty ? [] : [node.mark(marks.code.removeFromSet(node.marks))];
  });
  const joined = nodes.paragraph.create(null, parts).children;
  const tidy: Node[] = [];
  // From the end, since what is dropped there may leave more to drop.
  for (const node of joined.toReversed()) {
    const endsLine = tidy.length === 0 || isBreak(tidy[tidy.length - 1]);
    if (!endsLine || (node.isText && node.marks.length > 0)) tidy.push(node);
    else if (node.text?.trimEnd()) tidy.push(schema.text(node.text.trimEnd()));
    else if (!node.isText && node.type !== nodes.soft_break) tidy.push(node);
  }
  tidy.reverse();
  return tidy.filter(
    (it, at) => it.type !== nodes.soft_break || (at > 0 && !isBreak(tidy[at - 1])),
  );
}

const isSoftBreak = (node: Node): boolean => node.type === nodes.soft_break;

const isBreak = (node?: Node): boolean =>
  node?.type === nodes.hard_break || node?.type === nodes.soft_break;

/** A text whose first and last spaces are not bold, where the bold ends with it. */
function withSpacesOutside(node: Node, block: Node): Node[] {
  const [, before = "", words = "", after = ""] = /^( *)(.*?)( *)$/s.exec(node.text ?? "") ?? [];
  if (node.marks.length === 0 || before + after === "") return [node];
  const at = block.children.indexOf(node);
  const beside = (other: Node | null): Mark[] =>
    node.marks.filter(
      (it) => ![marks.strong, marks.em].includes(it.type) || it.isInSet(other?.marks ?? []),
    );
  const parts: [string, readonly Mark[]][] = [
    [before, beside(words ? block.maybeChild(at - 1) : null)],
    [words, node.marks],
    [after, beside(block.maybeChild(at + 1))],
  ];
  return parts.filter(([text]) => text).map(([text, set]) => schema.text(text, set));
}

/** Some nodes that all have the `open` marks. */
function writeRun(run: Node[], open: Mark[], place: Place, opensLine: boolean): string {
  let out = "";
  for (let at = 0; at < run.length;) {
    const [node, previous] = [run[at] as Node, run[at - 1]];
    const { mark, end } = widestMark(run, at, open);
    const next = run[end];
    if (mark) {
      const after =
        next?.marks.length === open.length ? (next.textContent[0] ?? "&") : next ? "&" : "";
      const edges = { before: out.slice(-1), after, isNested: open.length > 0 };
      out = joined(out, writeMarked(mark, run.slice(at, end), open, place, edges));
    } else if (node.text) {
      const text = escape(node.text, place, out ? out.endsWith("\n") : opensLine);
      const mayBeItem = out.endsWith("\n") && LABEL.test(node.text) && run.some(isSoftBreak);
      out += apartFromAtoms(mayBeItem ? text.replace(/^./u, entity) : text, previous, next);
    } else if (node.type === nodes.hard_break) {
      const isBetweenWords = previous && next && !isBreak(previous) && !isBreak(next);
      out += isBetweenWords && !place.isOneLine && open.length === 0 ? "\\\n" : "<br>";
    } else {
      out = joined(out, writeAtom(node, place, run.length === 1 && open.length === 0));
    }
    at = end;
  }
  return out;
}

/** A `!` would make a picture of a link that follows it. */
function joined(before: string, after: string): string {
  return (after.startsWith("[") ? before.replace(/(?<!\\)(\\\\)*!$/, "$1\\!") : before) + after;
}

/** The words of a link or a picture. `[^` would open a footnote's mark. */
const bracketed = (words: string): string => `[${words.replace(/^\^/, entity)}]`;

/** The mark at `at` that reaches furthest, and where it ends. Code is always the innermost. */
function widestMark(run: Node[], at: number, open: Mark[]): { mark?: Mark; end: number } {
  const fresh = run[at]?.marks.filter((mark) => !mark.isInSet(open)) ?? [];
  let widest: { mark?: Mark; end: number } = { end: at + 1 };
  for (const mark of fresh) {
    let end = at + 1;
    while (mark.type !== marks.code && mark.isInSet(run[end]?.marks ?? [])) end++;
    if (!widest.mark || end > widest.end) widest = { mark, end };
  }
  return widest;
}

/** The characters on either side of a mark. */
interface Edges {
  before: string;
  after: string;
  /** Whether another mark's signs may stand where there is no character. */
  isNested: boolean;
}

function writeMarked(mark: Mark, run: Node[], open: Mark[], place: Place, edges: Edges): string {
  const words = run.map((node) => node.textContent).join("");
  if (mark.type === marks.code) return code(words, place);
  const isInLink = place.isInLink || mark.type === marks.link;
  const inner = writeRun(run, [...open, mark], { ...place, isInLink }, false);
  if (mark.type === marks.link) {
    const { href, title } = mark.attrs;
    const showsAddress = words === href && !title && run[0]?.marks.length === open.length + 1;
    if (!showsAddress || !/^https?:\/\/[^\s<>|\\]+$/.test(href))
      return `${bracketed(inner)}(${target(href, title)})`;
    const isApart = !edges.isNested && /^\s*$/.test(edges.before + edges.after);
    return isApart && /^https?:\/\/\w[\w./?=#%-]*[a-z\d/]$/i.test(href) ? href : `<${href}>`;
  }
  const [tag, signs] = SPELLINGS[mark.type.name] ?? ["span"];
  // One star between a letter and a word is a product.
  const isProduct = signs === "*" && /[가-힣]/.test(edges.after);
  return signs && !isProduct && takesSigns(inner, edges)
    ? signs + inner + signs
    : `<${tag}>${inner}</${tag}>`;
}

/** Whether signs around `inner` are sure to be read as a mark, and not as a product or a value. */
function takesSigns(inner: string, { before, after, isNested }: Edges): boolean {
  const opens = /^[\s(“‘]?$/.test(before) && /^([\p{L}\p{N}]|\{\{)/u.test(inner);
  const endsInWord = /([\p{L}\p{N}]|\}\})$/u.test(inner) && /^[\s.,?:)”’가-힣]?$/.test(after);
  const endsInStop = /[^\\][.!?)%:]$/.test(inner) && /^\s?$/.test(after);
  return !isNested && opens && (endsInWord || endsInStop);
}

function code(text: string, place: Place): string {
  // A quiz's reader knows nothing of backticks, and would find a key, a value or a comment in them.
  const isMisread =
    (place.isInQuiz && /[:：`]/.test(text)) || (place.isChoice && /[{｛%<＜>]/.test(text));
  if (isMisread) return `<code>${escape(text, place, false)}</code>`;
  const ticks = "`".repeat(longestRun(text, "`") + 1);
  const pad = /^`|`$|^ .*[^ ].* $/.test(text) ? " " : "";
  return ticks + pad + text + pad + ticks;
}

export function longestRun(text: string, sign: string): number {
  const runs = text.match(new RegExp(`${sign}+`, "g")) ?? [];
  return runs.reduce((longest, run) => Math.max(longest, run.length), 0);
}

function target(address: string, title: string): string {
  const escaped = address.replace(/[\\<>|]|&(?=#?\w+;)/g, "\\$&").replaceAll("\n", "");
  const written = /^$|[\s()]/.test(address) ? `<${escaped}>` : escaped;
  return title
    ? `${written} "${title.replace(/[\\"|&]/g, "\\$&").replaceAll("\n", " ")}"`
    : written;
}

/** `5$x$` and `$x$5` would be prices, and `[^1]:` a footnote's text. */
function apartFromAtoms(text: string, previous?: Node, next?: Node): string {
  if (previous?.type === nodes.formula) text = text.replace(/^[a-z\d{(]/i, entity);
  if (previous?.type === nodes.raw) text = text.replace(/^[(:]/, entity);
  return next?.type === nodes.formula ? text.replace(/\d$/, entity) : text;
}

function writeAtom(node: Node, place: Place, isAlone: boolean): string {
  const { src, alt, title, text } = node.attrs;
  if (node.type === nodes.soft_break) return "\n";
  if (node.type === nodes.value) return value(node);
  if (node.type === nodes.formula) return formula(node, place, isAlone);
  if (node.type !== nodes.picture) return text;
  const described = escape(alt, { ...place, isInLink: true }, false);
  // A size follows a pipe, which needs its backslash only in a table.
  const words = place.isOneLine ? described : described.replace(/\\(\|[\dx]+)$/, "$1");
  return `!${bracketed(words)}(${target(src, title)})`;
}

const value = (node: Node): string => `{{${node.attrs.call}}}${node.attrs.particle}`;

/** A formula. Its TeX goes in braces where it could be taken for words between two prices. */
export function formula(node: Node, place: Place, isAlone: boolean): string {
  const { isDisplay } = node.attrs;
  const typed: string = node.attrs.tex.trim().replace(/(?<!\\)(\\\\)*\\$/, "$&,");
  const standsApart = isDisplay && isAlone && !place.isOneLine;
  const lines = typed.replace(/\s*\n\s*/g, standsApart ? "\n" : " ");
  // A dollar would end the formula, but for a pair within its text.
  const ending = isDisplay ? /(?<!\\)\$(?=\$|$)|^\$/g : /(?<!\\)\$/g;
  const tex = !isDisplay && lines.includes("\\text{") ? lines : lines.replace(ending, "\\$&");
  if (standsApart) return `$$\n${tex}\n$$`;
  const hasSigns = /^(?!\d).*[\\^_=+×÷{]|\\[a-z]/i.test(tex);
  const looksLikeWords = (/[가-힣ㄱ-ㅣ]/.test(tex) && !hasSigns) || /^[|,./~ ]+$/.test(tex);
  const signs = isDisplay ? "$$" : "$";
  return signs + (looksLikeWords ? `{${tex}}` : tex) + signs;
}
