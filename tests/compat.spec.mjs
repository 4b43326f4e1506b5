// The check against old browsers finds what they lack, and knows a fallback.

import { expect, test } from "@playwright/test";
import { readFileSync } from "node:fs";
import { BROWSERS, DATA, has } from "../scripts/compat/floor.mjs";
import { scriptFaults } from "../scripts/compat/script.mjs";
import { styleFaults } from "../scripts/compat/style.mjs";

const STYLES = {
  "a { width: 9cqw }": ["cqw"],
  "a { width: 9px; width: min(9cqw, 3rem) }": [],
  "a { width: 9px; width: calc(9cqw * var(--n)) }": ["cqw"],
  "a { --cell: 9px; --cell: 9cqw }": ["cqw"],
  "@supports (width: 1cqw) { a { --cell: 9cqw } }": [],
  "@supports not (width: 1cqw) { a { height: 9dvh } }": ["dvh"],
  "@supports (display: grid) { a { width: 9cqw } }": ["cqw"],
  "a { print-color-adjust: exact }": ["print-color-adjust"],
  "a { -webkit-print-color-adjust: exact; color-adjust: exact; print-color-adjust: exact }": [],
  "a { color: color-mix(in srgb, red, blue); overflow: clip }": ["color-mix()", "overflow: clip"],
  "a:has(b) { color: red }": [":has"],
  "a:focus-visible { color: red }": [],
  "a:hover, a:focus-visible { color: red }": [":focus-visible"],
  "a { & b { color: red } }": ["a nested rule"],
  "@container (min-width: 9px) { a { color: red } }": ["@container"],
  "@media (width < 9px) { a { color: red } }": ["a range in a media query"],
};

const SCRIPTS = {
  "list.at(-1); node.ariaBusy = null": [".at", ".ariaBusy"],
  "structuredClone(Object.hasOwn(a, b))": ["Object.hasOwn", "structuredClone"],
  "/(?<=a)b/; class A { static {} }": ["a lookbehind", "a static block"],
  "const own = { at() {} }; own.at(); a ??= b?.flat(); new IntersectionObserver(c)": [],
  "// Where there is one, it is faster.\nwindow.requestIdleCallback?.(work)": [],
};

for (const [faults, cases] of [
  [styleFaults, STYLES],
  [scriptFaults, SCRIPTS],
]) {
  test(`${faults.name} names what an old browser lacks`, () => {
    const found = Object.keys(cases).map((text) => [text, faults(text).map(({ name }) => name)]);
    expect(Object.fromEntries(found)).toEqual(cases);
  });
}

test("the documented content security policy lets every supported browser run wasm", () => {
  const page = readFileSync(new URL("../docs/hosting.md", import.meta.url), "utf8");
  const sources = page.match(/script-src ([^;"]+)/)[1].split(" ");
  const keyword = DATA.http.headers["Content-Security-Policy"]["script-src"]["wasm-unsafe-eval"];
  const allows = (browser) =>
    sources.includes("'unsafe-eval'") ||
    (sources.includes("'wasm-unsafe-eval'") && has(browser, keyword));
  expect(has("safari", keyword)).toBe(false);
  expect(BROWSERS.filter((browser) => !allows(browser))).toEqual([]);
});
