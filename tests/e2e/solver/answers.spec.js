import { readFile } from "node:fs/promises";
import { engineReady, expect, expectAccessible, test } from "../support/fixtures.js";
import {
  box,
  button,
  cell,
  expectBoard,
  lines,
  link,
  marks,
  solve,
  status,
  transfer,
} from "../support/solver.js";

// Each test starts the engine once, so each follows a whole visit.

test("verdicts, their remedies, hints and one path", async ({ page }) => {
  await page.goto("solver.html");
  await test.step("a pasted grid is solved with no other step, even before the engine is ready", async () => {
    await solve(page, "A..A B..B C..C");
    await expect(status(page)).toContainText("exactly one solution when every cell must be filled");
    await expect(lines(page)).toHaveCount(3);
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save as SVG").click()]);
    expect((await readFile(await file.path(), "utf8")).match(/board-line/g)).toHaveLength(3);
    await button(page, "Hide answer").click();
    await expect(lines(page)).toHaveCount(0);
    await expect(status(page)).toBeFocused();
    await button(page, "Show answer").click();
    await page.getByLabel("Rows").selectOption("4");
    await expect(lines(page)).toHaveCount(0);
  });
  await test.step("none: the cause, and the switch that helps", async () => {
    await solve(page, "AA. ... ...");
    await expect(status(page)).toContainText("no solution");
    await button(page, "Allow empty cells").click();
    await expect(status(page)).toContainText("more than one solution when cells may stay empty");
    await solve(page, "AB. BA. ...");
    await expect(marks(page, "problem")).toHaveCount(1);
  });
  await test.step("several: both are shown, and one click makes it unique", async () => {
    await page.getByLabel("Examples").selectOption("Two answers");
    await button(page, "Solve").click();
    await expect(marks(page, "difference")).toHaveCount(1);
    const routes = () => lines(page).evaluateAll((found) => found.map((line) => line.getAttribute("d")));
    const first = await routes();
    await button(page, "Both answers").click();
    await expectAccessible(page);
    await button(page, "Answer 2").click();
    expect(await routes()).not.toEqual(first);
    await expectAccessible(page);
    await button(page, "Make it unique").click();
    await button(page, "Apply this change").click();
    await expect(status(page)).toContainText("exactly one solution");
    await expect(lines(page)).toHaveCount(first.length + 1);
  });
  await test.step("someone who only took hints is never shown the answer", async () => {
    await transfer(page, "paste", "A.A\n...\nrules: fill no-touch");
    await cell(page, 1, 0).click();
    await cell(page, 1, 1).click();
    await button(page, "Show one path").click();
    await expect(status(page)).toContainText("Which path?");
    await button(page, "Hint: one cell").click();
    await expect(status(page)).toContainText("no solution");
    await button(page, "Allow empty cells").click();
    await expect(button(page, "Show answer")).toBeVisible();
    await expect(lines(page)).toHaveCount(0);
  });
  await test.step("a misplaced end is pointed out", async () => {
    await solve(page, "A.A. B..B C..C");
    await page.getByLabel("Fill every cell").check();
    await button(page, "Solve").click();
    await expect(status(page)).toContainText("Did you mean A at row 1, column 4, not row 1, column 3?");
    await button(page, "Move the end").click();
    await expectBoard(page, "A..A B..B C..C");
    await expect(status(page)).toContainText("exactly one solution");
  });
  await test.step("one path, then hints to the end", async () => {
    await button(page, "Show one path").click();
    await cell(page, 1, 0).click();
    await expect(status(page)).toContainText("the path for B");
    await expect(lines(page)).toHaveCount(1);
    const covered = page.getByRole("gridcell", { name: /goes/ });
    await button(page, "Hint: one cell").click();
    await expect(covered).toHaveCount(6);
    const reason = await status(page).textContent();
    await page.reload();
    await expect(covered).toHaveCount(6);
    await expect(status(page)).toHaveText(reason);
    await button(page, "Show answer").click();
    await expect(lines(page)).toHaveCount(3);
  });
});

test("files, addresses and mistakes go through the Python reader", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(link("1,0,1 0,0,0 2,0,2"));
  await expectBoard(page, "1.1 ... 2.2");

  await solve(page, "A..A B.B C..C");
  await expect(status(page)).toContainText(/about the board.*no solution.*Row 2 has 3 cells/);
  await expect(box(page)).toHaveValue("A..A\nB.B\nC..C");
  await expectBoard(page, "1.1 ... 2.2");

  await transfer(page, "paste", "A.A\nB..\nC.C");
  await button(page, "Show on the board").click();
  await expect(cell(page, 1, 0)).toHaveAccessibleName(/^B, problem/);

  await box(page).fill("9 9\nA . A\nB . B");
  await button(page, "Solve").click();
  await expect(status(page)).toContainText(/exactly one solution.*The header says/);

  await box(page).clear();
  await box(page).pressSequentially("C.C");
  await page.getByLabel("Paths may touch themselves").uncheck();
  await button(page, "Solve").click();
  await expect(status(page)).toContainText("paths may not touch");
  await expectBoard(page, "C.C");

  const buffer = Buffer.from("\ufeffMonday\r\nЖ;;Ж\r\n;;\r\n;;\r\n\r\nTuesday\r\nAA\r\n..\r\n", "utf16le");
  await page.locator("#file").setInputFiles({ name: "week.csv", mimeType: "text/csv", buffer });
  await expectBoard(page, "Ж.Ж ... ...");
  await expect(box(page)).toHaveValue("");
  await page.getByLabel("2 puzzles found").selectOption("2. Tuesday, 2×2");
  await expectBoard(page, "AA ..");

  const address = "https://puzz.link/p?numlin/3/3/1g1i2g2";
  await transfer(page, "drop", address, true);
  await expect(page.getByLabel("Fill every cell")).not.toBeChecked();
  await button(page, "Copy puzz.link address").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(address);

  await box(page).clear();
  await box(page).pressSequentially("D.D\nE.E");
  await button(page, "Copy as text").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^D.D\nE.E\nrules/);

  await transfer(page, "paste", "A.A\nB.B");
  await page.goto(link("C.C D.D"));
  await expectBoard(page, "C.C D.D");
  await expect(box(page)).toHaveValue("");
});

