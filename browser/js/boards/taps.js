// Taps that come too soon: the second of a double tap, and one before the board has started.

/* exported guardDoubleTaps, keepEarlyTap */

/** How close two taps are, in milliseconds and pixels, when they are one double tap. */
const DOUBLE_TAP = { time: 450, distance: 20 };

/**
 * Drops the second half of a double tap or click, if it lands on another button than the first.
 * @param {HTMLElement} root
 * @returns {void}
 */
function guardDoubleTaps(root) {
  /** @type {{button: Element | null, click: MouseEvent} | undefined} */
  let first;
  let isTouch = false;
  root.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
  /** @type {(click: MouseEvent) => void} */
  const guard = (click) => {
    const button = /** @type {Element} */ (click.target).closest("button");
    // A key's click has a count of 0, and not every browser counts taps.
    const isRepeat = click.detail > (isTouch ? 0 : 1);
    if (isRepeat && first && button !== first.button) {
      const { clientX, clientY, timeStamp } = first.click;
      const distance = Math.hypot(click.clientX - clientX, click.clientY - clientY);
      if (click.timeStamp - timeStamp < DOUBLE_TAP.time && distance < DOUBLE_TAP.distance)
        return click.stopImmediatePropagation();
    }
    first = button?.matches("[data-action]") ? { button, click } : undefined;
  };
  root.addEventListener("click", guard, { capture: true });
}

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
