// The system's Firefox, which Playwright can't drive.

import puppeteer from "puppeteer-core";
import { which } from "../../scripts/tools.mjs";

const program = process.env.FIREFOX ?? which("firefox-esr", "firefox");

export const missing = program ? undefined : "Firefox is not on the path, nor named by FIREFOX";

export async function launch() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: program,
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: {
      "security.fileuri.strict_origin_policy": true,
      // Firefox would call its makers in the background.
      "network.dns.disabled": true,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "dom.push.connection.enabled": false,
      "media.gmp-manager.updateEnabled": false,
    },
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    evaluateInFrame: async (script) =>
      (await (await page.$("iframe")).contentFrame()).evaluate(script),
    close: () => browser.close(),
  };
}
