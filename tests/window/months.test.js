// A class followed through its year in Danish, with the clock set. Each step leaves a picture in
// tests/output/year.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { launchEither, waitFor } from "./harness/site.js";
import {
  childIn,
  choose,
  confirm,
  DIALOG,
  drag,
  fill,
  fromMenu,
  noDialog,
  paste,
  setDate,
  settled,
  shownRounds,
  texts,
  together,
  type,
} from "./screens.js";

const GIRLS = "Alma Ida Freja Clara Ella Karla Agnes Josefine Nora Lærke Sofia".split(" ");
const BOYS = "Viggo Noah Oskar Valdemar Aksel Malthe Emil Alfred Elias Theo Mohammad".split(" ");

async function importClass(t, today) {
  const app = await launchEither(t, { language: "da", size: [1280, 800], today });
  await app.find(".welcome");
  const rows = [...GIRLS.map((name) => `${name};pige`), ...BOYS.map((name) => `${name};dreng`)];
  await paste(app, ["Navn;Køn", ...rows].join("\n"));
  await app.find(DIALOG, "Valdemar");
  await confirm(app);
  return app;
}

/** The three clicks from an imported list to a year in months. */
async function planYear(app) {
  await app.click(".groups-panel .tick", "når alle har været vært");
  await settled(app);
  await app.click(".groups-panel .tick", "Dette skoleår");
  await look(app, "02-choices");
  await app.click("button", "Lav planen");
}

async function look(app, name) {
  await settled(app);
  await app.screenshot(`year/${name}`);
}

/** Every visit of the class, with the facts that families rely on. */
async function allVisits(app) {
  const { rounds } = (await app.invoke("view")).class;
  const visits = rounds.flatMap(({ groups }) => groups.flatMap((group) => group.visits));
  return visits.map(({ id, span, place, cancelled, children, over }) => ({
    id,
    turn: { span, place, cancelled },
    children,
    over,
  }));
}

/** Those of `after` that are new, cancelled, or have another host or time. */
function changedTurns(before, after) {
  assert.ok(
    before.every(({ id }) => after.some((visit) => visit.id === id)),
    "no visit vanishes",
  );
  const turns = new Map(before.map(({ id, turn }) => [id, turn]));
  return after.filter(({ id, turn }) => !isDeepStrictEqual(turns.get(id), turn));
}

/** Waits until the row of this child in the round at this index holds these words. */
function rowSays(app, round, name, words) {
  return waitFor(`${name}: ${words}`, async () =>
    (await (await childIn(app, round, name)).getAttribute("textContent")).includes(words),
  );
}

