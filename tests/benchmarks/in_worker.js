// runner.py's other half: reads {requests, limit} and prints a line of timed replies for each request.
import { text } from "node:stream/consumers";
import { chromium } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.js";
import { startServer } from "../e2e/support/server.js";
import { askWorker, bootWorker, openBlankPage } from "../e2e/support/worker.js";

const { requests, limit } = JSON.parse(await text(process.stdin));
const site = await startServer();
const browser = await chromium.launch(launchOptions);
try {
  const page = await browser.newPage();
  page.on("console", (message) => console.error(message.text()));
  await openBlankPage(page, site);
  await bootWorker(page);
  for (const request of requests) console.log(JSON.stringify(await askWorker(page, request, limit)));
} finally {
  await browser.close();
  site.close();
}
