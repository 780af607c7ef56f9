/** One short visit in each of the other two browser engines. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { openFirefox, openWebKit } from "../support/other-browsers.js";
import { linkTo, SMALL } from "../support/product.js";
import { DIST, startServer } from "../support/server.js";

const BROWSERS = [
  ["Firefox", openFirefox, process.env.PATHPAIRS_FIREFOX],
  ["WebKit", openWebKit, process.env.PATHPAIRS_WEBKIT_DRIVER],
];

function visitor(browser) {
  const eventually = (action, argument) =>
    expect.poll(() => browser.run(action, argument), { timeout: 90_000, intervals: [200] });
  const centres = (selector) =>
    browser.run(
      (selector) =>
        [...document.querySelectorAll(selector)].map((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
        }),
      selector,
    );
  const shows = (selector) =>
    eventually(
      (selector) => document.querySelector(selector)?.getBoundingClientRect().width ?? 0,
      selector,
    ).toBeGreaterThan(0);
  const says = (text) =>
    eventually(() =>
      [...document.querySelectorAll("[role=status]")].map((line) => line.textContent).join(),
    ).toMatch(text);
  const press = (name) =>
    browser.run(
      (name) =>
        [...document.querySelectorAll("button")].find((one) => one.textContent.trim() === name).click(),
      name,
    );
  return {
    eventually,
    shows,
    says,
    press,
    async finishBoard() {
      await shows("[role=gridcell]");
      const cells = await centres("[role=gridcell]");
      for (const path of SMALL.paths) await browser.drag(path.map((index) => cells[index]));
      await says("Solved");
    },
    async solve(address) {
      // WebKit's driver does not wait for a page whose hash is the same as the last one's.
      await browser.open("about:blank");
      await browser.open(linkTo(address, SMALL.text));
      await shows("[role=gridcell]");
      await press("Solve");
      await says("exactly one solution");
    },
  };
}

async function visit(browser, site, host) {
  const { eventually, shows, says, press, finishBoard, solve } = visitor(browser);

  await test.step("a frame with only allow-scripts hints, and can reach no other site", async () => {
    const address = linkTo(`${site.url}index.html?embed=1&theme=dark`, SMALL.text);
    site.intercept = (_, response) => response.setHeader("Access-Control-Allow-Origin", "*");
    host.intercept = (_, response) =>
      response.setHeader("Content-Type", "text/html").end(`<!doctype html><body style="margin: 0">
        <iframe sandbox="allow-scripts" style="border: 0" width="420" height="520" src="${address}"></iframe>`);
    await browser.open(host.url);
    await browser.enterFrame();
    await eventually(() => getComputedStyle(document.documentElement).backgroundColor).toBe(
      "rgb(21, 23, 27)",
    );
    await shows("[role=gridcell]");
    await press("Hint");
    await says("Look at");
    const ask = (address) =>
      fetch(address, { mode: "no-cors" }).then(
        () => "sent",
        () => "refused",
      );
    expect(await browser.run(ask, host.url)).toBe("refused");
    site.intercept = undefined;
  });

  await test.step("a board is finished, and the site is kept", async () => {
    await browser.open(linkTo(`${site.url}index.html`, SMALL.text));
    await finishBoard();
    await eventually(() => !!navigator.serviceWorker.controller).toBe(true);
    site.close();
  });

  await test.step("offline, a puzzle is solved and the other pages start", async () => {
    await solve(`${site.url}solver`);
    await browser.open(`${site.url}trail.html`);
    await shows(".park");
    await browser.open(`${site.url}print.html`);
    await says(/\w/);
  });

  await test.step("the single file solves", () =>
    solve(`${pathToFileURL(join(DIST, "pathpairs-offline.html"))}?page=solver`));
}

for (const [name, open, program] of BROWSERS) {
  test(`${name} plays and solves: in a frame, online, offline and from the single file`, async () => {
    test.skip(!program, `${name} is not installed.`);
    test.slow();
    const [site, host, browser] = await Promise.all([startServer(), startServer(), open(program)]);
    try {
      await visit(browser, site, host);
    } finally {
      site.close();
      host.close();
      await browser.close();
    }
  });
}
