// Typed answers are compared by the steps of `widgets/src/homework/meaning.rs`, which says why.

/* exported meansSame */

/** Each plain spelling, and the signs that stand for it. */
const SIGNS = { "-": "−–—‐", "*": "×✕·∙⋅", "/": "÷⁄", "(": "{", ")": "}", ".": "。", "": "\uFE0F" };
const ENDINGS = ["입니다", "이다", "이에요", "예요"];
const SHORT_ENDINGS = ["이요", "에요", "요", "임"];
const COUNTER = /^ *(가지|번째|차례|마리|개|번|명|칸|수|회|장|판|점|줄|배|쌍|째)(?=$|[ ,])/;
const DECIMAL = /^(\d+(,\d{3}(?!\d))*(\.\d+)?|\.\d+)/;

/**
 * `text` in small letters and a keyboard's signs, less the marks that end a sentence.
 * @param {string} text
 * @returns {string}
 */
function plainOf(text) {
  const letters = [...text.replace(/[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿⁱᵏᵐˣ]+/g, "^($&)").normalize("NFKC")];
  /** @type {(letter: string) => string} */
  const spell = (letter) =>
    Object.entries(SIGNS).find(([, signs]) => signs.includes(letter))?.[0] ?? letter;
  const plain = letters.map(spell).join("").toLowerCase().replace(/\s/g, " ").trim();
  return /[a-z\d)]!$/.test(plain) ? plain : plain.replace(/[.! ]+$/, "") || plain;
}

/**
 * One decimal over another, in lowest terms.
 * @param {string} above
 * @param {string} under
 * @returns {string}
 */
function ratioOf(above, under) {
  if (above.length > 18 || under.length > 18 || Number(under) === 0) return `${above}/${under}`;
  /** @type {(decimal: string, other: string) => bigint} */
  const scaled = (decimal, other) =>
    BigInt(decimal.replace(".", "") + "0".repeat(other.split(".")[1]?.length ?? 0));
  const [top, bottom] = [scaled(above, under), scaled(under, above)];
  let [divisor, remainder] = [bottom, top];
  while (remainder > 0) [divisor, remainder] = [remainder, divisor % remainder];
  return bottom === divisor ? `${top / divisor}` : `${top / divisor}/${bottom / divisor}`;
}

/**
 * The number that `text` starts with, in one form, and what follows it.
 * @param {string} text
 * @param {boolean} mayDivide
 * @returns {string[] | undefined}
 */
function numberAt(text, mayDivide) {
  /** @type {(text: string) => string[]} */
  const decimalAt = (text) => {
    const digits = DECIMAL.exec(text)?.[0] ?? "";
    return [digits.replaceAll(",", ""), text.slice(digits.length)];
  };
  const [first, rest] = decimalAt(text);
  if (!first) return undefined;
  const [sign = "", word] = /^ *(\/|분의) */.exec(rest) ?? [];
  const [second, after] = decimalAt(rest.slice(sign.length));
  if (second && word === "분의") return [ratioOf(second, first), after];
  if (second && word && mayDivide && !after.startsWith("^")) return [ratioOf(first, second), after];
  return [first.includes(".") ? ratioOf(first, "1") : first, rest];
}

/**
 * A plain text with its numbers in one form, and without spaces, commas and counting words.
 * @param {string} text
 * @returns {string}
 */
function gistOf(text) {
  const unwrapped = text
    .replace(/^정?답[:은]/, "")
    .trim()
    .replace(/^\(([^()]*)\)$/, "$1");
  let [gist, rest, followsNumber] = ["", unwrapped, false];
  while (rest) {
    const number = numberAt(rest, !/[\^/]$/.test(gist));
    const kept = number ? (followsNumber ? ";" : "") + number[0] : rest[0].replace(/[ ,]/, "");
    gist += kept;
    rest = number ? number[1].replace(COUNTER, "") : rest.slice(1);
    if (kept) followsNumber = Boolean(number);
  }
  return gist
    .replace(/^[○◯⭕〇\u110B]$/, "o")
    .replace(/^[*✗✘❌]$/, "x")
    .replace(/^\+(?=.)/, "")
    .replace(/\^\((\d*|[!-(*-~])\)/g, "^$1");
}

/**
 * @param {string} typed
 * @param {string} key
 * @returns {boolean}
 */
function meansSame(typed, key) {
  const [plain, right] = [plainOf(typed), plainOf(key)];
  const wanted = gistOf(right.replace(new RegExp(`(${ENDINGS.join("|")})$`), "") || right);
  return [...ENDINGS, ...SHORT_ENDINGS, ""].some(
    (ending) =>
      plain.endsWith(ending) && gistOf(plain.slice(0, plain.length - ending.length)) === wanted,
  );
}
