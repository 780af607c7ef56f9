import { engineReady, expect, expectAccessible, test } from "../support/fixtures.js";
import { fromMenu } from "../support/product.js";
import {
  box,
  button,
  cell,
  expectBoard,
  lines,
  link,
  marks,
  openExample,
  saved,
  solve,
  status,
  transfer,
} from "../support/solver.js";

// Each test starts the engine once, so each follows a whole visit.

test("verdicts, their remedies, hints and one path", async ({ page }) => {
  await page.goto("solver.html");
  await test.step("a pasted grid is solved, even before the engine is ready", async () => {
    await box(page).fill("A..A\nB..B\nC..C");
    await button(page, "Solve").click();
    await expect(status(page)).toHaveText("This puzzle has exactly one solution.");
    await expect(page.getByLabel("Rows")).toBeHidden();
    expect(`${await saved(page, "SVG")}`.match(/board-line/g)).toHaveLength(3);
    await cell(page, 1, 1).click();
    await expect(lines(page)).toHaveCount(1);
    await button(page, "Hide answer").click();
    await expect(lines(page)).toHaveCount(0);
    await expect(status(page)).toBeFocused();
  });
  await test.step("none: the cause, and the switch that helps", async () => {
    await solve(page, "AA. ... ...");
    await expect(status(page)).toContainText("no solution");
    await button(page, "Allow empty cells").click();
    await expect(status(page)).toContainText("more than one solution. That is when cells may stay empty");
    await solve(page, "AB. BA. ...");
    await expect(marks(page, "problem")).toHaveCount(1);
  });
  await test.step("several: both are shown, and one click makes it unique", async () => {
    await openExample(page, "Two answers");
    await button(page, "Solve").click();
    await expect(marks(page, "difference")).toHaveCount(1);
    const routes = () => lines(page).evaluateAll((found) => found.map((line) => line.getAttribute("d")));
    const first = await routes();
    await button(page, "Both answers").click();
    await expectAccessible(page);
    await button(page, "Answer 2").click();
    expect(await routes()).not.toEqual(first);
    await button(page, "Make it unique").click();
    await button(page, "Apply this change").click();
    await expect(status(page)).toContainText("exactly one solution");
    await expect(lines(page)).toHaveCount(first.length + 1);
  });
  await test.step("a misplaced end is pointed out", async () => {
    await solve(page, "A.A. B..B C..C");
    await expect(status(page)).toContainText("Did you mean A at row 1, column 4, not row 1, column 3?");
    await button(page, "Move the end").click();
    await expectBoard(page, "A..A B..B C..C");
  });
  await test.step("one path and a hint, which outlast a reload", async () => {
    await button(page, "One path").click();
    await cell(page, 1, 0).click();
    await expect(status(page)).toContainText(/red/);
    await expect(lines(page)).toHaveCount(1);
    await button(page, "Hint").click();
    await button(page, "Draw it").click();
    await page.reload();
    await expect(lines(page)).not.toHaveCount(1);
    await button(page, "Undo").click();
    await expect(lines(page)).toHaveCount(1);
  });
});

test("files, addresses and mistakes go through the Python reader", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(link("1,0,1 0,0,0 2,0,2"));
  await expectBoard(page, "1.1 ... 2.2");

  await transfer(page, "paste", "A..A\nB.B\nC..C");
  await expect(status(page)).toContainText("Row 2 has 3 cells");
  await expectBoard(page, "1.1 ... 2.2");
  await button(page, "Edit the text").click();
  await expect(box(page)).toHaveValue("A..A\nB.B\nC..C");
  await box(page).clear();
  await box(page).pressSequentially("A.A\nB..");
  await button(page, "Load").click();
  await button(page, "Show on the board").click();
  await expect(cell(page, 1, 0)).toHaveAccessibleName(/^B, problem/);

  await solve(page, "9\t9 A\t.\tA B\t.\tB");
  await expect(status(page)).toContainText(/exactly one solution.*The header says/);

  const buffer = Buffer.from("\ufeffMonday\r\nЖ;;Ж\r\n;;\r\n;;\r\n\r\nTuesday\r\nAA\r\n..\r\n", "utf16le");
  await page.locator("#file").setInputFiles({ name: "week.csv", mimeType: "text/csv", buffer });
  await expectBoard(page, "Ж.Ж ... ...");
  await button(page, "Choose another").click();
  await button(page, "2. Tuesday, 2×2").click();
  await expectBoard(page, "AA ..");

  const address = "https://puzz.link/p?numlin/3/3/1g1i2g2";
  await transfer(page, "drop", address, true);
  await expect(page.getByLabel("Fill every cell")).not.toBeChecked();
  await fromMenu(page, "Copy puzz.link address");
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(address);
  await page.getByLabel("Paths may touch themselves").uncheck();
  await fromMenu(page, "Copy puzz.link address");
  await expect(status(page)).toContainText(/puzz.link.*touch/);

  // A pasted link brings its own rules.
  await solve(page, `https://example.org/${link("A. .A")}`);
  await expect(status(page)).toContainText("no solution");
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
  await button(page, "Hint").click();
  await button(page, "Stop").click();
  await button(page, "Keep going").click();
  expect(await page.evaluate(() => window.orders.filter(({ type }) => type === "run").length)).toBe(1);
  await page.evaluate(() => window.release());
  await expect(status(page)).toContainText("Looking for the next step");
  await page.evaluate(() => window.release());
  await expect(status(page)).toContainText("Look at");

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
  await button(frame, "Hint").click();
  await expect(frame.getByRole("gridcell", { name: /hinted/ })).toBeInViewport();
  await button(frame, "Solve").click();
  await expect(status(frame)).toContainText("This puzzle has exactly one solution");
  expect(await page.evaluate(() => window.solves)).toBe(1);
});
