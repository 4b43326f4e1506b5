// Blocks as Markdown. One that has not been touched is written as it was read.

import type { Node } from "prosemirror-model";
import { schema } from "../schema";
import type { Place } from "./escape";
import { longestRun, writeInline, writeValues } from "./inline";
import type { Originals } from "./originals";

const { nodes } = schema;

/** How an empty line of the page is written. */
const EMPTY = "&nbsp;";

/** How each `kind` of quiz is written in Korean. */
const QUIZ_KINDS: Record<string, string> = { ox: "OX", many: "모두 고르기", written: "서술형" };

/** A block, written. */
export interface Piece {
  node: Node;
  text: string;
  isKept: boolean;
  /** What parts it from the block before. */
  gap: string;
  isGapKept: boolean;
}

export const withNewlines = (text: string): string => text.replace(/\r*\n|\r/g, "\n");

const join = (pieces: Piece[]): string =>
  withNewlines(pieces.map(({ gap, text }) => gap + text).join(""));

const isFenced = (callout: Node): boolean => callout.attrs.opening.startsWith(":");

export class BlockWriter {
  private readonly written = new WeakMap<Node, string>();

  constructor(private readonly originals: Originals) {}

  /** Blocks that stand together, less the empty lines at either end. */
  pieces(blocks: readonly Node[], place: Place = {}, isTight = false): Piece[] {
    const isBlank = (node: Node): boolean =>
      (node.type === nodes.paragraph || node.type === nodes.heading) &&
      !this.originals.has(node) &&
      writeInline(node, {}) === "";
    const isShown = (node: Node): boolean => !isBlank(node);
    const shown = blocks.slice(blocks.findIndex(isShown), blocks.findLastIndex(isShown) + 1);
    const pieces: Piece[] = [];
    for (const [at, node] of shown.entries()) {
      const previous = pieces.at(-1);
      const isInPlace = !place.isInQuiz && this.originals.areNeighbours(previous?.node, node);
      // Indentation, a row of dashes and a missing end mean something else beside other blocks.
      const isMovable = !/^(\s|---)/.test(node.attrs.source);
      const isEnded = !node.attrs.isOpen || (at === shown.length - 1 && !place.isBeforeEnd);
      const isKept =
        !place.isInQuiz && this.originals.has(node) && (isInPlace || isMovable) && isEnded;
      const isGapKept =
        isInPlace && (!previous || endsAsBefore(previous) || /\n.*\n/s.test(node.attrs.gap));
      const gap = isGapKept ? node.attrs.gap : usualGap(node, isTight);
      const text = isKept ? node.attrs.source : this.rewritten(node, place);
      pieces.push({ node, text, isKept, gap: previous ? gap : "", isGapKept });
    }
    return pieces;
  }

  private joined(blocks: readonly Node[], place: Place = {}, isTight = false): string {
    return join(this.pieces(blocks, place, isTight));
  }

  private rewritten(node: Node, place: Place): string {
    if (place.isInQuiz) return this.write(node, place);
    const text = this.written.get(node) ?? this.write(node, place);
    this.written.set(node, text);
    return text;
  }

