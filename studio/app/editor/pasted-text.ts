// Pasted text that is Markdown, as a chatbot's or Notion's is, read by the generator's own parser.

import { Fragment, type Node, Slice } from "prosemirror-model";
import type { Engine } from "./engine";
import { LABEL } from "./markdown/escape";
import { schema } from "./schema";

const { nodes } = schema;

/** What nobody types by chance: a heading, a fence, two items, a table, bold, a link or a formula. */
const SIGNS = [
  /^(#{1,6} \S|```)/m,
  /^ *([-*•]|\d+\.) .*\n+ *([-*•]|\d+\.) /m,
  /^\|? *:?-{2,}:? *\|/m,
  /\S\t.*\n.*\S\t/,
  /\*\*\S.*\*\*/,
  /\]\((https?|data):/,
  /\\[([][^]+\\[)\]]|\$.*[\\^_={].*\$|\$\$/,
  /\uE200|\[cite|oaicite/,
];

export const isMarkdown = (text: string): boolean => SIGNS.some((sign) => sign.test(text));

export async function readMarkdown(engine: Engine, text: string): Promise<Slice> {
  // A first paragraph keeps a rule at the top from being taken for front matter.
  const json = await engine.document(`.\n\n${spelledOut(text.replace(/\r\n?/g, "\n"))}\n`, "a.md");
  const blocks = schema.nodeFromJSON(json).children.slice(1).map(afresh);
  const isOneLine = blocks.length === 1 && blocks[0].type === nodes.paragraph;
  return new Slice(Fragment.from(blocks), Number(isOneLine), Number(isOneLine));
}

/** The parser also guesses these lists and tables, but the editor could then only show them. */
function spelledOut(text: string): string {
  const table = (rows: string): string => {
    const lines = rows.split("\n").filter(Boolean);
    const cells = lines.map((line) => line.replaceAll("|", "\\|").split("\t"));
    if (cells.some((row) => row.length !== cells[0].length)) return rows;
    cells.splice(
      1,
      0,
      cells[0].map(() => "---"),
    );
    return `\n${cells.map((row) => `| ${row.join(" | ")} |\n`).join("")}\n`;
  };
  const spell = (prose: string): string =>
    prose
      .replace(/(?:^(?![-*•]\t|\d+\.\t)\t?[^\t\n]+\t.*(?:\n|$)){2,}/gm, table)
      .replace(/^.+/gm, (line) => (LABEL.test(line) ? `- ${line}` : line));
  const parts = text.split(/^(```[^]*?^```|\$\$[^]*?\$\$)/m);
  return parts.map((part, at) => (at % 2 === 0 ? spell(part) : part)).join("");
}

/** The node with its lines kept, and with no memory of how it was written, so that it is written anew. */
function afresh(node: Node): Node {
  if (node.type === nodes.soft_break) return nodes.hard_break.create();
  if (node.isInline) return node;
  const attrs = Object.entries(node.attrs).filter(([key]) => key !== "source" && key !== "gap");
  return node.type.create(Object.fromEntries(attrs), node.children.map(afresh), node.marks);
}
