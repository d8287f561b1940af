// Writes the licence notices of the crates that are named on standard input, one "name version" to a line.
// cargo-bundle-licenses finds the texts. It reports the crates of every target, each with its own copy of each text.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

/** @typedef {{ license: string, text: string }} Licence */
/** @typedef {{ package_name: string, package_version: string, license: string, licenses: Licence[] }} Bundled */
/** @typedef {{ name: string, version: string, authors: string[], repository: string | null }} Package */

/** Where a crate offers a choice, the first of these is taken. Any other licence needs reading before it is added. */
const ACCEPTED = ["MIT", "Apache-2.0", "Zlib", "BSL-1.0", "Unicode-3.0"];
const NOT_FOUND = "NOT FOUND";
const RULE = `\n\n${"-".repeat(32)}\n\n`;

/** @param {string} text */
const tidy = (text) => text.replace(/\r/g, "").replace(/[ \t]+$/gm, "").replace(/^\n+|\n+$/g, "");

const OWN_LICENCE = tidy(readFileSync("LICENSE", "utf8"));
const MIT_TERMS = OWN_LICENCE.slice(OWN_LICENCE.indexOf("Permission is hereby granted"));
const UNPACKAGED = `Published under the MIT licence, with no copy of it in the package. Copyright is the authors'.

${MIT_TERMS}`;

/** @param {...string} args */
function cargo(...args) {
  // The tool warns of each text that it cannot find, which `textOf` deals with.
  const env = { ...process.env, RUST_LOG: "error" };
  return JSON.parse(execFileSync("cargo", args, { env, encoding: "utf8", maxBuffer: Infinity }));
}

/** @param {Bundled} crate */
function textOf({ package_name: name, license: terms, licenses }) {
  const offered = ACCEPTED.flatMap((id) => licenses.filter(({ license }) => license === id));
  const needsAll = terms.includes(" AND ");
  const taken = needsAll ? licenses : offered.slice(0, 1);
  if (taken.length === 0 || !taken.every((licence) => offered.includes(licence))) {
    throw new Error(`${name} is under ${terms}: read it, and add it to ACCEPTED if the site may ship it`);
  }
  const texts = taken.map(({ license, text }) => {
    if (text !== NOT_FOUND) return tidy(text);
    if (license === "MIT") return UNPACKAGED;
    throw new Error(`the package of ${name} holds no text of ${license}`);
  });
  return texts.join("\n\n");
}

/** @param {Package} crate */
function creditOf({ name, version, authors, repository }) {
  const names = authors.map((author) => author.replace(/\s*<.*>/, "")).filter(Boolean).join(", ");
  return [`Crate: ${name} ${version}`, names && `  by ${names}`, repository && `  ${repository}`].filter(Boolean);
}

/** @type {Package[]} */
const packages = cargo("metadata", "--locked", "--all-features", "--format-version", "1").packages;
/** @type {Bundled[]} */
const bundled = cargo("bundle-licenses", "--features", "web", "--format", "json").third_party_libraries;

/** The credits of the crates that share each text. @type {Map<string, unknown[]>} */
const credits = new Map();
for (const line of readFileSync(0, "utf8").trim().split("\n")) {
  const found = bundled.find((crate) => `${crate.package_name} ${crate.package_version}` === line);
  const described = packages.find((crate) => `${crate.name} ${crate.version}` === line);
  if (!found || !described) throw new Error(`cargo-bundle-licenses did not report ${line}`);
  const text = textOf(found);
  credits.set(text, [...(credits.get(text) ?? []), ...creditOf(described)]);
}

const sections = [
  "The software in Rutter, and its licences\n\nWhere a crate offers a choice of licence, the one taken is given.",
  `Rutter\n\n${OWN_LICENCE}`,
  `The Rust standard library\n\nCopyright (c) The Rust Project Contributors\n\n${MIT_TERMS}`,
  ...[...credits].map(([text, lines]) => `${lines.join("\n")}\n\n${text}`),
];
writeFileSync(process.argv[2], `${sections.join(RULE)}\n`);
