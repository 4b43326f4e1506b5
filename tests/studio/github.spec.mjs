// Publishing to GitHub Pages, against the stand-in. None of this has met the real service.

import jsQR from "jsqr";
import { PNG } from "pngjs";
import { StandIn, TOKEN } from "./github.mjs";
import { picture } from "./pictures.mjs";
import { builtByCommand, differences } from "./sites.mjs";
import {
  test as base,
  command,
  expect,
  fromMenu,
  openUnit,
  savedFiles,
  serveStudio,
  typeAfter,
} from "./support.mjs";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  github: async ({}, use) => {
    const github = new StandIn();
    await use(github);
    github.stop();
    expect(github.faults).toEqual([]);
  },
  baseURL: async ({ github }, use) => {
    const { url, stop } = await serveStudio(await github.start());
    await use(url);
    stop();
  },
});
// A browser logs each 404, which is how GitHub says that there is no such repository yet.
test.use({ expectsErrors: true });

const UNIT = {
  "myosu.toml": 'title = "우리 반"\n',
  "content/a.md":
    "# 님\n\n첫 글\n\n![돌](돌.png)\n\n> [!교사용]\n> 비밀메모\n\n```님 놀이\n무더기: 1 2\n```\n",
  "content/b.md": "# 둘째\n\n둘째 글\n",
  "content/c.md": "---\n공개: 아니요\n---\n# 비밀수업\n",
  "content/돌.png": picture(8, 8),
};
const ADDRESS = "https://teacher.github.io/my-class/";
const [UPDATE, TREES] = [
  "PATCH /repos/{owner}/{repo}/git/refs/{ref}",
  "POST /repos/{owner}/{repo}/git/trees",
];

async function upload(page, token) {
  if (!(await command(page, "upload").isVisible())) {
    await command(page, "publish").click();
    await command(page, "github").click();
  }
  if (token) await page.getByLabel(/^토큰/).fill(token);
  await command(page, "upload").click();
}

async function succeeds(page) {
  await expect(page.locator("[data-published]")).toHaveText(ADDRESS, { timeout: 40_000 });
  await page.keyboard.press("Escape");
}

async function fails(page, words) {
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(words, {
    timeout: 30_000,
  });
}

const writes = (github) => github.requests.filter((name) => !name.startsWith("GET"));

test("one button uploads only the built site, and ends with its link and QR code", async ({
  page,
  github,
}) => {
  await openUnit(page, UNIT);
  await upload(page, TOKEN);
  const code = PNG.sync.read(await page.getByRole("img", { name: "주소의 QR 코드" }).screenshot());
  expect(jsQR(new Uint8ClampedArray(code.data), code.width, code.height).data).toBe(ADDRESS);
  await succeeds(page);

  const repo = github.repos.get("my-class");
  const sources = await savedFiles(page);
  expect(String(sources["myosu.toml"])).toContain(`base_url = "${ADDRESS}"`);
  expect(differences(repo.files(), builtByCommand(sources))).toEqual([
    "README.md",
    ".myosu-studio.json",
  ]);
  expect(Object.values(repo.files()).join()).not.toMatch(/비밀메모|비밀수업/);
  expect(repo.hasPages).toBe(true);

  const storage = JSON.stringify(await page.context().storageState({ indexedDB: true }));
  const kept =
    storage + (await page.evaluate(() => JSON.stringify(sessionStorage) + location.href));
  expect(kept).toContain("my-class");
  expect(kept + Object.values(sources).join()).not.toContain(TOKEN);

  // Later, what the teacher added by hand stays, and what the studio no longer makes goes.
  repo.push({ CNAME: "class.example.org", "extra/hers.html": "손으로" });
  repo.about.description = "고친 설명";
  await fromMenu(page, "둘째", "지우기");
  await typeAfter(page, "첫 글", "을 고침");
  github.requests = [];
  await upload(page);
  await succeeds(page);
  const others = differences(repo.files(), builtByCommand(await savedFiles(page)));
  expect(others.sort()).toEqual([".myosu-studio.json", "CNAME", "README.md", "extra/hers.html"]);
  expect(String(repo.files()["a/index.html"])).toContain("첫 글을 고침");
  expect(writes(github)).toEqual([TREES, "POST /repos/{owner}/{repo}/git/commits", UPDATE]);
});

