// What a student's board and the marking box both need of the page.

/* exported actionOf, copyText, tellBlock, whenDrawn */

/**
 * Tells a block something through one of its fields, as if it had been typed there.
 * @param {HTMLElement} root
 * @param {string} action
 * @param {string} value
 * @returns {void}
 */
function tellBlock(root, action, value) {
  /** @type {HTMLInputElement | null} */
  const field = root.querySelector(`[data-action=${action}]`);
  if (!field) return;
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Calls `start` when the wasm has first drawn a block, and `follow` each time after that.
 * @param {HTMLElement} root
 * @param {() => void} start
 * @param {() => void} [follow]
 * @returns {void}
 */
function whenDrawn(root, start, follow) {
  let hasStarted = false;
  new MutationObserver(() => {
    if (root.dataset.state === "loading") return;
    if (hasStarted) return follow?.();
    hasStarted = true;
    start();
  }).observe(root, { attributes: true, childList: true, subtree: true });
}

/**
 * The action of the button that was clicked, unless it is off.
 * @param {Event} click
 * @returns {string | undefined}
 */
function actionOf({ target }) {
  const button = target instanceof Element ? target.closest("button:not([aria-disabled])") : null;
  return button?.getAttribute("data-action") ?? undefined;
}

/**
 * Puts `text` on the clipboard, and resolves to whether it is there.
 * @param {string} text
 * @returns {Promise<boolean>}
 */
async function copyText(text) {
  const [copy] = await Promise.allSettled([
    navigator.clipboard?.writeText(text) ?? Promise.reject(),
  ]);
  if (copy.status === "fulfilled") return true;
  // A messenger's own browser, or a page without https, may have only the older way.
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
  field.className = "work-copied";
  document.body.append(field);
  field.select();
  const isCopied = document.execCommand("copy");
  field.remove();
  focused?.focus({ preventScroll: true });
  return isCopied;
}
