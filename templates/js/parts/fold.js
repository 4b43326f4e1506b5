// Folds open for a link that leads into them. On paper tips are open, and answers go to the end.

/* global whilePrinting */

/**
 * Opens the folds around the element with this id, and brings it into view.
 * @param {string} hash
 * @returns {void}
 */
function openFoldsAt(hash) {
  let target = null;
  try {
    target = document.getElementById(decodeURIComponent(hash.slice(1)));
  } catch {
    // A damaged address names nothing.
  }
  let hasOpened = false;
  for (let fold = target?.closest("details"); fold; fold = fold.parentElement?.closest("details")) {
    hasOpened ||= !fold.open;
    fold.open = true;
  }
  if (hasOpened) target?.scrollIntoView();
}

/**
 * @param {HTMLDetailsElement} fold
 * @returns {string}
 */
function titleOf(fold) {
  return fold.querySelector("summary")?.textContent ?? "";
}

/**
 * Whether a fold holds an answer. One that the author didn't label counts as one, to be safe.
 * @param {HTMLDetailsElement} fold
 * @returns {boolean}
 */
function holdsAnswer(fold) {
  const title = titleOf(fold);
  const kind = fold.dataset.callout ?? "details";
  if (/정답|해답|답안|풀이|해설|(^|\s)답(\s|$)|answer|solution/i.test(title)) return true;
  if (kind !== "details") return ["answer", "solution", "question"].includes(kind);
  return !/힌트|도움|팁|참고|요령|더 알아|hint|tip|note/i.test(title);
}

/**
 * An element with this text.
 * @param {string} name
 * @param {string} text
 * @returns {HTMLElement}
 */
function elementSaying(name, text) {
  return Object.assign(document.createElement(name), { textContent: text });
}

/**
 * Arranges the folds for paper.
 * @returns {() => void} What puts them back as the reader had them.
 */
function unfoldForPaper() {
  /** @type {NodeListOf<HTMLDetailsElement>} */
  const all = document.querySelectorAll("article details[id]");
  const folds = [...all].filter((fold) => !fold.closest("[data-block]"));
  const closed = folds.filter((fold) => !fold.open);
  const answers = Object.assign(document.createElement("section"), { className: "gathered" });
  /** @type {[HTMLElement, HTMLElement][]} */
  const moved = [];
  answers.append(elementSaying("h2", "정답과 풀이"));
  for (const fold of folds) {
    if (!holdsAnswer(fold) || answers.contains(fold)) continue;
    const name = `풀이 ${moved.length + 1}`;
    // A title that asks something stays, or the page would lose its question.
    const question = titleOf(fold).match(/.*\?/)?.[0] ?? "";
    const note = elementSaying("p", `${question} → 맨 뒤의 ‘${name}’에서 확인하세요.`.trim());
    note.className = "gathered-note";
    fold.replaceWith(note);
    answers.append(elementSaying("h3", name), fold);
    moved.push([note, fold]);
  }
  if (moved.length > 0) document.querySelector("article")?.append(answers);
  for (const fold of closed) fold.open = true;
  return () => {
    for (const fold of closed) fold.open = false;
    for (const [note, fold] of moved) note.replaceWith(fold);
    answers.remove();
  };
}

whilePrinting(unfoldForPaper);

addEventListener("hashchange", () => openFoldsAt(location.hash));
// A link to where the address already points changes no hash.
addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest("a") : null;
  if (link?.href === location.href) openFoldsAt(location.hash);
});
openFoldsAt(location.hash);
