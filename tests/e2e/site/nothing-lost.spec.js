/** The wiring of the rule that nothing a person made is lost. tests/web/common and storage test its logic. */

import { expect, expectAccessible, test } from "../support/fixtures.js";
import {
  answer,
  byMouse,
  expectCovered,
  freePlay,
  link,
  openTab,
  setHidden,
  stored,
} from "../support/play.js";
import { button, cellNames, exportFile, fromMenu, importFile } from "../support/product.js";
import { expectBoard, link as solverLink } from "../support/solver.js";
import { pick, position } from "../support/trail.js";

test.use({ engine: false });

async function resume(page, name) {
  await openTab(page, page.url().includes("trail") ? "My parks" : "My games");
  await page.getByRole("dialog").getByRole("button", { name }).last().click();
}

async function importAndReload(page, file, report) {
  await importFile(page, file);
  await button(page, "Import").click();
  await expect(page.getByRole("dialog", { name: "Progress imported" })).toContainText(report);
  await Promise.all([page.waitForEvent("load"), button(page, "OK").click()]);
}

test("games that New, a difficulty or a link replaced can be listed and resumed after a reload", async ({
  page,
}) => {
  await page.goto(`index.html${link("A..A B..B")}`);
  await byMouse(page, "0,0:RR");
  await freePlay(page, "Classic", 5);
  await byMouse(page, (await answer(page, "5x5"))[0]);
  const begun = await cellNames(page);
  await freePlay(page, "Classic", 5, "Tricky");
  await byMouse(page, (await answer(page, "5x5"))[0]);
  await page.reload();
  await resume(page, /^5×5/);
  expect(await cellNames(page)).toEqual(begun);
  await resume(page, /^4×2 puzzle/);
  await expectCovered(page, 3);
  await openTab(page, "My games");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(3);

  await button(page, "Remove 5×5").last().click();
  await button(page, "Remove").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(2);
  await page.reload();
  const dialog = await openTab(page, "My games");
  await dialog.getByText("Recently removed").click();
  await expectAccessible(page);
  await dialog.getByRole("group").getByRole("button", { name: /^5×5/ }).click();
  await expect(page.locator(".game-title b")).toHaveText("5×5");
  await openTab(page, "My games");
  await expect(dialog.getByRole("listitem")).toHaveCount(3);
  await expect(dialog.getByText("Recently removed")).toBeHidden();
});

test("in Trail, neither New game nor another size destroys a walk", async ({ page }) => {
  await page.goto("trail.html");
  await page
    .getByRole("button", { name: /can start here/ })
    .first()
    .click();
  const begun = await position(page);
  for (const size of ["Large", "Small"]) await pick(page, "Parks", size);
  expect(await position(page)).toEqual(begun);
  await button(page, "New game").click();
  await page.reload();
  await resume(page, /^Garden.*Small/);
  expect(await position(page)).toEqual(begun);
});

test("a link that lost its last dots opens, and Share's link ends in a letter or digit", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`index.html${link("A..A BB")}`);
  await expect(page.getByRole("gridcell")).toHaveCount(8);
  await fromMenu(page, "Share");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/BB\.%2E$/);
});

test("a second tab never sets the clock back, and an export holds it as it is now", async ({
  page,
  context,
}) => {
  let ahead = 0;
  const skip = async (tab, minutes) => {
    ahead += minutes * 60_000;
    await tab.evaluate((ms) => {
      performance.now = () => Performance.prototype.now.call(performance) + ms;
    }, ahead);
  };
  await page.goto("index.html#mode=5x5");
  const other = await context.newPage();
  await other.goto("index.html#mode=5x5");
  await skip(page, 10);
  await setHidden(page, true);
  await expect(other.getByRole("timer")).toHaveText(/^10:/);
  await byMouse(other, (await answer(other, "5x5"))[0]);
  expect((await stored(page, "game:5x5")).time).toBeGreaterThan(600_000);
  await skip(other, 10);
  expect(JSON.parse(await exportFile(other)).records["play:game:5x5"].data.time).toBeGreaterThan(1_800_000);
});

test("an import on a solver link is not overwritten by the link, and Redo outlasts a reload", async ({
  page,
}) => {
  await page.goto(solverLink("A.A ... ..."));
  await expectBoard(page, "A.A ... ...");
  const file = await exportFile(page);
  await page.goto("icons/icon.svg");
  await page.evaluate(() => localStorage.clear());
  await page.goto(solverLink("BB. ... ..."));
  await importAndReload(page, file, "solver’s board");
  await expectBoard(page, "A.A ... ...");
  await button(page, "Undo").click();
  await page.reload();
  await expectBoard(page, "BB. ... ...");
  await button(page, "Redo").click();
  await expectBoard(page, "A.A ... ...");
  await importAndReload(page, file, "here already");
});

test("an export says when it holds a newer release's records", async ({ page }) => {
  await page.goto("index.html#mode=5x5");
  await page.evaluate(() => {
    localStorage["pathpairs:trail:scores"] = '{"version":99,"data":"later"}';
  });
  expect(JSON.parse(await exportFile(page)).records["trail:scores"].data).toBe("later");
  await expect(page.getByRole("dialog")).toContainText("1 record from a newer version");
});

test("two embeds of one mode each keep a game of their own", async ({ page, site }) => {
  const frame = '<iframe width="400" height="560" src="trail.html?embed=1#mode=garden-small"></iframe>';
  site.intercept = (name, response) =>
    name === "host.html" &&
    response.setHeader("Content-Type", "text/html").end(`<link rel="icon" href="data:,">${frame}${frame}`);
  await page.goto("host.html");
  const walkers = (at) =>
    page
      .locator("iframe")
      .nth(at)
      .contentFrame()
      .getByRole("button", { name: /you are here/ });
  await page
    .locator("iframe")
    .last()
    .contentFrame()
    .getByRole("button", { name: /can start here/ })
    .first()
    .click();
  await page.reload();
  await expect(walkers(1)).toHaveCount(1);
  await expect(walkers(0)).toHaveCount(0);
  expect(await page.evaluate(() => localStorage["pathpairs:trail:round:garden-small"])).toBeUndefined();
});

test.describe("with the engine", () => {
  test.use({ engine: true });

  test("a worksheet comes back on reload, on Back and from the list", async ({ page }) => {
    const sheet = async () => {
      await expect(page.getByRole("status")).toContainText("Ready to print");
      return page.locator(".qr").evaluateAll((codes) => codes.map(({ href }) => href));
    };
    await page.goto("print.html#board=5x5&count=2");
    const first = await sheet();
    await page.goto("print.html");
    expect(await sheet()).toEqual(first);
    await button(page, "New puzzles").click();
    const second = await sheet();
    expect(second).not.toEqual(first);
    await page.goBack();
    await expect.poll(sheet).toEqual(first);
    await button(page, "Earlier sheets").click();
    await page.getByRole("dialog").getByRole("link").last().click();
    await expect.poll(sheet).toEqual(second);
  });
});
