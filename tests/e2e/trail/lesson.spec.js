/** Trail as a lesson: the classics, hidden markers and the editor. None of it needs the engine. */
import { expect, expectAccessible, PHONE, test } from "../support/fixtures.js";
import { followInMenu, fromMenu, setInMenu } from "../support/product.js";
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

test.use({ engine: false });

const status = (page) => page.getByRole("status");

async function drag(page, ...points) {
  for (const [at, { x, y }] of points.entries()) {
    await page.mouse.move(x, y);
    if (at === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

async function pointAt(page, across, down) {
  const { x, y, width, height } = await page.locator("#board").boundingBox();
  return { x: x + (width * across) / 100, y: y + (height * down) / 100 };
}

test("Königsberg is tried, answered, given a bridge and walked, choosing between bridges", async ({
  page,
}) => {
  await page.goto("trail.html");
  await pick(page, "Classics", "The bridges of Königsberg");
  await expect(page.locator("#board .is-odd")).toHaveCount(0);
  await walk(page, ["Lomse", "Kneiphof"]);
  await expectWalked(page, 1);
  await button(page, "No").click();
  await expect(status(page)).toContainText(/Right.*Euler/);
  await expect(page.locator("#board .is-odd")).toHaveCount(4);
  await drag(page, await centreOf(page, "North bank"), await centreOf(page, "Lomse"));
  await expect(status(page)).toContainText("Solved! You built 1 path");

  await expect(page.locator("#print-park")).toHaveAttribute("href", /park=2\..*\.8$/);

  await page.reload();
  await walk(page, ["Kneiphof"]);
  await page.getByRole("button", { name: /Kneiphof to North bank, 2 of 2/ }).click();
  await expect(page.locator("#board .park-paths path").nth(1)).toHaveClass(/is-walked/);
  await expectAccessible(page);
  await post(page, "North bank").focus();
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(":focus")).toHaveAccessibleName(/North bank to Kneiphof, 1 of 2/);
  await page.keyboard.press("Enter");
  await expect(post(page, "Kneiphof")).toBeFocused();
  await walk(page, ["Lomse", "North bank", "Lomse", "South bank", "Kneiphof", "South bank"]);
  await expect(status(page)).toContainText("You walked all 8 paths");
  await expectClears(page, 1);
  await button(page, "New game").click();
  await expect(page.locator("#choose")).toContainText("Königsberg with an eighth bridge");
});

test("with the markers off nothing tells the rule, and a shared link keeps them off", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("trail.html");
  await setInMenu(page, "Mark odd posts", false);
  await fromMenu(page, "Share");
  await expect(page.getByText("Link copied")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await setInMenu(page, "Mark odd posts");

  const pupil = await context.newPage();
  await pupil.goto(link);
  const labels = await position(pupil);
  expect(labels.filter((label) => /odd/.test(label) || !/can start here/.test(label))).toEqual([]);
  await expect(pupil.locator("#board .is-odd")).toHaveCount(0);
  await expect(pupil.locator("#board .park-count").first()).toHaveText("A");
  expect(await pupil.locator("main").innerText()).not.toMatch(/Odd posts|diamond|\beven\b/);
  await button(pupil, "New game").click();
  await pupil.reload();
  await expect(pupil.locator("#board .park-count").first()).toHaveText("A");

  await setInMenu(pupil, "Say vertices");
  await pick(pupil, "Classics", "The bridges of Königsberg");
  await expect(pupil.getByRole("button", { name: /^Vertex Lomse, degree 3/ })).toBeVisible();
  await button(pupil, "Neither").click();
  await expect(status(pupil)).toContainText("Right: there is neither. Now join vertices");
  await followInMenu(pupil, "Help");
  await pupil.getByText("The rule, and why it holds").click();
  await expect(pupil.getByRole("heading", { name: "Euler’s theorem" })).toBeVisible();
});

test("a park is drawn by mouse and keyboard, judged as it grows, played, and never lost", async ({
  page,
}) => {
  await page.goto("trail.html#mode=editor");
  const [a, b, c] = [await pointAt(page, 20, 50), await pointAt(page, 50, 20), await pointAt(page, 80, 50)];
  await drag(page, a);
  await drag(page, a, b);
  await drag(page, b, c);
  await walk(page, "AB");
  await expect(status(page)).toContainText("There is a walk. Only B and C are odd");
  await page.keyboard.press("n");
  await expect(post(page, "D")).toBeFocused();
  await page.keyboard.press("l");
  await expect(status(page)).toContainText("No walk. The park is in 2 pieces");
  const before = await centreOf(page, "D");
  await page.keyboard.press("Shift+ArrowUp");
  expect((await centreOf(page, "D")).y).toBeLessThan(before.y);
  for (const key of ["Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(status(page)).toContainText("There is a walk.");
  await page.getByLabel("Erase").check();
  await page.getByRole("button", { name: "Loop at D" }).press("Enter");
  await post(page, "D").click();
  await page.getByLabel("Move").check();
  await drag(page, c, await pointAt(page, 80, 80));
  expect((await centreOf(page, "C")).y).toBeGreaterThan(c.y + 50);
  await expectAccessible(page);

  const drawn = await position(page);
  await button(page, "Play").click();
  await walk(page, "BABC");
  await expect(status(page)).toContainText("Solved! You walked all 3 paths");
  await button(page, "Edit").click();
  await button(page, "New park").click();
  await page.reload();
  await pick(page, "My parks");
  await page.getByRole("button", { name: /^Your own park.*3 posts, 3 paths/ }).click();
  expect(await position(page)).toEqual(drawn);
  for (const _ of "12") await button(page, "Undo").click();
  await expect(post(page, "D")).toBeVisible();
  await expect(page.locator("#print-park")).toHaveAttribute("href", /game=trail&park=1\./);

  await button(page, "New park").click();
  for (const _ of "AB") await page.keyboard.press("n");
  await page.getByLabel("Arrow").check();
  await walk(page, "BA");
  await page.getByLabel("Label").check();
  for (const [target, text] of [
    [/^Path from B to A, one-way/, "2.5"],
    [/^Post A/, "Pond"],
  ]) {
    await page.getByRole("button", { name: target }).press("Enter");
    await page.keyboard.type(`${text}\n`);
  }
  await expect(post(page, "Pond")).toHaveAccessibleName(/one-way from B \(2.5\)/);
  await expect(status(page)).toContainText("a walk starts at B");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("taps draw a park, and a quiz offers its answers without scrolling", async ({ page }) => {
    await page.goto("trail.html#mode=editor");
    for (const place of [
      [20, 20],
      [80, 80],
      [20, 20],
      [80, 80],
      [80, 80],
    ]) {
      const { x, y } = await pointAt(page, ...place);
      await page.touchscreen.tap(x, y);
    }
    await button(page, "Add a loop").tap();
    await expect(post(page, "B")).toHaveAccessibleName("Post B, 3 paths, odd, to A and B");
    await pick(page, "Parks", "Can it be walked?", "Small");
    await expect(button(page, "Yes")).toBeInViewport({ ratio: 1 });
    await button(page, "Yes").tap();
    await expect(status(page)).toContainText(/Right: it can\.|Not so: it cannot\./);
  });
});
