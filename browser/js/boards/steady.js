// What the reader presses stays under the finger, and what it opens comes into view.

/* exported Steady */

/** What each action opens, besides a hint. @type {Record<string, string | undefined>} */
const OPENED_BY = {
  review: ".mistakes",
  edit: ".steppers",
  line: ".line-figure",
  hint: ".advice:not(:empty)",
};

class Steady {
  /** What the hint last said. */
  advice = "";
  /**
   * The control being pressed, and where on the screen it was.
   * @type {{button: HTMLElement, top: number} | undefined}
   */
  pressed;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    root.addEventListener("click", (event) => this.notePress(event), { capture: true });
  }

  /**
   * @param {Event} event
   * @returns {void}
   */
  notePress({ target }) {
    const button = target instanceof Element && target.closest("button[data-action]");
    if (!(button instanceof HTMLElement)) return;
    // An old Safari focuses no button that is pressed, and the arrow keys would go to the page.
    button.focus({ preventScroll: true });
    this.pressed = { button, top: button.getBoundingClientRect().top };
  }

  /**
   * Follows what the board has just drawn.
   * @returns {void}
   */
  follow() {
    const { pressed } = this;
    this.pressed = undefined;
    const action = pressed?.button.dataset.action ?? "";
    if (pressed?.button.isConnected && action !== "project") this.hold(pressed.button, pressed.top);
    this.reveal(OPENED_BY[action]);

    // A hint may come later than the press, when the reader may have scrolled on.
    const advice = this.root.querySelector(".advice")?.textContent ?? "";
    if (advice !== this.advice && this.isOnScreen()) this.reveal(OPENED_BY.hint);
    this.advice = advice;
  }

  /**
   * Scrolls by as much as `button` has moved from `top`.
   * @param {HTMLElement} button
   * @param {number} top
   * @returns {void}
   */
  hold(button, top) {
    const moved = button.getBoundingClientRect().top - top;
    const scroller = "projected" in this.root.dataset ? button.closest(".more") : window;
    if (button.offsetHeight > 0 && Math.abs(moved) >= 1) scroller?.scrollBy(0, moved);
  }

  /**
   * @param {string | undefined} selector
   * @returns {void}
   */
  reveal(selector) {
    if (selector) this.root.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }

  /** @returns {boolean} */
  isOnScreen() {
    const { top, bottom } = this.root.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  }
}
