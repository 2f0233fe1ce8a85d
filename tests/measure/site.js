// Measures the site in Chromium, and prints a Markdown table. scripts/measure-site runs it.
// usage: node tests/measure/site.js COMMAND-LINE

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launch, SITE } from "../window/harness/site.js";
import { inventedNames, UNDATED } from "../window/screens.js";
import { beginTable, report, RUNS } from "./report.js";

const [commandLine] = process.argv.slice(2);
const TICKS_PER_SECOND = 100;

const packed = (names) =>
  names.reduce((sum, name) => sum + gzipSync(readFileSync(join(SITE, name))).length, 0);
const statusOf = (id) =>
  readFileSync(`/proc/${id}/stat`, "utf8").split(") ").at(-1).split(" ").map(Number);

/** The processor time of the browser's pages and their workers. */
function pageSeconds(app) {
  const ids = execFileSync("pgrep", ["-f", `type=renderer.*${app.home}`], { encoding: "utf8" })
    .trim()
    .split("\n");
  return (
    ids.map(statusOf).reduce((sum, fields) => sum + fields[11] + fields[12], 0) / TICKS_PER_SECOND
  );
}

/** The processor time of the programs that this one has run to their end. */
function childSeconds() {
  const fields = statusOf("self");
  return (fields[13] + fields[14]) / TICKS_PER_SECOND;
}

function spent(clock, job) {
  const before = clock();
  return Promise.resolve(job()).then(() => clock() - before);
}

async function newClass(app, children) {
  await app.invoke("new_class");
  const { list } = await app.invoke("import_text", {
    text: inventedNames(children).join("\n"),
  });
  const { dates } = (await app.invoke("apply_import", { request: list.request })).class;
  // As on the command line, the plan goes on until all have met.
  await app.invoke("edit", { change: { kind: "setDates", dates: { ...dates, ...UNDATED.dates } } });
}

/** Runs in the page. With `stopAfter` milliseconds, gives the seconds from Stop to the end. */
async function search(stopAfter, done) {
  const { run, work } = window.legegrupper;
  const ticket = await run({
    command: "begin_search",
    changes: [],
    search: { noCatalogue: true, thorough: stopAfter > 0 },
  });
  let stopped;
  if (stopAfter)
    setTimeout(() => ((stopped = performance.now()), run({ command: "cancel" })), stopAfter);
  await work(ticket, () => undefined);
  done((performance.now() - stopped) / 1000);
}

let close;
const app = await launch(
  { after: (cleanup) => (close = cleanup) },
  { browser: "chromium", language: "da", offline: true },
);
try {
  beginTable();
  const fetched = await app.driver.executeAsyncScript((done) =>
    document.fonts.ready.then(() =>
      done(performance.getEntriesByType("resource").map(({ name }) => name)),
    ),
  );
  const files = readdirSync(SITE, { recursive: true }).filter((name) =>
    statSync(join(SITE, name)).isFile(),
  );
  const isFirst = (name) =>
    name === "index.html" || name.includes("core-worker") || fetched.includes(app.address + name);
  report(
    "The first screen with its fonts, gzipped",
    [packed(files.filter((name) => isFirst(name) && !name.endsWith(".wasm"))) / 1e3],
    300,
    "kB",
  );
  report(
    "Everything but the fonts loaded on demand, gzipped",
    [packed(files.filter((name) => isFirst(name) || !/\.(ttf|woff2)$/.test(name))) / 1e6],
    4.5,
    "MB",
  );

  for (const children of [26, 30]) {
    await newClass(app, children);
    const options = {
      input: inventedNames(children).join("\n"),
      env: { RAYON_NUM_THREADS: "1" },
      stdio: "pipe",
    };
    const ratios = [];
    while (ratios.length < RUNS) {
      const native = await spent(childSeconds, () =>
        execFileSync(commandLine, ["plan", "-", "--no-catalogue"], options),
      );
      assert.ok(native > 0.2, "the search is long enough to time");
      ratios.push(
        (await spent(
          () => pageSeconds(app),
          () => app.driver.executeAsyncScript(search, 0),
        )) / native,
      );
    }
    report(
      `Processor time of a search for ${children}, against one native thread`,
      ratios,
      2,
      "times",
    );
  }
  for (const children of [30, 300]) {
    await newClass(app, children);
    const times = [];
    while (times.length < RUNS) times.push(await app.driver.executeAsyncScript(search, 1000));
    report(`From stopping a search for ${children} until it has ended`, times, 0.3, "s");
  }
} finally {
  await close();
}
