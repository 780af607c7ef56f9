import { expect, test } from "../support/fixtures.js";
import { button, expectStatus, linkTo, SMALL, STALLING, solveOnPage } from "../support/product.js";

test("the SAT solver is fetched only when a search stalls, which goes on if it does not come", async ({
  page,
  site,
}) => {
  const isLibrary = (name) => name?.includes("pysat");
  const asked = () => site.requests.filter(({ name }) => isLibrary(name)).length;
  await page.goto(linkTo("solver.html", SMALL.text));
  await solveOnPage(page);
  expect(asked()).toBe(0);

  site.intercept = (name, response) => isLibrary(name) && response.end("Sign in to this network");
  const warned = page.waitForEvent("console", (message) => message.text().includes("goes on without"));
  await page.goto(linkTo("solver.html", STALLING));
  await button(page, "Solve").click();
  await warned;
  await expectStatus(page, "Searching");
  await button(page, "Stop").click();

  site.intercept = undefined;
  await page.reload();
  await solveOnPage(page, "no solution");
  expect(asked()).toBeGreaterThan(1);
});
