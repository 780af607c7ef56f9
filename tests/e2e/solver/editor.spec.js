import { denyStorage, expect, expectAccessible, PHONE, test } from "../support/fixtures.js";
import { fromMenu } from "../support/product.js";
import {
  button,
  cell,
  expectBoard,
  link,
  marks,
  openExample,
  saved,
  status,
  transfer,
} from "../support/solver.js";

test.use({ engine: false });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a puzzle is entered by tapping, with the board and its controls on one screen", async ({ page }) => {
    await page.goto("solver.html");
    await expect(page.getByRole("button", { name: "screenshot" })).toBeVisible();
    expect(
      await page.locator(":is(a, button, input, select, textarea, summary):visible").count(),
    ).toBeLessThan(11);
    await button(page, "Enter by hand").tap();
    await expect(page.getByLabel("Holes")).toBeHidden();
    for (const name of ["Solve", "A", "Undo"]) await expect(button(page, name)).toBeInViewport({ ratio: 1 });
    await page.getByLabel("Rows").selectOption("3");
    await page.getByLabel("Columns").selectOption("4");
    await cell(page, 0, 0).tap();
    await cell(page, 0, 3).tap();
    await cell(page, 1, 0).tap();
    await button(page, "C").tap();
    await expect(status(page)).toContainText("C appears only once");
    await expect(marks(page, "problem")).toHaveCount(1);
    await button(page, "Clear cell").tap();
    await page.getByText("Walls, bridges").tap();
    await page.getByLabel("Holes").tap();
    await cell(page, 2, 2).tap();
    await page.getByLabel("Walls").tap();
    await cell(page, 1, 1).tap({ position: { x: 4, y: 30 } });
    await expect(cell(page, 1, 1)).toHaveAccessibleName(/wall left/);
    await button(page, "123: use numbers").tap();
    await expect(button(page, "20")).toBeVisible();
    await expectBoard(page, "1..1 .... ..#.");
    await button(page, "Clear all").tap();
    await expectBoard(page, ".... .... ....");
    await button(page, "Undo").tap();
    await page.reload();
    await expectBoard(page, "1..1 .... ..#.");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await expectAccessible(page);
  });

  test("a large board can be zoomed to finger size", async ({ page }) => {
    await page.goto(link(`A${".".repeat(33)}A${` ${".".repeat(35)}`.repeat(20)}`));
    await expect(page.getByLabel("Columns")).toHaveValue("35");
    await button(page, "Larger cells").tap();
    expect((await cell(page, 0, 0).boundingBox()).width).toBeCloseTo(44, 0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("a puzzle is entered by keyboard", async ({ page }) => {
  await page.clock.install();
  await page.goto(link("A.A ... ..."));
  await page.clock.pauseAt(Date.now() + 60_000);
  await cell(page, 0, 0).focus();
  const press = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await press("ArrowDown Enter End Enter ArrowDown 1 2 Home x ArrowRight # Shift+ArrowUp");
  await expectBoard(page, "A.A B.B x#12");
  await expect(cell(page, 1, 1)).toHaveAccessibleName(/wall down/);
  await press("Delete Control+z Control+z Control+z Control+z Control+z");
  await expectBoard(page, "A.A B.B ...");
  await press("Control+y");
  await expectBoard(page, "A.A B.B ..12");
  await button(page, "A").focus();
  await press("ArrowRight Enter");
  await expectBoard(page, "A.A B.B .B12");
});

test("a link leaves the stored board one undo away, and an edit outlasts the link", async ({ page }) => {
  await page.goto("solver.html");
  await transfer(page, "paste", "A.A\n...\nB.B");
  await page.goto("about:blank");
  await page.goto(link("CC. ... ..."));
  await page.reload();
  await expectBoard(page, "CC. ... ...");
  await button(page, "Undo").click();
  await page.reload();
  await expectBoard(page, "A.A ... B.B");
});

test("each tab keeps its own board, and Earlier boards has them all", async ({ page, context }) => {
  await page.goto(link("A.A ... ..."));
  const other = await context.newPage();
  await other.goto("solver.html");
  await other.getByLabel("Rows").selectOption("4");
  await expect
    .poll(() => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("desk")).length))
    .toBe(2);
  await transfer(other, "paste", "BB.\n...");
  await expectBoard(other, "BB. ...");
  await page.reload();
  await expectBoard(page, "A.A ... ...");
  await fromMenu(page, "Earlier boards");
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveCount(3);
  await expectAccessible(page);
  await page.getByRole("button", { name: /^3×4 board/ }).click();
  await expectBoard(page, "A.A ... ... ...");
});

test("links, text and pictures hold the puzzle, and a label stays text", async ({ page, context }) => {
  const label = '<img src=x onerror="alert(1)">';
  const text = `A.A\n.#.\nwalls: r1c2-r1c3\nlabels: ${JSON.stringify([label])}\nrules: no-fill`;
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`solver.html#puzzle=${encodeURIComponent(text)}`);
  await expect(page.getByLabel("Fill every cell")).not.toBeChecked();
  await expect(button(page, label)).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await fromMenu(page, "Copy as text");
  await expect.poll(copied).toBe(`${text} touch`);
  await fromMenu(page, "Copy link");
  await expect.poll(copied).toBe(page.url());
  const svg = `${await saved(page, "SVG")}`;
  expect(svg).not.toContain("<img");
  expect(svg).toContain("onerror");
  expect(`${(await saved(page, "PNG")).subarray(1, 4)}`).toBe("PNG");
  await button(page, "Play").click();
  await expect(page).toHaveURL(/index\.html/);
  await expect(page.getByRole("gridcell")).toHaveCount(6);
});

