import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { startServer } from "./server.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/**
 * Playwright's `test`, with dist/ served under a sub-path: `page.goto("solver.html")`. A test fails if a
 * page logs an error, throws, or asks another origin for anything.
 */
export const test = base.extend({
  /** `test.use({engine: false})` leaves the engine loading for ever, which makes a test much quicker. */
  engine: [true, { option: true }],
  /** `test.use({offlineCache: true})` lets the service worker install. */
  offlineCache: [false, { option: true }],

  site: async ({ engine }, use) => {
    const site = await startServer();
    if (!engine) site.intercept = (name) => name.startsWith("assets/worker-") && new Promise(() => {});
    await use(site);
    site.close();
  },

  baseURL: ({ site }, use) => use(site.url),

  /** `allowed.errors.push(/pattern/)` and `allowed.origins.push(origin)` excuse what a test causes on purpose. */
  allowed: ({ site }, use) => use({ errors: [], origins: [new URL(site.url).origin] }),

  context: async ({ context, allowed, offlineCache }, use) => {
    const errors = [];
    const origins = new Set();
    context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    context.on("weberror", (report) => errors.push(String(report.error().stack || report.error())));
    context.on(
      "request",
      (request) => /^http/.test(request.url()) && origins.add(new URL(request.url()).origin),
    );
    if (!offlineCache) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await use(context);
    expect(errors.filter((text) => !allowed.errors.some((pattern) => pattern.test(text)))).toEqual([]);
    expect([...origins].filter((origin) => !allowed.origins.includes(origin))).toEqual([]);
  },
});

/** Works for a page or a frame. */
export function engineReady(page) {
  return expect(page.locator("html")).toHaveAttribute("data-engine", "ready", { timeout: 90_000 });
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => ({ id, at: nodes.map((node) => node.html) }))).toEqual([]);
}

/** From the next load on, merely naming `localStorage` throws, as in a frame that is denied storage. */
export function denyStorage(pageOrContext) {
  return pageOrContext.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied.", "SecurityError");
      },
    });
  });
}