test("a year in months, a swap, a leaver and a newcomer in November, and the next year", async (t) => {
  const app = await importClass(t, "2026-08-10");
  await fill(app, "input", "Klassens navn", "1.B");
  await look(app, "01-class");
  await planYear(app);
  const [autumn, spring, ...more] = await shownRounds(app);
  assert.deepEqual([autumn.flat().length, spring.flat().length, more], [22, 22, []]);
  assert.deepEqual(await texts(app, ".round-time"), ["september til januar", "februar til juni"]);
  await look(app, "03-plan");

  await app.restartOn("2026-11-03");
  await app.find(".round .now");
  const planned = await allVisits(app);
  const past = planned.filter(({ over }) => over);
  assert.equal(past.length, 2 * autumn.length);
  assert.equal((await texts(app, ".members .over")).length, past.length);
  assert.deepEqual(await texts(app, ".round .tick"), []);
  await look(app, "04-november");

  const [, , november, , january] = autumn.find((group) => group.length === 5);
  await (await childIn(app, 0, november)).click();
  await look(app, "05-menu");
  await app.click("[role=menuitem]", "Byt tur");
  await app.find(".host-choices button", january);
  await look(app, "06-swap");
  await app.click(".host-choices button", `Byt med ${january}, januar`);
  await rowSays(app, 0, november, "januar");
  await rowSays(app, 0, january, "november");
  const swapped = await allVisits(app);
  assert.equal(changedTurns(planned, swapped).length, 2);
  await look(app, "07-swapped");

  const leaver = autumn.find((group) => !group.includes(november))[3];
  await app.click("button", "Et barn går eller kommer");
  await choose(app, "Går ud af klassen", leaver);
  await app.click("input", "Det nye barns navn");
  await type(app, "Yrsa");
  await choose(app, "Pige eller dreng?", "Pige");
  await look(app, "08-leaver-and-newcomer");
  await app.click("button", "Se ændringen");
  await app.find(`${DIALOG} .changed`, "Yrsa");
  await app.find(`${DIALOG} .gone`, leaver);
  await look(app, "09-preview");
  assert.deepEqual(await allVisits(app), swapped);
  await confirm(app);
  await childIn(app, 0, "Yrsa");
  const mended = await allVisits(app);
  assert.deepEqual(
    mended.filter(({ over }) => over),
    past,
  );
  assert.ok(changedTurns(swapped, mended).length <= 4);
  assert.ok(!(await shownRounds(app)).flat(2).includes(leaver));
  await look(app, "10-mended");

  await app.click("button", "Giv familierne besked");
  await app.find(".news-message", `Ny vært, november: ${january} i stedet for ${november}.`);
  await app.find(".news-message", "Yrsa");
  await look(app, "11-message");
  await app.click("button", "Markér som sendt");
  await waitFor(
    "nothing left to do",
    async () => (await texts(app, ".next-step .notice")).length === 0,
  );

  await choose(app, "Følg et barn", november);
  await app.find(".family-turns", "januar 2027");
  await look(app, "12-follow");
  await app.click("#tab-hosts");
  await app.find(".hosts .followed", "januar 2027");
  await look(app, "13-hosts");

  await app.restartOn("2027-08-09");
  await app.find(".next-step", "Årets besøg er overstået");
  const year = await allVisits(app);
  await look(app, "14-august");
  await app.click("button", "Planlæg næste skoleår");
  await look(app, "15-next-year");
  await confirm(app);
  await app.find(".class-menu", "2.B");
  await app.find(".roster", "Et nyt skoleår");
  await look(app, "16-new-class");
  await app.click("button", "Lav planen");
  await app.find(".earlier-year", "1.B");
  assert.deepEqual(await texts(app, ".round h2"), ["Periode 1", "Periode 2"]);
  const both = await allVisits(app);
  assert.deepEqual(both.slice(0, year.length), year);
  assert.deepEqual(
    year.filter(({ id }) => past.some((visit) => visit.id === id)),
    past,
  );
  assert.equal(both[year.length].turn.span.first, "2027-09-01");
  await look(app, "17-second-year");
});

test("one visit is dragged, moved, put elsewhere, cancelled, added or corrected, and no other moves", async (t) => {
  const app = await importClass(t, "2026-08-10");
  await planYear(app);
  const [, [[february, march, april, may], [other]]] = await shownRounds(app);
  await app.restartOn("2027-03-02");
  await app.find('[data-round="1"] .now');
  const { y } = await (await app.find('[data-round="1"]')).getRect();
  assert.ok(y < 500, "the plan opens at the present period");

  async function changes(count, steps) {
    const before = await allVisits(app);
    await steps();
    assert.equal(changedTurns(before, await allVisits(app)).length, count);
  }

  await changes(2, async () => {
    await drag(app, await childIn(app, 1, march), await childIn(app, 1, april));
    await rowSays(app, 1, march, "april");
  });
  await changes(1, async () => {
    await fromMenu(app, 1, april, "Flyt besøget");
    await app.click(".tick", "En dag");
    await setDate(app, "Dato", "2027-02-10");
    await app.click(".dialog-foot > .primary");
    await app.find(`${DIALOG} [role=alert]`, "er passeret");
    await setDate(app, "Dato", "2027-03-26");
    await look(app, "20-move");
    await confirm(app);
    await rowSays(app, 1, april, "26. marts");
    await app.find('[data-round="1"] .breach', "ferie");
  });
  await changes(1, async () => {
    await fromMenu(app, 1, may, "Aflys besøget");
    await rowSays(app, 1, may, "aflyst");
  });
  await changes(1, async () => {
    await fromMenu(app, 1, march, "skift sted");
    await fill(app, ".other-place input", "", "Legepladsen");
    await app.find('[data-round="1"] .place-name', "Legepladsen");
  });
  await changes(1, async () => {
    await app.click('[data-round="1"] .group-number', "Gruppe 2");
    await app.click("[role=menuitem]", "Tilføj et besøg");
    await choose(app, "Hos hvem?", other);
    await setDate(app, "Dato", "2027-06-22");
    await look(app, "21-add");
    await confirm(app);
    await app.find('[data-round="1"] .host', "22. juni");
  });
  await changes(0, async () => {
    await fromMenu(app, 1, february, "Hvem var med?");
    await app.click(`${DIALOG} .tick`, may);
    await confirm(app);
    await rowSays(app, 1, february, `uden ${may}`);
  });
  await look(app, "22-changed");

  await app.click('[data-round="1"] .group-number', "Gruppe 2");
  await app.click("[role=menuitem]", "Lås gruppen");
  await app.find('[data-round="1"] .house-note', "Låst");
  await fromMenu(app, 1, march, "Skift gruppe");
  await app.click(".move-here");
  await app.find(DIALOG, "Gruppen er låst");
  await app.click(`${DIALOG} button`, "Annuller");
  await noDialog(app);
  assert.equal(await together(app, 1, march, other), false);
});

