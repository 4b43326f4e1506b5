// The studio as part of a site.

import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { DIST, editor, expect, test } from "./support.mjs";

const STUDIO = path.join(DIST, "studio");

function site() {
  const folder = test.info().outputPath("site");
  mkdirSync(path.join(folder, "content"), { recursive: true });
  writeFileSync(path.join(folder, "content/index.md"), "# 첫 화면\n\n글\n");
  return folder;
}

test("the home page links to the studio only where the studio is built with it", () => {
  const folder = site();
  const home = () => readFileSync(path.join(folder, "site/index.html"), "utf8");
  execFileSync(process.env.MYOSU, ["build", folder, "--studio", STUDIO], { stdio: "pipe" });
  expect(home()).toContain('href="studio/"');
  expect(readdirSync(path.join(folder, "site/studio"))).toEqual(readdirSync(STUDIO));
  execFileSync(process.env.MYOSU, ["build", folder], { stdio: "pipe" });
  expect(home()).not.toContain("studio");
  expect(existsSync(path.join(folder, "site/studio/index.html"))).toBe(false);
});

test("`serve` leads from the home page into a working studio", async ({ page }) => {
  const server = spawn(process.env.MYOSU, ["serve", site(), "--port", "0", "--studio", STUDIO]);
  try {
    let log = "";
    server.stderr.on("data", (text) => (log += text));
    await expect.poll(() => log).toContain("Serving at");
    const [url] = log.match(/http:\S+/);
    await page.goto(url);
    await page.getByRole("link", { name: "묘수 공방" }).click();
    await page.locator("[data-start=empty]").click();
    await expect(editor(page)).toBeVisible({ timeout: 30_000 });
    await page.goto(`${url}studio`);
    await expect(editor(page)).toBeVisible({ timeout: 30_000 });
  } finally {
    server.kill();
  }
});
