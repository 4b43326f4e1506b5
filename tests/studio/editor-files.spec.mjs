// Markdown files stay the truth: what is not touched keeps its bytes, and what is typed stays text.

import { expect, test } from "@playwright/test";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../../scripts/tools.mjs";
import { Transform, faultsIn, meaning, open, schema, studio, written } from "./editor-writer.mjs";

const { nodes, marks } = schema;

/** Other folders to check, such as collections that are fetched, parted as in `PATH`. */
const COLLECTIONS = process.env.MYOSU_COLLECTIONS?.split(path.delimiter) ?? [];

for (const folder of [
  "content",
  "generator/starter",
  "tests/boards",
  "cli/tests/site/essays",
  ...COLLECTIONS,
])
  test(`every document in ${folder} is kept, whatever its line ends`, () => {
    const names = readdirSync(path.resolve(ROOT, folder), { recursive: true }).filter((name) =>
      /\.(md|txt)$/.test(name),
    );
    expect(names.length).toBeGreaterThan(0);
    for (const name of names) {
      const text = readFileSync(path.resolve(ROOT, folder, name), "utf8");
      expect(faultsIn(text, name), name).toEqual([]);
      const fromWindows = `\uFEFF${text.replace(/\r?\n/g, "\r\n")}`.normalize("NFD");
      const { file, doc } = open(fromWindows, name);
      expect(file.write(doc) === fromWindows, name).toBe(true);
    }
  });

/** `text` after `typed` is put before the first `word`. */
function typedBefore(text, word, typed) {
  const { file, doc } = open(text);
  let place;
  doc.descendants(
    (node, position) =>
      void (node.text?.includes(word) && (place ??= position + node.text.indexOf(word))),
  );
  return file.write(new Transform(doc).insert(place, schema.text(typed)).doc);
}

test("an edit changes only its own paragraph, item or row", () => {
  const texts = [
    "\uFEFF---\r\n제목:   님\r\n---\r\n\r\n\r\n_a_  \r\n\r\n\r\n여기\r\n둘째 줄\r\n\r\n\r\n__b__",
    "제목\n===\n여기\n* * *\n",
    "*   _a_\n    -  __b__\n*   c\n\n* 여기\n* _d_\n",
    "|a|b|\n|-|:-|\n|_c_|d|\n| 여기 | e |\n|f|g|\n",
    "> [!tip]-   _제목_\n> __a__\n>\n> 여기\n>\n> <!-- 메모 -->\n>\n> ~~~\n> b\n> ~~~\n",
    "::::cards\n:::card  _a_\n여기\n:::\n\n:::card b\n__c__\n:::\n::::\n",
    '여기 [a][b] [[님|c]][^1] <span style="color:red">d</span> {{님.합  1 2}}\n\n[b]: https://example.org\n[^1]: 주\n',
    "::::학습지  _a_\n여기\n\n정답: 끔\n\n```퀴즈\n유형:ox\n질문: b\n정답: ○\n```\n::::\n",
    "1. a\n2. 여기\n\n   ```님 판\n   무더기:  3\n   ```\n",
  ];
  for (const text of texts)
    expect(typedBefore(text, "여기", "바로 ")).toBe(text.replace("여기", "바로 여기"));
});

test("what the editor has no control for is kept as source", () => {
  const sources = [
    "가 <!-- 비밀 --> 나",
    "<details><summary>가</summary>\n\n나\n\n</details>",
    "%% 메모 %%",
    "[a]: https://example.org",
    "```채점\n```",
    "가 <span hidden>나</span>",
    "```퀴즈\n질문: 가\n정답: 나\n정답: 다\n```",
  ];
  for (const text of sources) {
    const kept = open(`앞\n\n${text}\n\n뒤\n`).doc.child(1);
    expect([kept.type.name, kept.attrs.text]).toEqual(["source", text]);
  }
});

test("a block that was never closed is closed once another follows it", () => {
  for (const text of ["```\n가", ":::tip\n가", "```님 판\n무더기: 3"]) {
    const { file, doc } = open(text);
    const edited = new Transform(doc).insert(doc.content.size - 1, schema.text("뒤")).doc;
    expect(meaning(open(file.write(edited)).doc)).toBe(meaning(edited));
  }
});

