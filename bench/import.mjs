// An import's time and memory, which must grow in step with the document.
// Usage: node bench/import.mjs MYOSU

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { docx, hwp, hwpx } from "./documents.mjs";
import {
  formatMegabytes,
  formatSeconds,
  median,
  peakOf,
  printTable,
  timeProcess,
} from "./measure.mjs";

if (!process.argv[2]) throw new Error("usage: node bench/import.mjs MYOSU");
const program = path.resolve(process.argv[2]);

const [SMALL, LARGE, RUNS] = [500, 5000, 3];

/** @type {(_: unknown, index: number) => import("./documents.mjs").Part} */
const part = (_, index) => ({
  title: `활동 ${index}`,
  lines: [`돌이 ${index}개 있습니다. 두 사람이 번갈아 (    )개씩 집습니다.`, "① 먼저", "② 나중"],
  rows: [0, 1, 2].map((row) => [0, 1, 2].map((column) => String(index + row * column))),
});

const folder = mkdtempSync(path.join(tmpdir(), "myosu-import-"));
const rows = Object.entries({ hwp, hwpx, docx }).map(([suffix, make]) => {
  const [small, large] = [SMALL, LARGE].map((length) => {
    const file = path.join(folder, `${length}.${suffix}`);
    writeFileSync(file, make(Array.from({ length }, part)));
    const runs = Array.from({ length: RUNS }, (_, run) =>
      timeProcess([program, "import", file, "--into", `${file}-${run}`]),
    );
    return { seconds: median(runs.map((run) => run.seconds)), bytes: peakOf(runs) };
  });
  const figures = [small, large].map(
    (it) => `${formatSeconds(it.seconds)}, ${formatMegabytes(it.bytes)}`,
  );
  const memory =
    small.bytes && large.bytes ? `${(large.bytes / small.bytes).toFixed(1)}×` : "unknown";
  return [`.${suffix}`, ...figures, `${(large.seconds / small.seconds).toFixed(1)}×`, memory];
});
rmSync(folder, { recursive: true });
printTable(["Format", `${SMALL} activities`, `${LARGE} activities`, "Time", "Memory"], rows);
