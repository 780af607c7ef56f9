import { createHash } from "node:crypto";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { textInLink } from "../../../web/numberlink/model/link.js";
import { parseText } from "../../../web/numberlink/model/link-text.js";
import { engineReady, expect, expectAccessible, test } from "../support/fixtures.js";
import { button, expectStatus } from "../support/product.js";
import { DIST } from "../support/server.js";
import { transfer } from "../support/solver.js";
import { position } from "../support/trail.js";

test.use({ deviceScaleFactor: 2 });

/** A digest of the puzzles that release 1.1 printed for each kind of code. */
const RELEASED = {
  "5x5.3.k3x9ab": "43408c76f257",
  "long-7.gentle.2.00a": "060c25cb6f7d",
  "expert-7.2.zzzzzzzz": "81742577ac30",
  "hexes-5.steady.2.q1": "354bbb5559a7",
  "levels-6x6.2.29": "e759f711243b",
  "garden-small.2.k3x9ab": "e40b42bbc5c2",
  "quiz-small.5.0k3": "a0c0fc75b711",
  "classics.3.2": "cd716406a66f",
  "ring-small.24.k3x9ab": "a30c04d6bdc4",
};

const textIn = (link) => {
  const hash = new URL(link).hash.slice(1);
  return textInLink(new URLSearchParams(hash)) ?? hash;
};
const puzzlesOn = async (page) =>
  (await page.locator(".qr").evaluateAll((codes) => codes.map(({ href }) => href))).map(textIn);

/** Each page's width in points, as it comes out on paper of that format. */
async function printed(page, format) {
  const pdf = (await page.pdf({ format, preferCSSPageSize: true })).toString("latin1");
  return [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+)/g)].map(([, width]) => Math.round(width));
}

async function expectPages(page, puzzles, pages) {
  await expectStatus(page, `Ready to print: ${puzzles} on ${pages} pages.`);
  for (const format of ["A4", "Letter"]) expect(await printed(page, format), format).toHaveLength(pages);
}

/** Read the first code as a camera would, at the size that it is printed. */
async function scan(page) {
  await page.emulateMedia({ media: "print" });
  const { data, width, height } = PNG.sync.read(await page.locator(".qr").first().screenshot());
  await page.emulateMedia({ media: null });
  return jsQR(new Uint8ClampedArray(data), width, height).data;
}

async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Tab");
}

test("worksheets of both games fit A4 and Letter, take pasted puzzles, and open from old codes", async ({
  page,
  context,
  site,
}) => {
  await page.goto("print.html#board=5x5&band=gentle&count=7");
  await engineReady(page);
  await expectPages(page, "7 puzzles", 4);
  await expect(page.locator(".puzzles .rating")).toHaveText(Array(7).fill(/^Rating \d of 5$/));
  await expect(page.locator(".puzzles .board-line")).toHaveCount(0);
  await expect(page.locator(".answers .board-line")).toHaveCount(7 * 5);
  await expectAccessible(page);

  await transfer(page, "paste", 'A.A\nB.B\ntitle: "<img src=x>"\n\nA...\n....\n....\nA...\n\nAB\n..\nAB');
  await expectStatus(page, "2 puzzles on 2 pages. Only 2 of these differ");
  await type(page, "Title", "<i>Class 4</i>");
  await page.getByLabel("Labels").selectOption("Numbers");
  await expect(page.locator(".puzzles h2")).toHaveText("<i>Class 4</i>");
  await expect(page.locator(".puzzles figcaption span").first()).toHaveText("<img src=x>");
  await expect(page.locator(".puzzles .board-end text")).toHaveText([..."112211"]);
  await expect(page.locator(".answers .remark")).toHaveText("One of several answers.");

  await page.getByLabel("Trail", { exact: true }).check();
  await transfer(page, "paste", "Oak Elm\nElm Ash\nAsh Oak\nAsh Fir");
  await expect(page.locator(".answers .step-number")).toHaveCount(4);
  await page.getByLabel("Style").selectOption("Garden");
  await page.getByLabel("Size").selectOption("Large");
  await type(page, "Puzzles", "5");
  await expectPages(page, "5 puzzles", 4);
  const counts = await page.locator(".puzzles figure").first().locator(".park-count").allTextContents();
  site.intercept = (name) => name.startsWith("assets/worker-") && new Promise(() => {});
  const scanned = await context.newPage();
  await scanned.goto(await scan(page));
  expect((await position(scanned)).map((label) => /(\d) paths/.exec(label)[1])).toEqual(counts);

  await page.bringToFront();
  const digestOnShow = async () =>
    createHash("sha256")
      .update(`${await puzzlesOn(page)}`)
      .digest("hex")
      .slice(0, 12);
  for (const [code, digest] of Object.entries(RELEASED)) {
    await page.goto(`print.html#code=${code}`);
    await expect.poll(digestOnShow, code).toBe(digest);
  }
  await expectStatus(page, "Only 6 of these differ by more than a turn or a mirror");
});

