import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import path from "node:path";
import { expect, test as base } from "./support.mjs";

const long = (title) => `# ${title}\n\n${"본문입니다.\n\n".repeat(200)}`;

const test = base.extend({
  site: async ({ browserName }, use, info) => {
    const folder = info.outputPath(browserName);
    execFileSync(process.env.MYOSU, ["init", folder], { stdio: "ignore" });
    const save = (name, text) => {
      mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      writeFileSync(path.join(folder, ".saving"), text);
      renameSync(path.join(folder, ".saving"), path.join(folder, name));
    };
    save("content/글.md", long("하나"));
    const server = spawn(process.env.MYOSU, ["serve", folder, "--port", "0"]);
    let log = "";
    server.stderr.on("data", (text) => (log += text));
    await expect.poll(() => log).toContain("Serving at");
    await use({
      folder,
      save,
      url: log.match(/http:\S+/)[0],
      builds: () => log.match(/^Built/gm).length,
    });
    server.kill();
  },
});

test("a save reloads the page in place, and an error shows until it is mended", async ({
  page,
  site,
}) => {
  await page.goto(`${site.url}글`);
  await page.evaluate(() => scrollTo(0, 3000));
  site.save("content/글.md", long("둘"));
  await expect(page.locator("h1")).toHaveText("둘");
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(3000);

  site.save("content/글.md", "# 셋\n\n<b> {{nim.sum 1 2 = 0}}\n");
  await expect(page.getByRole("alert")).toContainText("글.md:3");
  await expect(page.getByRole("alert")).toContainText("<b> {{nim.sum");
  await expect(page.getByRole("alert")).toBeInViewport();
  await page.locator("a[rel=prev]").click();
  await expect(page.locator("h1")).toHaveText("선생님 방");
  await expect(page.getByRole("alert")).toHaveCount(0);
  site.save("myosu.toml", "title = 3");
  await expect(page.getByRole("alert")).toContainText("myosu.toml:1");
  site.save("myosu.toml", "");
  await page.goto(`${site.url}글`);
  site.save("content/글.md", long("넷"));
  await expect(page.locator("h1")).toHaveText("넷");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("new templates and settings count as saves, and output does not", async ({ page, site }) => {
  await page.goto(site.url);
  execFileSync(process.env.MYOSU, ["build", site.folder], { stdio: "ignore" });
  site.save("content/.글.md.swp", "");
  await page.waitForTimeout(500);
  expect(site.builds()).toBe(1);
  site.save("myosu.toml", 'title = "새 이름"');
  await expect(page.locator(".brand")).toHaveText("새 이름");
  for (const top of ["7px", "9px"]) {
    site.save("templates/css/own.css", `h1 { padding-top: ${top}; }`);
    await expect(page.locator("h1")).toHaveCSS("padding-top", top);
  }
});

test("nothing outside the site is served, and a taken port is explained", async ({ site }) => {
  const { hostname, port } = new URL(site.url);
  const status = (path, headers) =>
    new Promise((resolve) =>
      get({ hostname, port, path, headers }, (reply) => resolve(reply.resume().statusCode)),
    );
  for (const path of [
    "/../myosu.toml",
    "/%2e%2e/myosu.toml",
    "/..%2fmyosu.toml",
    "/content/nim.md",
    "/nim.md",
  ]) {
    expect(await status(path)).toBe(404);
  }
  expect([await status("/nim/"), await status("/nim/", { host: "example.org" })]).toEqual([
    200, 403,
  ]);
  expect(() =>
    execFileSync(process.env.MYOSU, ["serve", site.folder, "--port", port], { stdio: "pipe" }),
  ).toThrow(/is taken[^]*--port/);
});

test("a button shows the site as students will see it, and as the teacher does again", async ({
  page,
  site,
}) => {
  site.save("content/글.md", "# 글\n\n> [!교사용]\n> 비밀");
  // A page of the build before would ask for a style sheet that this one replaces.
  await expect.poll(async () => (await fetch(`${site.url}글/`)).text()).toContain("비밀");
  await page.goto(`${site.url}글/`);
  await expect(page.locator(".teacher-note")).toContainText("비밀");
  await page.getByRole("button", { name: "학생 화면으로 보기" }).click();
  await expect(page.locator("body")).not.toContainText(/비밀|선생님 방/);
  expect((await fetch(`${site.url}teacher/`)).status).toBe(404);
  site.save("content/글.md", "# 새 글\n\n> [!교사용]\n> 비밀");
  await expect(page.locator("article")).toHaveText("새 글");
  await page.getByRole("button", { name: "선생님 화면으로 돌아가기" }).click();
  await expect(page.locator(".teacher-note")).toContainText("비밀");
});

test("saving another lesson leaves the marks on the marking page", async ({ page, site }) => {
  await page.goto(`${site.url}teacher/`);
  // More than is kept whole.
  const chatter = "[가] [오후 3:11] 안녕하세요\n".repeat(30_000);
  const link = "#hw1=5k4yb3mvtdvyvgaknzuw2cqkghv3bgakgefdgcrrbiys4mjngixdcljtfyyqvugnzi3q";
  const buffer = Buffer.from(`${chatter}[하늘맘] [오후 3:12] 숙제\n${link}`);
  await page.setInputFiles("[type=file]", { name: "a.txt", mimeType: "text/plain", buffer });
  await expect(page.locator(".work-marks")).toContainText("하늘맘");
  await Promise.all([page.waitForEvent("load"), site.save("content/글.md", long("둘"))]);
  await expect(page.locator(".work-marks")).toContainText("하늘맘");
});
