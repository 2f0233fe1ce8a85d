// Prints the licences of all that a program is built from.
// usage: node scripts/notices.js CARGO-PACKAGE TARGET

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const [program, target] = process.argv.slice(2);
const cargo = (...args) =>
  execFileSync("cargo", [...args, "--locked"], { encoding: "utf8", maxBuffer: 1 << 28 });

/** Macros and build scripts leave none of their code in the program. */
function crates() {
  const tree = cargo(
    "tree",
    "-p",
    program,
    "--target",
    target,
    "-e",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  );
  const used = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version", "1", "--filter-platform", target),
  );
  return packages
    .filter(({ name, version, source }) => source && used.has(`${name} v${version}`))
    .map(({ name, version, license, authors, repository, manifest_path }) => ({
      title: `${name} ${version} (${license})${repository ? `, source at ${repository}` : ""}`,
      folder: dirname(manifest_path),
      authors,
    }));
}

function libraries() {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  return Object.entries(packages)
    .filter(([folder, { dev }]) => folder && !dev)
    .map(([folder, { version, license }]) => ({
      title: `${folder.split("node_modules/").pop()} ${version} (${license})`,
      folder,
    }));
}

function licenceTexts(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(
      (entry) => entry.isFile() && /licen[cs]e|copying|copyright|notice|^OFL/i.test(entry.name),
    )
    .map(({ name }) => readFileSync(join(folder, name), "utf8").replaceAll("\r", "").trim());
}

const parts = [
  { title: "Legegrupper", folder: "." },
  { title: "The fonts", folder: "assets/fonts" },
  { title: "The list of first names", folder: "crates/class/words" },
  { title: "The lists of names and ordinary words", folder: "crates/import/evidence" },
  ...libraries(),
  ...crates(),
];

// Most parts share their text with others, so each text is printed once.
const users = new Map();
const BARE =
  "These come without a licence file. The standard texts of the licences that they name apply.";
for (const { title, folder, authors = [] } of parts) {
  const texts = licenceTexts(folder);
  const line =
    texts.length > 0 || authors.length === 0 ? title : `${title}, by ${authors.join(", ")}`;
  for (const text of texts.length > 0 ? texts : [BARE]) {
    const key = text.replaceAll(/\s+/g, " ");
    users.set(key, { text, lines: [...(users.get(key)?.lines ?? []), line] });
  }
}

console.log(
  "Legegrupper is built from the following parts, under the licences that follow each list.",
);
console.log(
  "It also holds Rust's standard library (MIT OR Apache-2.0), copyright The Rust Project Contributors.",
);
for (const { text, lines } of users.values())
  console.log(`\n${"=".repeat(80)}\n${lines.join("\n")}\n\n${text}`);
