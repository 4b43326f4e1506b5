// Boards on paper: as their author wrote them, whatever the reader has played, and with answers.

/* global whilePrinting */
/* exported keepBoardsForPaper */

/**
 * Copies the boards before they start, and prints the copies in their place.
 * @param {HTMLElement[]} roots
 * @returns {void}
 */
function keepBoardsForPaper(roots) {
  /** @type {Map<HTMLElement, HTMLElement>} */
  const copies = new Map();
  for (const root of roots) {
    const copy = () => {
      const fresh = /** @type {HTMLElement} */ (root.cloneNode(true));
      fresh.dataset.paper = "";
      delete fresh.dataset.projected;
      copies.set(root, fresh);
    };
    copy();
    // A practice board prints the problem that it has come to.
    const copyNewProblem = () => {
      const { setup, verdict } = root.dataset;
      if (!verdict && setup !== copies.get(root)?.dataset.setup) copy();
    };
    if (root.dataset.level)
      new MutationObserver(copyNewProblem).observe(root, { attributes: true });
  }
  whilePrinting(() => {
    for (const [root, copy] of copies) root.before(copy);
    const added = [...copies.values(), ...printAnswers(copies)];
    return () => added.forEach((element) => element.remove());
  });
}

/**
 * Numbers the puzzles, and lists their answers at the end of the article.
 * @param {Map<HTMLElement, HTMLElement>} copies Each board's copy.
 * @returns {HTMLElement[]} What was added to the page.
 */
function printAnswers(copies) {
  /** @type {(tag: string, className: string, textContent?: string) => HTMLElement} */
  const make = (tag, className, textContent = "") =>
    Object.assign(document.createElement(tag), { className, textContent });
  const answers = make("section", "puzzle-answers");
  answers.append(make("h2", "", "판 문제의 정답"));
  /** @type {HTMLElement[]} */
  const notes = [];
  for (const [root, copy] of copies) {
    const answer = copy.dataset.answer ?? unseal(copy.dataset.sealed);
    if (!answer) continue;
    const name = `판 문제 ${notes.length + 1}`;
    const note = make("p", "puzzle-note", `${name} · 정답은 맨 뒤에 있습니다.`);
    root.after(note);
    notes.push(note);
    answers.append(make("p", "", `${name}: ${answer}`));
  }
  if (notes.length === 0) return [];
  document.querySelector("article")?.append(answers);
  return [answers, ...notes];
}

/**
 * The answer of a game with a secret, which its board holds as numbers.
 * @param {string} sealed
 * @returns {string}
 */
function unseal(sealed = "") {
  const codes = sealed.split(".").map((number, place) => Number(number) - 977 * place);
  return String.fromCodePoint(...codes.slice(1));
}
