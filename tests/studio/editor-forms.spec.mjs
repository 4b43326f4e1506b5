// The forms that blocks' own readers describe, for every game and kind there is.

import { expect, test } from "@playwright/test";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../../scripts/tools.mjs";
import { open, studio } from "./editor-writer.mjs";

const ask = (name, ...given) => JSON.parse(studio[`edit_${name}`](...given));
const form = ({ info, text }) => ask("board", info, text);
const asKind = ({ info, text }, kind) => ask("board_kind", info, text, kind);
const withKey = ({ info, text }, key, value) => ask("board_key", info, text, key, value);
const fieldOf = (fence, key) => form(fence).fields.find((field) => field.key === key);
const shown = (fence) => `${fence?.info}\n${fence?.text}`;

/** The fields of the game that a block starts with. */
const setupOf = (fence) =>
  new URLSearchParams(/data-setup="(.*?)"/.exec(form(fence).html)[1].replaceAll("&amp;", "&"));

/** A link's fragment with these fields, as `widgets/src/link.rs` seals it. */
function sealed(fields) {
  const text = `v=1&b=0&${fields}`;
  const hash = Buffer.from(text).reduce(
    (sum, byte) => Math.imul(sum ^ byte, 0x01000193) >>> 0,
    0x811c9dc5,
  );
  return `${text}&c=${hash % 999983}`;
}

// The defined games share one reader, so two of them stand for all.
const isTried = ({ name, picture }) => picture && (/^[a-z]/.test(name) || /우물|크램/.test(name));

for (const game of ask("games").filter(isTried))
  test(`${game.name}: each kind can be made, and each entry of a menu is read as what it says`, () => {
    for (const { value: kind } of form(game.fence).kinds) {
      // A record is made by hand, and a drawn board has no other sizes to put in a table.
      if (kind === "game" || (kind === "table" && game.name === "우물고누")) continue;
      const fence = asKind(game.fence, kind);
      expect(form(fence).html, shown(fence)).toContain(`data-block="${kind}"`);
      for (const { key, label, offers } of form(fence).fields) {
        expect(label, `${kind} ${key}`).toMatch(/[가-힣]/);
        // Dealing a sheet for each entry would take long, and its rule is read as a board's is.
        for (const offer of ["worksheet", "homework", "practice"].includes(kind) ? [] : offers) {
          const changed = withKey(fence, key, offer.value);
          const chosen = fieldOf(changed, key).offers.filter((it) => it.isChosen);
          expect(
            chosen.map((it) => it.label),
            shown(changed),
          ).toEqual([offer.label]);
          expect(offer.label, shown(changed)).toMatch(/[가-힣]/);
          const { problem } = ask("render", `\`\`\`${shown(changed)}\n\`\`\``);
          expect(problem?.message ?? "", shown(changed)).not.toMatch(/모르는|알 수 없는/);
        }
      }
    }
  });

test("a form changes only its own line, in the block's own language", () => {
  const korean = { info: "님 놀이", text: "더미：  3 4 5\n\n상대:쉬움" };
  expect(withKey(korean, "heaps", "1 2").text).toBe("더미: 1 2\n\n상대:쉬움");
  expect(withKey(korean, "rule", "미제르").text).toBe(`${korean.text}\n규칙: 미제르`);
  expect(withKey(korean, "opponent", "").text).toBe("더미：  3 4 5\n");
  const english = { info: "nim play", text: "heaps: 3" };
  expect(fieldOf(english, "rule").offers.map((it) => it.value)).toEqual(["normal", "misere"]);
  expect(withKey({ info: "도미니어링 놀이", text: "..\n#." }, "size", "3x4").text).toBe(
    "크기: 3x4",
  );
});

test("problems are set under the board's own rule", () => {
  const nim = { info: "님 놀이", text: "무더기: 3 4 5\n규칙: 미제르\n상대: 쉬움" };
  expect(asKind(nim, "homework")).toEqual({ info: "님 숙제", text: "규칙: 미제르" });
  expect(asKind(nim, "puzzle").text).toBe("무더기: 3 4 5\n규칙: 미제르");
  // Whoever moves loses here, so the puzzle is another position.
  const lost = asKind({ info: "님 놀이", text: "무더기: 1 2 3" }, "puzzle");
  expect([lost.text.includes("1 2 3"), Boolean(form(lost).html)]).toEqual([false, true]);
  const counting = asKind({ info: "배스킨라빈스 놀이", text: "무더기: 21\n개수: 1-2" }, "practice");
  expect(["rule", "take"].map((key) => fieldOf(counting, key).value)).toEqual(["misere", "1-2"]);
  expect(form(asKind({ info: "틱택토 숙제", text: "" }, "puzzle")).html).toContain(
    'data-kind="puzzle"',
  );
  expect(asKind({ info: "님 학습지", text: "시드: 7\n단계: 2" }, "homework").text).toBe("단계: 2");
});

/** Every board of our guides that a reader can share. */
function sharedBoards() {
  const boards = [];
  for (const name of readdirSync(path.join(ROOT, "content"), { recursive: true }).filter((it) =>
    it.endsWith(".md"),
  )) {
    const file = readFileSync(path.join(ROOT, "content", name));
    open(String(file)).doc.descendants(({ type, attrs }) => {
      if (type.name === "board" && / (play|game|놀이|기보)$/.test(attrs.info))
        boards.push({ ...attrs, file });
    });
  }
  return boards;
}

