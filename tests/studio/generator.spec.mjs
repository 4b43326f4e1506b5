// The generator as wasm, called as the studio's workers call it.

import { expect, test } from "@playwright/test";
import { unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { brotliDecompressSync } from "node:zlib";
import { GENERATED, PAYLOAD, filesIn } from "../../scripts/studio/generate.mjs";
import { ROOT } from "../../scripts/tools.mjs";
import { builtByCommand, differences } from "./sites.mjs";

async function studioWith(files) {
  const { Studio, initSync } = await import(pathToFileURL(path.join(GENERATED, "studio.js")).href);
  const payload = unzipSync(brotliDecompressSync(readFileSync(PAYLOAD)));
  initSync({ module: payload["studio.wasm"] });
  const boards = Object.entries(payload).filter(([name]) => name.startsWith("boards/"));
  const studio = new Studio(new Map(boards.map(([name, bytes]) => [path.basename(name), bytes])));
  studio.setTime(Date.now(), new Date().getTimezoneOffset());
  for (const [name, bytes] of Object.entries(files)) studio.put(name, Buffer.from(bytes));
  return studio;
}

test("our own site is the same from the wasm as from the command, file for file", async () => {
  test.setTimeout(300_000);
  const title = readFileSync(path.join(ROOT, "myosu.toml"), "utf8");
  // An address adds the sitemap, the QR codes and the pictures for link previews.
  const sources = { "myosu.toml": `${title}base_url = "https://example.org/games/"\n` };
  for (const folder of ["content", "templates"])
    for (const [name, bytes] of filesIn(folder)) sources[`${folder}/${name}`] = bytes;

  const inWasm = Object.fromEntries((await studioWith(sources)).siteFiles());
  expect(Object.keys(inWasm)).toEqual(expect.arrayContaining(["nim/index.html", "sitemap.xml"]));
  expect(differences(inWasm, builtByCommand(sources))).toEqual([]);
});

test("the wasm refuses a false claim in Korean, at its line", async () => {
  const studio = await studioWith({ "content/님.md": "# 님\n\n합은 {{님.합 3 4 5 = 7}}입니다.\n" });
  const [problem, ...others] = studio.check();
  expect(others).toEqual([]);
  expect(problem).toMatchObject({ file: "content/님.md", line: 3, column: 4, isError: true });
  expect(problem.message).toMatch(/^[^a-z]*니다$/);
  expect(problem.fix).toBe("옳은 값은 `2`입니다");
  expect(() => studio.siteFiles()).toThrow(problem.message);
});
