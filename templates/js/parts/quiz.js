// A quiz keeps its answer until the reader has given one. On paper the answers go to the end.

/* global KeptInTab, whilePrinting */

/**
 * A short answer, less what doesn't change its meaning: spaces, letter case, the commas of a large
 * number, a counting word and a polite ending. `1 4 5` stays apart from `145`.
 * @param {string} text
 * @returns {string}
 */
function gistOf(text) {
  return text
    .normalize("NFKC")
    .toLowerCase()
    .trim()
    .replace(/(입니다|이다|이에요|예요)?[.!]*$/, "")
    .replace(/(\d)\s*(개|가지|번|명|칸|수)(?=$|[\s,])/g, "$1")
    .replace(/(\d),(?=\d{3}(?!\d))/g, "$1")
    .replace(/(\d)[\s,]+(?=\d)/g, "$1;")
    .replace(/[\s,]/g, "");
}

class Quiz {
  /**
   * @param {HTMLElement} root
   * @param {number} index Which of the page's quizzes it is.
   */
  constructor(root, index) {
    this.root = root;
    this.kept = new KeptInTab(`quiz ${index}`);
    this.subject = root.textContent ?? "";
    this.answer = /** @type {HTMLDetailsElement} */ (root.querySelector(".quiz-answer"));
    this.verdict = /** @type {HTMLElement} */ (root.querySelector(".quiz-verdict"));
    /** @type {HTMLInputElement | null} */
    this.field = root.querySelector("[data-accepts]");
    this.choices = [...root.querySelectorAll("[data-choice]")];
    this.again = Object.assign(document.createElement("button"), { textContent: "다시 풀기" });
    this.again.type = "button";
    this.again.dataset.action = "again";
    root.append(this.again);

    for (const choice of this.choices) choice.addEventListener("click", () => this.choose(choice));
    root.querySelector(".quiz-field button")?.addEventListener("click", () => this.check());
    this.field?.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) this.check();
    });
    this.again.addEventListener("click", () => {
      this.reset();
      this.kept.write(this.subject, "");
      (this.field ?? /** @type {HTMLElement} */ (this.choices[0])).focus();
    });
    root.dataset.live = "";
    this.reset();
    this.restore();
  }

  /**
   * Gives again the answer that the tab has kept: what was typed, or the number of a choice.
   * @returns {void}
   */
  restore() {
    const given = this.kept.read(this.subject);
    if (!given) return;
    if (!this.field) return this.choose(this.choices[Number(given)]);
    this.field.value = given;
    this.check();
  }

  /** @returns {void} */
  reset() {
    delete this.root.dataset.verdict;
    this.verdict.textContent = "";
    this.answer.open = false;
    if (this.field) this.field.value = "";
    for (const choice of this.choices) choice.setAttribute("aria-pressed", "false");
  }

  /**
   * @param {Element} choice
   * @returns {void}
   */
  choose(choice) {
    if (this.root.dataset.verdict) return;
    choice.setAttribute("aria-pressed", "true");
    this.kept.write(this.subject, String(this.choices.indexOf(choice)));
    this.tell(choice.hasAttribute("data-right"));
  }

  /** @returns {void} */
  check() {
    const typed = this.field?.value.trim() ?? "";
    this.kept.write(this.subject, typed);
    const accepted = this.field?.dataset.accepts?.split("\n") ?? [];
    if (typed) this.tell(accepted.some((answer) => gistOf(answer) === gistOf(typed)));
    else this.verdict.textContent = "답을 먼저 적어 주세요.";
  }

  /**
   * @param {boolean} isRight
   * @returns {void}
   */
  tell(isRight) {
    this.root.dataset.verdict = isRight ? "right" : "wrong";
    this.verdict.textContent = isRight ? "○ 정답입니다!" : "× 정답이 아닙니다.";
    this.answer.open = true;
  }
}

const quizzes = [...document.querySelectorAll(".quiz")].map(
  (root, index) => new Quiz(/** @type {HTMLElement} */ (root), index),
);

whilePrinting(() => {
  /** @type {(tag: string, className: string, textContent: string) => HTMLElement} */
  const make = (tag, className, textContent) =>
    Object.assign(document.createElement(tag), { className, textContent });
  const answers = make("section", "quiz-answers", "");
  answers.append(make("h2", "", "퀴즈의 정답과 해설"));
  const added = [answers];
  quizzes.forEach(({ root, answer }, index) => {
    const name = `퀴즈 ${index + 1}`;
    const note = make("p", "quiz-note", `${name} · 정답은 맨 뒤에 있습니다.`);
    root.prepend(note);
    added.push(note);
    const told = [...answer.children].slice(1).map((part) => part.cloneNode(true));
    answers.append(make("h3", "", name), ...told);
  });
  document.querySelector("article")?.append(answers);
  return () => added.forEach((element) => element.remove());
});
