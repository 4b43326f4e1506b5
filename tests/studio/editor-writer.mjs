// The editor's reader and writer without a browser: the studio's wasm, and its Markdown modules.

import { build } from "esbuild";
import { readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../../scripts/tools.mjs";

const GENERATED = path.join(ROOT, "target/studio/generated");

const { outputFiles } = await build({
  stdin: {
    contents: `export { LessonFile } from "./markdown/file"; export { schema } from "./schema";
      export { Transform } from "prosemirror-transform";
      export { Studio, initSync } from ${JSON.stringify(path.join(GENERATED, "studio.js"))};`,
    resolveDir: path.join(ROOT, "studio/app/editor"),
  },
  bundle: true,
  write: false,
  format: "esm",
});
const bundled = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`
);
bundled.initSync({ module: readFileSync(path.join(GENERATED, "studio_bg.wasm")) });

export const { schema, Transform } = bundled;
export const studio = new bundled.Studio(new Map());

/** A file as the editor holds it. */
export function open(text, name = "content/a.md") {
  const file = new bundled.LessonFile();
  return { file, doc: file.open(JSON.parse(studio.edit_document(name, text))) };
}

/** The file of a document that was all typed, with nothing kept from an earlier one. */
export const written = (doc) => new bundled.LessonFile().write(doc);

/** The attributes that say how a node was spelt, and nothing of what a reader gets. */
const SPELLING = ["source", "gap", "isOpen", "rule", "sign", "isTight", "head", "tail", "lineEnd"];

/** What a reader gets of a node, in a form that can be compared. */
export function meaning(node) {
  const attrs = Object.entries(node.attrs).filter(([name, it]) => it && !SPELLING.includes(name));
  const name =
    node.type.name +
    attrs.map(([key, it]) => ` ${key}=${String(it).replace(/\s+/g, " ")}`).join("");
  if (node.type.spec.code) return `${name}(${node.textContent})`;
  if (!node.isTextblock) {
    const blocks = node.children
      .map(meaning)
      .filter((it) => !/^(paragraph|heading.*)\(\)$/.test(it));
    return `${name}(${blocks.join("\n")})`;
  }
  let [words, marks] = ["", ""];
  for (const child of node.children)
    for (const sign of child.text ?? [
      child.type.name === "soft_break" ? " " : `⟦${meaning(child)}⟧`,
    ]) {
      // Nobody sees whether a space is bold.
      const own = /^\s$/.test(sign) ? marks : JSON.stringify(child.marks).replace("[]", "");
      words += own === marks ? sign : `⟪${(marks = own)}⟫${sign}`;
    }
  return `${name}(${words
    .replace(/\s+/g, " ")
    .replace(/ ?((?:⟪⟫)?⟦hard_break\(\)⟧) ?/g, "$1")
    .trim()})`;
}

/**
 * What is wrong with how the editor keeps `text`. It must come back byte for byte, a word typed
 * into any block must change no other, and all of it written anew must be read as before.
 */
export function faultsIn(text, name) {
  const { file, doc } = open(text, name);
  if (file.write(doc) !== text) return ["opening and saving changes it"];
  if (doc.attrs.isPlain) return [];
  const faults = [];
  let start = doc.attrs.head.length;
  doc.forEach((block, position) => {
    if (block.attrs.source === null) return;
    start += block.attrs.gap.length;
    const [before, after] = [
      text.slice(0, start),
      text.slice((start += block.attrs.source.length)),
    ];
    let inside = block.isTextblock ? position + 1 : undefined;
    block.descendants(
      (node, offset) => void (inside ??= node.isTextblock ? position + offset + 2 : undefined),
    );
    if (inside === undefined) return;
    const edited = file.write(new Transform(doc).insert(inside, schema.text("돌")).doc);
    if (!edited.startsWith(before) || !edited.trimEnd().endsWith(after.trim()) || edited === text)
      faults.push(`an edit reaches beyond ${JSON.stringify(block.attrs.source.slice(0, 60))}`);
  });
  const [was, is] = [doc, open(written(doc), name).doc].map((it) => meaning(it).split("\n"));
  const at = was.findIndex((line, index) => line !== is[index]);
  if (at >= 0)
    faults.push(`written anew, ${JSON.stringify(was[at])}\nbecomes ${JSON.stringify(is[at])}`);
  return faults;
}
