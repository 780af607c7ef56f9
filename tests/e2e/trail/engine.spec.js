/** The parts of Trail that come from Python. */
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { EXAMPLE } from "../../../web/trail/model/example.js";
import { parkHash } from "../../../web/trail/model/link.js";
import { KINDS, layoutAndSize } from "../../../web/trail/model/park.js";
import { engineReady, expect, expectAccessible, test } from "../support/fixtures.js";
import { fromMenu, setInMenu } from "../support/product.js";
import { button, expectClears, expectWalked, pick, position, post, walk } from "../support/trail.js";
import { askWorker, bootWorker, openBlankPage } from "../support/worker.js";

const PYTHON = process.platform === "win32" ? "python" : "python3";
const APP = fileURLToPath(new URL("../../../app", import.meta.url));

function askCPython(requests) {
  const script = "import sys, pathpairs.worker as b\nfor line in sys.stdin: print([*b.run(line)][-1])";
  const options = { cwd: APP, input: requests.join("\n"), encoding: "utf8" };
  return execFileSync(PYTHON, ["-c", script], options).trim().split(/\r?\n/);
}

test("hints and the warning name the bridge, and lead back to the step that went wrong", async ({ page }) => {
  const status = page.getByRole("status");
  await page.goto(`trail.html#${parkHash(EXAMPLE)}`);
  await walk(page, "BACBD");
  await button(page, "Hint").click();
  // An option that is changed while the engine starts must not lose the hint.
  await setInMenu(page, "Warn me");
  await setInMenu(page, "Warn me", false);
  await engineReady(page);
  await expect(status).toHaveText("Walk to E. The way to C is a bridge: clear this side first.");
  await walk(page, "C");
  await button(page, "Show me why").click();
  await expect(status).toContainText("Step 5, from D to C");
  await walk(page, "ECA");
  await expect(status).toContainText("Step 5, from D to C");
  await expect(page.locator("#board .is-risky")).toHaveCount(3);
  await expectAccessible(page);
  await button(page, "Go back there").click();
  await expectWalked(page, 4);
  await walk(page, "EFDC");
  await expectClears(page, 1, 0);

  // Two triangles and a bridge: crossing it first is past rescue well before the dead end.
  await setInMenu(page, "Warn me");
  await page.goto(`trail.html#${parkHash({ ...EXAMPLE, paths: EXAMPLE.paths.toSpliced(4, 1) })}`);
  await expect(page.locator("#count-paths")).toHaveText("7");
  await walk(page, "BD");
  await expect(status).toContainText("Past rescue. Step 1, from B to D");
  await expect(status).toContainText("Stranded: A to B, A to C, B to C.");
  await walk(page, "E");
  expect(await status.textContent()).toContain("Past rescue. Step 1, from B to D");
  await expect(page.locator("#board .is-risky")).toHaveCount(3);

  await setInMenu(page, "Mark odd posts", false);
  await page.goto("trail.html#classic=cube");
  await button(page, "No").click();
  await walk(page, "ABAC");
  for (const action of ["Take it away", "Build it", "Build it"]) {
    await button(page, "Hint").click();
    await expect(button(page, action)).toBeVisible();
    await expect(status).not.toContainText("odd");
    await button(page, action).click();
  }
  await expect(status).toContainText("Solved! You built 3 paths, and no fewer would do.");

  await pick(page, "My parks", "Your own park");
  await button(page, "Paste a list").click();
  await page.getByRole("textbox").fill("A B\nC");
  await button(page, "Draw the park").click();
  await expect(page.getByRole("alert")).toContainText(/line 2/i);
  await page.getByRole("textbox").fill("Rome, <b>Bonn\nRome, Oslo\nRome, New York\n");
  await button(page, "Draw the park").click();
  await expect(post(page, "<b>Bonn")).toBeVisible();
  await expect(status).toContainText("No walk.");
  await button(page, "Hint").click();
  await button(page, "Add it").click();
  await expect(status).toContainText("There is a walk.");

  await setInMenu(page, "Mark odd posts");
  // Graphviz and the shortest round each fetch a library.
  await button(page, "Paste a list").click();
  await page.getByRole("textbox").fill("graph { A -- {B C D} [weight=2] }");
  await button(page, "Draw the park").click();
  await button(page, "Postman").click();
  await expect(page.locator("#count-shortest")).toHaveText("12");
  await walk(page, "ABAB");
  await expect(status).toContainText("Not the shortest. Step 3, from A to B");
  await expect(status).toContainText("Pair A with");
  await button(page, "Go back there").click();
  await page.reload();
  await walk(page, "CADA");
  await expect(status).toContainText("Solved! Home in 12");
});

