// The Tower of Hanoi's discs: dragged from peg to peg, and flown there in an arc.
// A drag presses the same two pegs that taps would, so the board alone decides what is legal.

/** How far a pointer goes before its press is a drag, in pixels. */
const DRAG_START = 8;
/** How long a disc is in the air, in milliseconds. */
const FLIGHT = 280;

/**
 * The press that may become a drag, with the disc once it has.
 * @type {{peg: HTMLElement, board: HTMLElement, down: PointerEvent, disc?: HTMLElement | null} | undefined}
 */
let drag;
/** Whether the last press was a drag. Its click is then no tap. */
let hasDragged = false;
/** The disc that a pointer has just put down, which needs no flight. @type {Element | undefined} */
let dropped;

/**
 * Presses whatever it takes for the top disc of `peg` to be the lifted one.
 * @param {HTMLElement} board
 * @param {HTMLElement} peg
 * @returns {HTMLElement | null} That disc.
 */
function liftFrom(board, peg) {
  /** @type {HTMLElement | null} */
  const held = board.querySelector("[aria-pressed=true]");
  if (held !== peg) {
    held?.click();
    peg.click();
  }
  return board.querySelector("[data-held]");
}

/**
 * Ends the drag over the peg under the pointer. Away from the board, the disc goes back.
 * @param {PointerEvent} event
 * @returns {void}
 */
function drop(event) {
  if (event.pointerId !== drag?.down.pointerId) return;
  const { board, peg, disc } = drag;
  drag = undefined;
  if (!disc) return;
  disc.removeAttribute("style");
  // A key may have put it down meanwhile.
  if (!("held" in disc.dataset)) return;
  const pegs = /** @type {HTMLElement[]} */ ([...board.querySelectorAll(".hanoi-peg")]);
  const target = pegs.find((other) => {
    const { left, right, top, bottom, height } = other.getBoundingClientRect();
    const isNear = event.clientY > top - height / 2 && event.clientY < bottom + height / 2;
    return event.type === "pointerup" && isNear && event.clientX >= left && event.clientX <= right;
  });
  dropped = disc;
  (target ?? peg).click();
}

/**
 * @param {PointerEvent} event
 * @returns {void}
 */
function follow(event) {
  if (event.pointerId !== drag?.down.pointerId) return;
  const { board, peg, down } = drag;
  if (drag.disc === undefined) {
    if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < DRAG_START) return;
    // A finger that started above the discs is scrolling, and an empty peg has nothing to drag.
    const isOnDiscs = /** @type {Element} */ (down.target).matches(".hanoi-grip");
    if (event.pointerType === "touch" && !isOnDiscs) return;
    if (peg.querySelector("[data-tier='0']")) return;
    hasDragged = true;
    drag.disc = liftFrom(board, peg);
  }
  if (!drag.disc) return;
  const { left, top, width } = board.getBoundingClientRect();
  const half = drag.disc.offsetWidth / 2;
  const x = Math.max(0, Math.min(event.clientX - left - half, width - 2 * half));
  const y = Math.min(0, event.clientY - top - drag.disc.offsetTop - drag.disc.offsetHeight);
  Object.assign(drag.disc.style, { transform: `translate(${x}px, ${y}px)`, transition: "none" });
}

/**
 * Shows a disc's way from the peg that it was on.
 * @param {MutationRecord} change
 * @returns {void}
 */
function fly({ target, oldValue }) {
  if (!(target instanceof HTMLElement) || !target.matches(".hanoi-disc")) return;
  /** @type {(peg: string) => string} */
  const above = (peg) =>
    `translate(calc((${peg} + 0.5) * var(--cell) - 50%), calc(-1 * var(--lift)))`;
  const from = above(target === dropped || !oldValue ? "var(--peg)" : oldValue);
  const way = [
    { transform: from, offset: 0 },
    { transform: above("var(--peg)"), offset: target === dropped ? 0 : 0.55 },
  ];
  target.animate(way, { duration: FLIGHT, easing: "ease-in-out" });
}

addEventListener("pointerdown", (event) => {
  if (!event.isPrimary || event.button !== 0) return;
  const peg = /** @type {Element} */ (event.target).closest("button.hanoi-peg");
  const board = peg?.closest("[data-idle]") ? null : peg?.parentElement;
  drag = board && peg instanceof HTMLElement ? { peg, board, down: event } : undefined;
  hasDragged = false;
});
addEventListener("pointermove", follow);
addEventListener("pointerup", drop);
addEventListener("pointercancel", drop);
// The clicks of a key and of this script have a count of 0.
addEventListener("click", (event) => hasDragged && event.detail > 0 && event.stopPropagation(), {
  capture: true,
});

new MutationObserver((changes) => {
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  if (!isCalm) changes.forEach(fly);
  dropped = undefined;
}).observe(document.body, {
  subtree: true,
  attributeFilter: ["data-peg"],
  attributeOldValue: true,
});
