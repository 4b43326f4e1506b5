// Typed answers are compared by the steps of `widgets/src/homework/meaning.rs`, which says why.

/* exported meansSame */

/** Each plain spelling, and the signs that stand for it. */
const SIGNS = { "-": "−–—‐", "*": "×✕·∙⋅", "/": "÷⁄", "(": "{", ")": "}", ".": "。", "": "\uFE0F" };
const ENDINGS = ["입니다", "이다", "이에요", "예요"];
const SHORT_ENDINGS = ["이요", "에요", "요", "임"];
const UNITS = (
  "번 번째 째 회 수 턴 차례 판 단계|개 가지 곳 군데 칸 자리 점 수|개 무더기 묶음|" +
  "개 줄|개 장|개 쌍|개 마리|%|명|배|층|원|살|초|분|시간|일|년"
)
  .split("|")
  .map((group) => ["", ...group.split(" ")]);
const ONES = "하나 한|둘 두|셋 세|넷 네|다섯|여섯|일곱|여덟|아홉";
const TENS = "열|스물 스무|서른|마흔|쉰|예순|일흔|여든|아흔";
const DIGITS = "일|이|삼|사|오|육|칠|팔|구";
const PLACES = { 천: 1000, 백: 100, 십: 10 };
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
  const spelt = letters
    .map(spell)
    .join("")
    .replace(/퍼센트|프로/g, "%")
    .replaceAll("마이너스", "-");
  const plain = spelt.toLowerCase().replace(/\s/g, " ").trim();
  return /[a-z\d)]!$/.test(plain) ? plain : plain.replace(/[.!~ ]+$/, "") || plain;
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
 * The longest unit that `text` starts with, or nothing.
 * @param {string} text
 * @returns {string}
 */
function unitAt(text) {
  const found = UNITS.flat().filter((unit) => text.startsWith(unit));
  return found.sort((one, other) => other.length - one.length)[0];
}

/**
 * Which of `numerals` starts `text`, from 1, and what follows it.
 * @param {string} text
 * @param {string} numerals
 * @returns {[number, string]}
 */
function numeralAt(text, numerals) {
  const found = numerals.split("|").map((it) => text.match(`^(${it.replace(" ", "|")}) *`));
  const at = found.findIndex(Boolean);
  return [at + 1, text.slice(found[at]?.[0].length)];
}

/**
 * `7번` for `일곱 번` or `칠 번`, where that is the whole answer.
 * @param {string} text
 * @returns {string}
 */
function inDigits(text) {
  if (text === "영") return "0";
  const [tens, afterTens] = numeralAt(text, TENS);
  const [ones, unit] = numeralAt(afterTens, ONES);
  if (tens + ones > 0 && unit === unitAt(unit)) return `${10 * tens + ones}${unit}`;
  let [value, rest] = [0, text];
  for (const [word, place] of Object.entries(PLACES)) {
    const [digit, after] = numeralAt(rest, DIGITS);
    if (after.startsWith(word))
      [value, rest] = [value + (digit || 1) * place, after.slice(1).trimStart()];
  }
  const [last, after] = numeralAt(rest, DIGITS);
  return value + last > 0 && after === unitAt(after) ? `${value + last}${after}` : text;
}

/**
 * A plain text with its numbers in one form and without spaces, commas and units; then each unit.
 * @param {string} text
 * @returns {string[]}
 */
function gistOf(text) {
  const unwrapped = text
    .replace(/^정?답[:은]/, "")
    .trim()
    .replace(/^\(([^()]*)\)$/, "$1");
  let [gist, rest, followsNumber] = ["", inDigits(unwrapped), false];
  const units = [];
  while (rest) {
    const number = numberAt(rest, !/[\^/]$/.test(gist));
    const kept = number ? (followsNumber ? ";" : "") + number[0] : rest[0].replace(/[ ,]/, "");
    gist += kept;
    rest = number ? number[1].trimStart() : rest.slice(1);
    if (kept) followsNumber = Boolean(number);
    if (!number) continue;
    const unit = unitAt(rest);
    units.push(unit);
    rest = rest.slice(unit.length).replace(/^[와과]/, "");
  }
  gist = gist
    .replace(/^[○◯⭕〇\u110B]$/, "o")
    .replace(/^[*✗✘❌]$/, "x")
    .replace(/^\+(?=.)/, "")
    .replace(/\^\((\d*|[!-(*-~])\)/g, "^$1");
  return [gist, ...units];
}

/**
 * @param {string[]} gist
 * @param {string[]} other
 * @returns {boolean}
 */
function gistsAgree([text, ...units], [otherText, ...otherUnits]) {
  /** @type {(unit: string, at: number) => boolean} */
  const agrees = (unit, at) =>
    UNITS.some((group) => group.includes(unit) && group.includes(otherUnits[at] ?? ""));
  return text === otherText && units.every(agrees);
}

/**
 * @param {string} typed
 * @param {string} key
 * @returns {boolean}
 */
function meansSame(typed, key) {
  const both = [plainOf(typed), plainOf(key)];
  return ["%", "/100"].some((percent) => {
    const [plain, right] = both.map((text) => text.replaceAll("%", percent));
    const wanted = gistOf(right.replace(new RegExp(`(${ENDINGS.join("|")})$`), "") || right);
    const [, above, under = 1] = /^(\d+)(?:\/(\d+))?$/.exec(wanted[0]) ?? [];
    const isShare = wanted.length === 2 && !wanted[1] && Number(above) <= Number(under);
    if (isShare && plain.includes("%")) return false;
    return [...ENDINGS, ...SHORT_ENDINGS, ""]
      .filter((ending) => plain.endsWith(ending))
      .map((ending) => plain.slice(0, plain.length - ending.length))
      .flatMap((text) => [text, text.replace(/^(총|모두|최소|최대) *(?=\d)/, "")])
      .some((text) => gistsAgree(gistOf(text), wanted));
  });
}