test("the link to any board of our guides becomes a board with the same game", () => {
  const boards = sharedBoards();
  expect(boards.length).toBeGreaterThan(20);
  for (const board of boards) {
    // Its lesson may define its game.
    studio.put("content/a.md", board.file);
    const setup = setupOf(board);
    const fields = [...setup]
      .filter(([name]) => "gpofdlm".includes(name))
      .map((it) => it.join("="));
    const { fences } = ask("shared", sealed(fields.join("&")));
    const pasted = fences.at(-1);
    // A defined game on a board of its own comes with a definition.
    const lesson = fences.map((fence) => `\`\`\`${shown(fence)}\n\`\`\`\n`).join("\n");
    studio.put("content/b.md", Buffer.from(lesson));
    expect(form(pasted).html, `${shown(board)}\nbecomes\n${shown(pasted)}`).toBeTruthy();
    const [was, is] = [board, pasted].map(
      (it) => /data-position(="[^"]*")?/.exec(form(it).html)[0],
    );
    expect(
      [is, setupOf(pasted).get("m"), setupOf(pasted).get("o")],
      `${shown(board)}\nbecomes\n${shown(pasted)}`,
    ).toEqual([was, setup.get("m"), setup.get("o")]);
    studio.put("content/b.md", undefined);
  }
  studio.put("content/a.md", undefined);
  expect(ask("shared", sealed("g=nim&p=x&o=easy&f=0&d=0&l=0&m=")).fences).toEqual([]);
  expect(ask("shared", "v=1&b=0&g=nim&c=1").fences).toEqual([]);
});

test("what is asked of a board is computed for its position and its rule", () => {
  const answers = (info, text) =>
    form({ info, text }).inquiries.map(({ call }) => ask("value", call, "", true).printed);
  expect(answers("님 놀이", "무더기: 3 4 5")).toEqual(["먼저 두는 쪽", "1", "1, 4, 5", "2"]);
  expect(answers("님 판", "무더기: 1 1\n규칙: 미제르")[0]).toBe("먼저 두는 쪽");
  expect(answers("님 놀이", "")).toEqual([]);
  expect(answers("가져가기 놀이", "").slice(0, 2)).toEqual(["먼저 두는 쪽", "2"]);
  expect(answers("도미니어링 판", "크기: 2x2\n차례: 가로").slice(0, 2)).toEqual(["가로", "2"]);
  expect(answers("틱택토 놀이", "")[0]).toBe("무승부");
  expect(answers("틱택토 판", "수순: 2,2 1,2")[0]).toBe("X");
  expect(answers("하노이 놀이", "원반: 5\n기둥: 4")[0]).toBe("13");
  expect(answers("숫자야구 놀이", "자릿수: 4\n영: 켬")[0]).toBe("5,040");
  expect(answers("컬러코드 놀이", "")[0]).toBe("1,296");
  expect(answers("오목 판", "흑: h8 i8 j8\n백: h9 i9\n차례: 흑")[0]).toBe("흑");
});

test("a defined game is asked about, placed and shared like any other", () => {
  const unit = (text) => studio.put("content/a.md", text && Buffer.from(text));
  const calls = (fence) => form(fence).inquiries.map(({ call }) => call);
  const linkOf = (fence, moves) =>
    sealed(`g=rules&p=${setupOf(fence).get("p")}&o=human&f=0&d=0&l=0&m=${moves}`);
  const play = { info: "두 줄 놀이", text: "" };
  const definition = { info: "게임 두 줄", text: "판: 2x2\n움직임: 놓기\n승리: 한 줄 2" };
  unit(`\`\`\`${shown(definition)}\n\`\`\``);
  expect(ask("value", calls(play)[0], "", true).printed).toBe("먼저 두는 쪽");
  expect(calls(play)[0]).toBe("두 줄.승자");
  expect(calls(withKey(play, "size", "1x3"))[0]).toBe("두 줄.승자 ... X");
  expect(asKind(definition, "worksheet")).toEqual({ info: "두 줄 학습지", text: "" });
  const link = linkOf(play, "");
  const forTwo = { ...play, text: "상대: 사람" };
  expect(ask("shared", link).fences).toEqual([forTwo]);

  // Another unit has none of that name, and a third has other rules under it.
  unit(undefined);
  expect(ask("shared", link).fences).toEqual([definition, forTwo]);
  unit("```게임 두 줄\n판: 3x3\n움직임: 놓기\n승리: 한 줄 3\n```");
  expect(ask("shared", link).fences.map((it) => it.info)).toEqual(["게임 두 줄 2", "두 줄 2 놀이"]);
  unit(undefined);

  const gonu = { info: "호박고누 놀이", text: "" };
  const moved = linkOf(gonu, "5.2.4.2");
  expect(ask("shared", moved).fences.map((it) => it.info)).toEqual(["호박고누 기보"]);
  const placed = ask("board_place", gonu.info, gonu.text, "play", moved);
  expect(form(placed).html, shown(placed)).toContain('data-position="OOO/#.#/.../#X#/X.X"');
  expect(ask("value", calls(placed)[0], "", true).printed).toBeTruthy();
});
