// A button may move things about, and the second half of a double tap must not press what came there.
/* exported guardDoubleTaps */

/** How close two taps are, in milliseconds and pixels, when they are one double tap. */
const DOUBLE_TAP = { time: 450, distance: 20 };

/**
 * Drops the second half of a double tap or click on a control, if it lands on anything else.
 * @returns {void}
 */
function guardDoubleTaps() {
  /** @type {{button: Element, click: MouseEvent} | undefined} */
  let first;
  let isTouch = false;
  addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"), true);
  /** @type {(click: MouseEvent) => void} */
  const guard = (click) => {
    const button = /** @type {Element} */ (click.target).closest("button");
    // A key's click has a count of 0, and not every browser counts taps.
    const isRepeat = click.detail > (isTouch ? 0 : 1);
    if (isRepeat && first && button !== first.button) {
      const { clientX, clientY, timeStamp } = first.click;
      const distance = Math.hypot(click.clientX - clientX, click.clientY - clientY);
      if (click.timeStamp - timeStamp < DOUBLE_TAP.time && distance < DOUBLE_TAP.distance) {
        click.preventDefault();
        return click.stopImmediatePropagation();
      }
    }
    first = button?.matches("[data-action], [data-choice]") ? { button, click } : undefined;
  };
  addEventListener("click", guard, true);
}
