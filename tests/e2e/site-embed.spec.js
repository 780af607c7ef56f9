import { test as base, engineReady, expect } from "./support/fixtures.js";
import {
  button,
  cellNames,
  cells,
  drawPaths,
  expectStatus,
  linkTo,
  SMALL,
  takeHint,
} from "./support/product.js";
import { startServer } from "./support/server.js";

const LISTENER = `<script>
  heard = [];
  addEventListener("message", ({ source, data }) => heard.push([Array.from(frames).indexOf(source), data]));
</script>`;

/** `host(html)` shows the HTML on another site of our own, and gives its frames. */
const test = base.extend({
  host: async ({ page, allowed }, use) => {
    const server = await startServer();
    const address = server.url.replace("127.0.0.1", "localhost");
    allowed.origins.push(new URL(address).origin);
    await use(async (html) => {
      server.intercept = (_, response) =>
        response
          .setHeader("Content-Type", "text/html")
          .end(`<!doctype html><link rel="icon" href="data:,">${LISTENER}${html}`);
      await page.goto(address);
      return (await page.locator("iframe").all()).map((frame) => frame.contentFrame());
    });
    server.close();
  },
});

async function snippetFrom(page, address, theme) {
  await page.goto(address);
  await button(page, "Embed").click();
  await page.getByRole("dialog").getByLabel("Theme").selectOption(theme);
  const snippet = await page.getByRole("dialog").getByLabel("Code").inputValue();
  await page.goto("about:blank");
  return snippet;
}

const heardFrom = (page, frame) =>
  page.evaluate((frame) => heard.filter(([from]) => from === frame).map(([, data]) => data), frame);
const event = (type, rest) => ({ source: "pathpairs", version: 1, type, ...rest });
const overflow = (frame) =>
  frame
    .locator("html")
    .evaluate((html) =>
      [html.scrollWidth - innerWidth, html.scrollHeight - innerHeight].map((px) => Math.max(0, px)),
    );

test("two embeds keep to themselves, tell only what is documented, and fetch no engine until a hint", async ({
  page,
  site,
  host,
}) => {
  const snippets = [
    await snippetFrom(page, linkTo("index.html", SMALL.text), "dark"),
    await snippetFrom(page, linkTo("index.html", "ABC\n...\nABC"), "light"),
  ];
  site.requests.length = 0;
  const [first, second] = await host(
    `<input autofocus><br>${snippets.join("")}<div style="height: 200vh"></div>`,
  );
  for (const [frame, theme] of [
    [first, "dark"],
    [second, "light"],
  ]) {
    await expect(cells(frame)).toHaveCount(9);
    await expect(frame.locator("html")).toHaveAttribute("data-theme", theme);
    await expect(frame.getByRole("navigation")).toBeHidden();
    await expect(frame.getByText("How to play")).toBeHidden();
    expect(await overflow(frame)).toEqual([0, 0]);
  }
  await expect(page.locator("input")).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);

  const untouched = await cellNames(second);
  await drawPaths(page, SMALL.paths, first);
  await expectStatus(first, "Solved");
  expect(await cellNames(second)).toEqual(untouched);
  const ready = event("ready", { solved: false, time: 0, hints: 0 });
  const news = async (frame) => (await heardFrom(page, frame)).filter(({ type }) => type !== "height");
  await expect.poll(() => news(0)).toEqual([ready, event("solved", { time: expect.any(Number), hints: 0 })]);
  expect(await news(1)).toEqual([ready]);
  expect((await heardFrom(page, 1))[1]).toEqual(event("height", { height: expect.any(Number) }));

  expect(site.requests.filter(({ name }) => /pyodide|worker|stdlib|\.whl|sw\.js/.test(name))).toEqual([]);
  await takeHint(second);
  expect(site.requests.filter(({ name }) => name.endsWith(".wasm"))).toHaveLength(1);
});

test.describe("with no engine", () => {
  test.use({ engine: false });

  for (const address of ["index.html", "solver.html", "trail.html"]) {
    test(`${address} fits its snippet, and a host that follows its height comes to rest`, async ({
      page,
      host,
    }) => {
      const [frame] = await host(await snippetFrom(page, address, "auto"));
      const told = async () => (await heardFrom(page, 0)).findLast(({ type }) => type === "height")?.height;
      await expect.poll(told).toBeGreaterThan(300);
      expect(await overflow(frame)).toEqual([0, 0]);
      const height = await told();
      await page.locator("iframe").evaluate((iframe, px) => iframe.setAttribute("height", px), height);
      await expect.poll(() => frame.locator("body").evaluate(() => innerHeight)).toBe(height);
      await frame
        .locator("body")
        .evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
      expect([await told(), await overflow(frame)]).toEqual([height, [0, 0]]);
    });
  }
});

test("a frame with no origin and no storage plays, and hints where the site allows other origins", async ({
  page,
  site,
  host,
}) => {
  site.intercept = (_, response) => response.setHeader("Access-Control-Allow-Origin", "*");
  const address = linkTo(`${site.url}index.html?embed=1`, SMALL.text);
  const [frame] = await host(
    `<iframe sandbox="allow-scripts" width="360" height="600" src="${address}"></iframe>`,
  );
  await expect(frame.getByText("not being saved")).toBeVisible();
  expect(await overflow(frame)).toEqual([0, 0]);
  await takeHint(frame);
  await engineReady(frame);
  await drawPaths(page, SMALL.paths, frame);
  await expectStatus(frame, "Solved");
});
