// Fails if a stylesheet, script or template uses something that the oldest supported iPhone lacks.

import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { missingFromCss } from "./css.js";
import { missingFromHtml } from "./html.js";
import { missingFromJs } from "./js.js";
import { OLDEST } from "./support.js";

const READERS = { ".css": missingFromCss, ".html": missingFromHtml, ".js": missingFromJs };

// By the start of a path: what may be used there all the same, and why.
const EXCUSES = JSON.parse(readFileSync(new URL("excuses.json", import.meta.url)));

for (const folder of ["static", "templates"]) {
  for (const path of readdirSync(folder, { recursive: true }).map((name) => join(folder, name))) {
    const excused = Object.keys(EXCUSES).filter((start) => path.startsWith(start));
    for (const { line, name } of READERS[extname(path)]?.(readFileSync(path, "utf8")) ?? []) {
      if (excused.some((start) => Object.hasOwn(EXCUSES[start], name))) continue;
      console.error(`${path}:${line}: iOS ${OLDEST} lacks ${name}`);
      process.exitCode = 1;
    }
  }
}

console.log(
  process.exitCode
    ? "Do without these. If one does no harm where it is missing, say why in scripts/safari/excuses.json."
    : `iOS ${OLDEST} has everything that the pages need.`,
);
