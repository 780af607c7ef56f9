/** Playing Trail as a person does. Each helper takes a page or a frame. */
import { expect } from "./fixtures.js";

export const post = (page, name) => page.getByRole("button", { name: new RegExp(`^Post ${name},`) });
export const button = (page, name) => page.getByRole("button", { name, exact: true });

export async function centreOf(page, name) {
  const { x, y, width, height } = await post(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** `names` is a string of post letters. */
export async function walk(page, names) {
  // Posts never move, so there is no need to wait some frames for each to settle.
  for (const name of names) await post(page, name).click({ force: true });
}

/** Every post's label, which is the whole position. */
export const position = (page) =>
  page.locator("#board button").evaluateAll((posts) => posts.map((one) => one.ariaLabel));

export const expectWalked = (page, count) => expect(page.locator("#count-walked")).toHaveText(`${count}`);

/** Press one thing after another in the picker, starting with a tab. */
export async function pick(page, tab, ...names) {
  await page.getByRole("button", { name: /^Choose a puzzle/ }).click();
  await page.getByRole("tab", { name: tab, exact: true }).click();
  for (const name of names) await page.getByRole("tabpanel").getByText(name, { exact: true }).first().click();
}

/** The clears and those without a hint, as the picker shows them. */
export async function expectClears(page, ...counts) {
  await pick(page, "My parks");
  await expect(page.locator(".figures dd").nth(1)).toHaveText(`${counts[0]}`);
  if (counts.length > 1) await expect(page.locator(".figures dd").nth(2)).toHaveText(`${counts[1]}`);
  await page.keyboard.press("Escape");
}