test("a repository or a file that the studio did not make is left alone", async ({
  page,
  github,
}) => {
  github.addRepo("my-class", "내 숙제", { "index.html": "내 것" });
  await openUnit(page, UNIT);
  await upload(page, TOKEN);
  await fails(page, "공방이 만든 것이 아니어서 건드리지 않았습니다");
  expect(writes(github)).toEqual([]);

  const repo = github.addRepo("my-class", "묘수 공방에서 올린 수업 사이트", {
    "b/index.html": "내 것",
  });
  await upload(page);
  await fails(page, "‘b/index.html’ 파일은 공방이 만든 것이 아니어서");
  expect(Object.keys(repo.files())).toEqual(["b/index.html"]);
});

test("another unit's site is replaced only when the teacher says so", async ({ page, github }) => {
  await openUnit(page, UNIT);
  await upload(page, TOKEN);
  await succeeds(page);
  await openUnit(page, { "content/new.md": "# 새 단원\n\n글\n" });
  await upload(page, TOKEN);
  await fails(page, "‘우리 반’ 사이트가 올라가 있습니다");
  const repo = github.repos.get("my-class");
  expect(repo.files()).toHaveProperty(["a/index.html"]);
  await page.getByRole("button", { name: "그 사이트를 이 단원으로 바꾸기" }).click();
  await succeeds(page);
  expect(repo.files()).not.toHaveProperty(["a/index.html"]);
});

test("each refusal says what to do, and a short rate limit is waited out", async ({
  page,
  github,
}) => {
  await openUnit(page, UNIT);
  await upload(page, "github_pat_wrong");
  await fails(page, "이 토큰을 받지 않았습니다");

  const forbidden = [403, { message: "Resource not accessible by personal access token" }];
  github.interfere = (name) => name === "POST /user/repos" && forbidden;
  await upload(page, TOKEN);
  await fails(page, "토큰에 권한이 모자랍니다");

  const spent = {
    "x-ratelimit-remaining": 0,
    "x-ratelimit-reset": Math.floor(Date.now() / 1000) + 1800,
  };
  github.interfere = () => [403, { message: "API rate limit exceeded" }, spent];
  await upload(page);
  await fails(page, "30분쯤 뒤에 다시 올리세요");

  const times = [];
  const tooFast = [
    429,
    { message: "You have exceeded a secondary rate limit" },
    { "retry-after": 2 },
  ];
  github.interfere = (name) => name === TREES && times.push(Date.now()) === 1 && tooFast;
  await upload(page);
  await succeeds(page);
  expect(times[1] - times[0]).toBeGreaterThanOrEqual(1900);
});

test("a cut connection changes nothing, and the next try goes on", async ({ page, github }) => {
  await openUnit(page, UNIT);
  github.interfere = (name) => name === UPDATE && "before";
  await upload(page, TOKEN);
  await fails(page, "연결이 끊겼습니다");
  const repo = github.repos.get("my-class");
  expect(Object.keys(repo.files())).toEqual(["README.md"]);

  // Someone else commits in the middle of the upload.
  github.interfere = (name) => void (name === UPDATE && repo.push({ "hers.txt": "글" }));
  await upload(page);
  await fails(page, "다른 곳에서 저장소를 고쳤습니다");

  // The answer to every kind of write is lost once, after the write was done.
  const cut = new Set();
  github.repos.clear();
  github.interfere = (name) =>
    !name.startsWith("GET") && !cut.has(name) && cut.add(name) && "after";
  await upload(page);
  await succeeds(page);
  expect(cut.size).toBe(6);
  expect(github.repos.get("my-class").files()).toHaveProperty(["a/index.html"]);
});