test("a book is made of sections, and once printed it comes back with no engine", async ({ page, site }) => {
  await page.goto("print.html#board=5x5&count=7");
  await page.getByLabel("Book", { exact: true }).check();
  await page.getByLabel("Difficulty").selectOption("Rating 1");
  await button(page, "Add a section").click();
  await type(page, "Section heading", "Levels to end with");
  await page.getByLabel("Style").selectOption("Levels");
  await page.getByText("Paper and layout").click();
  await page.getByLabel("To a page").selectOption("4");
  await page.getByLabel("Paper", { exact: true }).selectOption("6×9 in");
  await expectStatus(page, "14 puzzles on 9 pages");
  await expect(page.locator(".contents li")).toHaveText([
    "How to play 4",
    "5×5 · Rating 1 5 Puzzles 1–7",
    /^Levels to end with 7 Puzzles 8–14/,
    "Answers 9",
  ]);
  await expect(page.locator(".sheet-code")).toHaveCount(1);
  expect(await printed(page, "A4")).toEqual(Array(9).fill(6 * 72));
  const puzzles = await puzzlesOn(page);

  site.intercept = (name) => name.startsWith("assets/worker-") && new Promise(() => {});
  await page.goto("about:blank");
  await page.goto("print.html#count=1");
  await button(page, "Earlier sheets").click();
  await page
    .getByRole("link", { name: /\d{4} · Book · 6×9 in · 2 sections · 14 puzzles on 9 pages/ })
    .click();
  await expect.poll(() => puzzlesOn(page)).toEqual(puzzles);
});

test.describe("while the engine is not ready", () => {
  test.use({ engine: false });

  test("the work can be stopped and resumed, and typing disturbs nothing", async ({ page }) => {
    await page.goto("print.html#count=999");
    await expect(page.getByRole("status")).toHaveText("Making puzzle 1 of 300…");
    await expect(button(page, "Print")).toBeDisabled();
    await button(page, "Stop").click();
    await type(page, "Title", "After Stop");
    await expect(page.getByRole("status")).toHaveText("Stopped.");
    await button(page, "Resume").press("Enter");
    await expectStatus(page, "Making");

    await type(page, "Puzzles", "2");
    await page.getByLabel("Style").selectOption("Past days");
    await page.getByLabel("Up to").pressSequentially("11112021");
    await expect(page.locator(".puzzles figcaption").last()).toContainText("11 Nov 2021");

    await page.getByLabel("Trail", { exact: true }).check();
    await page.getByLabel("Style").selectOption("Classics");
    await expect(page.locator(".tick")).toHaveText(["Yes", "No", "Yes", "No"]);
    await expect(page.locator(".puzzles .park-count")).toHaveCount(0);
  });

  test("a large numbered board scans, a pupil's link has no answers, and a bad code shows nothing", async ({
    page,
  }) => {
    await page.goto("print.html#board=challenge&seed=2021-11-14&count=1&labels=numbers");
    await expectStatus(page, "1 puzzle on 2 pages");
    const [text] = await puzzlesOn(page);
    const link = await scan(page);
    expect([textIn(link), parseText(text).puzzle.labels.includes("1"), link.includes("=~")]).toEqual([
      text,
      true,
      true,
    ]);
    const code = await page.locator(".sheet-code b").first().textContent();
    await page.locator(".puzzles .sheet-code a").click();
    await page.reload();
    await expectStatus(page, "1 puzzle on 1 page.");

    await button(page, "Earlier sheets").click();
    const box = page.getByRole("textbox", { name: "Sheet code" });
    await box.fill(code.replace(/^./, code.startsWith("A") ? "C" : "A"));
    await box.press("Enter");
    await expect(page.getByRole("alert")).toContainText("has a mistake");
    await expect(page.locator(".paper")).toHaveCount(0);
    await box.fill(code);
    await box.press("Enter");
    await expectStatus(page, "1 puzzle on 2 pages");

    await page.goto(link);
    await expect(page.getByRole("gridcell")).toHaveCount(144);
  });
});

test("opened from a disk, a worksheet has no codes and says why", async ({ page }) => {
  await page.goto(`${pathToFileURL(join(DIST, "pathpairs-offline.html"))}?page=print#board=classics&count=1`);
  await expectStatus(page, "1 puzzle on 2 pages");
  await expect(page.locator(".qr")).toHaveCount(0);
  await expect(page.getByText("There are no QR codes")).toBeVisible();
});
