// What homework and marking can't do from the wasm: keep work, copy a link, and read or save a file.
// Nothing here uses the network.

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
  }).observe(root, { attributes: true });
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

class Homework {
  /** What this board last read or wrote. */
  kept = "";

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.figure = root.parentElement ?? root;
    const page = location.pathname.replace(/index\.html$/, "");
    this.key = `myosu-homework ${page} ${root.dataset.setup}`;
    if ("share" in navigator) this.figure.dataset.sends = "";
    whenDrawn(
      root,
      () => this.start(),
      () => this.follow(),
    );

    root.addEventListener("click", (click) => this.press(actionOf(click)));
    root.addEventListener("keydown", (event) => {
      const isName = event.target instanceof HTMLInputElement && event.target.name === "student";
      if (!isName || event.key !== "Enter" || event.isComposing) return;
      // Otherwise the same key would press the button that takes the focus.
      event.preventDefault();
      /** @type {HTMLElement | null} */ (root.querySelector("[data-action=submit]"))?.click();
    });
    root.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLInputElement && target.readOnly) target.select();
    });
  }

  /** @returns {void} */
  start() {
    this.kept = this.root.dataset.saved ?? "";
    this.restore();
    tellBlock(this.root, "address", location.href);
    addEventListener("hashchange", () => tellBlock(this.root, "address", location.href));
    // A second tab is no second try.
    addEventListener("storage", ({ key }) => key === this.key && this.restore());
    addEventListener("pageshow", () => this.restore());
  }

  /** @returns {void} */
  restore() {
    try {
      const saved = localStorage.getItem(this.key);
      if (!saved || saved === this.kept) return;
      tellBlock(this.root, "restore", saved);
      // Work that this page can't read stays until the student does new work.
      this.kept = this.root.dataset.saved ?? "";
    } catch {
      this.warn();
    }
  }

  /** @returns {void} */
  follow() {
    const { saved = "", stage } = this.root.dataset;
    const hasMoved = stage !== this.figure.dataset.stage;
    this.figure.dataset.stage = stage;
    if (saved === this.kept) return;
    this.kept = saved;
    if (hasMoved && stage !== "chosen" && stage !== "answered")
      this.root.querySelector(".work-heading")?.scrollIntoView({ block: "nearest" });
    try {
      localStorage.setItem(this.key, saved);
    } catch {
      this.warn();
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
   * @param {string | undefined} action
   * @returns {Promise<void>}
   */
  async press(action) {
    /** @type {HTMLInputElement | null} */
    const field = this.root.querySelector("[data-result]");
    if (!field) return;
    // Where there is a share sheet, closing it is no failure: the link stays on show.
    if (action === "send") await navigator.share({ text: field.value }).catch(() => {});
    if (action !== "copy") return;
    const [copy] = await Promise.allSettled([
      navigator.clipboard?.writeText(field.value) ?? Promise.reject(),
    ]);
    if (copy.status === "rejected") field.select();
    // A messenger's own browser, or a page without https, may have only the older way.
    const notice =
      copy.status === "fulfilled" || document.execCommand("copy")
        ? "복사했습니다. 메신저나 설문지에 붙여 넣어 선생님께 보내세요."
        : "복사하지 못했습니다. 링크를 길게 눌러 직접 복사하세요.";
    tellBlock(this.root, "say", notice);
  }
}

/**
 * The text of a file in UTF-8, UTF-16 or CP949.
 * @param {File} file
 * @returns {Promise<string>}
 */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}

class Marking {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.box = /** @type {HTMLTextAreaElement} */ (root.querySelector("textarea"));
    this.picker = /** @type {HTMLInputElement} */ (root.querySelector("[type=file]"));
    // The teacher may have pasted before the wasm came.
    whenDrawn(root, () => tellBlock(root, "mark", this.box.value));
    this.picker.addEventListener("change", () => this.read());
    root.addEventListener("click", (click) => {
      if (actionOf(click) === "file") this.picker.click();
      if (actionOf(click) === "csv") this.save();
    });
  }

  /** @returns {Promise<void>} */
  async read() {
    const files = [...(this.picker.files ?? [])];
    const size = files.reduce((sum, file) => sum + file.size, 0);
    try {
      if (size > Number(this.picker.dataset.maxBytes)) {
        tellBlock(this.root, "say", this.picker.dataset.tooLong ?? "");
      } else {
        const texts = await Promise.all(files.map(textOf));
        tellBlock(this.root, "mark", [this.box.value, ...texts].filter(Boolean).join("\n"));
      }
    } catch {
      tellBlock(this.root, "say", "파일을 읽지 못했습니다. 내용을 복사해 붙여 넣어 보세요.");
    }
    this.picker.value = "";
  }

  /** @returns {void} */
  save() {
    const csv = this.root.querySelector("[data-csv]")?.getAttribute("data-csv") ?? "";
    const href = URL.createObjectURL(new Blob([csv], { type: "text/csv;charset=utf-8" }));
    Object.assign(document.createElement("a"), { href, download: "숙제 채점.csv" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

/** @type {(kind: string) => HTMLElement[]} */
const blocksOf = (kind) =>
  /** @type {HTMLElement[]} */ ([
    ...document.querySelectorAll(`[data-kind=${kind}]:not([data-paper])`),
  ]);

for (const root of blocksOf("homework")) new Homework(root);
for (const root of blocksOf("grade")) new Marking(root);
if (/^#hw\d+=/.test(location.hash)) blocksOf("homework")[0]?.scrollIntoView();
