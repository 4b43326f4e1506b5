// A worksheet's answers are folded on the screen, and open on paper. A button prints the sheet, or
// its key, with nothing else of the page.

/* global whilePrinting */

/**
 * What a button has asked to print.
 * @type {Element | null}
 */
let alone = null;

for (const buttons of document.querySelectorAll(".sheet-actions"))
  buttons.toggleAttribute("data-live");

addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest(".sheet-actions > button");
  if (!button) return;
  const part = button.matches("[data-action=print-key]") ? ".answers" : ".sheet";
  alone = button.closest(".worksheet, .own-sheet")?.querySelector(part) ?? null;
  print();
});

whilePrinting(() => {
  /** @type {NodeListOf<HTMLDetailsElement>} */
  const folded = document.querySelectorAll(":is(.answers, .sheet details):not([open])");
  for (const fold of folded) fold.open = true;
  /** @type {Element[]} */
  const path = [];
  for (let step = alone; step; step = step.parentElement) path.push(step);
  path.forEach((step, depth) => step.setAttribute("data-printed", depth ? "around" : "whole"));
  return () => {
    for (const fold of folded) fold.open = false;
    for (const step of path) step.removeAttribute("data-printed");
    alone = null;
  };
});
