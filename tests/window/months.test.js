// What an organiser hears during the year, in Danish and with the clock set.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launchEither, waitFor } from "./harness/site.js";
import {
  childIn,
  choose,
  confirm,
  DIALOG,
  drag,
  fromMenu,
  inventedNames,
  noDialog,
  paste,
  shownRounds,
  texts,
  type,
} from "./screens.js";

/** A class of 22 that was planned in August, seen on 3 November. */
async function inNovember(t, hosting) {
  const app = await launchEither(t, { language: "da", size: [1280, 800], today: "2026-08-10" });
  await app.find(".welcome");
  await paste(app, inventedNames(22).join("\n"));
  await confirm(app);
  await app.invoke("edit", { change: { kind: "setHosting", hosting } });
  await app.click("button", "Lav planen");
  await app.find(".round .house");
  await app.restartOn("2026-11-03");
  await app.find(".round.due h2", "November");
  return app;
}

/** Waits until the row of this child in the round at this index holds these words. */
function rowSays(app, round, name, words) {
  return waitFor(`${name}: ${words}`, async () =>
    (await (await childIn(app, round, name)).getAttribute("textContent")).includes(words),
  );
}

test("this month has a reminder, a guest cannot come, and last month is corrected", async (t) => {
  const app = await inNovember(t, "one");
  assert.deepEqual((await texts(app, ".round h2")).slice(0, 2), ["November", "December 2026"]);
  const [[[host, guest]]] = await shownRounds(app);
  await app.click(".round.due button", "Påmindelse");
  await app.find(".news-message", host);
  await app.click(`${DIALOG} button`, "Luk");

  await fromMenu(app, 2, guest, "Kan ikke komme i november");
  await rowSays(app, 2, guest, "kan ikke komme");

  await app.find(".passed", "i oktober");
  await app.click(".passed button", "Ikke helt");
  const absent = await (await app.find(".attendance .chip")).getText();
  await app.click(".attendance .chip", absent);
  await app.find('.attendance [aria-pressed="false"]', absent);
  await confirm(app);
  await app.find(".passed", "i september");
  await app.click(".passed button", "Ja");
  await waitFor("no more questions", async () => (await texts(app, ".passed")).length === 0);
  await app.click("summary", "Tidligere i skoleåret");
  await rowSays(app, 1, absent, "var ikke med");
  await app.screenshot("year/this-month");
});

test("in turn: hosts are dragged, a visit is put elsewhere, and a child arrives", async (t) => {
  const app = await inNovember(t, "each");
  const [[[november, december]]] = await shownRounds(app);
  await drag(app, await childIn(app, 0, november), await childIn(app, 0, december));
  await rowSays(app, 0, november, "december");

  await fromMenu(app, 0, november, "Mere");
  await app.click("[role=menuitem]", "Vælg vært eller sted");
  await choose(app, "Hos hvem?", "Et andet sted");
  await app.click(`${DIALOG} input`);
  await type(app, "Legepladsen");
  await confirm(app);
  await app.find(".round.due .place-name", "Legepladsen");

  await app.click("button", "Et barn stopper eller begynder");
  await app.click("input", "Det nye barns navn");
  await type(app, "Yrsa");
  await app.click(".dialog-foot > .primary");
  await app.find(`${DIALOG} .changed`, "Yrsa");
  await app.click(".dialog-foot > .primary");
  await noDialog(app);
  await childIn(app, 0, "Yrsa");
  await app.screenshot("year/in-turn");
});