test("a long search can be stopped, pauses after ten seconds, and goes on from where it was", async ({
  page,
}) => {
  // Holding back what the page sends the worker makes any search a long one, however quick the solver is.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    window.orders = [];
    window.release = () => {};
    Worker.prototype.postMessage = function (order) {
      if (order.type === "boot") return post.call(this, order);
      window.orders.push(order);
      window.release = () => window.orders.splice(0).map((held) => post.call(this, held));
      window.report = (known) => {
        const progress = { solutions: [], differences: [], cause: null, solvable_with: [], ...known };
        const data = { type: "reply", id: order.id, reply: JSON.stringify({ type: "working", progress }) };
        this.dispatchEvent(new MessageEvent("message", { data }));
      };
    };
  });
  await page.clock.install();
  await page.goto(link("A..A B..B C..C"));
  await engineReady(page);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  await button(page, "Solve").click();
  await expect(page.getByRole("progressbar", { name: "Working" })).toBeVisible();
  await page.clock.runFor(10_500);
  await expect(status(page)).toContainText("Undecided after 10 seconds");
  await button(page, "Keep going").click();
  await button(page, "Stop").click();
  await expect(status(page)).toContainText("Stopped");
  await button(page, "Hint: one cell").click();
  await button(page, "Stop").click();
  await button(page, "Keep going").click();
  expect(await page.evaluate(() => window.orders.filter(({ type }) => type === "run").length)).toBe(1);
  await page.evaluate(() => window.release());
  await expect(status(page)).toContainText("Looking for the next step");
  await page.evaluate(() => window.release());
  await expect(status(page)).toContainText("The puzzle has exactly one solution");

  await test.step("a verdict stands while its cause is sought, and after Stop", async () => {
    await solve(page, "AB. BA. ...");
    await expect(status(page)).toContainText("Searching");
    await page.evaluate(() => window.report({ verdict: "none", clean: "none" }));
    await expect(status(page)).toContainText(/no solution.*Looking for the cause/);
    await expect(page.getByRole("progressbar", { name: "Working" })).toBeHidden();
    await button(page, "Stop").click();
    await expect(status(page)).toContainText(/no solution.*ruled out/);
    await expect(button(page, "Keep going")).toBeHidden();
    await button(page, "Solve").click();
    await page.evaluate(() => window.release());
    await expect(marks(page, "problem")).toHaveCount(1);
  });
});

test("an embed tells its host of a solve once, and a hint on a zoomed board comes into view", async ({
  page,
  site,
}) => {
  const rows = [`${"#".repeat(19)}A`, ...Array(10).fill(`${"#".repeat(19)}.`), `${"#".repeat(19)}A`].join(
    " ",
  );
  const host = `<!doctype html><link rel="icon" href="data:,">
    <script>solves = 0; onmessage = ({ data }) => { solves += data.type === "solved"; };</script>
    <iframe src="${link(rows, "?embed=1")}" width="420" height="620"></iframe>`;
  site.intercept = (name, response) =>
    name === "host.html" && response.setHeader("Content-Type", "text/html").end(host);
  await page.goto("host.html");
  const frame = page.frameLocator("iframe");
  await button(frame, "Larger cells").click();
  await button(frame, "Hint: one cell").click();
  await expect(frame.getByRole("gridcell", { name: /hinted/ })).toBeInViewport();
  await frame.getByLabel("Holes").check();
  await cell(frame, 0, 0).click();
  await cell(frame, 0, 0).click();
  await button(frame, "Solve").click();
  await expect(status(frame)).toContainText("This puzzle has exactly one solution");
  expect(await page.evaluate(() => window.solves)).toBe(1);
});

test("a pasted link brings its own rules, and an address that cannot hold one says so", async ({ page }) => {
  await page.goto(`${link("A. .A")}${encodeURIComponent("\nrules: no-fill no-touch")}`);
  await button(page, "Solve").click();
  await expect(status(page)).toContainText("more than one solution");
  await page.locator("#copy-puzzlink").click();
  await expect(page.locator("#status")).toContainText(/puzz.link.*touch/);
  await page.keyboard.press("Escape");
  await solve(page, `https://example.org/${link("A. .A")}`);
  await expect(page.locator("#status")).toContainText("no solution");
});