test("too much input is refused at once, and changes nothing", async ({ page }) => {
  await page.goto(link("A.A ... ..."));
  await page
    .locator("#file")
    .setInputFiles({ name: "big.txt", mimeType: "text/plain", buffer: Buffer.alloc(5_300_000) });
  await expect(status(page)).toContainText("5 MB");
  await expectBoard(page, "A.A ... ...");
});

test("the embedded view fits its frame, and leaves the stored board and the focus alone", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 420, height: 620 });
  await page.goto(link("A.A ... ...", "?embed=1"));
  await cell(page, 1, 0).click();
  await page.keyboard.press("B");
  await expectBoard(page, "A.A B.. ...");
  await page.reload();
  const facts = () => [
    document.documentElement.scrollHeight,
    localStorage.length,
    document.activeElement.tagName,
  ];
  expect(await page.evaluate(facts)).toEqual([620, 0, "BODY"]);
  expect(site.requests.filter(({ name }) => /worker|wasm/.test(name))).toEqual([]);
  await expectAccessible(page);
});

test("editing goes on with storage denied", async ({ page }) => {
  await denyStorage(page);
  await page.goto("solver.html");
  await openExample(page, "Small, 5×5");
  await expect(status(page)).toContainText("5×5 with 5 pairs");
});

test("a browser that blocks canvas reads is named as the cause", async ({ page }) => {
  await page.addInitScript(() => {
    CanvasRenderingContext2D.prototype.getImageData = (_x, _y, width, height) =>
      new ImageData(
        new Uint8ClampedArray(4 * width * height).map((_, at) => (at % 32) * 8),
        width,
      );
  });
  await page.goto(link("A.A B.B"));
  await fromMenu(page, "Save as PNG");
  await expect(status(page).first()).toContainText(
    "blocks reading from a canvas, so the page cannot save a PNG",
  );
  const buffer = await page.screenshot();
  await page.locator("#file").setInputFiles({ name: "board.png", mimeType: "image/png", buffer });
  await expect(status(page).first()).toContainText("so the page cannot read a picture");
});