test("holidays are adjusted by name, and outlast a new first month and turning dates off", async (t) => {
  const app = await importClass(t, "2026-08-10");
  await app.click(".groups-panel .tick", "Dette skoleår");
  await choose(app, "Sidste måned", "maj 2027");
  await app.find(".groups-panel .tick.checked", "9 runder, september til maj");
  await app.click(".list-button", "Datoer");
  await app.click("summary", "Se og ret ferierne");
  await app.click(".holiday .chip", "uge 8");
  await app.click(".holiday .tick", "Pinse");
  await app.find(".holiday .tick:not(.checked)", "Pinse");
  const holidays = await texts(app, ".holiday .tick.checked");
  assert.ok(holidays.some((text) => text.includes("Vinterferie") && text.includes("28. februar")));
  await look(app, "30-dates");

  await choose(app, "Første måned", "juni 2027");
  await app.find(`${DIALOG} [role=alert]`, "kan ikke ligge før");
  await choose(app, "Første måned", "oktober 2026");
  await settled(app);
  await app.click(".tick.checked", "Sæt datoer");
  await app.click(".tick:not(.checked)", "Sæt datoer");
  await app.find("summary", "Se og ret ferierne");
  await app.find(".groups-panel .tick.checked", "oktober til maj");
  assert.deepEqual(await texts(app, ".holiday .tick.checked"), holidays);
  await confirm(app);

  await app.click(".list-button", "Avanceret");
  await app.click(`${DIALOG} .list-button`, "Et fast antal");
  await app.click(`${DIALOG} .tick`, "Et fast antal");
  await fill(app, `${DIALOG} input`, "Antal runder", "3");
  await app.find(`${DIALOG} .tick.checked`, "3 runder, oktober til december");
  await look(app, "31-length");
});

test("another way of hosting is shown first once the year is under way", async (t) => {
  const app = await importClass(t, "2026-08-10");
  await planYear(app);
  await app.find(".round .house");
  await app.restartOn("2026-11-10");
  const before = await allVisits(app);
  await app.click(".steps button", "Klassen");
  await app.click(".groups-panel .tick", "efter hvert besøg");
  await app.find(".changes", "besøg bliver ændret");
  await app.click(`${DIALOG} button`, "Annuller");
  await noDialog(app);
  assert.deepEqual(await allVisits(app), before);
  assert.equal(
    await (await app.find(".groups-panel .tick.checked input[type=radio]")).isSelected(),
    true,
  );

  await app.click(".groups-panel .tick", "efter hvert besøg");
  await app.find(".changes");
  await confirm(app);
  assert.equal((await app.invoke("view")).class.settings.hosting, "one");
});
