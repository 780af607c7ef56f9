import { expect, expectAccessible, PHONE, test } from "../support/fixtures.js";
import { button, followInMenu, fromMenu, setInMenu } from "../support/product.js";

test.use({ ...PHONE, engine: false });

test("one Menu reaches every page, and its settings go with it", async ({ page }) => {
  await page.goto("./");
  await setInMenu(page, "Dark");
  await setInMenu(page, "Sound", false);
  for (const name of ["Solver", "Workshop", "Trail", "Print", "Path Pairs"]) {
    await followInMenu(page, name);
    await expect(page.locator("#menu [aria-current=page]")).toHaveText(name);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(page.locator("#sound")).not.toBeChecked();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  }
  await button(page, "Menu").click();
  await expectAccessible(page);
});

test("the theme follows the system until the player chooses one", async ({ page }) => {
  const html = page.locator("html");
  await page.goto("trail.html");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(html).toHaveAttribute("data-theme", "dark");

  // The build rewrites light-dark(), so the colours are checked as well: the system's, the chosen and the printed.
  await expect(html).toHaveCSS("color", "rgb(236, 233, 226)");
  await setInMenu(page, "Light");
  await expect(html).toHaveCSS("color", "rgb(32, 35, 42)");
  await setInMenu(page, "Dark");
  await page.emulateMedia({ media: "print" });
  await expect(html).toHaveCSS("color", "rgb(32, 35, 42)");
});

test("a game is one screen, and its help can be linked to without leaving the board", async ({ page }) => {
  await page.goto("./#help-streak");
  await expect(page.getByText("Solve either daily")).toBeInViewport();
  await button(page, "Close").click();
  expect(await page.getByRole("button").count()).toBeLessThanOrEqual(12);
  await page.goto("./#level=5x5/3");
  await expect(page.locator("body")).toContainText("Level 3");
  await page.goto("./#help");
  await expect(page.getByText("How to play")).toBeVisible();
  await expect(page).toHaveURL(/#level=5x5\/3$/);
  for (const address of ["trail.html", "./"]) {
    await page.goto(address);
    expect(await page.locator("main").evaluate((main) => main.scrollHeight)).toBe(PHONE.viewport.height);
    await expect(button(page, "Hint")).toBeInViewport({ ratio: 1 });
  }
});

test.describe("with no script", () => {
  test.use({ javaScriptEnabled: false });

  test("the help can be read", async ({ page }) => {
    await page.goto("./");
    await expect(page.getByText("How to play")).toBeInViewport();
  });
});

test("an old browser gets one sentence, on the site and in the single file", async ({ page }) => {
  await page.addInitScript(() => delete window.DecompressionStream);
  for (const address of ["index.html", "pathpairs-offline.html"]) {
    await page.goto(address, { waitUntil: "commit" });
    await expect(page.locator("body")).toHaveText(
      /^This browser is too old .* Safari or iOS 16\.4.*later\.$/,
    );
  }
});

test("the Embed dialog is accessible, and its code can be had when the clipboard is refused", async ({
  page,
}) => {
  await page.goto("./#mode=5x5");
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("Refused.", "NotAllowedError"));
  });
  await fromMenu(page, "Embed");
  await page.getByText("Know when it is solved").click();
  await expectAccessible(page);
  await button(page, "Copy code").click();
  await expect(page.getByLabel("Text to copy")).toHaveValue(/^<iframe src="http.*embed=1.*<\/iframe>$/);
});
