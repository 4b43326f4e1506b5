// Times the Domineering solver against Obsequi as whole processes, and checks that they agree.
//
//     node bench/solver.mjs MYOSU OBSEQUI [ROUNDS]

import { readFileSync } from "node:fs";
import {
  canPin,
  formatMegabytes,
  formatSeconds,
  median,
  peakOf,
  printTable,
  timeProcess,
} from "./measure.mjs";

/** @typedef {import("./measure.mjs").Run} Run */
/** @typedef {{ board: string, turn: string }} Position The board is rows joined by `/`. */
/** @typedef {{ runs: Run[], answer: string }} Attempt The processes of one side in one round. */
/** @typedef {{ name: string, ours: () => Attempt, theirs: () => Attempt }} Contest */

const OBSEQUI_TABLE_BITS = 20;
const SIZE = 8;
const EMPTY = Array(SIZE).fill(".".repeat(SIZE)).join("/");

const [myosu, obsequi, roundsText = "3"] = process.argv.slice(2);
const rounds = Number(roundsText);
if (!obsequi || !Number.isInteger(rounds) || rounds < 1) {
  console.error("usage: node bench/solver.mjs MYOSU OBSEQUI [ROUNDS]");
  process.exit(2);
}

/** @param {Position} position @param {boolean} first */
function runMyosu({ board, turn }, first) {
  const command = [myosu, "solve", "domineering", board, "--turn", turn, "--json"];
  const run = timeProcess(first ? [...command, "--first"] : command, { oneCore: first });
  /** @type {{ winner: string, winning_moves: { row: number, column: number }[] }} */
  const { winner, winning_moves } = JSON.parse(run.stdout);
  return { run, winner, moves: winning_moves.map(({ row, column }) => `${row},${column}`) };
}

/** @param {Position} position */
function runObsequi({ board, turn }) {
  const blocked = [...board.replaceAll("/", "")].flatMap((cell, at) =>
    cell === "." ? [] : `${Math.floor(at / SIZE)},${at % SIZE}`,
  );
  const blocks = blocked.length > 0 ? `b${blocked.join(";")} ` : "";
  const size = `rows ${SIZE} cols ${SIZE} bits ${OBSEQUI_TABLE_BITS}`;
  const input = `solve ${size} ${blocks}${turn[0].toUpperCase()}\n`;
  const run = timeProcess([obsequi], { input, oneCore: true });
  const letter = run.stdout.match(/^winner ([VH])/m)?.[1];
  if (!letter) throw new Error(`Obsequi named no winner for ${board}`);
  return { run, winner: letter === "V" ? "vertical" : "horizontal" };
}

/**
 * Finding the winners, with a process for each position so that neither side keeps a table.
 * @param {string} name
 * @param {Position[]} positions
 * @returns {Contest}
 */
function winners(name, positions) {
  /** @param {(position: Position) => { run: Run, winner: string }} solve */
  const attempt = (solve) => {
    const results = positions.map(solve);
    return { runs: results.map(({ run }) => run), answer: results.map((r) => r.winner).join(" ") };
  };
  const ours = () => attempt((position) => runMyosu(position, true));
  return { name, ours, theirs: () => attempt(runObsequi) };
}

/** @param {string[]} moves */
const listMoves = (moves) => [...new Set(moves)].sort().join(" ");

/** @returns {Attempt} */
function myosuOpenings() {
  const { run, moves } = runMyosu({ board: EMPTY, turn: "vertical" }, false);
  return { runs: [run], answer: listMoves(moves) };
}

/**
 * Obsequi is given only the top left quarter, as the rest are mirror images.
 * @returns {Attempt}
 */
function obsequiOpenings() {
  const runs = [];
  const moves = [];
  for (let row = 1; row <= SIZE / 2; row++) {
    for (let column = 1; column <= SIZE / 2; column++) {
      const cells = EMPTY.split("/").map((text) => [...text]);
      cells[row - 1][column - 1] = cells[row][column - 1] = "#";
      const board = cells.map((line) => line.join("")).join("/");
      const { run, winner } = runObsequi({ board, turn: "horizontal" });
      runs.push(run);
      if (winner !== "vertical") continue;
      for (const top of [row, SIZE - row]) {
        moves.push(`${top},${column}`, `${top},${SIZE + 1 - column}`);
      }
    }
  }
  return { runs, answer: listMoves(moves) };
}

/** @returns {Position[]} */
function hardPositions() {
  const text = readFileSync(new URL("../games/tests/data/hard.tsv", import.meta.url), "utf8");
  const lines = text.trim().split("\n").slice(1);
  return lines.map((line) => line.split("\t")).map(([board, turn]) => ({ board, turn }));
}

/**
 * Lets the two take turns, so that a busy moment on the machine slows both.
 * @param {Contest} contest
 * @returns {string[]} A row of the table.
 */
function measure({ name, ours, theirs }) {
  const pairs = Array.from({ length: rounds }, (_, round) => {
    console.error(`${name}: round ${round + 1} of ${rounds}`);
    const [a, b] = [ours(), theirs()];
    if (a.answer !== b.answer) throw new Error(`Myosu says ${a.answer}, but Obsequi ${b.answer}`);
    return [a.runs, b.runs];
  });
  const sides = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  /** @param {Run[]} runs */
  const total = (runs) => runs.reduce((sum, run) => sum + run.seconds, 0);
  const seconds = sides.map((side) => median(side.map(total)));
  const memory = sides.map((side) => formatMegabytes(peakOf(side.flat())));
  const ratio = `${(seconds[1] / seconds[0]).toFixed(1)}×`;
  return [name, ...seconds.map(formatSeconds), ratio, ...memory];
}

const rows = [
  winners("Empty 8×8, `--first`, one core", [{ board: EMPTY, turn: "vertical" }]),
  winners("`hard.tsv` in total, `--first`, one core", hardPositions()),
  { name: "All 8×8 openings labelled", ours: myosuOpenings, theirs: obsequiOpenings },
].map(measure);
const head = ["Whole process", "Myosu", "Obsequi", "Ratio", "Myosu's memory", "Obsequi's memory"];
printTable(head, rows);
console.log(`\nMedians of ${rounds}${canPin ? "" : ", not pinned to a core"}; the answers agree.`);
