import jsQR from "jsqr";
import { spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { which } from "../scripts/tools.mjs";
import { POLICY } from "./setup.mjs";
import { Board, FURTHER, GUIDES, expect, freePort, open, test, visit } from "./support.mjs";

const MAX_WEIGHT = 125_000;
const MAX_OMOK_WEIGHT = 150_000;
const MAX_PLAIN_WEIGHT = 20_000;

const built = (...parts) => path.join(process.env.SITES, ...parts);

/** The gzipped bytes of all that a page loads, while it is opened and then used. */
async function weigh(page, address, use) {
  const files = new Set(["/site/favicon.svg"]);
  page
    .context()
    .on("request", (request) =>
      files.add(new URL(request.url()).pathname.replace(/\/$/, "/index.html")),
    );
  await visit(page, address);
  await use?.();
  const weight = [...files].reduce(
    (sum, file) => sum + gzipSync(readFileSync(built(file))).length,
    0,
  );
  console.log(`${address} ${weight} bytes in ${files.size} files`);
  return weight;
}

for (const guide of GUIDES) {
  const limit = guide === "omok/" ? MAX_OMOK_WEIGHT : MAX_WEIGHT;
  test(`${guide} weighs under ${limit / 1000} KB gzipped, with all it loads to play and hint`, async ({
    page,
  }) => {
    test.skip(process.env.MYOSU_WASM !== "release", "build and test with MYOSU_WASM=release");
    const weight = await weigh(page, `site/${guide}`, async () => {
      const board = new Board(page.locator("[data-game]").first());
      if (guide === "domineering/") await board.set("8×8");
      await board.action("hint").click();
      if (guide === "omok/") await expect(board.root.locator("[data-hint]")).toBeVisible();
      else await expect(board.action("working")).toBeVisible();
    });
    expect(weight).toBeLessThan(limit);
  });
}

for (const further of FURTHER) {
  test(`${further} weighs under ${MAX_WEIGHT / 1000} KB gzipped with its first board`, async ({
    page,
  }) => {
    test.skip(process.env.MYOSU_WASM !== "release", "build and test with MYOSU_WASM=release");
    expect(await weigh(page, `site/${further}`)).toBeLessThan(MAX_WEIGHT);
  });
}

test("a page with no board weighs under 20 KB gzipped", async ({ page }) => {
  expect(await weigh(page, "boards/plain/")).toBeLessThan(MAX_PLAIN_WEIGHT);
});

test("a single file plays, thinks in a worker and searches, from a disk", async ({ page }) => {
  const requests = [];
  page.on(
    "request",
    (request) => request.url().startsWith("file:") && requests.push(request.url()),
  );
  const board = await open(page, "large", pathToFileURL(built("single/index.html")).href);
  await board.set("이기는 수");
  await expect(board.move("1,2")).toHaveAttribute("data-outcome", "win", { timeout: 60_000 });
  expect(page.workers()).toHaveLength(1);
  await board.move("1,2").click();
  await board.has({ position: /H/ });
  await page.getByAltText("점").scrollIntoViewIfNeeded();
  await expect(page.getByAltText("점")).toHaveJSProperty("naturalWidth", 8);
  await page.getByRole("searchbox").fill("돌아갑니다");
  await expect(page.locator("[data-search-result]")).toHaveCount(1);
  expect(requests).toHaveLength(1);
  await page.locator("[data-search-result]").click();
  await expect(page).toHaveURL(/plain\/index\.html$/);
  await page.getByRole("link", { name: "처음" }).click();
  await expect(page.locator("h1")).toHaveText("시험용 판");
});

test("a printed page's QR code leads to the page", async ({ page }) => {
  await visit(page, "site/nim/");
  await expect(page.locator(".qr")).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await page.locator(".qr").evaluate((code) => (code.style.width = "300px"));
  const { data, width, height } = PNG.sync.read(await page.locator(".qr svg").screenshot());
  expect(jsQR(data, width, height).data).toBe("https://example.org/games/nim/");
});

test.describe("where files are missing", () => {
  test.use({ expectsErrors: true });

  test("a board and the search say that they could not load", async ({ page }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto(`${process.env.HOST}/site/`);
    const board = new Board(page.locator("[data-game]").first());
    await expect(board.status).toContainText("불러오지 못해");
    await expect(board.move("3,5")).toBeVisible();
    await page.getByRole("searchbox").fill("님");
    await expect(page.locator(".results")).toContainText("불러오지 못했습니다");
  });

  test("nginx serves one output at the root and under a path", async ({ page }) => {
    test.skip(!which("nginx") && !process.env.CI, "nginx is not installed");
    const port = await freePort();
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
      (kind) => `${kind}_temp_path ${built("nginx")};`,
    );
    writeFileSync(
      built("nginx.conf"),
      `daemon off; master_process off; pid ${built("nginx.pid")}; events {}
      http { access_log off; ${temporary.join(" ")} gzip on;
        types { text/html html; text/css css; text/javascript js; image/svg+xml svg; application/wasm wasm; }
        server { listen 127.0.0.1:${port}; root ${built("site")}; error_page 404 /404.html;
          add_header Content-Security-Policy "${POLICY}" always;
          location /a/b/ { alias ${built("site")}/; } } }`,
    );
    const nginx = spawn("nginx", ["-e", built("nginx.log"), "-c", built("nginx.conf")]);
    try {
      const host = `http://127.0.0.1:${port}`;
      await expect(() => fetch(host)).toPass();
      for (const base of [host, `${host}/a/b`]) {
        await visit(page, `${base}/nim`);
        await page.getByRole("link", { name: "도미니어링" }).first().click();
        const board = new Board(page.locator("[data-game=domineering]").first());
        await board.has({ state: "ready" });
        await board.followHint();
        await board.has({ turn: "horizontal" });
        expect(page.url()).toBe(`${base}/domineering/`);
      }
      expect((await page.goto(`${host}/x/y/z`)).status()).toBe(404);
      await expect(page.locator("h1")).toHaveText("페이지를 찾을 수 없습니다");
    } finally {
      nginx.kill();
    }
  });
});
