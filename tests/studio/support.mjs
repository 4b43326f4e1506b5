// What the studio's tests share. They use what `node scripts/studio.mjs` last wrote in `dist`.

import { unzipSync, zipSync } from "fflate";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { ROOT } from "../../scripts/tools.mjs";
import { test as base, expect } from "../support.mjs";

export { expect };

export const DIST = process.env.STUDIO_DIST ?? path.join(ROOT, "dist");

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

/** Serves an object of files under a sub-path, and returns their address and what stops it. */
export async function serve(files) {
  const server = createServer((request, response) => {
    const asked = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
    const name = asked.replace("/under/", "").replace(/(^|\/)$/, "$1index.html");
    const type = TYPES[path.extname(name)] ?? "application/octet-stream";
    if (name in files) response.writeHead(200, { "content-type": type }).end(files[name]);
    else response.writeHead(name === "/favicon.ico" ? 204 : 404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/under/`;
  return { url, stop: () => server.close().closeAllConnections() };
}

/** Serves the studio. It takes `api` for GitHub, so that no test can reach the real one. */
export function serveStudio(api = "http://127.0.0.1:9") {
  const folder = path.join(DIST, "studio");
  const read = (name) => [name, readFileSync(path.join(folder, name))];
  const files = Object.fromEntries(readdirSync(folder).map(read));
  files["index.html"] = String(files["index.html"]).replaceAll("https://api.github.com", api);
  return serve(files);
}

export const test = base.extend({
  /** The studio's address, which is also where `page.goto("")` leads. */
  // eslint-disable-next-line no-empty-pattern
  baseURL: async ({}, use) => {
    const { url, stop } = await serveStudio();
    await use(url);
    stop();
  },
});

export const editor = (page) => page.locator("[data-editor][contenteditable=true]");
export const command = (page, name) => page.locator(`[data-command=${name}]`);
export const lesson = (page, name) => page.locator(`[data-lesson="content/${name}"]`);

export async function stored(page) {
  await expect(page.locator("[data-saved=true]")).toBeVisible();
}

/** Opens the studio, and starts from `empty`, `unit` or a guide. */
export async function openStudio(page, start = "empty") {
  await page.goto("");
  await page.locator(`[data-start=${start}]`).click();
  await expect(editor(page)).toBeVisible({ timeout: 30_000 });
}

export function zipped(files) {
  const entries = Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

export async function chooseFile(page, name, buffer) {
  await command(page, "open").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
}

/** Opens the studio with a unit of these files, such as `{"content/a.md": "# 가"}`. */
export async function openUnit(page, files) {
  await page.goto("#unit=");
  await page.reload();
  await chooseFile(page, "단원.myosu", zipped(files));
  await expect(editor(page)).toBeVisible({ timeout: 30_000 });
}

/** What pressing `button` downloads. */
export async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The files of the unit as it is saved, each as a buffer. */
export async function savedFiles(page) {
  const files = unzipSync((await downloaded(page, command(page, "save"))).bytes);
  delete files[".myosu-unit"];
  return Object.fromEntries(Object.entries(files).map(([name, it]) => [name, Buffer.from(it)]));
}

/** The same, each as text. */
export async function savedTexts(page) {
  const files = Object.entries(await savedFiles(page));
  return Object.fromEntries(files.map(([name, bytes]) => [name, String(bytes)]));
}

/** Types at the end of the paragraph that holds `words`. */
export async function typeAfter(page, words, typed) {
  await editor(page).getByText(words).click();
  await page.keyboard.press("End");
  await page.keyboard.type(typed);
}

/** Chooses a command from the menu of the lesson with this title. */
export async function fromMenu(page, title, name) {
  await page.getByRole("button", { name: `${title} 메뉴` }).click();
  await page.getByRole("button", { name, exact: true }).click();
}
