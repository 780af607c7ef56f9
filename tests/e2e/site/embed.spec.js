import { readFileSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../../../web/common/digest.js";
import { readPath } from "../../web/numberlink/boards.js";
import { test as base, engineReady, expect } from "../support/fixtures.js";
import {
  button,
  cellNames,
  cells,
  drawPaths,
  expectStatus,
  fromMenu,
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
    await use(async (html, query = "") => {
      server.intercept = (_, response) =>
        response
          .setHeader("Content-Type", "text/html")
          .end(`<!doctype html><link rel="icon" href="data:,">${LISTENER}${html}`);
      await page.goto(address + query);
      return (await page.locator("iframe").all()).map((frame) => frame.contentFrame());
    });
    server.close();
  },
});

async function snippetFrom(page, address, theme, isHeard = false) {
  await page.goto(address);
  await fromMenu(page, "Embed");
  await page.getByRole("dialog").getByLabel("Theme").selectOption(theme);
  const snippet = await page.getByRole("dialog").getByLabel("Code").inputValue();
  const listener = await page.getByRole("dialog").getByLabel("Listener").inputValue();
  await page.goto("about:blank");
  return isHeard ? listener + snippet : snippet;
}

const frameAt = (site, address) =>
  `<iframe width="420" height="620" referrerpolicy="unsafe-url" src="${site.url}${address}"></iframe>`;
const storedIn = (frame, key) =>
  frame.locator("html").evaluate((_, key) => JSON.parse(localStorage[`pathpairs:${key}`]).data, key);
const heardFrom = (page, frame) =>
  page.evaluate((frame) => heard.filter(([from]) => from === frame).map(([, data]) => data), frame);
const event = (type, rest) => ({ source: "pathpairs", version: 1, id: expect.any(String), type, ...rest });
const overflow = (frame) =>
  frame
    .locator("html")
    .evaluate((html) =>
      [html.scrollWidth - innerWidth, html.scrollHeight - innerHeight].map((px) => Math.max(0, px)),
    );

