import { readdirSync, readFileSync } from "node:fs";
import { denyStorage, expect, expectAccessible, test } from "../support/fixtures.js";
import {
  button,
  cellNames,
  drawPaths,
  expectStatus,
  exportFile,
  importFile,
  linkTo,
  SMALL,
  setInMenu,
  storedRecords,
} from "../support/product.js";

test.use({ engine: false });

const SMALL_GAME = linkTo("index.html", SMALL.text);
const SETTINGS = "pathpairs:site:settings";

async function store(page, records) {
  await page.goto("icons/icon.svg");
  await page.evaluate((records) => {
    localStorage.clear();
    for (const [key, text] of Object.entries(records)) localStorage.setItem(key, text);
  }, records);
}

test("every page opens on the stored fixtures of every version", async ({ page }) => {
  const folder = new URL("../../web/stored/", import.meta.url);
  const records = readdirSync(folder)
    .reverse()
    .flatMap((name) => Object.entries(JSON.parse(readFileSync(new URL(name, folder)))));
  await store(page, Object.fromEntries(records.map(([key, record]) => [key, JSON.stringify(record)])));
  for (const address of ["index.html", "solver.html", "workshop.html", "trail.html", "print.html"]) {
    await page.goto(address);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(page.locator("#storage-notice")).toBeHidden();
  }
});

test("progress exported on one page is imported on another device, and a bad file changes nothing", async ({
  page,
}) => {
  await page.goto(SMALL_GAME);
  await drawPaths(page, SMALL.paths.slice(0, 2));
  await setInMenu(page, "Dark");
  const drawn = await cellNames(page);
  await page.goto("trail.html");
  const file = await exportFile(page);

  await store(page, {});
  await page.goto(SMALL_GAME);
  const apartFromTheClock = async () =>
    JSON.stringify(await storedRecords(page)).replace(/(time|played)\\":\d+/g, "");
  const before = await apartFromTheClock();
  await importFile(page, file.subarray(0, -5));
  await expect(page.getByRole("dialog", { name: "Nothing was imported" })).toContainText("cut short");
  await expectAccessible(page);
  await button(page, "OK").click();
  await importFile(page, file);
  await button(page, "Cancel").click();
  expect(await apartFromTheClock()).toEqual(before);

  await importFile(page, file);
  await button(page, "Import").click();
  await Promise.all([page.waitForEvent("load"), button(page, "OK").click()]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  expect(await cellNames(page)).toEqual(drawn);
});

test("lasting storage is asked for once, when there is something to lose", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await page.goto(SMALL_GAME);
  await setInMenu(page, "Dark");
  expect(await page.evaluate(() => asked)).toBe(0);
  await drawPaths(page, SMALL.paths);
  expect(await page.evaluate(() => asked)).toBe(1);
});

test("a damaged record is set aside, and the rest still loads", async ({ page }) => {
  await page.goto(SMALL_GAME);
  await drawPaths(page, SMALL.paths.slice(0, 1));
  const drawn = await cellNames(page);
  await page.evaluate((key) => localStorage.setItem(key, '{"version":1,"da'), SETTINGS);
  await page.reload();
  await expect(page.getByText("A damaged save was set aside")).toBeVisible();
  expect(await cellNames(page)).toEqual(drawn);
  expect((await storedRecords(page))["pathpairs:damaged:site:settings:1"]).toBe('{"version":1,"da');
});

test("a newer version's record is left as it is", async ({ page }) => {
  const newer = '{"version":99,"data":"unknown"}';
  await store(page, { [SETTINGS]: newer });
  await page.goto(SMALL_GAME);
  await setInMenu(page, "Dark");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByText("not being saved")).toContainText("Reload this page");
  expect((await storedRecords(page))[SETTINGS]).toBe(newer);
});

async function fillStorage(page) {
  await store(page, {});
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Less may still fit.
      }
    }
  });
}

for (const [state, spoil] of Object.entries({ full: fillStorage, denied: denyStorage })) {
  test(`with storage ${state}, one line says so at once, and play goes on`, async ({ page }) => {
    await spoil(page);
    await page.goto(SMALL_GAME);
    await expect(page.getByText("not being saved")).toBeInViewport();
    await drawPaths(page, SMALL.paths);
    await expectStatus(page, "Solved");
    await expect(page.getByText("not being saved")).toBeVisible();
    await button(page, "Dismiss").click();
    await expect(page.getByText("not being saved")).toBeHidden();
  });
}

test("all advice to install says that the progress has to be imported there", async ({ page }) => {
  const today = new Date().toISOString().slice(0, 10);
  await store(page, {
    "pathpairs:play:dailies": JSON.stringify({ version: 1, data: { [today]: { time: 1, hints: 0 } } }),
  });
  await page.goto(SMALL_GAME);
  await page.locator("#today").click();
  const advice = await page.getByText(/install/i).allTextContents();
  expect(advice).toEqual([1, 2].map(() => expect.stringMatching(/export.*import/i)));
});
