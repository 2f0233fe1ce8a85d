// Measures the installed app, and prints a Markdown table. scripts/measure runs it.

import assert from "node:assert/strict";
import { copyFileSync, existsSync, mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { OUTPUT, ROOT, launch, waitFor } from "../window/harness/app.js";
import { arrange, confirm, paste, planExample, shownRounds, UNDATED } from "../window/screens.js";
import { beginTable, report, RUNS } from "./report.js";

const LARGEST_CLASS = 300;

async function withApp(options, job) {
  let close;
  try {
    return await job(await launch({ after: (cleanup) => (close = cleanup) }, options));
  } finally {
    await close();
  }
}

/** Seconds from starting the program until it has drawn the plan that was last open. */
function startTimes() {
  const wrapper = ["sh", "-c", 'date +%s%3N > started; exec "$0"'];
  return withApp({ wrapper }, async (app) => {
    await planExample(app);
    const times = [];
    while (times.length < RUNS) {
      await app.restart();
      await app.find(".round .house");
      // Nothing is drawn before the class has arrived, so the first paint is the whole screen.
      const painted = await waitFor("the first paint", () =>
        app.driver.executeScript(() => {
          const [paint] = performance.getEntriesByName("first-contentful-paint");
          return paint && performance.timeOrigin + paint.startTime;
        }),
      );
      times.push((painted - Number(readFileSync(join(app.home, "started"), "utf8"))) / 1000);
    }
    return times;
  });
}

/** Runs in the page: watches a search for a second, stops it, and gives seconds. */
async function watchAndStop(done) {
  const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  const searching = () => document.querySelector("[role=progressbar]");
  // Commands travel by fetch, so this sees the search return.
  const send = window.fetch;
  let ended;
  window.fetch = (url, options) =>
    send(url, options).finally(() => {
      if (url.endsWith("/work")) ended = performance.now();
    });
  document.querySelector(".groups-panel > .primary").click();
  while (!searching()) {
    if (document.querySelector(".round")) return done(null);
    await frame();
  }
  let pause = 0;
  for (let now = performance.now(), end = now + 1000; now < end; now = performance.now()) {
    await frame();
    pause = Math.max(pause, performance.now() - now);
  }
  if (!searching()) return done(null);
  const stopped = performance.now();
  document.querySelector("[role=dialog] [data-autofocus]").click();
  while (searching()) await frame();
  window.fetch = send;
  done({
    pause: pause / 1000,
    end: (ended - stopped) / 1000,
    draw: (performance.now() - stopped) / 1000,
  });
}

function searchTimes() {
  return withApp({}, async (app) => {
    const letter = (number) => String.fromCharCode(97 + (Math.floor(number) % 26));
    const name = (_, child) => `Ma${letter(child / 26)}${letter(child)}a`;
    await app.find(".welcome");
    await paste(app, Array.from({ length: LARGEST_CLASS }, name).join("\n"));
    await confirm(app);
    // One school year is planned before there is time to stop it.
    await arrange(app, UNDATED);
    const runs = [];
    while (runs.length < RUNS) {
      await app.find(".groups-panel > .primary");
      await sleep(500);
      runs.push(await app.driver.executeAsyncScript(watchAndStop));
      assert.ok(runs.at(-1), "the search ended before it could be stopped");
      assert.equal((await shownRounds(app))[0].flat().length, LARGEST_CLASS);
      await app.press("ctrl+z");
    }
    return runs;
  });
}

/** Does the main job under strace, and returns the calls that name an internet address. */
function internetCalls() {
  mkdirSync(OUTPUT, { recursive: true });
  const trace = join(OUTPUT, "network.strace");
  const wrapper = [
    "strace",
    "-f",
    "--seccomp-bpf",
    "-s",
    "0",
    "-e",
    "trace=%network,execve",
    "-o",
    trace,
  ];
  return withApp({ wrapper }, async (app) => {
    const [list, file, pdf] = ["list.csv", "class.legegrupper", "plan.pdf"].map((name) =>
      join(app.home, name),
    );
    copyFileSync(join(ROOT, "tests/rosters/excel-danish-windows-1252.csv"), list);
    await app.click("button", "Choose a file");
    await app.answerDialog(list);
    await confirm(app);
    await app.click(".groups-panel > .primary");
    assert.equal((await shownRounds(app))[0].flat().length, 18);
    await app.press("ctrl+s");
    await app.answerDialog(file);
    await app.click(".steps button", "Share");
    await app.click(".share-handouts label", "Class plan");
    await app.find(".share-page");
    await app.click(".share-actions .primary");
    await app.answerDialog(pdf);
    await waitFor("both files", () => existsSync(file) && existsSync(pdf));
    await app.screenshotDesktop("installed");
    // Under WebDriver, and only then, WebKit's processes connect to its local port for automation.
    const environment = readFileSync(`/proc/${app.pid}/environ`, "utf8");
    const [, port] = /WEBKIT_INSPECTOR_SERVER=127\.0\.0\.1:(\d+)/.exec(environment);
    const automation = `sin_port=htons(${port}), sin_addr=inet_addr("127.0.0.1")`;
    await app.quit();

    const calls = readFileSync(trace, "utf8").split("\n");
    assert.ok(
      calls.some((call) => call.includes("WebKitNetworkProcess")),
      "the trace follows WebKit",
    );
    return calls.filter(
      (call) => /^\d+ +(connect|send\w+)\(.*AF_INET/.test(call) && !call.includes(automation),
    );
  });
}

beginTable();
for (const file of process.argv.slice(2)) {
  report(`Size of the .${file.split(".").at(-1)}`, [statSync(file).size / 1e6], 15, "MB");
}
const calls = await internetCalls();
report("Connections or packets to an internet address during the main job", [calls.length], 0, "");
report("From starting the app until its last plan is drawn", await startTimes(), 2, "s");
const runs = await searchTimes();
report(
  `Longest time between frames while planning for ${LARGEST_CLASS}`,
  runs.map((run) => run.pause),
  0.2,
  "s",
);
report(
  "From stopping that search until it has ended",
  runs.map((run) => run.end),
  0.2,
  "s",
);
report(
  "From stopping it until its plan is drawn",
  runs.map((run) => run.draw),
  null,
  "s",
);
for (const call of calls) console.error(call);
