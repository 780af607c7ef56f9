import { join } from "node:path";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { parseText } from "../../../web/numberlink/model/link-text.js";
import { engineReady, expect, expectAccessible, test } from "../support/fixtures.js";
import { DIST } from "../support/server.js";
import { transfer } from "../support/solver.js";
import { button, position } from "../support/trail.js";

test.use({ deviceScaleFactor: 2 });

async function expectPages(page, puzzles, pages) {
  await expect(page.getByRole("status")).toHaveText(`Ready to print: ${puzzles} on ${pages} pages.`);
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(pages);
  }
}

/** Read the first code as a camera would, at the size that it is printed. */
async function scan(page) {
  await page.emulateMedia({ media: "print" });
  const { data, width, height } = PNG.sync.read(await page.locator(".qr").first().screenshot());
  await page.emulateMedia({ media: null });
  return jsQR(new Uint8ClampedArray(data), width, height).data;
}

test("worksheets of both games fit A4 and Letter, and their codes open the puzzles", async ({
  page,
  context,
  site,
}) => {
  await page.goto("print.html#board=5x5&band=gentle&count=7");
  await engineReady(page);
  await expectPages(page, "7 puzzles", 4);
  await expect(page.locator(".puzzles figcaption span")).toHaveText(Array(7).fill("Gentle"));
  await expect(page.locator(".puzzles .board-line")).toHaveCount(0);
  await expect(page.locator(".answers .board-line")).toHaveCount(7 * 5);
  await expectAccessible(page);

  // A scanned link needs no engine.
  site.intercept = (name) => name.startsWith("assets/worker-") && new Promise(() => {});
  const link = await scan(page);
  const { pairs } = parseText(new URLSearchParams(new URL(link).hash.slice(1)).get("puzzle")).puzzle;
  const printed = await page
    .locator(".puzzles figure")
    .first()
    .locator(".board-end circle")
    .evaluateAll((ends) =>
      ends.map(({ cx, cy }) => [cy, cx].map(({ baseVal }) => Math.floor(baseVal.value / 100))),
    );
  expect(pairs.flat().sort()).toEqual(printed.sort());
  const scanned = await context.newPage();
  await scanned.goto(link);
  await expect(scanned.getByRole("gridcell")).toHaveCount(25);
  for (const [row, column] of printed) {
    await expect(scanned.getByRole("gridcell").nth(row * 5 + column)).toHaveAccessibleName(/^[A-E],/);
  }

  await page.bringToFront();
  await page.getByLabel("Trail", { exact: true }).check();
  await page.getByLabel("Size").selectOption("Large garden");
  await page.getByLabel("Puzzles", { exact: true }).selectOption("5");
  await expectPages(page, "5 puzzles", 4);
  const counts = await page.locator(".puzzles figure").first().locator(".park-count").allTextContents();
  const paths = counts.reduce((sum, count) => sum + Number(count), 0) / 2;
  await expect(page.locator(".answers figure").first().locator(".step-number")).toHaveCount(paths);
  await scanned.goto(await scan(page));
  expect((await position(scanned)).map((label) => /(\d) paths/.exec(label)[1])).toEqual(counts);

  await page.bringToFront();
  await page.getByLabel("Size").selectOption("Small ring");
  await page.getByLabel("Puzzles", { exact: true }).selectOption("24");
  await expect(page.getByRole("status")).toContainText(
    /Only \d of these differ by more than a turn or a mirror/,
  );
});

test("pasted puzzles print with a title and numbers, and a code or a link brings a sheet back", async ({
  page,
}) => {
  await page.goto("print.html#board=levels-6x6&seed=29&count=6");
  await expectPages(page, "2 puzzles", 2);
  await expect(page.locator(".puzzles figcaption span").first()).toContainText("Level 29");
  const code = await page.locator(".sheet-code b").first().textContent();

  await transfer(page, "paste", 'A.A\nB.B\ntitle: "<img src=x>"\n\nA...\n....\n....\nA...\n\nAB\n..\nAB');
  await expect(page.getByRole("status")).toContainText("2 puzzles on 2 pages. Only 2 of these differ");
  await page.getByLabel("Title").fill("<i>Class 4</i>");
  await page.getByLabel("Labels").selectOption("Numbers");
  const link = await page.locator(".sheet-code a").first().getAttribute("href");

  await page.goto(`print.html#code=${code}`);
  await expect(page.locator(".puzzles figcaption span").last()).toContainText("Level 30");
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await expect(page.locator(".puzzles h2")).toHaveText("<i>Class 4</i>");
  await expect(page.locator(".puzzles figcaption span").first()).toHaveText("<img src=x>");
  await expect(page.locator(".puzzles .board-end text")).toHaveText([..."112211"]);
  await expect(page.locator(".answers figcaption span").last()).toHaveText("One of several answers.");
});

test("opened from a disk, a worksheet has no codes and says why", async ({ page }) => {
  await page.goto(`${pathToFileURL(join(DIST, "pathpairs-offline.html"))}?page=print#game=trail&count=1`);
  await engineReady(page);
  await expectPages(page, "1 puzzle", 2);
  await expect(page.locator(".qr")).toHaveCount(0);
  await expect(page.getByText("There are no QR codes")).toBeVisible();
});

test.describe("while the engine is not ready", () => {
  test.use({ engine: false });

  test("the work shows its progress and can be stopped", async ({ page }) => {
    await page.goto("print.html#count=99");
    await expect(page.getByRole("status")).toHaveText("Making puzzle 1 of 24…");
    await expect(button(page, "Print")).toBeDisabled();
    await button(page, "Stop").click();
    await expect(page.getByRole("status")).toHaveText("Stopped.");
    await expect(button(page, "New puzzles")).toBeVisible();
  });
});
