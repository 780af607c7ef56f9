import { expect, expectAccessible, PHONE, test } from "../support/fixtures.js";
import { button } from "../support/product.js";

test.use({ ...PHONE, engine: false });

test("one navigation reaches every page, and the theme and mute go with it", async ({ page }) => {
  await page.goto("./");
  await button(page, "Dark theme").click();
  await button(page, "Mute").click();
  const tabs = page.getByRole("navigation");
  for (const name of ["Solver", "Trail", "Print", "Path Pairs"]) {
    await tabs.getByRole("link", { name }).click();
    await expect(tabs.locator("[aria-current=page]")).toHaveText(name);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  }
  expect(await tabs.evaluate((nav) => nav.scrollWidth - nav.clientWidth)).toBe(0);
});

test("the theme follows the system until the player chooses the other one", async ({ page }) => {
  const html = page.locator("html");
  await page.goto("trail.html");
  await button(page, "Dark theme").click();
  await button(page, "Dark theme").click();
  await expect(html).toHaveAttribute("data-theme", "light");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(html).toHaveAttribute("data-theme", "dark");

  // The build rewrites light-dark(), so the colours are checked as well: the system's, the chosen and the printed.
  await expect(html).toHaveCSS("color", "rgb(236, 233, 226)");
  await button(page, "Dark theme").click();
  await expect(html).toHaveCSS("color", "rgb(32, 35, 42)");
  await button(page, "Dark theme").click();
  await page.emulateMedia({ media: "print" });
  await expect(html).toHaveCSS("color", "rgb(32, 35, 42)");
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
  await button(page, "Embed").click();
  await page.getByText("Know when it is solved").click();
  await expectAccessible(page);
  await button(page, "Copy code").click();
  await expect(page.getByLabel("Text to copy")).toHaveValue(/^<iframe src="http.*embed=1.*<\/iframe>$/);
});
