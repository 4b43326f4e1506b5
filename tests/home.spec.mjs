import { Board, GUIDES, expect, test, visit } from "./support.mjs";

test("the home page pictures every game, and loads only the one that it plays", async ({
  page,
}) => {
  const modules = [];
  page.on("request", (request) =>
    modules.push(...(request.url().match(/\w+(?=\W\w+\.wasm$)/) ?? [])),
  );
  await visit(page, "site/");
  const cards = page.locator("[data-callout=card]");
  await expect(cards.locator(".still")).toHaveCount(GUIDES.length);
  const links = await cards
    .locator("a")
    .evaluateAll((all) => all.map((a) => a.getAttribute("href")));
  expect(links.toSorted()).toEqual(GUIDES.toSorted());

  await new Board(page.locator("[data-game]").first()).followHint();
  await cards.last().scrollIntoViewIfNeeded();
  expect(modules).toEqual(["nim"]);
  await cards.last().click();
  await expect(page).toHaveURL(/invent\/$/);
});
