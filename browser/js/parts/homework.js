// Starts the page's homework and marking boxes.

/* global Homework, Marking */

/** @type {(kind: string) => HTMLElement[]} */
const blocksOf = (kind) =>
  /** @type {HTMLElement[]} */ ([
    ...document.querySelectorAll(`[data-kind=${kind}]:not([data-paper])`),
  ]);

blocksOf("homework").forEach((root, _, roots) => new Homework(root, roots));
blocksOf("grade").forEach((root, index) => new Marking(root, index));
