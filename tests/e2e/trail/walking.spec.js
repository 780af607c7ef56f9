/** Trail with the engine held back: all of this must work before Pyodide is ready. */
import { EXAMPLE } from "../../../web/trail/model/example.js";
import { parkHash } from "../../../web/trail/model/link.js";
import { denyStorage, expect, expectAccessible, PHONE, test } from "../support/fixtures.js";
import { fromMenu, setInMenu } from "../support/product.js";
import {
  button,
  centreOf,
  expectClears,
  expectWalked,
  pick,
  position,
  post,
  walk,
} from "../support/trail.js";

const FISH = `trail.html#${parkHash(EXAMPLE)}`;
const ROUTE = "BACBDEFDC";

test.use({ engine: false });

const status = (page) => page.getByRole("status");

test("the help's worked example can be walked as written", async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      notes.push(this.frequency.value);
      start.call(this, when);
    };
  });
  const lastNote = () => page.evaluate(() => notes.at(-1));
  const steps = async (id) => (await page.locator(`#example-${id}`).textContent()).match(/[A-F]/g);
  await page.goto("trail.html#help-postman");
  await page.getByRole("link", { name: "Walk this park yourself" }).click();
  await expect(page.locator("#count-paths")).toHaveText("8");
  await expect(page.locator("#count-odd")).toHaveText("2");

  await walk(page, "A");
  await expect(status(page)).toContainText("an even number");
  await walk(page, await steps("opening"));
  await walk(page, await steps("trap"));
  await expect(status(page)).toContainText("Dead end, with 3 paths still to walk");
  expect(await lastNote()).toBeLessThan(150);
  await expect(page.locator("#score-best")).toHaveText("–");
  await expectAccessible(page);

  await button(page, "Undo").click();
  await walk(page, await steps("ending"));
  await expect(status(page)).toContainText("Solved! You walked all 8 paths without a hint");
  expect(await lastNote()).toBeGreaterThan(1000);
  await expect(page.locator("#score-best")).toHaveText("8");
});

test("a replay retraces the route and changes nothing", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.goto(FISH);
  await walk(page, ROUTE);
  await page.clock.pauseAt(3_600_000);
  await button(page, "Replay").click();
  await expectWalked(page, 0);
  await page.clock.runFor(800);
  await expect(post(page, "C")).toHaveAccessibleName(/you are here/);
  await page.clock.runFor(5000);
  await expect(status(page)).toContainText("Solved");
  await expectClears(page, 1);
  await button(page, "Same park again").click();
  await expectWalked(page, 0);
  await expect(page.locator("#count-paths")).toHaveText("8");
});

test("one drag walks a whole park, and no path twice", async ({ page }) => {
  await page.goto(FISH);
  for (const [step, name] of [..."BABACBDEFDC"].entries()) {
    const { x, y } = await centreOf(page, name);
    await page.mouse.move(x + 9, y - 9);
    if (step === 0) await page.mouse.down();
    if (step === 2) await expectWalked(page, 1);
  }
  await page.mouse.up();
  await expect(status(page)).toContainText("Solved");
});

test("a park can be cleared by keyboard, with each step announced", async ({ page }) => {
  await page.goto(FISH);
  await button(page, "Menu").focus();
  await page.keyboard.press("Tab");
  await expect(post(page, "B")).toBeFocused();
  const go = async (...arrows) => {
    for (const arrow of arrows) await page.keyboard.press(`Arrow${arrow}`);
    await page.keyboard.press("Enter");
  };
  await go();
  await go("Left");
  await expect(status(page)).toContainText("At A. You can walk to C.");
  await page.keyboard.press("u");
  await expect(post(page, "B")).toBeFocused();
  await page.keyboard.press("r");
  for (const arrows of [["Down"], ["Up"], ["Right"], ["Up"], ["Down"], ["Left"], ["Left"]])
    await go(...arrows);
  await expect(status(page)).toContainText("Solved");
  await page.keyboard.press("Tab");
  await expect(button(page, "Replay")).toBeFocused();
});