  private write(node: Node, place: Place): string {
    const { info, text, level, id } = node.attrs;
    switch (node.type) {
      case nodes.heading: {
        const words = writeInline(node, { isOneLine: true });
        return words ? `${"#".repeat(level)} ${words}${id ? ` {#${id}}` : ""}` : EMPTY;
      }
      case nodes.bullet_list:
      case nodes.ordered_list:
        return this.list(node);
      case nodes.quote:
        return quoted(this.joined(node.children));
      case nodes.callout:
        return this.callout(node);
      case nodes.table:
        return this.table(node, place);
      case nodes.quiz:
        return fenced(info, this.quiz(node));
      case nodes.code_block:
        return fenced(info, node.textContent);
      case nodes.board:
        return fenced(info, text);
      case nodes.source:
        return text;
      case nodes.withheld_key:
        return "정답: 끔";
      case nodes.rule:
        return "***";
      default:
        return writeInline(node, place) || EMPTY;
    }
  }

  private list(list: Node): string {
    const { sign, start, isTight } = list.attrs;
    const items = list.children.map((item, at) => {
      const marker: string = list.type === nodes.ordered_list ? `${start + at}${sign}` : sign;
      const isInPlace = this.originals.areNeighbours(list.maybeChild(at - 1) ?? undefined, item);
      const gap = at === 0 ? "" : isInPlace ? item.attrs.gap : isTight ? "\n" : "\n\n";
      if (this.originals.has(item) && item.attrs.source.startsWith(marker))
        return gap + item.attrs.source;
      const tick = item.attrs.isDone === null ? "" : item.attrs.isDone ? "[x] " : "[ ] ";
      const lines = tick + (this.joined(item.children, {}, isTight) || EMPTY);
      // A round bullet is one only before a word, and the parser reads it as a dash.
      const shown = /^[\d*+-]/.test(marker) || /^[가-힣\w][^●○■□◆◇]*$/.test(lines) ? marker : "-";
      return `${gap}${shown} ${lines.replace(/\n(?=.)/g, `\n${" ".repeat(shown.length + 1)}`)}`;
    });
    return items.join("");
  }

  /** The blocks of a box. The first one's gap parts it from the title. */
  inBox(callout: Node): Piece[] {
    const [title, ...blocks] = callout.children as [Node, ...Node[]];
    const [first, ...later] = this.pieces(blocks, { isBeforeEnd: isFenced(callout) });
    if (!first) return [];
    const mayTouch = isFenced(callout) || first.node.type === nodes.paragraph;
    const isInPlace = this.originals.areNeighbours(title, first.node);
    return [
      { ...first, gap: isInPlace ? first.node.attrs.gap : mayTouch ? "\n" : "\n\n" },
      ...later,
    ];
  }

  private callout(callout: Node): string {
    const [title, opening]: [Node, string] = [callout.child(0), callout.attrs.opening];
    const isKept = this.originals.has(title) && title.attrs.source.trimStart().startsWith(opening);
    // A line that ends with colons is a decoration, and opens no box.
    const words = writeInline(title, { isOneLine: true }).replace(/(?<=:):$/, "\\:");
    const line = isKept ? title.attrs.source : `${opening} ${words}`.trimEnd();
    const text = line + (join(this.inBox(callout)) || `\n${EMPTY}`);
    return isFenced(callout) ? `${text}\n${/^:+/.exec(opening)?.[0]}` : quoted(text);
  }

  private table(table: Node, place: Place): string {
    const line = (cells: string[]): string => `| ${cells.join(" | ")} |`;
    const cell = ({ firstChild }: Node): string =>
      firstChild ? writeInline(firstChild, { ...place, isOneLine: true }) : "";
    const isKept = (row: Node): boolean =>
      this.originals.has(row) && row.attrs.source.startsWith("|");
    const rows = table.children.map((row) =>
      isKept(row) && !place.isInQuiz ? row.attrs.source : line(row.children.map(cell)),
    );
    const dashes: Record<string, string> = { center: ":---:", right: "---:" };
    const rule = line(table.child(0).children.map((it) => dashes[it.attrs.align] ?? "---"));
    const shape = (text: string): string =>
      text.replace(/\s/g, "").replace(/-+/g, "-").replaceAll(":-|", "-|");
    const isSame = shape(table.attrs.rule ?? "") === shape(rule);
    return rows.toSpliced(1, 0, isSame ? table.attrs.rule : rule).join("\n");
  }

  private quiz(quiz: Node): string {
    const place = { isInQuiz: true };
    const { info, kind, truth } = quiz.attrs;
    const isEnglish = /^[ -~]*$/.test(info);
    const [question, answer, explanation] = isEnglish
      ? ["question", "answer", "explanation"]
      : ["질문", "정답", "해설"];
    const keyed = (key: string, part: Node): string => {
      const [text, first] = [
        this.joined(part.children, place),
        this.pieces(part.children, place)[0],
      ];
      return `${key}:${!first ? "" : first.node.type === nodes.paragraph ? " " : "\n"}${text}`;
    };
    const lines = quiz.children.map((part) => {
      if (part.type === nodes.quiz_question) return keyed(question, part);
      if (part.type === nodes.quiz_explanation)
        return this.pieces(part.children, place).length > 0 ? keyed(explanation, part) : "";
      if (part.type === nodes.quiz_answer)
        return writeValues(part) && `${answer}: ${writeValues(part)}`;
      const words = writeInline(part, { isOneLine: true, isChoice: true });
      return words && `- ${part.attrs.isRight ? "[x] " : ""}${words}`;
    });
    const kindLine = kind && (isEnglish ? `kind: ${kind}` : `유형: ${QUIZ_KINDS[kind]}`);
    const truthLine = kind === "ox" && truth && `${answer}: ${truth}`;
    return lines.toSpliced(1, 0, kindLine, truthLine).filter(Boolean).join("\n");
  }
}

/** Whether a block may follow `piece` with no blank line, as one did. An edited list may now end in words. */
function endsAsBefore({ node, isKept }: Piece): boolean {
  return isKept || node.isTextblock || node.isAtom;
}

function usualGap(node: Node, isTight: boolean): string {
  const isList = node.type === nodes.bullet_list || node.attrs.start === 1;
  return isTight && isList ? "\n" : "\n\n";
}

const quoted = (text: string): string =>
  text
    .split("\n")
    .map((line) => (line ? `> ${line}` : ">"))
    .join("\n");

export function fenced(info: string, text: string): string {
  const sign = info.includes("`") ? "~" : "`";
  const marks = sign.repeat(Math.max(3, longestRun(text, sign) + 1));
  return `${marks}${info}\n${text ? `${text}\n` : ""}${marks}`;
}
