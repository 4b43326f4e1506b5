// The work that a browser keeps. A lesson may be renamed and its homework changed, so a board is
// offered every record, and the wasm finds its own. These methods throw where nothing can be kept.

/* exported WorkRecords */

const RECORD_KEY = "myosu-homework ";
/** The end of a record, which says when it was written. The first version has none. */
const RECORD_TIME = /\n(\d+)$/;

class WorkRecords {
  /**
   * The keys of those last offered.
   * @type {string[]}
   */
  offered = [];

  /**
   * @param {string} setup The board's.
   * @param {string[]} setups Those of all the page's boards.
   */
  constructor(setup, setups) {
    this.page = `${RECORD_KEY}${location.pathname.replace(/index\.html$/, "")} `;
    this.key = this.page + setup;
    this.neighbours = setups.filter((other) => other !== setup).map((other) => this.page + other);
  }

  /**
   * Every record but those of the page's other boards: the board's own, this page's, and then the
   * rest, the latest first.
   * @returns {string}
   */
  offer() {
    const records = Object.keys(localStorage)
      .filter((key) => key.startsWith(RECORD_KEY) && !this.neighbours.includes(key))
      .map((key) => {
        const [text, time = 0] = (localStorage.getItem(key) ?? "").split(RECORD_TIME);
        const isHere = key.startsWith(this.page);
        const rank = Number(isHere) + Number(key === this.key);
        return { key, text: (isHere ? "=" : "~") + text, rank, time: Number(time) };
      })
      .sort((one, other) => other.rank - one.rank || other.time - one.time);
    this.offered = records.map(({ key }) => key);
    return records.map(({ text }) => text).join("\x1e");
  }

  /**
   * @param {string} text
   * @param {string | undefined} source Which of the offered records the work came from.
   * @returns {void}
   */
  write(text, source) {
    localStorage.setItem(this.key, `${text}\n${Date.now()}`);
    // What this page kept before its homework changed is now in the new record.
    const earlier = source && this.offered[Number(source)];
    if (earlier && earlier !== this.key && earlier.startsWith(this.page))
      localStorage.removeItem(earlier);
  }
}
