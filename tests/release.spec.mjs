import { unzipSync } from "fflate";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pack } from "../scripts/archive.mjs";
import { addManual } from "../scripts/manual.mjs";
import { ROOT } from "../scripts/tools.mjs";
import { expect, test } from "./support.mjs";

test("Windows gets a ZIP with the manual, and no Korean file name", () => {
  const folder = test.info().outputPath("myosu");
  cpSync(path.join(ROOT, "docs"), path.join(folder, "docs"), { recursive: true });
  addManual(process.env.MYOSU, folder);
  const names = Object.keys(unzipSync(readFileSync(pack(folder, true))));
  expect(names).toContain("myosu/manual/writing/publish/index.html");
  writeFileSync(path.join(folder, "그림.svg"), "");
  expect(() => pack(folder, true)).toThrow("그림.svg");
});