test("the daily goes by the UTC date, survives midnight, and is cleared by following hints", async ({
  page,
}) => {
  const status = page.getByRole("status");
  await page.clock.setFixedTime(new Date("2026-12-31T23:59:00Z"));
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    window.orders = [];
    Worker.prototype.postMessage = function (order, ...rest) {
      orders.push(order);
      postMessage.call(this, order, ...rest);
    };
  });
  await page.goto("trail.html");
  await pick(page, "Parks", "Daily park");
  await engineReady(page);
  // The hint code is loaded in idle time, before anybody asks.
  expect(await page.evaluate(() => orders.find(({ type }) => type === "run"))).toMatchObject({
    request: expect.stringContaining("trail.hint"),
    lane: "background",
  });
  const [{ result: park }] = askCPython(['{"op": "trail.daily", "params": {"date": "2026-12-31"}}']).map(
    JSON.parse,
  );
  await expect(page.locator("#count-paths")).toHaveText(`${park.paths.length}`);
  await expect(page.locator("#choose")).toContainText("31 December");
  await page
    .getByRole("button", { name: /can start here/ })
    .first()
    .click();
  const begun = await position(page);

  await page.clock.setFixedTime(new Date("2027-01-01T00:01:00Z"));
  await page.reload();
  expect(await position(page)).toEqual(begun);
  await expect(button(page, "Today’s park")).toBeVisible();
  await page.getByRole("button", { name: /you are here/ }).focus();
  for (const _ of park.paths) {
    await page.keyboard.press("h");
    await page.waitForFunction(() => document.getElementById("status").textContent.startsWith("Walk to"));
    await page.keyboard.press("Enter");
  }
  await expect(status).toContainText(`Solved! You walked all ${park.paths.length} paths.`);
  const stocked = () => JSON.parse(localStorage.getItem("pathpairs:trail:stock:garden-small"))?.data.length;
  for (let spares = 0; spares < 5; spares++) await button(page, "New game").click();
  await expect.poll(() => page.evaluate(stocked)).toBe(2);
});

test("seeds and dailies give the same parks in Pyodide as in CPython", async ({ page, site }) => {
  const seeds = [0, 1, -7, 2 ** 31, 2 ** 48 + 1];
  const requests = [
    ...KINDS.flatMap((kind) =>
      seeds.map((seed) => ({ op: "trail.generate", params: { ...layoutAndSize(kind), seed } })),
    ),
    { op: "trail.generate", params: { layout: "postman", size: "large", seed: 3 } },
    ...["2026-12-25", "2028-02-29", "2040-07-15"].map((date) => ({ op: "trail.daily", params: { date } })),
  ].map((request) => JSON.stringify(request));
  const expected = askCPython(requests);
  expect(expected.filter((reply) => JSON.parse(reply).result.posts)).toHaveLength(requests.length);
  await openBlankPage(page, site);
  await bootWorker(page);
  for (const [index, request] of requests.entries()) {
    expect((await askWorker(page, request)).at(-1)[1], request).toBe(expected[index]);
  }
});

test("the walk after a bridge counts its hints and for Best, and neither it nor a drawn park is replaced", async ({
  page,
}) => {
  const star = {
    posts: [
      [50, 50],
      [10, 10],
      [90, 10],
      [50, 90],
    ],
    paths: [
      [0, 1],
      [0, 2],
      [0, 3],
    ],
  };
  await page.goto(`trail.html#${parkHash(star)}`);
  await button(page, "No").click();
  await walk(page, "BCAB");
  await expectWalked(page, 1);
  await button(page, "Same park again").click();
  await button(page, "Go back").click();
  await expectWalked(page, 1);
  await button(page, "Hint").click();
  await expect(page.getByRole("status")).toContainText("Walk to");
  await walk(page, "CAD");
  await expect(page.getByRole("status")).toContainText(
    "Solved! You walked all 4 paths. That is your largest",
  );
  await expect(page.locator("#score-best")).toHaveText("4");
  await expectClears(page, 1);

  await fromMenu(page, "Edit this park");
  await button(page, "Paste a list").click();
  await page.getByRole("textbox").fill("X Y");
  await button(page, "Draw the park").click();
  await expect(post(page, "X")).toBeVisible();
  await pick(page, "My parks");
  await expect(page.getByRole("dialog").getByRole("listitem")).toContainText(["2 posts", "4 posts"]);
});
