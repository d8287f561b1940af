// Runs each *.bench.js in this folder on the release site, and prints a Markdown table for it.
// A benchmark exports a `title`, and a default function from a Stage to its rows. Usage: run.js [--write] [names]
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import os from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { findChromium } from "../chromium.js";
import { DIST, serve } from "../server.js";
import { inProject, Stage } from "./stage.js";

const SUFFIX = ".bench.js";
const DOCS = inProject("docs/performance.md");

/** @param {import("./figures.js").Row[]} rows */
function table(rows) {
  const lines = rows.map(({ what, value, target }) => `| ${what} | ${value} | ${target ?? ""} |`);
  return ["| What | Measured | Target |", "|---|---|---|", ...lines].join("\n");
}

/**
 * Replaces what stands between a section's two marks. A new section goes at the end.
 * @param {string} name
 * @param {string} text
 */
function write(name, text) {
  const [docs, open, close] = [readFileSync(DOCS, "utf8"), `<!-- ${name} -->`, `<!-- /${name} -->`];
  const section = `${open}\n${text}\n${close}`;
  const old = new RegExp(`${open}.*${close}`, "s");
  writeFileSync(DOCS, old.test(docs) ? docs.replace(old, () => section) : `${docs}\n${section}\n`);
}

const { values, positionals } = parseArgs({ options: { write: { type: "boolean" } }, allowPositionals: true });
const files = readdirSync(new URL(".", import.meta.url)).filter((file) => file.endsWith(SUFFIX));
const known = files.map((file) => file.slice(0, -SUFFIX.length));
const stranger = positionals.find((name) => !known.includes(name));
if (stranger) {
  console.error(`There is no benchmark called "${stranger}". There are: ${known.join(", ")}.`);
  process.exit(2);
}

/**
 * @param {string} name
 * @param {string} text
 */
function publish(name, text) {
  console.log(`${text}\n`);
  if (values.write) write(name, text);
}

const [site, browser] = await Promise.all([serve(DIST), chromium.launch({ executablePath: findChromium() })]);
try {
  const machine = `${os.cpus()[0].model}, ${os.availableParallelism()} cores, ${os.type()}`;
  publish("hardware", `Measured on ${machine}, in Chromium ${browser.version()}.`);
  for (const name of positionals.length > 0 ? positionals : known) {
    const { title, default: measure } = await import(`./${name}${SUFFIX}`);
    const start = performance.now();
    publish(name, `### ${title}\n\n${table(await measure(new Stage(browser, site.url)))}`);
    await Promise.all(browser.contexts().map((context) => context.close()));
    console.error(`(${name} took ${Math.round((performance.now() - start) / 1000)} s)\n`);
  }
} finally {
  await Promise.all([browser.close(), site.stop()]);
}
