// Each game's module, and sites with a page template of their own.

import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../scripts/tools.mjs";
import { Board, PHONE, expect, holdBack, named, open, startAll, test, visit } from "./support.mjs";

const NIM_LINK = "#v=1&b=0&g=nim&p=m3.4.5&o=easy&f=0&d=0&l=1&m=1.2-3.3&c=899735";
const KAYLES = "# 둘\n\n```takeaway play\nheaps: 40\ntake: 1,2\nsplit: on\nrule: misere\n```\n";

/** Builds the test boards, with `own-templates` or not, and returns the site's name. */
function buildWith(name, hasOwnTemplates, ...flags) {
  const source = path.join(process.env.SITES, `${name}-source`);
  cpSync(path.join(ROOT, "tests/boards"), source, { recursive: true });
  writeFileSync(path.join(source, "content/one.md"), "# 하나\n\n```domineering play\n```\n");
  writeFileSync(path.join(source, "content/kayles.md"), KAYLES);
  if (hasOwnTemplates)
    cpSync(path.join(ROOT, "tests/own-templates"), path.join(source, "templates"), {
      recursive: true,
    });
  const out = path.join(process.env.SITES, name);
  execFileSync(process.env.MYOSU, ["build", source, "--out", out, ...flags], { stdio: "pipe" });
  return flags.length ? pathToFileURL(path.join(out, "/")).href : `${name}/`;
}

function watchModules(page) {
  const loaded = [];
  page.on("request", (request) => loaded.push(...(request.url().match(/\w+(?=-\w+\.wasm)/) ?? [])));
  return loaded;
}

test("a game's module loads as its board nears the screen, or its fold opens", async ({ page }) => {
  const loaded = watchModules(page);
  await page.goto(`${process.env.HOST}/boards/`);
  await named(page, "nim").has({ state: "ready" });
  expect(loaded).toEqual(["nim"]);
  await page.evaluate(() => {
    const fold = document.createElement("details");
    fold.append(document.querySelector("#domineering + figure"));
    document.querySelector("h1").after(fold);
  });
  await page.waitForTimeout(200);
  expect(loaded).toEqual(["nim"]);
  await page.locator("h1 + details").evaluate((fold) => (fold.open = true));
  await named(page, "large").has({ state: "ready" });
  expect(loaded).toEqual(["nim", "domineering"]);
});

test("a link to a game that the page lacks brings its module and style", async ({ page }) => {
  await visit(page, `site/domineering/${NIM_LINK}`);
  const board = new Board(page.locator("[data-game=nim]"));
  await board.has({ position: "1 4 2", state: "ready" });
  await expect(board.root.locator(".heaps")).toHaveCSS("display", "grid");
  await expect(board.move("1,1")).toBeInViewport();
  await board.move("1,1").click();
  await board.has({ position: /^0/ });
});

test("a single file carries only its own games", async ({ page }) => {
  const address = `${buildWith("only", false, "--single-file")}one/index.html`;
  const html = readFileSync(new URL(address), "utf8");
  expect(html.match(/^\w+(?=: \{ define)/gm)).toEqual(["search", "domineering"]);
  await visit(page, address + NIM_LINK);
  await expect(page.locator("figure > .notice")).toContainText("불러오지 못했습니다");
});

test("no module has a table of references", () => {
  const assets = path.join(process.env.SITES, "site/assets");
  const files = readdirSync(assets).filter((name) => name.endsWith(".wasm"));
  expect(files.length).toBeGreaterThan(2);
  for (const file of files) {
    const module = new WebAssembly.Module(readFileSync(path.join(assets, file)));
    const names = [...WebAssembly.Module.exports(module), ...WebAssembly.Module.imports(module)];
    expect(names.filter(({ name }) => /externref/.test(name))).toEqual([]);
  }
});

for (const flags of [[], ["--single-file"]]) {
  test(`take-away plays and thinks in a worker ${flags}`, async ({ page }) => {
    const site = buildWith(`kayles${flags}`, false, ...flags);
    await visit(page, `${site}kayles/index.html`);
    const board = new Board(page.locator("[data-game]"));
    await board.action("hint").click();
    await expect(board.root.locator("[data-hint]").first()).toBeVisible();
    expect(page.workers()).toHaveLength(1);
  });
}

test.describe("before its module has come", () => {
  test.use(PHONE);

  /** Taps these buttons of a page's first board, and only then lets its module through. */
  async function tapEarly(page, address, ...moves) {
    const release = await holdBack(page, "**/*.wasm");
    await page.goto(`${process.env.HOST}/site/${address}`);
    const board = new Board(page.locator("[data-game]").first());
    for (const move of moves) await board.move(move).tap();
    release();
    await startAll(page);
    return board;
  }

  test("a board keeps the first tap", async ({ page }) => {
    const board = await tapEarly(page, "takeaway/", "1,2", "1,3");
    await board.has({ position: "29" });
  });

  test("a tap that only previews still only previews", async ({ page }) => {
    const board = await tapEarly(page, "domineering/", "1,1");
    await expect.poll(() => board.marked("preview")).toEqual(["1,1", "2,1"]);
    await board.has({ turn: "vertical" });
  });

  test("a tap is dropped where a link changes the position", async ({ page }) => {
    const board = await tapEarly(page, `nim/${NIM_LINK}`, "2,1");
    await board.has({ position: "1 4 2" });
    await board.action("hint").click();
    await board.has({ position: "1 4 2" });
    expect(await board.marked("preview")).toEqual([]);
  });
});

for (const flags of [[], ["--single-file"]]) {
  test(`a site with its own page template plays and searches ${flags}`, async ({ page }) => {
    const site = buildWith(`own${flags}`, true, ...flags);
    const nim = await open(page, "nim", `${site}index.html`);
    await nim.followHint();
    await nim.has({ position: /^[01] /, state: "ready" });
    expect((await nim.move("2,1").boundingBox()).width).toBeGreaterThan(30);
    const large = named(page, "large");
    await large.action("hint").click();
    await expect(large.action("working")).toBeVisible();
    expect(page.workers()).toHaveLength(1);
    await visit(page, `${site}plain/index.html`);
    await page.getByRole("searchbox").fill("돌아갑니다");
    await expect(page.locator("[data-search-result]")).toHaveCount(1);
  });
}
