import assert from "node:assert/strict";
import { posix } from "node:path";
import { test } from "node:test";
import { RECORD_KINDS } from "../../web/pages/records.js";
import { sources } from "./sources.js";

/** A part may import itself and those on later lines. */
const LAYERS = [
  ["pages/play", "pages/solver", "pages/workshop", "pages/trail", "pages/print"],
  ["pages/records.js"],
  ["numberlink", "trail"],
  ["common"],
  ["shell"],
  ["worker", "storage"],
  ["environment.js"],
];

const partOf = (file) => file.split("/", file.startsWith("pages/") ? 2 : 1).join("/");
const depthOf = (file) => LAYERS.findIndex((parts) => parts.includes(partOf(file)));

test("imports run one way, those of types and styles too", () => {
  // The map of requests is types alone, and names every game's.
  const faults = sources
    .filter(([file]) => file !== "worker/requests.js")
    .flatMap(([file, text]) =>
      [...text.matchAll(/"(\.\.?\/[^"]+\.(?:js|css))"/g)]
        .map(([, path]) => posix.join(posix.dirname(file), path))
        .filter((target) => partOf(target) !== partOf(file) && depthOf(target) <= depthOf(file))
        .map((target) => `${file} imports ${target}`),
    );
  assert.ok(sources.length > 50);
  assert.deepEqual([faults, sources.map(([file]) => file).filter((file) => depthOf(file) < 0)], [[], []]);
});

test("every record that is defined is exported with the rest", () => {
  const defined = sources.flatMap(([, text]) =>
    [...text.matchAll(/\bname: "(\w+:\w+)"/g)].map(([, name]) => name),
  );
  assert.deepEqual(RECORD_KINDS.map(({ name }) => name).sort(), defined.sort());
});