test("New game and each size make a park at once, and a reload keeps the walk and options", async ({
  page,
}) => {
  await page.goto("trail.html");
  const first = await position(page);
  await button(page, "New game").click();
  expect(await position(page)).not.toEqual(first);
  for (const [size, posts] of [
    ["Large", 10],
    ["Small", 6],
    ["Medium", 8],
  ]) {
    await pick(page, "Parks", "Ring", size);
    expect(await position(page)).toHaveLength(posts);
  }
  for (let step = 0; step < 4; step++)
    await page
      .getByRole("button", { name: /can \w+ here/ })
      .first()
      .click();
  await button(page, "Undo").click();
  await setInMenu(page, "Show paths still left");
  const before = await position(page);

  await page.reload();
  expect(await position(page)).toEqual(before);
  await expect(page.locator("#board .park-count")).toHaveText(
    before.map((label) => /(\d) left/.exec(label)?.[1] ?? "0"),
  );
  await button(page, "Redo").click();
  await expectWalked(page, 3);
  await expect(page.locator("html")).toHaveAttribute("data-engine", "loading");
});

test("a shared link holds the park, and neither it nor a bad link disturbs a walk", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("trail.html");
  const fresh = await position(page);
  await page
    .getByRole("button", { name: /can start here/ })
    .first()
    .click();
  const mine = await position(page);
  await fromMenu(page, "Share");
  await expect(page.getByText("Link copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await page.goto(FISH);
  await walk(page, "BAC");
  await page.goto(link);
  await expect.poll(() => position(page)).toEqual(fresh);
  await page.goto(link.slice(0, -9));
  await expect(status(page)).toContainText("cannot be played. It is damaged or cut short.");
  expect(await position(page)).toEqual(mine);
  await page.goto(FISH);
  await expectWalked(page, 2);
  await button(page, "New game").click();
  await page.reload();
  expect(await position(page)).toEqual(mine);
});

test("two tabs add to the same scores, and clearing removes Trail's data alone", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await page.goto(FISH);
  await other.goto(`trail.html#${parkHash({ ...EXAMPLE, paths: [[0, 1]] })}`);
  await walk(page, ROUTE);
  await expect(other.locator("#score-best")).toHaveText("8");
  await walk(other, "AB");
  await expectClears(page, 2);
  await expect(other.locator("#score-best")).toHaveText("8");

  await other.goto(FISH);
  await button(other, "Undo").click();
  await expectWalked(page, 7);

  await page.evaluate(() => localStorage.setItem("pathpairs:play:other", "kept"));
  await fromMenu(page, "Clear Trail’s data");
  await button(page, "Clear").click();
  await expectClears(page, 0);
  expect(await page.evaluate(() => localStorage.getItem("pathpairs:play:other"))).toBe("kept");
  await page.goto(FISH);
  await expect(page.locator("#count-paths")).toHaveText("8");
  await expectWalked(page, 0);
});

test("a damaged round is set aside, and the scores still load", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("pathpairs:trail:round:garden-small", '{"version":1,"data":{"walk":[1]}}');
    localStorage.setItem("pathpairs:trail:scores", '{"version":1,"data":{"best":30,"clears":2,"unaided":1}}');
  });
  await page.goto("trail.html");
  await expect(page.getByText("A damaged save was set aside")).toBeVisible();
  await expect(page.locator("#score-best")).toHaveText("30");
  await expectWalked(page, 0);
});

test("embedded and with storage denied, a fixed park plays without the engine", async ({ page, site }) => {
  await denyStorage(page);
  site.intercept = (name, response) =>
    name === "host.html" &&
    response.setHeader("Content-Type", "text/html").end(
      `<link rel="icon" href="data:,"><script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
       <iframe width="340" height="520" src="${FISH.replace("#", "?embed=1#")}"></iframe>`,
    );
  await page.goto("host.html");
  const frame = page.frameLocator("iframe");
  await expect(frame.getByText("not being saved")).toBeVisible();
  await expect(button(frame, "New game")).toBeHidden();
  await expect(button(frame, "Hint")).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe("BODY");
  await walk(frame, ROUTE);
  await button(frame, "Undo").click();
  await button(frame, "Redo").click();
  await expect(status(frame)).toContainText("Solved");
  const heard = (type) => page.evaluate((type) => window.heard.filter((one) => one.type === type), type);
  expect(await heard("ready")).toMatchObject([{ solved: false, hints: 0, time: 0 }]);
  await expect.poll(() => heard("solved")).toMatchObject([{ hints: 0 }]);
  expect((await heard("solved"))[0].time).toBeGreaterThan(0);
  expect(site.requests.filter(({ name }) => /worker|wasm|whl/.test(name))).toEqual([]);
});

