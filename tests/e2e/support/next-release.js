import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { DIST } from "./server.js";

const ROOT = join(DIST, "..");

/** Build a copy of the checkout whose scripts and wheel both differ from this one's. Gives the copy's folder. */
export function buildNextRelease() {
  const copy = mkdtempSync(join(tmpdir(), "pathpairs-next-"));
  const filter = (path) => !["node_modules", "__pycache__"].includes(basename(path));
  for (const name of ["app", "tools", "web", "build.py", "pyproject.toml", "README.md"]) {
    cpSync(join(ROOT, name), join(copy, name), { recursive: true, filter });
  }
  for (const name of [".venv", ".cache", "web/node_modules"]) {
    symlinkSync(join(ROOT, name), join(copy, name), "junction");
  }
  appendFileSync(join(copy, "app/pathpairs/errors.py"), "\nNEXT_RELEASE = True\n");
  appendFileSync(join(copy, "web/shell/page.js"), "\nglobalThis.isNextRelease = true;\n");
  execFileSync(process.env.PYTHON, ["build.py"], { cwd: copy });
  return copy;
}
