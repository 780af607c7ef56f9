// Usage: node in_pyodide.mjs STDLIB FUNCTION INPUT OUTPUT [ARGUMENT…]. Calls a function of bytecode.py inside Pyodide.
import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [stdLibURL, name, input, output, ...more] = process.argv.slice(2);
// Without columns in tracebacks, bytecode is much smaller.
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("/input.zip", readFileSync(input));
try {
  pyodide.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"));
  pyodide.globals.get(name)("/input.zip", "/output.zip", ...more);
  writeFileSync(output, pyodide.FS.readFile("/output.zip"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