test("an embed that opens solved says so when it is ready, and claims no new solve", async ({
  page,
  site,
}) => {
  site.intercept = (name, response) =>
    name === "host.html" &&
    response.setHeader("Content-Type", "text/html").end(
      `<link rel="icon" href="data:,"><script>heard = []; onmessage = ({ data }) => heard.push(data)</script>
       <iframe width="340" height="560" src="trail.html?embed=1#classic=envelope"></iframe>`,
    );
  await page.goto("host.html");
  const frame = page.frameLocator("iframe");
  for (const name of ["Hint", "Hint", "No"]) await button(frame, name).click();
  await walk(frame, "AB");
  const heard = () => page.evaluate(() => window.heard.filter(({ type }) => type !== "height"));
  await expect.poll(heard).toMatchObject([
    { type: "ready", solved: false },
    { type: "solved", hints: 1 },
  ]);
  const { time } = (await heard())[1];
  await page.reload();
  await expect.poll(heard).toMatchObject([{ type: "ready", solved: true, hints: 1, time }]);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("the largest park and its controls fit, with posts a thumb apart", async ({ page }) => {
    await page.goto("trail.html#mode=garden-large");
    await expect(button(page, "New game")).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const boxes = await page
      .locator("#board button")
      .evaluateAll((posts) => posts.map((one) => one.getBoundingClientRect().toJSON()));
    const gaps = boxes.flatMap((a, index) =>
      boxes.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
    );
    expect(Math.min(...gaps, ...boxes.map(({ width }) => width))).toBeGreaterThanOrEqual(44);
    await expectAccessible(page);
  });

  test("taps and a swipe walk the park; a second finger does not, and the page stays put", async ({
    page,
    context,
  }) => {
    await page.goto(FISH);
    for (const name of "BAC") await post(page, name).tap();
    await expectWalked(page, 2);
    const screen = await context.newCDPSession(page);
    const touch = async (type, ...names) => {
      const touchPoints = await Promise.all(
        names.map(async (name, id) => ({ ...(await centreOf(page, name)), id })),
      );
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", "C");
    for (const name of "BDE") await touch("touchMove", name);
    await touch("touchStart", "E", "F");
    await touch("touchEnd");
    await expectWalked(page, 5);
    for (const name of "FDC") await post(page, name).tap();
    await expect(status(page)).toContainText("Solved");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("the first tap after a fast swipe counts, wherever the swipe began", async ({ page, context }) => {
    await page.goto(FISH);
    const screen = await context.newCDPSession(page);
    const undo = await button(page, "Undo").boundingBox();
    const [b, c, d] = await Promise.all([..."BCD"].map((name) => centreOf(page, name)));
    // Times are given, so that the swipe is as fast on a busy machine.
    const swipeThenUndo = async (from, to) => {
      let timestamp = Date.now() / 1000;
      const touch = (type, ...touchPoints) => {
        timestamp += 0.008;
        return screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      };
      await touch("touchStart", from);
      for (const share of [0.2, 0.4, 0.6, 0.8, 1])
        await touch("touchMove", {
          x: from.x + share * (to.x - from.x),
          y: from.y + share * (to.y - from.y),
        });
      await touch("touchEnd");
      await touch("touchStart", { x: undo.x + 20, y: undo.y + 20 });
      await touch("touchEnd");
    };
    await walk(page, "BACB");
    await swipeThenUndo(b, c);
    await expectWalked(page, 2);
    await swipeThenUndo({ x: d.x, y: c.y + 40 }, { x: d.x, y: b.y - 40 });
    await expectWalked(page, 1);
  });
});
