// Reads {entries: {name: file}, format, data} on standard input and writes {name: bundled text}.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const { entries, format, data } = JSON.parse(readFileSync(0, "utf8"));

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
    charset: "utf8",
    loader: { ".svg": "dataurl" },
    // Pyodide imports these only under Node.
    external: ["node:*", "ws"],
    plugins: [builtData],
    logLevel: "error",
  });
  return [name, outputFiles[0].text];
}

try {
  const bundles = await Promise.all(Object.entries(entries).map(bundle));
  process.stdout.write(JSON.stringify(Object.fromEntries(bundles)));
} catch (error) {
  // esbuild has already printed its own errors.
  if (!error.errors) throw error;
  process.exitCode = 1;
}
