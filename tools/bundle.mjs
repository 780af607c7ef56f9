// Reads {entries: {name: file}, format, data, isForAnyBrowser} on standard input and writes {name: bundled text}.
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { browserslistToTargets, transform } from "lightningcss";
import { OLDEST } from "./browsers.mjs";

const { entries, format, data, isForAnyBrowser } = JSON.parse(readFileSync(0, "utf8"));
const browsers = Object.entries({ ...OLDEST, ios: OLDEST.safari });

/**
 * esbuild leaves light-dark() as it is. Lowered, it follows the `color-scheme` in force where it is written, so
 * a custom property keeps the scheme of the element that declares it.
 */
function lowerStyles(filename, code) {
  const names = browsers.map(([name, version]) => `${name.replace("ios", "ios_saf")} ${version}`);
  return transform({ filename, code, minify: true, targets: browserslistToTargets(names) }).code.toString();
}

const builtData = {
  name: "built-data",
  setup(bundler) {
    bundler.onResolve({ filter: /^@built\// }, ({ path }) => {
      const name = path.slice("@built/".length);
      return name in data ? { path: name, namespace: "built" } : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: "built" }, ({ path }) => ({
      contents: JSON.stringify(data[path]),
      loader: "json",
    }));
  },
};

async function bundle([name, file]) {
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    minify: true,
    write: false,
    format,
    target: isForAnyBrowser ? "es2015" : browsers.map((browser) => browser.join("")),
    charset: "utf8",
    loader: { ".svg": "dataurl" },
    // Pyodide imports these only under Node.
    external: ["node:*", "ws"],
    plugins: [builtData],
    logLevel: "error",
  });
  const [output] = outputFiles;
  return [name, file.endsWith(".css") ? lowerStyles(name, output.contents) : output.text];
}

try {
  const bundles = await Promise.all(Object.entries(entries).map(bundle));
  process.stdout.write(JSON.stringify(Object.fromEntries(bundles)));
} catch (error) {
  // esbuild has already printed its own errors.
  if (!error.errors) throw error;
  process.exitCode = 1;
}
