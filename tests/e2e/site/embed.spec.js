import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, engineReady, expect } from "../support/fixtures.js";
import {
  button,
  cellNames,
  cells,
  drawPaths,
  expectStatus,
  linkTo,
  SMALL,
  takeHint,
} from "../support/product.js";
import { DIST, startServer } from "../support/server.js";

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

async function snippetFrom(page, address, theme, isHeard = false) {
  await page.goto(address);
  await button(page, "Embed").click();
  await page.getByRole("dialog").getByLabel("Theme").selectOption(theme);
  const snippet = await page.getByRole("dialog").getByLabel("Code").inputValue();
  const listener = await page.getByRole("dialog").getByLabel("Listener").inputValue();
  await page.goto("about:blank");
  return isHeard ? listener + snippet : snippet;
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

/** As a new release does. */
function renameEngineFiles(site) {
  const release = readFileSync(join(DIST, "release.json"), "utf8").replaceAll("assets/", "assets/next-");
  site.intercept = (name, response) => {
    if (name === "release.json") response.end(release);
    else if (name.startsWith("assets/next-"))
      response
        .setHeader("Content-Type", "text/javascript")
        .end(readFileSync(join(DIST, name.replace("next-", ""))));
    else if (name.startsWith("assets/")) response.writeHead(404).end();
  };
}

test("two embeds keep to themselves, tell only what is documented, and fetch the latest engine only for a hint", async ({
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
  const drawn = await cellNames(first);
  renameEngineFiles(site);
  await takeHint(second);
  expect(site.requests.filter(({ name }) => name.endsWith(".wasm"))).toHaveLength(1);
  expect(await cellNames(first)).toEqual(drawn);
  expect(await news(1)).toEqual([ready]);
});

test.describe("with no engine", () => {
  test.use({ engine: false });

  test("the dialog's listener hears of a solve once, and of a solved board on the next visit", async ({
    page,
    host,
  }) => {
    const html = await snippetFrom(page, linkTo("index.html", SMALL.text), "auto", true);
    expect(html).toContain('allow="clipboard-write"');
    const printed = [];
    page.on("console", (line) => line.type() === "log" && printed.push(line.text()));
    const [frame] = await host(html);
    await expect(page.locator("iframe")).not.toHaveAttribute("height", "620");
    await drawPaths(page, SMALL.paths, frame);
    await button(frame, "Undo").click();
    await button(frame, "Redo").click();
    await expectStatus(frame, "Solved");
    await host(html);
    await expect
      .poll(() => printed)
      .toEqual([
        "Already solved: false",
        expect.stringMatching(/^Solved: \d+ ms, 0 hints$/),
        "Already solved: true",
      ]);
  });

  for (const address of ["index.html#mode=5x5", "solver.html", "trail.html"]) {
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
