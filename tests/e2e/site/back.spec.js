import { launchOptions } from "../support/chromium.js";
import { engineReady, expect, test } from "../support/fixtures.js";
import { linkTo, SMALL } from "../support/product.js";

test.use({
  offlineCache: true,
  launchOptions: { ...launchOptions, ignoreDefaultArgs: ["--disable-back-forward-cache"] },
});

test("a page gives up its locks as it is left, so that Back can restore it, and takes them again", async ({
  page,
}) => {
  const locks = () => page.evaluate(async () => Object.values(await navigator.locks.query()).flat().length);
  await page.goto(linkTo("index.html", SMALL.text));
  await engineReady(page);
  await expect.poll(locks).toBe(3);
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true })));
  await expect.poll(locks).toBe(0);
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true })));
  await expect.poll(locks).toBe(3);
});
