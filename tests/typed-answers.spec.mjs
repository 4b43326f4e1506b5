// Typed answers are judged by a script in a quiz that stands alone, and by Rust in homework. Both
// must give the right verdict, and the same one.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test } from "./support.mjs";

/** Each key, the answers that mean it, and some that don't. */
const CASES = [
  [
    "0.5",
    ["1/2", ".5", "0.50", "2/4", "½", "2분의 1", "1 / 2입니다.", "+0.5", "50%"],
    ["5%", "5", "0.05", "2/1", "1/0", "-0.5"],
  ],
  ["1/4", ["25%", "25퍼센트", "25 프로"], ["0.25%", "1/4%", "0.25퍼센트"]],
  ["1", ["100%", "일"], ["1%"]],
  ["0", ["0%", "영"], ["십"]],
  ["50", ["50%", "오십"], ["0.5", "십오", "오"]],
  ["50퍼센트", ["0.5", "50%", "50"], ["0.5%"]],
  ["0.5%", ["0.5", "0.5프로", "0.005"], ["50%"]],
  [
    "127번",
    ["백이십칠", "백 이십 칠 회요", "총 127번", "최소 127회", "127번 입니다~"],
    ["백칠", "127 이상"],
  ],
  ["최소 7", ["최소7"], ["최대 7"]],
  ["3, 3", ["3개와 3개", "3과 3"], ["33"]],
  ["-1", ["마이너스 1", "−1", "－１", "- 1", "-1.0", "-2/2"], ["1", "-11"]],
  [
    "7",
    ["7회", "7이요", "7 번", "7개요!", "7.0", "⑦", "14/2", "7.", "7턴", "일곱", "일곱 번이요"],
    ["77", "7!", "17회", "7cm", "요", "열일곱", "7만"],
  ],
  ["7개", ["7", "7 개입니다", "7가지", "일곱개"], ["7개 이상", "7번", "7개월"]],
  ["7개 이상", ["7개이상", "7 이상"], ["7개", "7개 이하"]],
  ["3번 2개", ["3번째 2개", "3번2개", "3, 2"], ["3개 2번"]],
  ["1분 30초", ["1분30초"], ["1시간 30분"]],
  ["한 줄", ["한줄", "1줄", "하나"], ["한 칸", "두 줄"]],
  ["21", ["스물하나", "스물 한 번"], ["스물", "열한 번"]],
  ["두 무더기를 같게", ["두무더기를같게"], ["2"]],
  ["12.5%", ["12.5", "0.125", "1/8", "12.5퍼센트"], ["125", "12.5개"]],
  ["2^n-1", ["2ⁿ-1", "2ⁿ − 1", "2^(n)-1", "2^{N}-1"], ["2ⁿ⁻¹", "2n-1", "2^(n-1)"]],
  ["2^(n-1)", ["2ⁿ⁻¹", "2^{n - 1}"], ["2^n-1"]],
  ["2^10", ["2¹⁰"], ["210"]],
  ["2^4/2", ["2⁴/2"], ["2^2"]],
  ["O", ["○", "o", "⭕", "ㅇ", "Ｏ"], ["X", "0", "○○"]],
  ["X", ["×", "x", "❌", "✕"], ["○"]],
  ["3×4", ["3*4", "3 · 4"], ["34", "12"]],
  ["님 합", ["님합", "님 합이요", "님 합입니다."], ["님", "합"]],
  ["고양이", ["고양이요", "고양이예요"], ["고양"]],
  ["필요", ["필요", "필요요"], ["필"]],
  [
    "1, 4, 5",
    ["1 4 5", "1,4,5", "1개, 4개, 5개", "(1, 4, 5)", "답: 1 4 5", "정답은 {1,4,5}입니다"],
    ["145", "5 4 1", "1 45"],
  ],
  ["2,401", ["2401", "２４０１가지"], ["2 401", "2.401"]],
  ["012", ["012"], ["12"]],
  ["5!", ["5!", "5!입니다"], ["5"]],
  ["18446744073709551615", ["18,446,744,073,709,551,615번"], ["18446744073709551616"]],
];

const meansSame = runInNewContext(
  `${readFileSync("templates/js/quiz/meaning.js", "utf8")}\nmeansSame`,
);

/** A result link of version 2 for one short answer, written from the format's description. */
function link(index, typed, key) {
  const text = `${index.toString(16)}\t1\t${index}\t0\n${typed}\n\nsh\t0\t99\t${key}\t`;
  const packed = [...text].flatMap((letter) => {
    const code = letter.codePointAt(0);
    const short = /[가-힣]/.test(letter) ? code - 0xac00 + 0x3400 : code < 0x3400 && code;
    if (code < 0x80) return [code];
    if (short) return [0x80 + (short >> 8), short & 255];
    return [0xe0 + (code >> 16), (code >> 8) & 255, code & 255];
  });
  const hash = Buffer.from(text).reduce(
    (sum, byte) => Math.imul(sum ^ byte, 0x01000193),
    0x811c9dc5,
  );
  const bytes = [...packed, 0, ...[24, 16, 8, 0].map((shift) => (hash >>> shift) & 255)];
  const digits = bytes
    .map((byte) => byte.toString(2).padStart(8, "0"))
    .join("")
    .match(/.{1,5}/g);
  return `#hw2=${digits.map((bits) => "abcdefghijklmnopqrstuvwxyz234567"[parseInt(bits.padEnd(5, "0"), 2)]).join("")}`;
}

/** Each `[typed, key]` with the verdict of `myosu grade` after it. */
function marked(pairs) {
  const input = pairs.map(([typed, key], index) => link(index, typed, key)).join("\n");
  const json = execFileSync(process.env.MYOSU, ["grade", "-", "--json"], {
    input,
    maxBuffer: 1 << 26,
  });
  const rights = new Map(
    JSON.parse(json).students.map(({ name, right }) => [Number(name), right === 1]),
  );
  return pairs.map(([typed, key], index) => [typed, key, rights.get(index)]);
}

const scripted = (pairs) => pairs.map(([typed, key]) => [typed, key, meansSame(typed, key)]);

test("an answer is right where it means what the key does", () => {
  const wanted = CASES.flatMap(([key, right, wrong]) => [
    ...right.map((typed) => [typed, key, true]),
    ...wrong.map((typed) => [typed, key, false]),
  ]);
  expect(scripted(wanted)).toEqual(wanted);
  expect(marked(wanted)).toEqual(wanted);
});

test("the script and the marks agree on random answers", () => {
  let seed = 1;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const pieces = [
    ..."0122245.,/ -+!^()n²ⁿ×○x%개번째분열한요이십총와~",
    "프로",
    "000",
    "입니다",
    "분의",
  ];
  const text = () =>
    Array.from({ length: 1 + below(5) }, () => pieces[below(pieces.length)]).join("");
  const pairs = Array.from({ length: 4000 }, () => {
    const key = text();
    const at = below(key.length + 1);
    return [key.slice(0, at) + pieces[below(pieces.length)] + key.slice(at + below(2)), key];
  }).filter((pair) => pair.every((side) => side.trim()));
  const verdicts = scripted(pairs);
  expect(verdicts.filter(([, , isRight]) => isRight).length).toBeGreaterThan(200);
  expect(marked(pairs).filter(([, , isRight], index) => isRight !== verdicts[index][2])).toEqual(
    [],
  );
});
