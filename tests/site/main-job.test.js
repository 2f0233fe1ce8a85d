import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { launch as launchWindow } from "../window/harness/app.js";
import { launch, waitFor } from "../window/harness/site.js";
import { IF_THOROUGH } from "../window/harness/thorough.js";
import { arrange, inventedNames, shownRounds, UNDATED } from "../window/screens.js";
import {
  className,
  keptOffline,
  NAMES,
  pasteAndPlan,
  pasteList,
  savePdf,
  typeName,
} from "./steps.js";

async function mainJob(app, file) {
  await pasteAndPlan(app);
  const pdf = join(app.home, file);
  await savePdf(app, pdf);
  const text = execFileSync("pdftotext", [pdf, "-"], { encoding: "utf8" });
  for (const name of NAMES) assert.ok(text.includes(name), `the PDF has ${name}`);
}

for (const browser of ["chromium", "firefox", "webkit"]) {
  const isUsual = browser === "chromium";
  const name = `in ${browser} a pasted list becomes a PDF, with the server and without`;
  test(name, isUsual ? {} : IF_THOROUGH, async (t) => {
    const app = await launch(t, { browser: isUsual ? undefined : browser, offline: true });
    await mainJob(app, "online.pdf");
    await keptOffline(app);
    app.stopServer();
    await app.restart();
    assert.deepEqual((await shownRounds(app))[0].flat().toSorted(), NAMES.toSorted());
    await app.click(".class-menu");
    await app.click("[role=menuitem]");
    await mainJob(app, "offline.pdf");

    // Left alone, a search for so many takes far longer than Stop does.
    await app.click(".class-menu");
    await app.click("[role=menuitem]");
    await pasteList(app, inventedNames(150));
    await arrange(app, UNDATED);
    const { ended, shares } = await app.driver.executeAsyncScript(async (done) => {
      const { run, work } = window.legegrupper;
      const reported = [];
      const ticket = await run({
        command: "begin_search",
        changes: [],
        search: { thorough: true, noCatalogue: true },
      });
      await work(ticket, (share) => reported.push(share) === 1 && run({ command: "cancel" }));
      done({
        ended: await run({ command: "propose_plan" }).then((view) => view.class.rounds.length > 0),
        shares: reported,
      });
    });
    assert.ok(ended, "a stopped search gives its best plan");
    assert.ok(Math.max(...shares) < 0.5, `it stopped early, at ${Math.max(...shares)}`);
  });
}

test("the site asks for nothing but its own files", async (t) => {
  const scratch = mkdtempSync(join(tmpdir(), "legegrupper-log-"));
  t.after(() => rmSync(scratch, { recursive: true }));
  const networkLog = join(scratch, "log.json");
  const app = await launch(t, { browser: "chromium", networkLog, offline: true });
  await mainJob(app, "plan.pdf");
  await keptOffline(app);
  await app.closeBrowser();
  // The log has the workers' requests too. The browser's own have no initiator.
  const requests = JSON.parse(readFileSync(networkLog, "utf8")).events.map(({ params }) => params);
  const ours = requests.filter(
    (request) => request?.url && request.initiator === new URL(app.address).origin,
  );
  assert.ok(ours.some(({ url }) => url.endsWith(".wasm")));
  assert.deepEqual(
    ours.filter(({ url }) => !url.startsWith(app.address)),
    [],
  );
});

test("both shells make the same plan, and a class goes from one to the other and back", async (t) => {
  const [desktop, site] = await Promise.all([launchWindow(t), launch(t)]);
  // This size leaves groups of two sizes, and hosts to share out.
  const names = inventedNames(23);
  for (const app of [desktop, site]) await pasteAndPlan(app, names);
  const [rounds, siteRounds] = await Promise.all(
    [desktop, site].map(async (app) => (await app.invoke("view")).class.rounds),
  );
  assert.deepEqual(siteRounds, rounds);

  const [there, back] = ["there", "back"].map((name) => join(desktop.home, `${name}.legegrupper`));
  await desktop.press("ctrl+s");
  await desktop.answerDialog(there);
  await desktop.shows("Saved in there.legegrupper");
  await site.press("ctrl+o");
  await site.answerDialog(there);
  await site.shows("Saved in there.legegrupper");
  await typeName(site, `3.a${Key.ENTER}`);
  await site.press("ctrl+s");
  assert.match(await site.answerDialog(back), /^3\.a \d{4}-\d\d-\d\d\.legegrupper$/);

  await desktop.openFromOutside(back);
  await waitFor("the changed class", async () => (await className(desktop)) === "3.a");
  assert.deepEqual((await desktop.invoke("view")).class.rounds, rounds);
});
