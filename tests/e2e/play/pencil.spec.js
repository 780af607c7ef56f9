/** The wiring of the pencil tools and of hints. tests/web/numberlink has their logic. */

import { expect, expectAccessible, PHONE, test } from "../support/fixtures.js";
import { button, byMouse, byTouch, expectCovered, keys, link, pointsOf, status } from "../support/play.js";

const named = (page, name) => page.getByRole("gridcell", { name });

test.describe("with no engine", () => {
  test.use({ engine: false });

  test("segments, marks and zoom, by mouse and keyboard", async ({ page }) => {
    await page.goto(`index.html${link("A...A ..... B...B")}`);
    await byMouse(page, "1,1:RR");
    await expect(named(page, /segment/i)).toHaveCount(3);
    await byMouse(page, "0,0:DR");
    await expectCovered(page, 5);
    await byMouse(page, "1,3:RD");
    await expect(status(page)).toContainText("two different pairs cannot be joined");
    const [one, other] = await pointsOf(page, "0,2:R");
    await page.mouse.click((one.x + other.x) / 2 - 2, one.y, { button: "right" });
    await expect(named(page, "crossed out")).toHaveCount(2);
    await page.getByRole("gridcell").nth(6).focus();
    await keys(page, "e", "R");
    await expect(status(page)).toContainText("1 edge erased");
    await expect(named(page, /segment/i)).toHaveCount(3);
    await keys(page, "x", "D", "+");
    await page.reload();
    await expect(named(page, "crossed out")).toHaveCount(4);
    const { width } = await page.getByRole("grid").boundingBox();
    await page.getByRole("gridcell").first().press("+");
    expect((await page.getByRole("grid").boundingBox()).width).toBeCloseTo(1.25 * width, 0);
  });

  test.describe("on a phone", () => {
    test.use(PHONE);

    test("the tools mark and try without moving the board, and a warp and a bridge are played", async ({
      page,
    }) => {
      await page.goto(
        `index.html${link(".A.. B..B .A..", "warps: r1c1-r1c4", "bridges: r2c2", "rules: no-fill")}`,
      );
      const before = await page.getByRole("grid").boundingBox();
      await button(page, "Pencil tools").tap();
      await button(page, "Cross out edges").tap();
      await byTouch(page, "2,2:R");
      await expect(named(page, "crossed out")).toHaveCount(2);
      await button(page, "Draw").tap();
      await button(page, "Try something").tap();
      await byTouch(page, "0,1:LL");
      await expect(named(page, /^Head of path A.*on trial.*row 1, column 4/)).toHaveCount(1);
      await expectAccessible(page);
      await button(page, "Back to checkpoint").tap();
      await expectCovered(page, 0);
      expect(await page.getByRole("grid").boundingBox()).toEqual(before);
      await byTouch(page, "0,1:DD", "1,0:RRR");
      await expect(status(page)).toContainText("Solved");
    });
  });
});

test("a hint comes in steps and takes back a mistake; other help counts too, and is reviewed", async ({
  page,
}) => {
  await page.goto(`index.html${link("A..A B..B")}`);
  await byMouse(page, "0,0:RD");
  await button(page, "Pencil tools").click();
  await button(page, "More").click();
  await page.getByRole("button", { name: "Check my work" }).click();
  await expect(status(page)).toHaveText("This cannot be finished as it stands.");
  await button(page, "Hint").click();
  await expect(named(page, "take this back")).toHaveCount(0);
  await button(page, "Tell me more").click();
  await button(page, "Hint").click();
  await expect(named(page, "take this back")).toHaveCount(2);
  await button(page, "The technique").click();
  await expect(page.getByRole("dialog").getByRole("img")).toHaveCount(14);
  await expect(page.getByRole("link", { name: /^Practise / })).toHaveCount(11);
  await expectAccessible(page);
  await button(page, "Close").click();
  await button(page, "Take back").click();
  await expectCovered(page, 2);
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Look at the red path.");
  for (const words of ["This is the red path.", "The red path is already right.", "already right"]) {
    await button(page, "More").click();
    await button(page, "Reveal B").click();
    await expect(status(page)).toContainText(words);
  }
  await button(page, "More").click();
  await page.getByRole("button", { name: "Fill in the obvious" }).click();
  await expect(status(page)).toContainText("with 6 hints");
  await button(page, "Review").click();
  await expect(page.getByRole("dialog")).toContainText(/Rating 1 of 5.*Only way out.*Reveal a path \(2\)/);
});
