// A tap that comes before the board has started.
/* exported keepEarlyTap */

/**
 * Repeats the first press on a board's picture once the board has started, if it shows the same.
 * @param {HTMLElement} root
 * @param {() => Promise<void>} start
 * @returns {void}
 */
function keepEarlyTap(root, start) {
  let pointerType = "";
  root.addEventListener("pointerdown", (event) => (pointerType = event.pointerType));
  /** @type {(click: MouseEvent) => Promise<void>} */
  const keep = async ({ target }) => {
    const { state, position } = root.dataset;
    const button = /** @type {Element} */ (target).closest("button");
    if (state !== "loading" || !button) return;
    root.removeEventListener("click", keep);
    await start();
    if (root.dataset.position !== position) return;
    for (const type of ["pointerdown", "click"])
      button.dispatchEvent(new PointerEvent(type, { bubbles: true, pointerType }));
  };
  root.addEventListener("click", keep);
}
