/** A finger on an embedded board either draws or scrolls the host, and never both. */
import { EXAMPLE } from "../../../web/trail/model/example.js";
import { parkHash } from "../../../web/trail/model/link.js";
import { expect, PHONE, test } from "../support/fixtures.js";
import { link, touchScreen } from "../support/play.js";
import { post } from "../support/trail.js";

test.use({ ...PHONE, engine: false });

async function embed(page, site, address) {
  site.intercept = (name, response) =>
    name === "host.html" &&
    response.setHeader("Content-Type", "text/html").end(`<!doctype html>
      <meta name="viewport" content="width=device-width">
      <body style="margin: 0; height: 300vh"><iframe src="${address}" width="340" height="560"></iframe>`);
  await page.goto("host.html");
  return page.frameLocator("iframe");
}

async function swipe(page, from, to) {
  const touch = await touchScreen(page);
  const [start, end] = [await from.boundingBox(), await to.boundingBox()].map(({ x, y, width, height }) => ({
    x: x + width / 2,
    y: y + height / 2,
  }));
  await touch("Start", start);
  await touch("Move", { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
  await touch("Move", end);
  await touch("End");
}

const scrolled = (page) => page.evaluate(() => scrollY);

test("a letter draws, and an empty square scrolls", async ({ page, site }) => {
  const frame = await embed(page, site, `index.html?embed=1${link("A.. ... A..")}`);
  const squares = frame.getByRole("gridcell");
  await swipe(page, squares.nth(6), squares.nth(0));
  await expect(frame.locator("#pairs")).toHaveText("1/1");
  expect(await scrolled(page)).toBe(0);
  await swipe(page, squares.nth(8), squares.nth(2));
  await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
});

test("a post that can be walked from draws, and any other scrolls", async ({ page, site }) => {
  const frame = await embed(page, site, `trail.html?embed=1#${parkHash(EXAMPLE)}`);
  await swipe(page, post(frame, "C"), post(frame, "B"));
  await expect(frame.locator("#count-walked")).toHaveText("1");
  expect(await scrolled(page)).toBe(0);
  await swipe(page, post(frame, "F"), post(frame, "E"));
  await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
  expect(site.requests.filter(({ name }) => /worker/.test(name))).toEqual([]);
});
