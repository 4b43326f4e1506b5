// The guides that the start screen offers: one for each card of our home page.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT, run } from "../tools.mjs";

const CARD = /^:::card \[(.+)\]\(([\w-]+)\.md\)\n(```[^]*?\n```)\n(.+)\n:::$/gm;

/**
 * Each guide's name, title, sentence and board. The boards are drawn by a build in `folder`.
 * @param {string} binary
 * @param {string} folder
 * @returns {{name: string, title: string, about: string, picture: string}[]}
 */
export function describeGuides(binary, folder) {
  const home = readFileSync(path.join(ROOT, "content/index.md"), "utf8").replaceAll("\r", "");
  const cards = [...home.matchAll(CARD)];
  mkdirSync(path.join(folder, "content"), { recursive: true });
  writeFileSync(path.join(folder, "content/index.md"), cards.map((card) => card[3]).join("\n\n"));
  run([binary, "build", folder]);
  const page = readFileSync(path.join(folder, "site/index.html"), "utf8");
  const pictures = page.match(/<figure[^]*?<\/figure>/g);
  if (pictures?.length !== cards.length)
    throw new Error("each card of content/index.md needs a link, one board and one line of text");
  return cards.map(([, title, name, , about], at) => ({
    name,
    title,
    about: about.replace(/<[^>]*>/g, ""),
    picture: pictures[at],
  }));
}
