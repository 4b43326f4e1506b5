// Times tables of Grundy numbers against a plain mex loop, and checks that they agree.
//
//     cargo build --release -p myosu-games --example takeaway_bench
//     node bench/takeaway.mjs target/release/examples/takeaway_bench

import { spawnSync } from "node:child_process";
import { median, printTable } from "./measure.mjs";

const RUNS = 7;
/** GNU `time` counts in hundredths, so a process repeats its table until it takes this long. */
const LEAST_SECONDS = 0.3;

/** @type {[name: string, code: string, count: number][]} */
const TABLES = [
  ["1,000,000 of ten numbers up to 28", "1_4_6_9_11_15_16_20_22_28", 1_000_000],
  ["1,000,000 of ten numbers up to 972", "142_151_196_233_326_459_573_609_880_972", 1_000_000],
  [
    "1,000,000 of ten numbers up to 6,624, with no period found",
    "756_1452_1512_2904_2964_3660_4416_5172_5868_6624",
    1_000_000,
  ],
  ["10,000 of Kayles", "1_2_s", 10_000],
  ["10,000 of `split` with 1,3,4, with no period found", "1_3_4_s", 10_000],
  ["10,000 of `split` with 3, with no period found", "3_s", 10_000],
];

const [program] = process.argv.slice(2);
if (!program) {
  console.error("usage: node bench/takeaway.mjs TAKEAWAY_BENCH");
  process.exit(2);
}

/** @param {string} method @param {string} code @param {number} count @param {number} rounds */
function run(method, code, count, rounds) {
  const args = ["-f", "%U %S", program, method, code, String(count), String(rounds)];
  const result = spawnSync("time", args, { encoding: "utf8" });
  if (result.status !== 0) {
    throw new Error(`time ${args.join(" ")} failed: ${result.error?.message ?? result.stderr}`);
  }
  const [user, system] = result.stderr.trim().split(" ").map(Number);
  return { seconds: user + system, checksum: result.stdout };
}

/**
 * What times one table in CPU milliseconds, and gives its checksum.
 * @param {string} method @param {string} code @param {number} count
 */
function timer(method, code, count) {
  let rounds = 1;
  while (run(method, code, count, rounds).seconds < LEAST_SECONDS) rounds *= 3;
  return () => {
    const { seconds, checksum } = run(method, code, count, rounds);
    return { millis: (1000 * seconds) / rounds, checksum };
  };
}

const rows = TABLES.map(([name, code, count]) => {
  const timers = ["engine", "plain"].map((method) => timer(method, code, count));
  // The two take turns, so that a busy spell of the machine doesn't fall on one of them.
  const runs = Array.from({ length: RUNS }, () => timers.map((time) => time()));
  if (runs.some(([ours, plain]) => ours.checksum !== plain.checksum))
    throw new Error(`the tables of ${code} differ`);
  const [ours, plain] = [0, 1].map((side) => median(runs.map((pair) => pair[side].millis)));
  const times = [ours, plain].map((millis) => `${Number(millis.toPrecision(2))} ms`);
  return [name, ...times, `${(plain / ours).toFixed(1)}×`];
});
printTable(["Grundy numbers", "Myosu", "Plain loop", "Ratio"], rows);
