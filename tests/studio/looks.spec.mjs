// Every screen of the studio passes axe and fits a tablet, and can be worked by keyboard.

import { axe } from "../support.mjs";
import {
  command,
  editor,
  expect,
  fromMenu,
  lesson,
  openStudio,
  test,
  typeAfter,
} from "./support.mjs";

for (const colorScheme of ["light", "dark"]) {
  test.describe(colorScheme, () => {
    test.use({ colorScheme, viewport: { width: 1024, height: 700 }, reducedMotion: "reduce" });

    test("no screen has an axe finding, or is wider than a tablet", async ({ page }) => {
      test.setTimeout(240_000);
      const check = async (name, shown) => {
        await expect(shown).toBeVisible();
        await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
        // A frame holds a built page, which the site's own tests check.
        const { violations } = await axe(page).exclude("iframe").analyze();
        const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map((it) => it.target)}`);
        expect.soft(found, name).toEqual([]);
        const isTooWide = (it) => it.scrollWidth > it.clientWidth;
        const frames = page.locator("html, .st-top, .st-writing, .st-stage, dialog");
        for (const frame of await frames.all())
          expect.soft(await frame.evaluate(isTooWide), name).toBe(false);
      };
      const press = (name) => page.getByRole("button", { name }).click();
      const leave = () => page.keyboard.press("Escape");

      await openStudio(page, "unit");
      await typeAfter(page, "1차시 31 게임", "!");
      await expect(lesson(page, "31.md")).toContainText("!");
      await check("writing", editor(page));
      await press("2차시 두 무더기 메뉴");
      await check("menu", page.getByRole("button", { name: "위로 옮기기" }));
      await press("이름 바꾸기");
      await check("rename", page.getByRole("dialog"));
      await leave();
      await command(page, "settings").click();
      await check("settings", page.getByRole("dialog"));
      await leave();
      await command(page, "versions").click();
      await check("versions", page.frameLocator("iframe").locator("h1"));
      await leave();
      await page.getByRole("tab", { name: "미리 보기" }).click();
      for (const device of ["컴퓨터", "휴대 전화", "A4 종이"]) {
        await press(device);
        await check(device, page.frameLocator("iframe").locator("h1"));
      }
      await page.getByRole("tab", { name: "채점" }).click();
      await check("marking", page.frameLocator("iframe").locator("textarea"));
      await command(page, "publish").click();
      await check("publish", command(page, "github"));
      await command(page, "github").click();
      await check("github", command(page, "upload"));
      await press("뒤로");
      await command(page, "download-site").click();
      await check("zip", page.getByLabel("받은 주소"));
      await page.getByLabel("받은 주소").fill("https://our-class.example.org");
      await press("QR 코드 만들기");
      await check("share", page.getByRole("img", { name: "QR" }));
      await leave();
      await fromMenu(page, "선생님 방", "지우기");
      await check("toast", page.locator(".st-toast"));
      await command(page, "start").click();
      await check("start", page.locator(".st-recent"));
    });
  });
}

test("a lesson is moved, renamed and published by keyboard alone", async ({ page }) => {
  let key = "Tab";
  const tabTo = async (target) => {
    for (let press = 0; press < 80; press++) {
      if (await target.evaluate((it) => it === document.activeElement)) return;
      await page.keyboard.press(key);
    }
    throw new Error(`the keyboard never reaches ${target}`);
  };
  const activate = async (target) => {
    await tabTo(target);
    await page.keyboard.press("Enter");
  };
  const button = (name) => page.getByRole("button", { name });
  await page.goto("");
  await activate(page.locator("[data-start=unit]"));
  await expect(editor(page)).toBeFocused({ timeout: 30_000 });

  key = "Shift+Tab";
  await activate(button("3차시 님 메뉴"));
  await expect(button("이름 바꾸기")).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.locator("[data-lesson]").nth(2)).toHaveText("3차시 님");
  await expect(button("3차시 님 메뉴")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button("이름 바꾸기")).toBeFocused();
  await page.keyboard.press("Enter");
  await page.keyboard.type("님");
  await page.keyboard.press("Enter");
  await expect(lesson(page, "님.md")).toBeFocused();

  key = "Tab";
  await tabTo(page.getByRole("tab", { name: "쓰기" }));
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("tabpanel", { name: "미리 보기" })).toBeVisible();
  await activate(command(page, "publish"));
  await Promise.all([page.waitForEvent("download"), activate(command(page, "download-site"))]);
  await page.keyboard.press("Escape");
  await expect(command(page, "publish")).toBeFocused();
});
