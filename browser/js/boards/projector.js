// The projector view: the full screen, a board that fits it, and the ways out.

/* exported Projector */

/** @typedef {{webkitFullscreenElement?: Element, webkitExitFullscreen?: () => void}} OldDocument */

/** How far a board may shrink to fit. One that is still too large scrolls. */
const LEAST_SHRINK = 0.1;

/** @returns {Element | undefined} */
function fullScreenElement() {
  const old = /** @type {OldDocument} */ (document);
  // Where there is no standard name, Safari has its own.
  return document.fullscreenElement ?? old.webkitFullscreenElement;
}

/**
 * An iPhone has no full screen at all, and there the board covers the page.
 * @param {HTMLElement & {webkitRequestFullscreen?: () => void}} root
 * @returns {Promise<void> | void}
 */
function enterFullScreen(root) {
  // Where there is no standard name, Safari has its own.
  return (root.requestFullscreen ?? root.webkitRequestFullscreen)?.call(root);
}

/** @returns {Promise<void> | void} */
function leaveFullScreen() {
  const old = /** @type {OldDocument} */ (document);
  if (!fullScreenElement()) return;
  // Where there is no standard name, Safari has its own.
  return (document.exitFullscreen ?? old.webkitExitFullscreen).call(document);
}

class Projector {
  isOn = false;
  /**
   * The view's own entry in the history, as it last stood. Back leaves it, and so closes the view.
   * @type {{state: unknown, address: string} | undefined}
   */
  entry;
  /** Whether the view was closed, and its entry is being left. */
  isGoingBack = false;

  /**
   * @param {HTMLElement} root
   * @param {() => void} close Tells the board to leave the view.
   */
  constructor(root, close) {
    this.root = root;
    for (const type of ["fullscreenchange", "webkitfullscreenchange"])
      root.addEventListener(type, () => this.isOn && !fullScreenElement() && close());
    addEventListener("keydown", ({ key }) => this.isOn && key === "Escape" && close());
    addEventListener("popstate", (event) => this.cameBack(event, close), true);
    addEventListener("resize", () => this.isOn && this.fit());
  }

  /**
   * Follows what the board has just drawn.
   * @returns {void}
   */
  follow() {
    const isOn = "projected" in this.root.dataset;
    if (isOn) this.fit();
    this.keepEntry(isOn);
    if (isOn === this.isOn) return;
    this.isOn = isOn;
    // What the board covers is out of reach too, also where the browser has no full screen.
    let part = this.root;
    for (; part.parentElement && part !== document.body; part = part.parentElement) {
      for (const other of part.parentElement.children)
        other.toggleAttribute("inert", isOn && other !== part);
    }
    const change = isOn ? enterFullScreen(this.root) : leaveFullScreen();
    Promise.allSettled([change]).then(() => this.root.scrollIntoView({ block: "nearest" }));
  }

  /**
   * @param {boolean} isOn
   * @returns {void}
   */
  keepEntry(isOn) {
    if (isOn && !this.entry) history.pushState(history.state, "");
    if (isOn || this.entry) this.entry = { state: history.state, address: location.href };
    if (isOn || !this.entry || this.isGoingBack) return;
    this.isGoingBack = true;
    history.back();
  }

  /**
   * @param {PopStateEvent} event
   * @param {() => void} close
   * @returns {void}
   */
  cameBack(event, close) {
    if (!this.entry) return;
    // The page keeps the puzzle or the link that it came to in the view.
    event.stopImmediatePropagation();
    history.replaceState(this.entry.state, "", this.entry.address);
    const wasOurs = this.isGoingBack;
    this.entry = undefined;
    this.isGoingBack = false;
    if (wasOurs) this.keepEntry(this.isOn);
    else if (this.isOn) close();
  }

  /**
   * Shrinks the board until all of it shows. The style sheet's size is right for a plain grid, but
   * it can't know of rows that wrap, or of a browser's own bars.
   * @returns {void}
   */
  fit() {
    const main = this.root.querySelector(".main");
    for (let shrink = 1; main && shrink > LEAST_SHRINK; shrink *= 0.95) {
      // A patch would take a style off the board itself.
      document.documentElement.style.setProperty("--shrink", shrink.toFixed(3));
      if (main.scrollHeight <= main.clientHeight && main.scrollWidth <= main.clientWidth) return;
    }
  }
}
