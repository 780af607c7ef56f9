/**
 * Stock Firefox and WebKitGTK behind one small interface: `open(address)`, `enterFrame()`, `run(function, ...args)`,
 * `drag(points)` and `close()`. tools/prerequisites.py finds their programs.
 */
import { spawn } from "node:child_process";
import puppeteer from "puppeteer-core";
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

const WINDOW = { width: 900, height: 900 };
const START_MS = 60_000;

/** Playwright drives only its own build of Firefox, and Selenium needs geckodriver, which Debian lacks. */
export async function openFirefox(executablePath) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: WINDOW,
    timeout: START_MS,
  });
  const page = await browser.newPage();
  let view = page;
  return {
    async open(address) {
      view = page;
      await page.goto(address);
    },
    enterFrame() {
      view = page.frames()[1];
    },
    run: (action, argument) => view.evaluate(action, argument),
    async drag([start, ...rest]) {
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

/** It has no headless mode, so it gets a virtual screen. */
export async function openWebKit(driverPath) {
  const port = await findFreePort("127.0.0.1");
  const server = spawn("xvfb-run", ["-a", "-s", "-screen 0 1280x1024x24", driverPath, `--port=${port}`], {
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    stdio: "ignore",
    // A group of its own, so that the screen and the browser end with it.
    detached: true,
  });
  const stop = () => process.kill(-server.pid);
  process.once("exit", stop);
  const address = `http://127.0.0.1:${port}`;
  await waitForServer(address, START_MS);
  const browser = await new Builder()
    .usingServer(address)
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  return {
    open: (address) => browser.get(address),
    enterFrame: () => browser.switchTo().frame(0),
    run: (action, argument) => browser.executeScript(action, argument),
    drag([start, ...rest]) {
      const stroke = browser
        .actions()
        .move({ ...start, duration: 0 })
        .press();
      for (const point of rest) stroke.move({ ...point, duration: 0 });
      return stroke.release().perform();
    },
    async close() {
      await browser.quit();
      process.off("exit", stop);
      stop();
    },
  };
}
