import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { textInLink } from "../../../../web/numberlink/model/link.js";
import { lengthened, shortened } from "../../../../web/numberlink/model/short-link.js";

const casesIn = (name) => JSON.parse(readFileSync(new URL(`../../../cases/${name}.json`, import.meta.url)));

test("writes and reads the cases that Python shares", () => {
  for (const [short, text] of casesIn("short-links")) {
    assert.equal(shortened(text), short);
    assert.equal(textInLink(new URLSearchParams({ puzzle: short })), text);
  }
});

test("every link's text comes back whole", () => {
  for (const { text } of [...casesIn("canonical").canonical, ...casesIn("link-text").canonical])
    assert.equal(lengthened(shortened(text)), text);
});

test("a damaged one is left for the Python reader to explain", () => {
  for (const text of ["~0A.1A.", "~0A.9A.3x2", "~0A.0A.999x2"]) assert.equal(lengthened(text), text);
});
