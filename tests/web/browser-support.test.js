/** The build lowers syntax, but cannot supply a missing function or property. This looks for those by name. */
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { test } from "node:test";
import { OLDEST } from "../../tools/browsers.mjs";
import { sources } from "./sources.js";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Each is asked for before it is used, or only improves what works without it. */
const OPTIONAL = new Set([
  ...["ClipboardItem", "canShare", "getCoalescedEvents", "imageSmoothingQuality", "requestIdleCallback"],
  ...["accent-color", "field-sizing", "forced-color-adjust", "resize", "text-size-adjust", "text-wrap"],
  ...["scrollbar-color", "scrollbar-gutter", "scrollbar-width", "ui-monospace", "ui-serif"],
]);

const isBy = (release, version) => Number.parseFloat(`${release}`.replace("≤", "")) <= Number(version);
const isThere = ({ __compat }, browser, version) =>
  [__compat.support[browser]]
    .flat()
    .some((span) => !span.flags && isBy(span.version_added, version) && !isBy(span.version_removed, version));

/** Names that no feature of the oldest browsers has. @param {[name: string, feature: object][]} features */
function missingNames(features) {
  const named = features.filter(([, feature]) => feature.__compat);
  const missing = Object.entries({ ...OLDEST, safari_ios: OLDEST.safari }).flatMap((browser) => {
    const present = new Set(
      named.filter(([, feature]) => isThere(feature, ...browser)).map(([name]) => name),
    );
    return named.map(([name]) => name).filter((name) => !present.has(name));
  });
  return new Set(missing);
}

const childrenOf = (features) => features.flatMap(([, feature]) => Object.entries(feature));

function uses(suffix, pattern, missing) {
  return sources
    .filter(([file]) => file.endsWith(suffix))
    .flatMap(([file, text]) =>
      [...text.replace(/\/\*.*?\*\/|^\s*\/\/.*?$/gms, "").matchAll(pattern)]
        .map(([, ...names]) => names.find(Boolean))
        .filter((name) => missing.has(name) && !OPTIONAL.has(name))
        .map((name) => `${name} in ${file}`),
    );
}

test("the scripts use nothing that the oldest browsers lack", () => {
  const classes = [...Object.entries(api), ...Object.entries(javascript.builtins)];
  const members = childrenOf(classes).map(([name, feature]) => [name.replace(/_static$/, ""), feature]);
  const missing = missingNames([...classes, ...members]);
  for (const name of ["withResolvers", "groupBy", "showPopover", "union"]) assert.ok(missing.has(name), name);
  const scripts = sources.map(([file, text]) => (file.endsWith(".js") ? text : "")).join("");
  const ourOwn =
    /(?:function|const|let|class) (\w+)|^\s+(?:async )?#?(\w+)(?:\(.*\) \{$|: | = )|@property \{.*\} \[?(\w+)/gm;
  for (const [, ...names] of scripts.matchAll(ourOwn)) missing.delete(names.find(Boolean));
  // Ours are those of Intl.ListFormat and of Pyodide.
  for (const name of ["format", "destroy"]) missing.delete(name);
  // Methods, and names with a capital. Any other word may well be our own.
  assert.deepEqual(uses(".js", /\.(\w+)\(|\b([a-z]+[A-Z]\w+)|\b([A-Z]\w+)[(.]/g, missing), []);
});

test("nor do the styles", () => {
  const values = childrenOf(Object.entries(css.properties));
  const kinds = [css.properties, css.selectors, css.types, css["at-rules"]].flatMap(Object.entries);
  const missing = missingNames([...kinds, ...values, ...childrenOf(Object.entries(css.types))]);
  for (const name of ["field-sizing", "starting-style", "light-dark"]) assert.ok(missing.has(name), name);
  missing.delete("light-dark");
  // Properties, functions, at-rules, pseudo-classes, and keywords with a hyphen.
  const names =
    /(?<![.#\w-])(?:(?<!\()([a-z][a-z-]+): |([a-z][a-z-]+)\(|(?<=[@:])([a-z][a-z-]+)|([a-z]+-[a-z-]+))/g;
  assert.deepEqual(uses(".css", names, missing), []);
});

test("nothing relies on what Safari gets wrong and the build cannot mend", () => {
  const patterns = [
    /<option[^>]*\bhidden/,
    /"option",\s*\{[^}]*\bhidden/,
    /option\w*\.hidden\b/i,
    /light-dark\(/,
  ];
  const scriptsAndMarkup = sources.filter(([file]) => !file.endsWith(".css"));
  const faults = scriptsAndMarkup.filter(([, text]) => patterns.some((pattern) => pattern.test(text)));
  assert.deepEqual(
    faults.map(([file]) => file),
    [],
  );
});
