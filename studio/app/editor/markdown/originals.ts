// The blocks as they were read, by which the writer knows what has not been touched.

import type { Node } from "prosemirror-model";

export class Originals {
  /** By their source. */
  private readonly blocks = new Map<string, Node[]>();
  /** For each source, the source and the gap that stood before it. */
  private readonly before = new Map<string, Set<string>>();
  private readonly outermost = new Set<string>();

  /** Notes the blocks of a document that has just been read. */
  add(doc: Node): void {
    doc.forEach((block) => this.outermost.add(block.attrs.source));
    doc.descendants((node, _, parent, index) => {
      const source: string | undefined = node.attrs.source ?? undefined;
      if (source === undefined) return;
      if (!this.has(node)) this.blocks.set(source, [...(this.blocks.get(source) ?? []), node]);
      const before = this.before.get(source) ?? new Set();
      this.before.set(source, before.add(lead(parent?.maybeChild(index - 1), node)));
    });
  }

  /** Whether `node` still says what its source says. */
  has(node: Node): boolean {
    return this.blocks.get(node.attrs.source)?.some((original) => original.eq(node)) ?? false;
  }

  /** Whether these two, edited or not, stood next to each other. */
  areNeighbours(previous: Node | undefined, node: Node): boolean {
    return this.before.get(node.attrs.source)?.has(lead(previous, node)) ?? false;
  }

  /** Whether the source and the gap of `node` are the file's own bytes, with its line ends. */
  isOutermost(node: Node): boolean {
    return this.outermost.has(node.attrs.source);
  }
}

function lead(previous: Node | null | undefined, node: Node): string {
  return previous ? `${previous.attrs.source}\0${node.attrs.gap}` : "";
}
