import { copyFileSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { engineReady, expect, test } from "../support/fixtures.js";
import { buildNextRelease } from "../support/next-release.js";
import {
  button,
  cellNames,
  cells,
  drawPaths,
  expectStatus,
  followInMenu,
  fromMenu,
  linkTo,
  SMALL,
  STALLING,
  solveOnPage,
  takeHint,
} from "../support/product.js";
import { DIST, gzippedBytes } from "../support/server.js";

test.use({ offlineCache: true });

const releaseIn = (folder) => JSON.parse(readFileSync(join(folder, "release.json")));

async function visit(page, address) {
  await page.goto(address);
  await engineReady(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

test("one visit of at most 6 MB, and 2.5 MB of optional libraries, is enough for every page to work with no network", async ({
  page,
  site,
  context,
}) => {
  await page.goto("./");
  await page.getByText("Ready to work offline").waitFor({ timeout: 90_000 });
  const [fetched, libraries] = [
    site.requests.map(({ name }) => name),
    Object.values(releaseIn(DIST).engine.libraries),
  ];
  expect(fetched.slice(-libraries.length).sort()).toEqual(libraries.sort());
  expect(gzippedBytes(fetched.slice(0, -libraries.length))).toBeLessThan(6_000_000);
  expect(gzippedBytes(libraries)).toBeLessThan(2_500_000);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const manifest = await devtools.send("Page.getAppManifest");
  expect(manifest.errors).toEqual([]);
  // An installed app outlives its service worker, and would then post what is shared to the host.
  expect(JSON.parse(manifest.data)).not.toHaveProperty("share_target");
  await devtools.send("Network.clearBrowserCache");
  site.close();

  await page.goto("index.html#mode=long-7");
  await expect(cells(page)).toHaveCount(49);
  const first = await cellNames(page);
  await button(page, "New").click();
  await expect.poll(() => cellNames(page)).not.toEqual(first);
  await page.goto(linkTo("index.html", SMALL.text));
  await takeHint(page);
  await page.goto(linkTo("solver", SMALL.text));
  await solveOnPage(page);
  await fromMenu(page, "Open in the workshop");
  await expectStatus(page, "Rating");
  expect(await page.getByText("Ready to work offline").count()).toBe(0);
  await page.goto("trail.html?embed=1");
  await takeHint(page);
  await page.goto("print.html");
  await expect(page).toHaveTitle(/worksheet/);
});

test("a new release arrives whole, and leaves an open game alone", async ({
  page,
  site,
  context,
  allowed,
}) => {
  test.slow();
  allowed.errors.push(/answered 404/);
  const checkout = buildNextRelease();
  const [before, after] = [releaseIn(DIST), releaseIn(join(checkout, "dist"))];
  expect(after.engine.wheel).not.toBe(before.engine.wheel);
  const cacheNames = (view) => view.evaluate(() => caches.keys());
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (!["activated", "redundant"].includes(installing.state)) {
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
      }
      return installing.state;
    });

  await visit(page, linkTo("index.html", SMALL.text));
  const neighbours = ["another app", "pathpairs:/another/copy/ 0123"];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), neighbours);
  await drawPaths(page, SMALL.paths.slice(0, 1));
  await page.evaluate(() => Object.assign(window, { neverReloaded: true }));
  site.folder = join(checkout, "dist");
  site.requests.length = 0;

  await test.step("half a deployment is refused", async () => {
    site.intercept = (name, response) => name === after.engine.wheel && response.writeHead(404).end();
    expect(await update()).toBe("redundant");
    expect(await page.evaluate(async () => (await fetch("solver.html")).text())).toContain(before.release);
    site.intercept = undefined;
  });

  expect(await update()).toBe("activated");
  expect(site.requests.filter(({ name }) => /pyodide|stdlib/.test(name))).toEqual([]);
  site.close();

  const tab = await context.newPage();
  await test.step("the next page to load is all new", async () => {
    await visit(tab, linkTo("solver.html", SMALL.text));
    expect(await tab.evaluate(() => window.isNextRelease)).toBe(true);
    expect(await wheelOf(tab)).toContain(after.engine.wheel);
  });

  await test.step("the open game is all old, even with a new worker", async () => {
    const replaced = page.waitForEvent("worker");
    await page.workers()[0].evaluate(() => void setTimeout(close));
    await replaced;
    await takeHint(page);
    expect(await wheelOf(page)).toContain(before.engine.wheel);
    expect(await page.evaluate(() => [window.neverReloaded, window.isNextRelease])).toEqual([
      true,
      undefined,
    ]);
    await drawPaths(page, SMALL.paths.slice(1));
    await expectStatus(page, "Solved");
  });

  await test.step("its cache goes once it is closed, and no other does", async () => {
    await page.close();
    await visit(tab, "trail.html");
    await expect.poll(() => cacheNames(tab)).toEqual([...neighbours, expect.stringContaining(after.release)]);
  });
  rmSync(checkout, { recursive: true });
});

const wheelOf = (page) =>
  page
    .workers()[0]
    .evaluate(() => performance.getEntriesByType("resource").find(({ name }) => name.endsWith(".whl")).name);

test("the single file is the whole product, alone on a disk", async ({ page, site }) => {
  await page.goto("trail.html?embed=1");
  const name = await page.getByText("Download as one file").getAttribute("href");
  const file = test.info().outputPath("renamed copy.html");
  copyFileSync(join(DIST, name), file);
  expect(statSync(file).size).toBeLessThan(12_000_000);
  site.close();

  await page.goto(linkTo(pathToFileURL(file).href, SMALL.text));
  await takeHint(page);
  await drawPaths(page, SMALL.paths);
  await expectStatus(page, "Solved");
  await followInMenu(page, "Open in the solver");
  await solveOnPage(page);
  await page.goto(linkTo(`${pathToFileURL(file).href}?page=solver`, STALLING));
  await solveOnPage(page, "no solution");
  await followInMenu(page, "Trail");
  await takeHint(page);
  await followInMenu(page, "Print");
  await expect(page).toHaveTitle(/worksheet/);
  const [licences] = await Promise.all([page.waitForEvent("download"), followInMenu(page, "Licences")]);
  for (const notice of [
    "Mozilla Public License",
    "PYTHON SOFTWARE FOUNDATION",
    "MiniCARD",
    "MiniLZ4",
    "mousebender",
    "uqr",
  ]) {
    expect(readFileSync(await licences.path(), "utf8")).toContain(notice);
  }
});
