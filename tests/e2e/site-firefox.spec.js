import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { By, until } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import { linkTo, SMALL } from "./support/product.js";
import { DIST, startServer } from "./support/server.js";

const PATIENCE_MS = 60_000;

function findProgram(name) {
  const suffix = process.platform === "win32" ? ".exe" : "";
  return process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name + suffix))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

/** Playwright drives only its own build of Firefox, so Selenium drives the real one. */
function openFirefox(binary, driver) {
  const options = new firefox.Options().addArguments("-headless").windowSize({ width: 900, height: 900 });
  if (binary) options.setBinary(binary);
  return firefox.Driver.createSession(options, new firefox.ServiceBuilder(driver).build());
}

async function expectStatus(browser, text) {
  const found = By.xpath(`//*[@role="status"][contains(., "${text}")]`);
  expect(await browser.wait(until.elementLocated(found), PATIENCE_MS).getText()).toContain(text);
}

async function solve(browser, address) {
  // The driver does not wait for a page whose hash is the same as the last one's.
  await browser.get("about:blank");
  await browser.get(linkTo(address, SMALL.text));
  await browser.findElement(By.xpath('//button[normalize-space() = "Solve"]')).click();
  await expectStatus(browser, "exactly one solution");
}

test("Firefox boots, plays and solves: online, offline and from the single file", async () => {
  const binary = process.env.PATHPAIRS_FIREFOX ?? findProgram("firefox");
  const driver = findProgram("geckodriver");
  if (!binary || !driver) console.log("Skipping the Firefox test: it needs firefox and geckodriver on PATH.");
  test.skip(!binary || !driver);
  test.slow();

  const site = await startServer();
  const browser = openFirefox(binary, driver);
  try {
    await browser.get(linkTo(`${site.url}index.html`, SMALL.text));
    const cells = await browser.findElements(By.css("[role=gridcell]"));
    for (const [start, ...rest] of SMALL.paths) {
      const stroke = browser.actions().move({ origin: cells[start] }).press();
      for (const index of rest) stroke.move({ origin: cells[index] });
      await stroke.release().perform();
    }
    await expectStatus(browser, "Solved");
    await browser.wait(until.elementLocated(By.css("html[data-engine=ready]")), PATIENCE_MS);
    await browser.wait(
      () => browser.executeScript("return !!navigator.serviceWorker.controller"),
      PATIENCE_MS,
    );
    site.close();
    await solve(browser, `${site.url}solver.html`);
    await solve(browser, `${pathToFileURL(join(DIST, "pathpairs-offline.html"))}?page=solver`);
  } finally {
    site.close();
    await browser.quit();
  }
});
