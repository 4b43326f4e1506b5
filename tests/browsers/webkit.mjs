// WebKitGTK, the engine of Safari, through its WebDriver on a screen of its own.

import { expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { which } from "../../scripts/tools.mjs";
import { freePort } from "../support.mjs";

const absent = ["WebKitWebDriver", "xvfb-run"].find((program) => !which(program));

export const missing = absent && `${absent} is not on the path`;

export async function launch() {
  const port = await freePort();
  const screen = ["--auto-servernum", "--server-args=-screen 0 1280x1024x24"];
  const driver = spawn("xvfb-run", [...screen, "WebKitWebDriver", `--port=${port}`], {
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    stdio: "ignore",
    detached: true,
  });
  // The screen, the driver and the browser are one process group.
  const stop = () => process.kill(-driver.pid);
  const send = async (path, body, method = "POST") => {
    const url = `http://127.0.0.1:${port}/${path}`;
    const reply = await fetch(url, { method, body: body && JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  let session;
  try {
    await expect(() => send("status", undefined, "GET")).toPass({ timeout: 30_000 });
    session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  return {
    goto: (url) => send(`${session}/url`, { url }),
    evaluate: (script, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    async click(value) {
      const found = await send(`${session}/element`, { using: "css selector", value });
      await send(`${session}/element/${Object.values(found)[0]}/click`, {});
    },
    type(text) {
      const actions = [...text].flatMap((value) =>
        ["keyDown", "keyUp"].map((type) => ({ type, value })),
      );
      return send(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions }] });
    },
    async evaluateInFrame(script) {
      await send(`${session}/frame`, { id: 0 });
      return this.evaluate(script).finally(() => send(`${session}/frame/parent`, {}));
    },
    close: () => send(session, undefined, "DELETE").finally(stop),
  };
}
