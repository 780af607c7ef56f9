import { readdirSync, readFileSync } from "node:fs";

const WEB = new URL("../../web/", import.meta.url);

/** Every script, style sheet and piece of markup in the folders of web/, as `[path, text]`. */
export const sources = readdirSync(WEB)
  .filter((name) => name !== "node_modules" && !name.includes("."))
  .flatMap((folder) =>
    readdirSync(new URL(folder, WEB), { recursive: true }).map(
      (name) => `${folder}/${name.replaceAll("\\", "/")}`,
    ),
  )
  .filter((file) => /\.(js|css|html)$/.test(file))
  .map((file) => [file, readFileSync(new URL(file, WEB), "utf8")]);