/** As a new release does. */
function renameEngineFiles(site, change = (release) => release) {
  const release = readFileSync(join(DIST, "release.json"), "utf8").replaceAll("assets/", "assets/next-");
  site.intercept = (name, response) => {
    if (name === "release.json") response.end(change(release));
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
  const board = expect.stringMatching(/^link=\w+$/);
  const ready = event("ready", { board, solved: false, time: 0, hints: 0 });
  const news = async (frame) => (await heardFrom(page, frame)).filter(({ type }) => type !== "height");
  await expect
    .poll(() => news(0))
    .toEqual([ready, event("solved", { board, time: expect.any(Number), hints: 0 })]);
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

  test("two copies from one dialog are two frames, and one listener hears both", async ({
    page,
    context,
    host,
  }) => {
    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.goto("trail.html");
    await fromMenu(page, "Embed");
    let html = await page.getByLabel("Listener").inputValue();
    for (const _ of [1, 2]) {
      await button(page, "Copy code").click();
      html += await page.evaluate(() => navigator.clipboard.readText());
    }
    await host(html);
    for (const frame of await page.locator("iframe").all())
      await expect(frame).not.toHaveAttribute("height", "620");
    const ids = await page.evaluate(() => heard.map(([, { id }]) => id));
    expect(new Set(ids).size).toBe(2);
  });

  test("a daily that has to be fetched gets its full size from the dialog's listener", async ({
    page,
    site,
    host,
  }) => {
    const html = await snippetFrom(page, "index.html#mode=5x5", "auto", true);
    const usual = site.intercept;
    site.intercept = async (name) =>
      name.startsWith("assets/more-boards-") ? page.waitForFunction(() => heard.length > 1) : usual(name);
    const [frame] = await host(html.replace(/#puzzle=[^"]+/, "#mode=challenge"));
    await expect.poll(async () => (await frame.getByRole("grid").boundingBox()).width).toBeGreaterThan(380);
    expect((await heardFrom(page, 0))[0].board).toMatch(/^mode=challenge&date=\d{4}-/);
  });

  test("a pack says which level was solved, and comes back to its place", async ({ page, site, host }) => {
    const html = frameAt(site, "index.html?embed=1&id=a#pack=5x5");
    const [frame] = await host(html);
    await expect(cells(frame)).toHaveCount(25);
    const { solution } = await storedIn(frame, "play:game:embedded:level:5x5/1");
    await drawPaths(
      page,
      solution.map((text) => readPath(text).map(([row, column]) => 5 * row + column)),
      frame,
    );
    await button(frame, "Next").click();
    await button(frame, "New").click();
    await expect(frame.locator(".game-title")).toHaveText("Level 3 5×5");
    expect((await heardFrom(page, 0)).find(({ type }) => type === "solved").board).toBe("level=5x5/1");
    await host(html);
    await expect(frame.locator(".game-title")).toHaveText("Level 3 5×5");
  });

  for (const id of ["a", null]) {
    test(`a game outlasts changes to its host's page, with ${id ? "an" : "no"} id, and opens from its old name`, async ({
      page,
      site,
      host,
    }) => {
      const html = frameAt(site, `trail.html?embed=1${id ? `&id=${id}` : ""}#mode=garden-small`);
      const walker = () =>
        page
          .locator("iframe")
          .last()
          .contentFrame()
          .getByRole("button", { name: /you are here/ });
      const [frame] = await host(html);
      await frame
        .getByRole("button", { name: /can start here/ })
        .first()
        .click();
      await host(`<iframe></iframe>${html}`, "?utm=1");
      await expect(walker()).toHaveCount(1);

      const [again] = await host(html);
      await expect(walker()).toHaveCount(1);
      await again.locator("html").evaluate(
        (_, name) => {
          const key = Object.keys(localStorage).find((key) => key.includes("embedded"));
          localStorage[key.replace(/embedded:\w+/, `embedded:${name}`)] = localStorage[key];
          localStorage.removeItem(key);
        },
        digest(`${page.url()} ${id} 0`),
      );
      await host(`<iframe></iframe>${html}`, "?utm=1");
      await expect(walker()).toHaveCount(1);
    });
  }

  test("an accent and a background are taken from the address, as colours and nothing else", async ({
    site,
    host,
  }) => {
    const hostile = encodeURIComponent("red;background:url(x.png)");
    const queries = [
      "accent=ffd400&background=transparent&theme=dark",
      "accent=navy&background=%23fee",
      `accent=${hostile}&background=url(x.png)`,
    ];
    const frames = await host(queries.map((query) => frameAt(site, `solver.html?embed=1&${query}`)).join(""));
    const colours = frames.map(async (frame) => {
      await expect(frame.locator("#open")).toBeVisible();
      return frame.locator("#open").evaluate((open) => {
        const { backgroundColor, color } = getComputedStyle(open);
        return [backgroundColor, color, document.documentElement.style.background];
      });
    });
    expect(await Promise.all(colours)).toEqual([
      ["rgb(255, 212, 0)", "rgb(0, 0, 0)", "transparent"],
      ["rgb(0, 0, 128)", "rgb(255, 255, 255)", "rgb(255, 238, 238)"],
      ["rgb(29, 91, 184)", "rgb(255, 255, 255)", ""],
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

test("an embedded solver is solved by its answer, and not by a hint", async ({ page, site, host }) => {
  const [frame] = await host(frameAt(site, linkTo("solver.html?embed=1", SMALL.text)));
  const solves = async () => (await heardFrom(page, 0)).filter(({ type }) => type === "solved").length;
  await button(frame, "Hint").click();
  await button(frame, "Draw it").click();
  await expect(button(frame, "Clear hints")).toBeVisible();
  expect(await solves()).toBe(0);
  await button(frame, "Solve").click();
  await expect.poll(solves).toBe(1);
});

test("a page left open over a release whose requests differ says to reload", async ({
  page,
  site,
  allowed,
}) => {
  allowed.errors.push(/404|Failed to load/);
  await page.goto(linkTo("index.html?embed=1", SMALL.text));
  renameEngineFiles(site, (release) => release.replace(/"dialect": "/, "$&next"));
  await button(page, "Hint").click();
  await expect(page.getByText("This page is out of date.")).toBeVisible();
  site.intercept = undefined;
  await Promise.all([page.waitForEvent("load"), button(page, "Reload").click()]);
});
