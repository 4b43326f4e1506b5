import { chromiumOptions } from "./scripts/tools.mjs";

export default {
  testDir: "tests",
  globalSetup: "./tests/setup.mjs",
  forbidOnly: true,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  workers: 2,
  reporter: "list",
  use: { launchOptions: chromiumOptions(), viewport: { width: 1280, height: 800 } },
};
