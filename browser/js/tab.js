// What a page keeps through a reload or Back. It is the tab's alone, so that whoever next opens the
// browser on a shared tablet starts clean.
/* exported KeptInTab */

class KeptInTab {
  /** @param {string} name What on the page it is kept for. */
  constructor(name) {
    this.key = `myosu ${location.pathname.replace(/index\.html$/, "")} ${name}`;
  }

  /**
   * @param {string} subject What it must be about, since the page may have changed.
   * @returns {string | undefined}
   */
  read(subject) {
    try {
      const [about, text] = JSON.parse(sessionStorage.getItem(this.key) ?? "[]");
      return about === subject ? text : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * @param {string} subject
   * @param {string} text
   * @returns {void}
   */
  write(subject, text) {
    try {
      sessionStorage.setItem(this.key, JSON.stringify([subject, text]));
    } catch {
      // A browser that stores nothing still plays.
    }
  }
}
