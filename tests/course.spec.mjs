// A site with many lessons, a logo and a colour, under our templates and under its own.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../scripts/tools.mjs";
import { PHONE, axe, expect, test } from "./support.mjs";

const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"><path d="M0 0h90v30z"/></svg>`;

/** Builds twelve lessons, with these of `own-templates`, and gives the site's address. */
function course(name, ...own) {
  const folder = test.info().outputPath(name);
  const save = (file, text) => {
    mkdirSync(path.dirname(path.join(folder, file)), { recursive: true });
    writeFileSync(path.join(folder, file), text);
  };
  save(
    "myosu.toml",
    'title = "한빛중학교 수학 동아리의 전략 게임 교실"\ncolor = "gold"\nlogo = "로고.svg"',
  );
  save("content/로고.svg", SVG);
  save("templates/css/무늬.svg", SVG);
  save("templates/css/own.css", "footer::after { content: url(무늬.svg); }");
  for (let lesson = 1; lesson <= 12; lesson++)
    save(`content/${lesson}.md`, `# ${lesson}차시 거꾸로 생각하기\n\n[처음](1.md)으로 갑니다.`);
  for (const file of own)
    cpSync(path.join(ROOT, "tests/own-templates", file), path.join(folder, "templates", file));
  execFileSync(process.env.MYOSU, ["build", folder, "--out", path.join(process.env.SITES, name)], {
    stdio: "ignore",
  });
  return `${process.env.HOST}/${name}/`;
}

test("a header of one row reaches every page", async ({ page }) => {
  const url = course("course");
  for (const viewport of [PHONE.viewport, { width: 1280, height: 800 }]) {
    await page.setViewportSize(viewport);
    await page.goto(`${url}2/`);
    expect((await page.locator("header").boundingBox()).height).toBeLessThan(70);
    const button = page.locator(".menu summary");
    const place = await button.boundingBox();
    expect(Math.min(place.width, place.height)).toBeGreaterThanOrEqual(44);
    await button.click();
    expect(await button.boundingBox()).toEqual(place);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    await page.locator("header").getByText("12차시").click();
    await page.locator("a[rel=prev]").click();
    await expect(page.locator("h1")).toContainText("11차시");
    await expect(page.locator(".lessons [aria-current]")).toContainText("11차시");
  }
});

test("a pale colour reads in light and dark, and the site's pictures load", async ({ page }) => {
  const url = course("course-colour");
  const pattern = page.waitForResponse(/templates\/css\/.*svg/);
  await page.goto(`${url}2/`);
  expect((await pattern).ok()).toBe(true);
  await expect(page.locator(".brand img")).toHaveJSProperty("naturalWidth", 90);
  await page.locator(".menu summary").click();
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await axe(page).analyze();
    expect(violations.map(({ id }) => id)).toEqual([]);
  }
  await expect(page.locator("article a")).toHaveCSS("color", "rgb(255, 215, 0)");
});

test("a page template of the site's own shows its six links", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto(`${course("course-own", "page.html")}2/`);
  await expect(page.locator("header nav a:visible")).toHaveCount(6);
});
