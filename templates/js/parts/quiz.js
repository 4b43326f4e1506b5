// A quiz keeps its answer until the reader has given one. On paper the answers go to the end.

/* global KeptInTab, meansSame, whilePrinting */

/** What a quiz says once it is answered. */
const VERDICTS = {
  right: "○ 정답입니다!",
  wrong: "× 정답이 아닙니다.",
  written: "정해진 답이 하나가 아닌 문제입니다. 쓴 답을 다시 읽어 봅시다.",
};

/** @type {(choice: Element) => boolean} */
const isPressed = (choice) => choice.getAttribute("aria-pressed") === "true";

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
    /** @type {HTMLInputElement | HTMLTextAreaElement | null} */
    this.field = root.querySelector(".quiz-field :is(input, textarea)");
    this.choices = [...root.querySelectorAll("[data-choice]")];
    this.again = Object.assign(document.createElement("button"), { textContent: "다시 풀기" });
    this.again.type = "button";
    this.again.dataset.action = "again";
    root.append(this.again);

    for (const choice of this.choices) choice.addEventListener("click", () => this.choose(choice));
    root.querySelector(".quiz-field button")?.addEventListener("click", () => this.check());
    /** @type {HTMLInputElement | null} */
    const line = root.querySelector("[data-accepts]");
    line?.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.isComposing) this.check();
    });
    // A written answer takes long, and is kept before it is checked.
    if (!line) this.field?.addEventListener("input", () => this.keep(false));
    this.again.addEventListener("click", () => {
      this.reset();
      this.keep(false);
      (this.field ?? /** @type {HTMLElement} */ (this.choices[0])).focus();
    });
    root.dataset.live = "";
    this.answer.toggleAttribute("data-empty", this.answer.childElementCount === 1);
    this.reset();
    this.restore();
  }

  /**
   * Keeps for the tab what is typed or chosen.
   * @param {boolean} isChecked
   * @returns {void}
   */
  keep(isChecked) {
    const given = this.field?.value ?? this.choices.map(isPressed);
    this.kept.write(this.subject, JSON.stringify({ given, isChecked }));
  }

  /** @returns {void} */
  restore() {
    const kept = this.kept.read(this.subject);
    if (!kept?.startsWith("{")) return;
    const { given, isChecked } = JSON.parse(kept);
    if (this.field) this.field.value = given;
    this.choices.forEach((choice, index) => choice.setAttribute("aria-pressed", given[index]));
    if (isChecked) this.check();
  }

  /** @returns {void} */
  reset() {
    delete this.root.dataset.verdict;
    this.verdict.textContent = "";
    this.answer.open = false;
    // Sentences are mended, and not written anew.
    if (this.field instanceof HTMLInputElement) this.field.value = "";
    for (const choice of this.choices) choice.setAttribute("aria-pressed", "false");
  }

  /**
   * @param {Element} choice
   * @returns {void}
   */
  choose(choice) {
    if (this.root.dataset.verdict) return;
    choice.setAttribute("aria-pressed", String(!isPressed(choice)));
    if (this.root.dataset.quiz === "many") this.keep(false);
    else this.check();
  }

  /** @returns {void} */
  check() {
    const verdict = this.judge();
    this.keep(Boolean(verdict));
    const lack = this.field ? "답을 먼저 적어 주세요." : "답을 먼저 골라 주세요.";
    this.verdict.textContent = verdict ? VERDICTS[verdict] : lack;
    if (!verdict) return;
    this.root.dataset.verdict = verdict;
    this.answer.open = true;
  }

  /** @returns {keyof typeof VERDICTS | undefined} */
  judge() {
    const typed = this.field?.value.trim() ?? "";
    if (!typed && !this.choices.some(isPressed)) return undefined;
    const accepted = this.field?.dataset.accepts?.split("\n");
    if (accepted) return accepted.some((key) => meansSame(typed, key)) ? "right" : "wrong";
    if (typed) return "written";
    const takesMany = this.root.dataset.quiz === "many";
    const judged = takesMany ? this.choices : this.choices.filter(isPressed);
    const isRight = judged.every((it) => isPressed(it) === it.hasAttribute("data-right"));
    return isRight ? "right" : "wrong";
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
  const answered = quizzes.filter(({ answer }) => answer.childElementCount > 1);
  answered.forEach(({ root, answer }, index) => {
    const name = `퀴즈 ${index + 1}`;
    const note = make("p", "quiz-note", `${name} · 정답은 맨 뒤에 있습니다.`);
    root.prepend(note);
    added.push(note);
    const told = [...answer.children].slice(1).map((part) => part.cloneNode(true));
    answers.append(make("h3", "", name), ...told);
  });
  if (answered.length > 0) document.querySelector("article")?.append(answers);
  return () => added.forEach((element) => element.remove());
});
