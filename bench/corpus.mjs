// Plain Korean pages for the benchmarks: the guides' words, shuffled by a fixed seed.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../scripts/tools.mjs";

const PAGE_BYTES = 9000;

export const GUIDE = readFileSync(path.join(ROOT, "content/nim.md"), "utf8");
const WORDS = GUIDE.match(/[가-힣]+/g) ?? [];

/**
 * @param {string} folder
 * @param {Record<string, string>} files
 * @returns {string} The folder.
 */
export function writeFiles(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}

/**
 * Pages of about 9 KB, each with headings, paragraphs, bold text and lists.
 * @param {number} count
 * @returns {Record<string, string>} Their texts, by paths in `content`.
 */
export function pages(count) {
  let state = 1;
  const word = () => WORDS[(state = (state * 48271) % 2147483647) % WORDS.length];
  const words = (/** @type {number} */ length) => Array.from({ length }, word).join(" ");
  return Object.fromEntries(
    Array.from({ length: count }, (_, page) => {
      let text = `# ${words(3)}\n`;
      while (Buffer.byteLength(text) < PAGE_BYTES - 450) {
        text += `\n## ${words(3)}\n\n${words(30)}. **${word()}** ${words(20)}.\n\n${words(30)}.\n\n- ${words(6)}\n- ${words(6)}\n`;
      }
      return [`content/p${page}.md`, text];
    }),
  );
}
