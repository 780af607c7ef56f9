// stroke.py's other half: reads a board, draws its answer on the real page, and prints the timings.
import { text } from "node:stream/consumers";
import { chromium } from "@playwright/test";
import { puzzleHash } from "../../web/numberlink/model/link.js";
import { launchOptions } from "../e2e/support/chromium.js";
import { pointsOf } from "../e2e/support/play.js";
import { startServer } from "../e2e/support/server.js";
import { writePath } from "../web/numberlink/boards.js";

/** Runs in the page. Each sample notes whether the picture had changed when the very next frame began. */
function watchFrames() {
  window.samples = [];
  const picture = () => document.querySelector(".board svg").innerHTML;
  let before = "";
  for (const [type, kind] of [
    ["pointermove", "move"],
    ["pointerup", "release"],
  ]) {
    let start = 0;
    // These two listeners run before and after the page's own.
    addEventListener(
      type,
      () => {
        start = performance.now();
      },
      { capture: true },
    );
    addEventListener(type, (event) => {
      if (kind === "move" && !event.buttons) return;
      const script = performance.now() - start;
      requestAnimationFrame(() => {
        const shown = picture() !== before;
        const frameStart = performance.now();
        // A message posted during a frame arrives once that frame has been painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => {
          samples.push({ kind, shown, script, ms: script + performance.now() - frameStart });
          before = picture();
        };
        port2.postMessage(null);
      });
    });
  }
}

/** Runs in the page. Gives its own worker one large board to make after another. */
function keepEngineBusy() {
  let id = 1e6;
  const order = () => {
    const request = JSON.stringify({ op: "boards.generate", params: { size: [15, 15], seed: ++id } });
    window.engineWorker.postMessage({ type: "run", id, request, lane: "foreground" });
  };
  window.engineWorker.addEventListener("message", ({ data }) => {
    if (data.id === id && JSON.parse(data.reply).type !== "working") order();
  });
  order();
}

function exposeWorker() {
  window.Worker = class extends Worker {
    constructor(...parts) {
      super(...parts);
      window.engineWorker = this;
    }
  };
}

async function measure(page, board) {
  await page.evaluate(watchFrames);
  let expected = 0;
  const sampled = () => page.waitForFunction((count) => samples.length >= count, ++expected);
  for (const path of board.solution) {
    const [first, ...rest] = await pointsOf(page, writePath(path));
    await page.mouse.move(first.x, first.y);
    await page.mouse.down();
    for (const { x, y } of rest) await page.mouse.move(x, y).then(sampled);
    await page.mouse.up().then(sampled);
  }
  await page.getByRole("status").getByText("Solved").waitFor();
  return page.evaluate(() => samples);
}

const board = JSON.parse(await text(process.stdin));
const site = await startServer();
const browser = await chromium.launch(launchOptions);
try {
  for (const engine of ["idle", "busy"]) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.addInitScript(exposeWorker);
    await page.goto(`${site.url}index.html#${puzzleHash(board)}`);
    // The difficulty shows once the engine has started, graded the board and fallen idle.
    await page.locator("#board-difficulty:not(:empty)").waitFor({ timeout: 120_000 });
    if (engine === "busy") await page.evaluate(keepEngineBusy);
    console.log(JSON.stringify({ engine, samples: await measure(page, board) }));
    await page.close();
  }
} finally {
  await browser.close();
  site.close();
}
