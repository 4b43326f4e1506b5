// A game tree grows to the right, and the level that has just opened comes wholly into view.

new MutationObserver((changes) => {
  /** @type {Map<Element, number>} */
  const overflows = new Map();
  for (const added of changes.flatMap((change) => [...change.addedNodes])) {
    const tree = added instanceof HTMLElement && added.closest(".ttt-live");
    if (!tree || tree.closest("[data-paper]")) continue;
    const overflow = added.getBoundingClientRect().right - tree.getBoundingClientRect().right;
    overflows.set(tree, Math.max(overflow, overflows.get(tree) ?? -Infinity));
  }
  // A board's value and its stub stand a little outside it.
  const MARGIN = 24;
  for (const [tree, overflow] of overflows) tree.scrollBy(Math.max(0, overflow + MARGIN), 0);
}).observe(document.body, { subtree: true, childList: true });