test("a set ends where it should, whatever it ends with and whatever its title", () => {
  const ends = [
    "```\n가",
    ":::tip\n가",
    ":::교사용\n가\n:::",
    "> [!교사용]\n> 가",
    "- 가",
    "|가|\n|-|",
  ];
  for (const text of ends) {
    const { file, doc } = open(text);
    const set = nodes.callout.create({ kind: "homework", opening: ":::숙제" }, [
      nodes.callout_title.create(null, schema.text("[4차시]::")),
      doc.child(0),
    ]);
    const wrapped = nodes.doc.create(null, [set, nodes.paragraph.create(null, schema.text("뒤"))]);
    expect(meaning(open(file.write(wrapped)).doc), text).toBe(meaning(wrapped));
  }
});

/** Numbers below 1, the same for each `seed`. */
function random(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

const SIGNS = [
  ..."!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~①②•·○■ㅇ｛｝：＜！₩“”…→",
  " ",
  " ",
  " ",
  "\u3000",
  "\u00A0",
];
const WORDS =
  "가 님 이다 세로 a x 1 3 12 2024 ** ~~ == %% {{ }} {% %} $$ ``` --- ::: !!! <!-- --> <b> </b> <br> <script> &amp; &#35; [^1] [[ ]] ![ ]( \\( \\) \\[ x^2 {{님.합 https://a.kr/b www.a.kr [!tip] {#a} 정답: 해설: 1. 1) [x] \\begin{x}".split(
    " ",
  );

/** What an author might type and ask for, at random. */
function author(seed) {
  const next = random(seed);
  const pick = (list) => list[Math.floor(next() * list.length)];
  const some = (most, make) => Array.from({ length: 1 + Math.floor(next() * most) }, make);
  const text = () => some(6, () => pick(next() < 0.55 ? WORDS : SIGNS)).join("");
  const mark = () =>
    pick([
      ...Object.values(marks)
        .map((type) => type.create())
        .slice(1),
      marks.link.create({ href: pick(["https://a.kr/(b) c", "님.md"]) }),
    ]);
  const set = () => some(2, mark).reduce((all, it) => (next() < 0.3 ? it.addToSet(all) : all), []);
  const atom = () =>
    pick([
      nodes.hard_break.create(),
      nodes.value.create({ call: "님.합 1 2" }),
      nodes.formula.create({ tex: pick(["x", "3", "|x|", "a_1 * b_2", "\\frac{1}{2}"]) }),
      nodes.picture.create({ src: "그림 1.png", alt: text().trim() }),
    ]);
  const words = () => [
    ...some(4, () => (next() < 0.15 ? atom() : schema.text(text(), set()))),
    schema.text(pick(WORDS)),
  ];
  const paragraph = () => nodes.paragraph.create(null, words());
  const row = () =>
    nodes.table_row.create(
      null,
      [1, 2].map(() => nodes.table_cell.create(null, paragraph())),
    );
  const list = (type) =>
    type.create(
      null,
      some(2, () =>
        nodes.list_item.create(null, [paragraph(), ...(next() < 0.3 ? [block()] : [])]),
      ),
    );
  const choice = (number) =>
    nodes.quiz_choice.create({ isRight: number === 1 }, [...words(), schema.text(`${number}`)]);
  const block = () =>
    pick([
      paragraph,
      paragraph,
      () => nodes.heading.create(null, words()),
      () => list(nodes.bullet_list),
      () => list(nodes.ordered_list),
      () => nodes.quote.create(null, block()),
      () => nodes.table.create(null, some(2, row)),
      () => nodes.code_block.create(null, schema.text(some(3, text).join("\n") + "끝")),
      () => nodes.callout.create(null, [nodes.callout_title.create(null, words()), block()]),
      () =>
        nodes.quiz.create(null, [
          nodes.quiz_question.create(null, some(2, paragraph)),
          choice(1),
          choice(2),
          nodes.quiz_explanation.create(null, some(2, paragraph)),
        ]),
    ])();
  return nodes.doc.create(null, [block(), paragraph(), block()]);
}

test("whatever is typed is read back as the same text, with no complaint", () => {
  const [first, count] = [Number(process.env.FIRST_SEED ?? 1), Number(process.env.SEEDS ?? 1500)];
  for (let seed = first; seed < first + count; seed++) {
    const doc = author(Math.imul(seed, 2654435761));
    const text = written(doc);
    expect(meaning(open(text).doc), `seed ${seed}\n${text}`).toBe(meaning(doc));
    expect(JSON.parse(studio.edit_render(text)).problem, `seed ${seed}\n${text}`).toBeNull();
  }
});

test("ordinary writing is ordinary Markdown", () => {
  const text =
    "## 규칙 (1)\n\n**님**은 돌 3~5개, 50% 확률! a < b = c, **꼭!** *잘* ==여기== https://example.org/nim\n\n- 가\n  1. 나\n";
  expect(written(open(text).doc)).toBe(text);
});
