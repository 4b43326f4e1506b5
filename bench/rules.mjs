// Times `myosu solve rules` against GamesCrafters/GamesmanClassic, each labelling every position.
// docs/games/rules-engine.md says how to build the peer, which stays outside the project.
//
//     cargo build --release
//     node bench/rules.mjs target/release/myosu MWIN4 MTTT4

import {
  formatMegabytes,
  formatSeconds,
  median,
  peakOf,
  printTable,
  timeProcess,
} from "./measure.mjs";

const RUNS = 3;
const PEER_FLAGS = ["--notiers", "--nodb", "--solve", "1"];

const [myosu, mwin4, mttt4] = process.argv.slice(2);
if (!mttt4) {
  console.error("usage: node bench/rules.mjs MYOSU MWIN4 MTTT4");
  process.exit(2);
}

const GAMES = [
  {
    name: "Connect four, 4×5",
    rules: "board: 4x5\nmove: drop\nwin: line 4\n",
    total: 3_945_711,
    peer: mwin4,
  },
  {
    name: "Four in a row, 4×4",
    rules: "board: 4x4\nmove: place\nwin: line 4\n",
    total: 9_722_011,
    peer: mttt4,
  },
];

/** @param {string} rules @param {number} total */
function runOurs(rules, total) {
  const run = timeProcess([myosu, "solve", "rules", "-", "--count", "--json"], { input: rules });
  const { winner, positions } = JSON.parse(run.stdout);
  if (winner !== "draw" || positions.total !== total)
    throw new Error(`wrong answer: ${run.stdout}`);
  return run;
}

/** @param {string} peer */
function runPeer(peer) {
  const run = timeProcess([peer, ...PEER_FLAGS]);
  if (!run.stdout.includes("done in")) throw new Error(`${peer} did not solve: ${run.stdout}`);
  return run;
}

/** @param {number[][]} sides Our times and the peer's. */
function compare(sides) {
  const [ours, peer] = sides.map(median);
  return [formatSeconds(ours), formatSeconds(peer), `${(peer / ours).toFixed(1)}×`];
}

const rows = GAMES.flatMap(({ name, rules, total, peer }) => {
  // The two take turns, so that a busy spell of the machine doesn't fall on one of them.
  const pairs = Array.from({ length: RUNS }, () => [runOurs(rules, total), runPeer(peer)]);
  const sides = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  return [
    [`${name}: clock`, ...compare(sides.map((runs) => runs.map((run) => run.seconds)))],
    [`${name}: CPU`, ...compare(sides.map((runs) => runs.map((run) => run.cpuSeconds ?? NaN)))],
    [`${name}: memory`, ...sides.map((runs) => formatMegabytes(peakOf(runs))), ""],
  ];
});
printTable(["Every position", "Myosu", "GamesmanClassic", "Ratio"], rows);
