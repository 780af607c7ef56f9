// startup.py's other half: reads {rounds} and prints a line of measurements for each.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { chromium } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.js";
import { DIST, gzippedBytes, startServer } from "../e2e/support/server.js";
import { openBlankPage } from "../e2e/support/worker.js";

/** Runs in the page before its own scripts. */
function watchStartUp() {
  const when = (selector) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve();
      });
      observer.observe(document, { subtree: true, childList: true, attributes: true });
    });
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const now = () => performance.now();
  window.boardMs = when("[role=gridcell]").then(painted).then(now);
  window.engineMs = when("html[data-engine=ready]").then(now);
  window.Worker = class extends Worker {
    constructor(...parameters) {
      window.workerMs ??= now();
      super(...parameters);
    }
  };
}

async function firstVisit(page, site) {
  await page.addInitScript(watchStartUp);
  await page.goto(site.url);
  await page.waitForSelector("html[data-engine=ready]", { timeout: 60_000 });
  const { addresses, ...times } = await page.evaluate(async () => {
    const [board, engine] = await Promise.all([boardMs, engineMs]);
    const early = performance.getEntriesByType("resource").filter(({ startTime }) => startTime < board);
    const addresses = [location.href, ...early.map(({ name }) => name)];
    return { board, engine, boot: engine - workerMs, addresses };
  });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const early = addresses.filter((address) => address.startsWith(site.url));
  return {
    ...times,
    board_bytes: gzippedBytes(early.map((address) => address.slice(site.url.length) || "index.html")),
    visit_bytes: gzippedBytes(site.requests.map(({ name }) => name)),
  };
}

/** Pyodide as it is published, with no package at all, in a module worker. */
async function stockBoot(page, site) {
  const { pyodide } = JSON.parse(readFileSync(join(DIST, "release.json")));
  await openBlankPage(page, site);
  const source = `import { loadPyodide } from "${site.url}${pyodide}"; await loadPyodide(); postMessage(0);`;
  const stock = await page.evaluate((source) => {
    const start = performance.now();
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    return new Promise((resolve, reject) => {
      const worker = new Worker(address, { type: "module" });
      worker.onmessage = () => resolve(performance.now() - start);
      worker.onerror = reject;
    });
  }, source);
  return { stock };
}

/** Each measurement has a server and a profile of its own, so nothing is cached. */
async function afresh(browser, measure) {
  const site = await startServer();
  const page = await browser.newPage();
  try {
    return await measure(page, site);
  } finally {
    await page.close();
    site.close();
  }
}

const { rounds } = JSON.parse(await text(process.stdin));
const browser = await chromium.launch(launchOptions);
try {
  // The browser's own start-up would otherwise be charged to whichever came first.
  await afresh(browser, openBlankPage);
  for (let round = 0; round < rounds; round++) {
    console.log(
      JSON.stringify({ ...(await afresh(browser, firstVisit)), ...(await afresh(browser, stockBoot)) }),
    );
  }
} finally {
  await browser.close();
}
