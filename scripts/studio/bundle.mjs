// The studio's page, script and style: as a folder, and as one file.

import { build } from "esbuild";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../tools.mjs";
import { GENERATED, PAYLOAD, READER, filesIn } from "./generate.mjs";

const APP = path.join(ROOT, "studio/app");
const DIST = path.join(ROOT, "dist");

/** The order of the site's style sheets, as in `generator/src/site/bundle.rs`. */
const ORDER = ["page", "prose", "figures", "widget", "review", "", "projector", "parts/"];
/** Those for a site's frame, for paper and for `serve`, which the editor has no use for. */
const LEFT_OUT = /^(print|search|course|parts\/(accent|broken|crowded|folder|logo))\.css$/;

/** @returns {string} All the style that a lesson can have. */
function siteStyle() {
  /** @type {(name: string) => number} */
  const place = (name) => ORDER.findIndex((start) => start && name.startsWith(start));
  /** @type {(name: string) => number} */
  const rank = (name) => (place(name) < 0 ? ORDER.indexOf("") : place(name));
  const sheets = filesIn("templates/css").filter(([name]) => !LEFT_OUT.test(name));
  sheets.sort(([one], [other]) => rank(one) - rank(other));
  return sheets.map(([, text]) => text).join("\n");
}

/**
 * Gives the imports that `studio/app/imports.d.ts` declares.
 * @type {import("esbuild").Plugin}
 */
const imports = {
  name: "imports",
  setup(plugin) {
    plugin.onResolve({ filter: /\?(raw|script)$/ }, ({ path: name, resolveDir }) => {
      const [file, namespace] = name.split("?");
      return { path: path.resolve(resolveDir, file), namespace };
    });
    plugin.onLoad({ filter: /./, namespace: "raw" }, ({ path: file }) => {
      return { contents: readFileSync(file), loader: "text" };
    });
    plugin.onLoad({ filter: /./, namespace: "script" }, async ({ path: file }) => {
      return { contents: (await compile(file)).script, loader: "text" };
    });
  },
};

/**
 * @param {string} entry
 * @returns {Promise<{script: string, style: string}>}
 */
async function compile(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    outdir: DIST,
    write: false,
    bundle: true,
    minify: true,
    charset: "utf8",
    target: "es2023",
    plugins: [imports],
    loader: { ".wasm": "binary" },
    // Only the default address of a wasm module, which we never use, needs `import.meta`.
    logOverride: { "empty-import-meta": "silent" },
  });
  /** @type {(suffix: string) => string} */
  const text = (suffix) => outputFiles.find((file) => file.path.endsWith(suffix))?.text ?? "";
  return { script: text(".js"), style: text(".css") };
}

/** @returns {Promise<void>} */
export async function bundle() {
  writeFileSync(path.join(GENERATED, "site.css"), siteStyle());
  const { script, style } = await compile(path.join(APP, "main.tsx"));
  const downloads = Object.entries({ payload: PAYLOAD, reader: READER });
  const icon = readFileSync(path.join(ROOT, "templates/favicon.svg"), "base64");

  /** @type {(address: (bytes: Buffer) => string) => string} */
  const naming = (address) =>
    downloads
      .map(
        ([id, file]) =>
          `<script type="text/plain" id="${id}">${address(readFileSync(file))}</script>\n`,
      )
      .join("");

  /** @type {(head: string, addresses: string, script: string) => string} */
  const page = (head, addresses, script) =>
    readFileSync(path.join(APP, "index.html"), "utf8")
      .replace(
        "<!--head-->",
        () => `<link rel="icon" href="data:image/svg+xml;base64,${icon}">\n${head}`,
      )
      .replace("<!--scripts-->", () => addresses + script);

  const folder = path.join(DIST, "studio");
  const written = ["index.html"];
  mkdirSync(folder, { recursive: true });
  /** @type {(suffix: string, content: string | Buffer) => string} */
  const add = (suffix, content) => {
    const name = `studio-${createHash("sha256").update(content).digest("hex").slice(0, 12)}.${suffix}`;
    writeFileSync(path.join(folder, name), content);
    written.push(name);
    return name;
  };
  const hosted = page(
    `<link rel="stylesheet" href="${add("css", style)}">`,
    naming((bytes) => add("bin", bytes)),
    `<script src="${add("js", script)}"></script>`,
  );
  writeFileSync(path.join(folder, "index.html"), hosted);
  for (const name of readdirSync(folder))
    if (!written.includes(name)) rmSync(path.join(folder, name));

  const single = page(
    `<style>${style}</style>`,
    naming((bytes) => `data:application/octet-stream;base64,${bytes.toString("base64")}`),
    // Inside a script, these would change where the HTML parser ends it.
    `<script>${script.replace(/<(?=!--|\/?script)/gi, "\\x3C")}</script>`,
  );
  writeFileSync(path.join(DIST, "myosu.html"), single);
}
