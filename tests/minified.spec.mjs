// The style that pages get has the rules of our style sheets, and no others.

import { generate, parse, walk } from "css-tree";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../scripts/tools.mjs";
import { expect, test } from "./support.mjs";

/** Each selector, condition and declaration of the style sheets under `folder`, in one spelling. */
function partsOf(folder) {
  const parts = new Set();
  for (const name of readdirSync(folder, { recursive: true }).filter((it) => it.endsWith(".css"))) {
    const sheet = parse(readFileSync(path.join(folder, name), "utf8"), { parseCustomProperty: true });
    walk(sheet, (node) => {
      if (["SelectorList", "AtrulePrelude", "Declaration"].includes(node.type)) parts.add(generate(node));
    });
  }
  return parts;
}

test("minifying changes no selector, condition or declaration", () => {
  const written = partsOf(path.join(ROOT, "templates/css"));
  const sent = partsOf(path.join(process.env.SITES, "site/assets"));
  expect(sent.size).toBeGreaterThan(1000);
  expect([...sent].filter((part) => !written.has(part))).toEqual([]);
});
