// The search box: loads the index on first use, and searches it a part at a time.

/* global loadModule, SITE_ROOT */
/* exported startSearch */

/** The `keyCode` of a key that an input method has handled. */
const COMPOSING = 229;

class SearchBox {
  /** @type {wasm_bindgen.Finder | undefined} */
  finder;
  /** @type {Promise<void> | undefined} */
  loading;
  loaded = false;
  /** Whether the results on show are final. */
  complete = false;
  /** Whether Enter was pressed before they were. */
  opensFirst = false;
  /** @type {number | undefined} */
  timer;

  /**
   * @param {HTMLElement} box
   * @param {HTMLInputElement} input
   * @param {Element} results
   */
  constructor(box, input, results) {
    this.box = box;
    this.input = input;
    this.results = results;
    input.addEventListener("input", () => this.ask());
    input.addEventListener("focus", () => this.show(true));
    input.addEventListener("click", () => this.show(true));
    box.addEventListener("keydown", (event) => this.key(event));
    results.addEventListener("click", () => this.show(false));
    for (const type of ["pointerdown", "focusin"]) {
      addEventListener(
        type,
        ({ target }) => target instanceof Node && !box.contains(target) && this.show(false),
      );
    }
  }

  /**
   * @param {boolean} open
   * @returns {void}
   */
  show(open) {
    this.opensFirst &&= open;
    this.box.toggleAttribute("data-open", open && this.input.value.trim() !== "");
  }

  /** @returns {void} */
  ask() {
    this.complete = this.opensFirst = false;
    this.show(true);
    this.loading ??= this.load().catch(() => {
      this.loading = this.finder = undefined;
      this.opensFirst = false;
      this.say("찾아보기를 불러오지 못했습니다. 연결을 확인해 주십시오.");
    });
    if (!this.finder) return this.say("찾고 있습니다…");
    this.finder.ask(this.input.value.normalize());
    this.advance();
  }

  /**
   * @param {string} text
   * @returns {void}
   */
  say(text) {
    const line = Object.assign(document.createElement("p"), { role: "status", textContent: text });
    this.results.replaceChildren(line);
    this.results.removeAttribute("aria-busy");
  }

  /**
   * Searches for a few milliseconds, draws, and goes on after the browser has had its turn.
   * @returns {void}
   */
  advance() {
    if (!this.finder) return;
    clearTimeout(this.timer);
    const until = performance.now() + 10;
    let more = true;
    while (more && performance.now() < until) more = this.finder.advance();
    this.complete = this.loaded && !more;
    this.finder.draw(this.results, SITE_ROOT, this.complete);
    this.results.setAttribute("aria-busy", String(!this.complete));
    if (more) this.timer = setTimeout(() => this.advance());
    if (this.opensFirst) this.openFirst();
  }

  /**
   * Opens the best result, as soon as it is known.
   * @returns {void}
   */
  openFirst() {
    this.opensFirst = !this.complete;
    if (this.complete) this.results.querySelector("a")?.click();
  }

  /** @returns {Promise<void>} */
  async load() {
    const embedded = document.getElementById("page--index")?.textContent;
    const list =
      embedded ??
      fetch(`${SITE_ROOT}search-index.json`, { cache: "no-cache" }).then((reply) => reply.text());
    const [json, { Finder }] = await Promise.all([list, loadModule("search")]);
    /** @type {{text?: string, parts?: string[]}} */
    const { text = "", parts = [] } = JSON.parse(json);
    const finder = (this.finder = new Finder());
    finder.add(text);
    finder.ask(this.input.value.normalize());
    const myosuIndex = (/** @type {string} */ part) => {
      finder.add(part);
      this.advance();
    };
    Object.assign(globalThis, { myosuIndex });
    const loads = parts.map(
      (part) =>
        new Promise((onload, onerror) => {
          const script = Object.assign(document.createElement("script"), {
            async: false,
            onload,
            onerror,
          });
          script.src = SITE_ROOT + part;
          document.head.append(script);
        }),
    );
    if ((await Promise.allSettled(loads)).some(({ status }) => status === "rejected"))
      throw new Error("a part is missing");
    this.loaded = true;
    this.advance();
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  key(event) {
    // The key that finishes a syllable is the keyboard's own. Safari marks it only by its code.
    if (event.isComposing || event.keyCode === COMPOSING) return;
    const stops = [this.input, ...this.results.querySelectorAll("a")];
    const at = stops.findIndex((stop) => stop === document.activeElement);
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      this.show(true);
      const step = event.key === "ArrowDown" ? 1 : stops.length - 1;
      stops[(at + step) % stops.length]?.focus();
    } else if (event.key === "Enter" && at === 0) {
      // The text may be one that the browser put back, or one whose search failed to load.
      if (!this.loading) this.ask();
      this.openFirst();
    } else if (event.key === "Escape" && "open" in this.box.dataset) {
      this.input.focus();
      this.show(false);
    } else {
      return;
    }
    event.preventDefault();
  }
}

/** @returns {void} */
function startSearch() {
  const box = document.querySelector(".search");
  const [input, results] = [box?.querySelector("input"), box?.querySelector(".results")];
  if (box instanceof HTMLElement && input && results) new SearchBox(box, input, results);
}
