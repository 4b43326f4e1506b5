// The editor's document as its file.

import type { Node } from "prosemirror-model";
import { schema } from "../schema";
import { BlockWriter, type Piece, withNewlines } from "./blocks";
import { Originals } from "./originals";

/** What ends a line, as the generator counts them. */
export const LINE_END = /(\r?\r?\n|[\r\v\f\u0085\u2028\u2029])/;

export class LessonFile {
  private readonly originals = new Originals();
  private readonly blocks = new BlockWriter(this.originals);

  /** The document that the generator has read, with a last line to type on. */
  open(json: unknown): Node {
    const doc = schema.nodeFromJSON(json);
    doc.check();
    this.originals.add(doc);
    if (doc.attrs.isPlain) return doc.copy(doc.content.replaceChild(0, plainBlock(doc.child(0))));
    const isEnded = doc.lastChild?.type === schema.nodes.paragraph;
    return isEnded ? doc : doc.copy(doc.content.addToEnd(schema.nodes.paragraph.create()));
  }

  write(doc: Node): string {
    const { head, tail, lineEnd } = doc.attrs;
    const body = this.pieces(doc)
      .map(({ gap, text }) => gap + text)
      .join("");
    // The end of a file that had no block is in its head.
    const wasEmpty = tail === "" && doc.children.every((block) => block.attrs.source === null);
    if (body === "" || !wasEmpty) return head + body + tail;
    return (/(^\uFEFF?|[\r\n])$/.test(head) ? head : head + lineEnd) + body + lineEnd;
  }

  /** For each line of the file, counted from 1, the position of its block: an outermost one, or one in a box. */
  blocksByLine(doc: Node): (number | undefined)[] {
    const breaks = (text: string): number => (text.split(LINE_END).length - 1) / 2;
    const blocks: (number | undefined)[] = [];
    const note = (parent: Node, pieces: Piece[], position: number, line: number): void => {
      let index = 0;
      for (const { node, gap, text } of pieces) {
        while (parent.child(index) !== node) position += parent.child(index++).nodeSize;
        const first = line + breaks(gap);
        line = first + breaks(text);
        for (let at = first; at <= line; at++) blocks[at] = position;
        if (node.type === schema.nodes.callout)
          note(node, this.blocks.inBox(node), position + 1, first);
        position += parent.child(index++).nodeSize;
      }
    };
    note(doc, this.pieces(doc), 0, 1 + breaks(doc.attrs.head));
    return blocks;
  }

  /** The outermost blocks, with the file's own line ends. */
  private pieces(doc: Node): Piece[] {
    const ended = (text: string, isOwn: boolean): string =>
      isOwn ? text : withNewlines(text).replaceAll("\n", doc.attrs.lineEnd);
    return (doc.attrs.isPlain ? this.plain(doc) : this.blocks.pieces(doc.children)).map((piece) => {
      const isOutermost = this.originals.isOutermost(piece.node);
      const gap = ended(piece.gap, piece.isGapKept && isOutermost);
      return { ...piece, gap, text: ended(piece.text, piece.isKept && isOutermost) };
    });
  }

  private plain(doc: Node): Piece[] {
    return doc.children.map((node, at) => {
      const isKept = this.originals.has(node);
      const text = isKept ? node.attrs.source : node.textContent;
      return { node, text, isKept, gap: at > 0 ? "\n" : "", isGapKept: false };
    });
  }
}

/** A plain text is all one block of code, even where it is empty. */
function plainBlock(block: Node): Node {
  return block.type === schema.nodes.code_block ? block : schema.nodes.code_block.create();
}
