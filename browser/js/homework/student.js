// What a student's board can't do from the wasm: keep the work, show the author's texts, and copy a
// link. Nothing here uses the network.

/* global WorkRecords, actionOf, copyText, tellBlock, whenDrawn */
/* exported Homework */

class Homework {
  /** What this board last read or wrote. */
  kept = "";
  /** The student, stage and problem that were last on show. */
  place = "";
  /**
   * The text that each slot was last given.
   * @type {WeakMap<Element, string>}
   */
  filled = new WeakMap();

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement[]} roots All the page's homework.
   */
  constructor(root, roots) {
    this.root = root;
    this.roots = roots;
    this.figure = root.parentElement ?? root;
    const setups = roots.map(({ dataset }) => dataset.setup ?? "");
    this.records = new WorkRecords(root.dataset.setup ?? "", setups);
    if ("share" in navigator) this.figure.dataset.sends = "";
    this.fillSlots();
    whenDrawn(
      root,
      () => this.start(),
      () => this.follow(),
    );
    root.addEventListener("click", (click) => this.press(actionOf(click)));
    root.addEventListener("keydown", (event) => this.enter(event));
    root.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLInputElement && target.readOnly) target.select();
    });
    addEventListener("hashchange", () => this.arrive());
    this.wakeForLink();
  }

  /**
   * A result link may be for a board that is too far down to have started.
   * @returns {void}
   */
  wakeForLink() {
    if (/^#hw\d+=/i.test(location.hash)) this.root.dispatchEvent(new FocusEvent("focusin"));
  }

  /** @returns {void} */
  start() {
    this.restore();
    this.arrive();
    // A second tab is no second try.
    addEventListener("storage", ({ key }) => key === this.records.key && this.restore());
    addEventListener("pageshow", () => this.restore());
  }

  /**
   * Shows what a result link in the address says.
   * @returns {void}
   */
  arrive() {
    if (this.root.dataset.state === "loading") return this.wakeForLink();
    tellBlock(this.root, "address", location.href);
    /** @type {(visit: string) => HTMLElement | undefined} */
    const first = (visit) => this.roots.find(({ dataset }) => dataset.visit === visit);
    const shown = first("found") ?? first("refused");
    // A link to one of a page's homeworks is no fault of the others.
    for (const root of this.roots)
      root.parentElement?.toggleAttribute("data-is-visited", root === shown);
    this.fillSlots();
    shown?.scrollIntoView();
  }

  /** @returns {void} */
  restore() {
    try {
      tellBlock(this.root, "restore", this.records.offer());
    } catch {
      this.warn();
    }
    // Nothing is written until the student does new work.
    this.kept = this.root.dataset.saved ?? "";
    this.place = this.placeNow();
    this.follow();
  }

  /** @returns {string} */
  placeNow() {
    const { round, number, stage } = this.root.dataset;
    return `${round} ${number ?? stage}`;
  }

  /** @returns {void} */
  follow() {
    const { saved = "", stage, source } = this.root.dataset;
    this.figure.dataset.stage = stage;
    this.fillSlots();
    // Once someone has typed, a text area no longer follows what the wasm writes in it.
    const area = this.root.querySelector("textarea");
    if (area && area.value !== area.defaultValue) area.value = area.defaultValue;
    if (this.place !== this.placeNow())
      this.root.querySelector(".work-heading")?.scrollIntoView({ block: "nearest" });
    this.place = this.placeNow();
    if (saved === this.kept) return;
    this.kept = saved;
    try {
      this.records.write(saved, source);
    } catch {
      this.warn();
    }
  }

  /**
   * Copies the author's texts from the sheet beside the board.
   * @returns {void}
   */
  fillSlots() {
    for (const slot of this.root.querySelectorAll("[data-slot]")) {
      const name = slot.getAttribute("data-slot") ?? "";
      const texts = [...this.figure.querySelectorAll(`.work-paper [data-text="${name}"]`)];
      if (this.filled.get(slot) === name && slot.childElementCount === texts.length) continue;
      this.filled.set(slot, name);
      slot.replaceChildren(...texts.map((text) => text.cloneNode(true)));
      for (const named of slot.querySelectorAll("[id]")) named.removeAttribute("id");
    }
  }

  /** @returns {void} */
  warn() {
    if (this.figure.querySelector(".work-warning")) return;
    const textContent = "이 브라우저는 답을 저장하지 못합니다. 마칠 때까지 새로 고치지 마세요.";
    const className = "work-warning";
    this.root.after(Object.assign(document.createElement("p"), { className, textContent }));
  }

  /**
   * Enter hands in a name. After an answer it only leads to the button, since there is no way back.
   * @param {KeyboardEvent} event
   * @returns {void}
   */
  enter(event) {
    const field = event.target;
    if (!(field instanceof HTMLInputElement) || event.key !== "Enter" || event.isComposing) return;
    // Otherwise the same key would press the button that takes the focus.
    event.preventDefault();
    /** @type {HTMLElement | null} */
    const button = this.root.querySelector("[data-action=submit], [data-action=next]");
    if (field.name === "student") button?.click();
    else button?.focus();
  }

  /**
   * @param {string | undefined} action
   * @returns {Promise<void>}
   */
  async press(action) {
    if (action === "leave") history.replaceState(null, "", location.href.split("#")[0]);
    /** @type {HTMLInputElement | null} */
    const field = this.root.querySelector("[data-result]");
    if (!field) return;
    // Where there is a share sheet, closing it is no failure: the link stays on show.
    if (action === "send") await navigator.share({ text: field.value }).catch(() => {});
    if (action !== "copy") return;
    const notice = (await copyText(field.value))
      ? "복사했습니다. 메신저나 설문지에 붙여 넣어 선생님께 보내세요."
      : "복사하지 못했습니다. 링크를 길게 눌러 직접 복사하세요.";
    tellBlock(this.root, "say", notice);
  }
}
