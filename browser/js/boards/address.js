// What boards keep in the address: each practice board's place, and the link that was shared.

/* exported PracticePlace, sharedLinks */

/** The seed of a page whose address names none. */
const FRESH_SEED = String(1000 + Math.floor(Math.random() * 9000));

/**
 * A practice board's place in the query, so that a class can open the same puzzles. A page's first
 * has `level` and `n`, its second `level2` and `n2`, and so on. They share one `seed`.
 */
class PracticePlace {
  seed = new URLSearchParams(location.search).get("seed") || FRESH_SEED;
  /** The level and number that the board last showed. */
  shown = "";

  /**
   * @param {HTMLElement} root
   * @param {number} index Which of the page's boards it is.
   */
  constructor(root, index) {
    this.root = root;
    this.index = index;
    const order = [...document.querySelectorAll("[data-game][data-level]")].indexOf(root);
    this.suffix = order > 0 ? String(order + 1) : "";
  }

  /**
   * @param {"level" | "n"} name
   * @returns {number} What the address asks for, or 0 where that is no number that a board takes.
   */
  read(name) {
    const number = parseInt(new URLSearchParams(location.search).get(name + this.suffix) ?? "");
    return number > 0 && number < 2 ** 32 ? number : 0;
  }

  /**
   * Follows the board. A page's later boards stay out of the address until they are used.
   * @returns {void}
   */
  keep() {
    const { level, number } = this.root.dataset;
    const before = this.shown;
    this.shown = `${level} ${number}`;
    if (this.shown === before) return;
    if (before) sharedLinks.forget(this.index);
    if (before || !this.suffix) this.write();
  }

  /** @returns {void} */
  write() {
    const { level, number } = this.root.dataset;
    if (!level || !number) return;
    const url = new URL(location.href);
    url.searchParams.set("seed", this.seed);
    url.searchParams.set(`level${this.suffix}`, level);
    url.searchParams.set(`n${this.suffix}`, number);
    history.replaceState(history.state, "", url);
  }
}

/**
 * The link that this page last made or opened. Each entry of the history is stamped with it, so it
 * outlasts a jump to a heading and a reload, and Back can be told from opening the link again.
 */
const sharedLinks = {
  current: "",
  /** The address's fragment when it was last stamped. */
  hash: "",

  /** Whether the board that made or opened the link still shows that game. */
  isCurrent: /** @type {() => boolean} */ (() => true),

  /** @returns {string} The link in the address, if there is one. */
  inAddress() {
    const fragment = location.hash.slice(1);
    return /^v=|&(g|c)=/.test(fragment) ? fragment : "";
  },

  /**
   * @param {string} link
   * @param {string} [address]
   * @returns {void}
   */
  stamp(link, address = location.href) {
    this.current = link;
    history.replaceState({ boardLink: link }, "", address);
    this.hash = location.hash;
  },

  /**
   * Takes the link out of the address once its game has moved on, so that it can't pass for that game.
   * @returns {void}
   */
  dropIfOld() {
    if (this.inAddress() && !this.isCurrent())
      this.stamp(this.current, location.href.split("#")[0]);
  },

  /**
   * Drops the link to a board that has gone on to another puzzle.
   * @param {number} index
   * @returns {void}
   */
  forget(index) {
    if (new URLSearchParams(this.current).get("b") !== String(index)) return;
    this.stamp("", this.inAddress() ? location.href.split("#")[0] : location.href);
  },

  /**
   * Opens the page's link, and each that the reader goes to later.
   * @param {(link: string, scroll: boolean) => unknown} open
   * @returns {void}
   */
  follow(open) {
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    this.stamp(this.inAddress() || history.state?.boardLink || "");
    if (this.current) open(this.current, Boolean(this.inAddress()) && visit?.type !== "reload");
    // Unlike `hashchange`, this also comes when the address is gone to again.
    addEventListener("popstate", () => {
      const link = this.inAddress();
      // Coming back to a link must not undo the moves made since.
      const isReturn = history.state?.boardLink === link && location.hash !== this.hash;
      const opens = link && !(isReturn && link === this.current);
      this.stamp(link || this.current);
      if (opens) open(link, true);
      else this.dropIfOld();
    });
  },
};
