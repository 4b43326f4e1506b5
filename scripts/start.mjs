// `npm start`: builds Myosu and the site, then serves it. Arguments go to `myosu serve`.
// The studio takes minutes more, so it is built while the guides are being served.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { ROOT, buildMyosu, run } from "./tools.mjs";

const STUDIO = path.join(ROOT, "dist/studio");

/** What stands at `/studio/` until the first build of the studio replaces it. */
const WAITING = `<!DOCTYPE html>
<html lang="ko">
<meta charset="utf-8">
<meta name="color-scheme" content="light dark">
<meta http-equiv="refresh" content="5">
<title>묘수 공방</title>
<p>공방을 만드는 중입니다. 몇 분 뒤에 이 화면이 저절로 바뀝니다.</p>
</html>
`;

/**
 * Starts a program that ends with this script.
 * @param {string[]} command
 * @returns {Promise<number | null>} Its exit status.
 */
async function start([program, ...args]) {
  const child = spawn(program, args, { cwd: ROOT, stdio: "inherit" });
  process.on("exit", () => child.kill());
  const [status] = await once(child, "exit");
  return status;
}

const { binary } = buildMyosu(["--release"]);
run([binary, "build"]);

mkdirSync(STUDIO, { recursive: true });
const page = path.join(STUDIO, "index.html");
if (!existsSync(page)) writeFileSync(page, WAITING);

process.on("SIGTERM", () => process.exit(143));
start([binary, "serve", "--studio", STUDIO, ...process.argv.slice(2)]).then((status) =>
  process.exit(status ?? 1),
);
if ((await start([process.execPath, "scripts/studio.mjs", "--release", "--small"])) === 0)
  await start([binary, "build", "--studio", STUDIO]);
else console.error("The studio did not build; the guides are still being served.");
