import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.js";
import { askWorker, bootWorker, openBlankPage } from "../support/worker.js";

test("the manual's micropip example solves a puzzle in a bare Pyodide page", async ({ page, site }) => {
  const manual = readFileSync(new URL("../../../docs/reference/hosting.md", import.meta.url), "utf8");
  const example = manual
    .split("```js\n")
    .findLast((block) => block.includes("micropip"))
    .split("```")[0];
  await openBlankPage(page, site);
  const printed = page.waitForEvent("console", {
    predicate: (line) => line.text() === "unique",
    timeout: 90_000,
  });
  await page.addScriptTag({
    type: "module",
    content: example.replace("https://example.org/pathpairs/", site.url),
  });
  expect((await printed).text()).toBe("unique");
});

const SEEDED = [
  ...["5x5", "7x7", "9x9"].map((preset) => ({ op: "boards.generate", params: { preset, seed: 7 } })),
  { op: "boards.generate", params: { preset: "7x7", difficulty: "tricky", seed: 2 ** 40 } },
  { op: "boards.generate", params: { size: [7, 8], seed: 7 } },
  { op: "boards.generate", params: { size: [10, 10], difficulty: "expert", seed: 7 } },
  { op: "boards.generate", params: { size: [7, 7], variant: "warps", seed: 7 } },
  { op: "boards.daily", params: { date: "2027-03-14" } },
  { op: "trail.generate", params: { layout: "ring", size: "large", seed: 7 } },
  { op: "trail.generate", params: { layout: "garden", size: "large", seed: 7 } },
].map((request) => JSON.stringify(request));

test("a seed gives the same board in CPython and in Pyodide", async ({ page, site }) => {
  const script =
    "import sys, pathpairs.worker as b\nfor request in sys.argv[1:]: print([*b.run(request)][-1])";
  const native = execFileSync(process.env.PYTHON, ["-c", script, ...SEEDED], { encoding: "utf8" })
    .trim()
    .split("\n");
  await openBlankPage(page, site);
  await bootWorker(page);
  for (const [index, request] of SEEDED.entries()) {
    const [, reply] = (await askWorker(page, request)).at(-1);
    expect(JSON.parse(reply), request).toEqual({ type: "result", result: JSON.parse(native[index]).result });
  }
});
