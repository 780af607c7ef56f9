import { engineReady, expect, test } from "../support/fixtures.js";
import { button, cellNames, cells, drawPaths, expectStatus, linkTo, SMALL } from "../support/product.js";
import { gzippedBytes, startServer } from "../support/server.js";

const SMALL_GAME = linkTo("index.html", SMALL.text);

test("a first visit can be played from 100 KB, and shows progress only to someone who waits", async ({
  page,
  site,
}) => {
  const { promise: released, resolve: release } = withResolvers();
  site.intercept = (name) => name.endsWith(".wasm") && released;
  await page.goto("index.html#mode=5x5");
  await expect(cells(page).first()).toBeVisible();
  const ownFiles = site.requests
    .map(({ name }) => name)
    .filter((name) => /^(index|icons|assets\/(shell|index))/.test(name));
  expect(gzippedBytes(ownFiles)).toBeLessThan(100_000);

  await page.goto(SMALL_GAME);
  await drawPaths(page, SMALL.paths.slice(0, 1));
  const progress = page.getByRole("progressbar", { name: "Starting the engine" });
  await expect(progress).toBeHidden();
  await button(page, "Hint").click();
  await expect(progress).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("data-engine", "loading");
  release();
  await engineReady(page);
  await expect(progress).toBeHidden();
});

const missing = (response) => response.writeHead(404).end();
const garbled = (response) => response.end("<!doctype html>Sign in to this network");
const FAULTS = [
  ["assets/worker-", missing],
  ["pyodide.asm.mjs", missing],
  ["pyodide.asm.wasm", missing],
  ["pyodide.asm.wasm", garbled],
  ["pyodide.asm.wasm", (response) => response.destroy()],
  ["assets/stdlib-", garbled],
  ["assets/engine-", missing],
  ["assets/engine-", garbled],
];

test("an engine that cannot start says so at once, the board still works, and Retry mends it", async ({
  page,
  site,
  allowed,
}) => {
  allowed.errors.push(/^/);
  const retry = button(page, "Retry");
  for (const [round, [file, answer]] of FAULTS.entries()) {
    site.intercept = (name, response) => name.includes(file) && answer(response);
    if (round === 0) await page.goto(SMALL_GAME);
    else await retry.click();
    // Sooner than the watchdog, which is for faults that give no sign.
    await expect(page.locator("html"), file).toHaveAttribute("data-engine", "failed", { timeout: 25_000 });
    await expect(page.getByText("The engine could not start")).toBeVisible();
  }
  await drawPaths(page, SMALL.paths);
  await expectStatus(page, "Solved");

  // A host that does not know the wasm's media type is no obstacle.
  site.intercept = (name, response) =>
    name.endsWith(".wasm") && response.setHeader("Content-Type", "text/plain");
  await retry.click();
  await engineReady(page);
  await expect(retry).toBeHidden();
});

test("every page says once that the engine failed, and Retry finishes the worksheet", async ({
  page,
  site,
  allowed,
}) => {
  allowed.errors.push(/^/);
  site.intercept = (name, response) => name.startsWith("assets/worker-") && missing(response);
  for (const [address, action] of [
    ["index.html#mode=daily"],
    [SMALL_GAME, "Hint"],
    [linkTo("solver.html", SMALL.text), "Solve"],
    ["trail.html", "Hint"],
    ["print.html"],
  ]) {
    await page.goto(address);
    if (action) await button(page, action).click();
    await expectStatus(page, /needs the engine|Retry/);
    await expect(page.getByText("could not start")).toBeVisible();
    await expect(page.getByRole("button", { name: /Retry|Try again/ })).toHaveText(["Retry"]);
  }
  site.intercept = undefined;
  await button(page, "Retry").click();
  await expectStatus(page, "Ready to print");
});

test("a worker that dies in mid-request is replaced, and the board is untouched", async ({ page }) => {
  await page.goto(SMALL_GAME);
  await drawPaths(page, SMALL.paths.slice(0, 2));
  await engineReady(page);
  const before = await cellNames(page);
  const [first] = page.workers();
  await first.evaluate(() => {
    self.onmessage = ({ data }) => data.request?.includes("hints.explain") && close();
  });
  await Promise.all([first.waitForEvent("close"), button(page, "Hint").click()]);
  await expectStatus(page, "Look at");
  expect(page.workers()).toHaveLength(1);
  const withoutHint = (name) => name.replace(/, [^,]*hint[^,]*/, "");
  expect((await cellNames(page)).map(withoutHint)).toEqual(before);
});

test("the content security policy holds in the page and in the worker", async ({ page, allowed }) => {
  const elsewhere = await startServer();
  allowed.errors.push(/Content Security Policy/);
  allowed.origins.push(new URL(elsewhere.url).origin);
  await page.goto(SMALL_GAME);
  await engineReady(page);
  for (const place of [page, page.workers()[0]]) {
    const directive = await place.evaluate(
      (address) =>
        new Promise((resolve) => {
          addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
          const request = new XMLHttpRequest();
          request.open("GET", address);
          request.send();
        }),
      elsewhere.url,
    );
    expect(directive).toBe("connect-src");
  }
  elsewhere.close();
  expect(elsewhere.requests).toEqual([]);
});

test("on an iPad, which calls itself a Mac, Pyodide's guard against a crash sees the touch screen", async ({
  page,
}) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 5 });
  await page.goto(SMALL_GAME);
  await engineReady(page);
  expect(await page.workers()[0].evaluate(() => navigator.maxTouchPoints)).toBe(5);
});

function withResolvers() {
  let resolve;
  const promise = new Promise((done) => {
    resolve = done;
  });
  return { promise, resolve };
}
