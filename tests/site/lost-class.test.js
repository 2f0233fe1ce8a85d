import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { launch, waitFor } from "../window/harness/site.js";
import { NAMES, pasteAndPlan, savePdf } from "./steps.js";

const PHONE = { language: "da", size: [375, 720], touch: true, today: "2026-08-17" };

test("handing out ends with a copy, which is called saved only when that is known", async (t) => {
  const app = await launch(t, PHONE);
  await pasteAndPlan(app);
  await savePdf(app, join(app.home, "plan.pdf"));
  await app.find(".messages button", "Gem en kopi");
  await app.screenshot("site/copy-step");
  const isUnsaved = async () => (await app.invoke("view")).file.unsaved;

  await app.click(".messages button", "Gem en kopi");
  assert.equal(await app.answerDialog(), "Legegrupper 2026-08-17.legegrupper");
  await app.find(".messages", "blandt dine hentede filer?");
  await app.screenshot("site/copy-question");
  await app.click(".messages button", "Nej");
  assert.ok(await isUnsaved());

  // The share sheet is dismissed the first time.
  await app.driver.executeScript(() => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      if (window.shared.push(files[0].name) === 1) throw new DOMException("", "AbortError");
    };
  });
  await app.click(".messages button", "Gem en kopi");
  await waitFor("the share sheet", () => app.driver.executeScript(() => window.shared.length));
  assert.ok(await isUnsaved());
  await app.click(".messages button", "Gem en kopi");
  await app.find(".toast", "Gemt i Legegrupper 2026-08-17.legegrupper");
  assert.doesNotMatch(await app.text(), /Gem en kopi/);
});

test("a class that the browser has deleted goes on from its PDF", async (t) => {
  const app = await launch(t, PHONE);
  await pasteAndPlan(app);
  const { dates } = (await app.invoke("view")).class;
  await app.invoke("edit", { change: { kind: "setDates", dates: { ...dates, on: true } } });
  await app.reload();
  const pdf = join(app.home, "plan.pdf");
  await savePdf(app, pdf);
  const planned = await app.invoke("view");

  await app.restartOn("2026-11-02");
  await app.quit();
  await app.driver.sendDevToolsCommand("Storage.clearDataForOrigin", {
    origin: new URL(app.address).origin,
    storageTypes: "all",
  });
  await app.start();
  await app.find(".welcome");
  await app.click("button", "Vælg en fil");
  await app.answerDialog(pdf);
  await app.find(".house");
  await app.screenshot("site/from-pdf");

  const visits = planned.class.rounds.flatMap(({ groups }) => groups.flatMap((it) => it.visits));
  const visit = visits.findLast(({ host }) => host !== null);
  const nameOf = (child) => planned.class.children.find(({ id }) => id === child).shortName;
  const hosts = await app.driver.findElements({ css: ".house .members li:first-child button" });
  await app.driver.executeScript((it) => it.scrollIntoView({ block: "center" }), hosts.at(-1));
  await hosts.at(-1).click();
  await app.click("[role=menuitem]", "Aflys besøget");
  await app.click("button", "Giv familierne besked");
  const message = await (await app.find(".news-message")).getText();
  await app.screenshot("site/message");

  // It names that visit and its families, and nothing else has changed.
  const named = NAMES.filter((name) => new RegExp(`(^|\\s)${name}([\\s,.:]|$)`).test(message));
  assert.deepEqual(named.toSorted(), visit.children.map(nameOf).toSorted(), message);
  const [cancelled, ...others] = message.match(/Aflyst: .*/g);
  assert.ok(
    cancelled.includes(nameOf(visit.host)) && cancelled.includes(visit.time.split(" ")[0]),
    message,
  );
  assert.deepEqual(others, []);
});
