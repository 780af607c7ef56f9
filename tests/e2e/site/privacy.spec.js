import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/fixtures.js";
import {
  button,
  cellNames,
  drawPaths,
  expectStatus,
  followInMenu,
  fromMenu,
  linkTo,
  SMALL,
  solveOnPage,
  takeHint,
} from "../support/product.js";
import { DIST } from "../support/server.js";

const press = async (page, name) =>
  (await button(page, name).isVisible()) ? button(page, name).click() : fromMenu(page, name);

async function downloadFrom(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path(), "utf8");
}

test.describe("with the service worker", () => {
  test.use({ offlineCache: true });

  test("play, hints, solving, export and print ask only for the site's static files", async ({
    page,
    site,
    context,
  }) => {
    const asked = [];
    context.on("request", (request) => asked.push(request));
    page.on("websocket", (socket) => asked.push(socket));

    await page.goto(linkTo("index.html", SMALL.text));
    await takeHint(page);
    await drawPaths(page, SMALL.paths);
    await expectStatus(page, "Solved");
    await followInMenu(page, "Open in the solver");
    await solveOnPage(page);
    for (const name of ["Save as SVG", "Save as PNG", "Export progress"]) await downloadFrom(page, name);
    await page.goto("trail.html");
    await takeHint(page);
    await page.goto("print.html");
    await expectStatus(page, "Ready to print");

    const sent = asked.filter((request) => !/^(blob|data):/.test(request.url()));
    expect(sent.length).toBeGreaterThan(20);
    for (const request of sent) {
      // What follows a # never leaves the browser.
      const [address] = request.url().split("#");
      const isOurFile =
        address.startsWith(site.url) && existsSync(join(DIST, address.slice(site.url.length)));
      expect([isOurFile, request.method(), request.headers().referer || ""], address).toEqual([
        true,
        "GET",
        expect.not.stringMatching(/[#?]/),
      ]);
    }
    expect(
      site.requests.filter(({ url, name }) => url.includes("?") || !existsSync(join(DIST, name))),
    ).toEqual([]);
    expect(await context.cookies()).toEqual([]);
    expect(
      (await page.evaluate(() => Object.keys(localStorage))).filter((key) => !key.startsWith("pathpairs:")),
    ).toEqual([]);
  });
});

test.describe("even with no content security policy", () => {
  test.use({ bypassCSP: true });

  const LABEL = `"><img src=x onerror=alert('1')>`;
  const PUZZLE = JSON.stringify({
    width: 3,
    height: 3,
    pairs: [0, 1, 2].map((row) => [
      [row, 0],
      [row, 2],
    ]),
    labels: [LABEL, "B", "C"],
  });
  const markup = (page) => page.locator("img, [onerror]");

  test("a label made of markup stays text, from a file to a link, a picture and an embed", async ({
    page,
  }) => {
    await page.goto("solver.html");
    await page
      .getByLabel("Puzzle file")
      .setInputFiles({ name: `${LABEL}.json`, mimeType: "application/json", buffer: Buffer.from(PUZZLE) });
    await expect.poll(async () => (await cellNames(page))[0]).toContain(LABEL);
    await solveOnPage(page);
    const picture = await page.evaluate(
      (text) => {
        const svg = new DOMParser().parseFromString(text, "image/svg+xml");
        return [svg.querySelectorAll("img, [onerror], parsererror").length, svg.documentElement.textContent];
      },
      await downloadFrom(page, "Save as SVG"),
    );
    expect(picture).toEqual([0, expect.stringContaining(LABEL)]);
    await expect(markup(page)).toHaveCount(0);

    await page.locator("#play").click();
    await page.waitForURL(/index\.html#puzzle=/);
    await expect.poll(async () => (await cellNames(page))[0]).toContain(LABEL);
    await takeHint(page);
    await button(page, "Hint").click();
    await expectStatus(page, LABEL);
    await fromMenu(page, "Embed");
    expect(await page.getByRole("dialog").getByLabel("Code").inputValue()).toMatch(
      /^<iframe( \w+="[^"<>]*")+><\/iframe>$/,
    );
    await expect(markup(page)).toHaveCount(0);
  });
});
