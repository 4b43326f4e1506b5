// What the marking box can't do from the wasm: read and save files, copy, and outlast a reload.

/* global KeptInTab, actionOf, copyText, loadModule, tellBlock, whenDrawn */
/* exported Marking */

/** The longest text that is kept whole, since a tab has room for only a few million characters. */
const KEPT_WHOLE = 500_000;

/**
 * A text in UTF-8, UTF-16 or CP949.
 * @param {Uint8Array} bytes
 * @returns {string}
 */
function decoded(bytes) {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("euc-kr").decode(bytes);
  }
}

/**
 * A long chat with only its links and the lines that may name their senders, each on its own line.
 * @param {string} text
 * @returns {string}
 */
function abridged(text) {
  if (text.length <= KEPT_WHOLE) return text;
  const lines = text.split("\n");
  const hasLink = lines.map((line) => /(#|%23)hw/i.test(line));
  return lines.map((line, at) => (hasLink.slice(at, at + 5).includes(true) ? line : "")).join("\n");
}

class Marking {
  /**
   * @param {HTMLElement} root
   * @param {number} index Which of the page's boxes it is.
   */
  constructor(root, index) {
    this.root = root;
    this.box = /** @type {HTMLTextAreaElement} */ (root.querySelector("textarea"));
    this.picker = /** @type {HTMLInputElement} */ (root.querySelector("[type=file]"));
    const kept = new KeptInTab(`marking ${index}`);
    this.box.value ||= kept.read("") ?? "";
    this.box.addEventListener("input", () => kept.write("", abridged(this.box.value)));
    // The teacher may have pasted before the wasm came.
    whenDrawn(root, () => tellBlock(root, "mark", this.box.value));
    this.picker.addEventListener("change", () => this.read());
    root.addEventListener("click", (click) => {
      if (actionOf(click) === "file") this.picker.click();
      if (actionOf(click) === "csv") this.save();
      if (actionOf(click) === "copy-table") this.copy();
    });
  }

  /** @returns {Promise<void>} */
  async read() {
    try {
      const { Inbox } = await loadModule("grade");
      const texts = [this.box.value];
      for (const file of this.picker.files ?? []) {
        const inbox = new Inbox(file.name, new Uint8Array(await file.arrayBuffer()));
        for (let text; (text = inbox.next_text());) texts.push(decoded(text));
        inbox.free();
      }
      tellBlock(this.root, "mark", texts.filter(Boolean).join("\n\n"));
    } catch (error) {
      const advice = "파일을 읽지 못했습니다. 내용을 복사해 붙여 넣어 보세요.";
      tellBlock(this.root, "say", typeof error === "string" ? error : advice);
    }
    this.picker.value = "";
  }

  /**
   * @param {string} action The button that holds it.
   * @returns {string}
   */
  table(action) {
    return this.root.querySelector(`[data-action=${action}]`)?.getAttribute("data-table") ?? "";
  }

  /** @returns {void} */
  save() {
    const file = new Blob([this.table("csv")], { type: "text/csv;charset=utf-8" });
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: "숙제 채점.csv" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    tellBlock(this.root, "say", "파일이 내려받아지지 않으면 ‘표 복사’를 눌러 붙여 넣으세요.");
  }

  /** @returns {Promise<void>} */
  async copy() {
    const notice = (await copyText(this.table("copy-table")))
      ? "표를 복사했습니다. 엑셀이나 구글 시트에 붙여 넣으세요."
      : "복사하지 못했습니다. 아래의 표를 끌어서 직접 복사하세요.";
    tellBlock(this.root, "say", notice);
  }
}
