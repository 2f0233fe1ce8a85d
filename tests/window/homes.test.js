import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { launch, waitFor } from "./harness/site.js";
import {
  choose,
  confirm,
  DIALOG,
  fill,
  noDialog,
  paste,
  removeChild,
  rosterNames,
  setDate,
  settled,
  texts,
  type,
} from "./screens.js";

const CLASS =
  `Alma Lund,Noah Lund,Carl Emil Friis,Ida Holm,Viggo Storm,Agnes Berg,Aksel Dahl,Clara Bach,\
Elias Krog,Ella Vang,Emil Skov,Freja Toft,Hugo Bjerre,Karla Ravn,Konrad Juhl,Lauge Bech,Lærke Høj,\
Malthe Kjær,Naja Lyberth,Otto Winther,Sofie Mørk,Zofia Nowak`.split(",");

function phone(row) {
  return `20 11 22 ${10 + row}`;
}

async function startClass(t, lines, inImport) {
  const app = await launch(t, { size: [1280, 800], today: "2026-08-10" });
  await app.find(".welcome");
  await paste(app, lines.join("\n"));
  await inImport?.(app);
  await confirm(app);
  return app;
}

async function inCard(app, name, steps) {
  await app.click(".roster-home", name);
  await app.find(DIALOG, `At home with ${name}`);
  await steps();
  await confirm(app);
}

async function write(app, label, text, home = ".home") {
  await app.click(`${home} label`, label);
  await type(app, text);
}

async function addRule(app, kind, steps) {
  await app.click(".rule-kinds button", kind);
  await steps();
  await app.click(`${DIALOG} button[type=submit]`);
  await waitFor("the rule", async () => (await texts(app, `${DIALOG} form`)).length === 0);
}

/** The class as the app holds it, with children by the names that families use. */
async function held(app) {
  await settled(app);
  const { children, rounds } = (await app.invoke("view")).class;
  const name = (id) => children.find((child) => child.id === id)?.shortName;
  const groups = rounds.map((round) => round.groups.map(({ members }) => members.map(name)));
  const visits = rounds
    .flatMap((round) => round.groups.flatMap((group) => group.visits))
    .filter(({ cancelled }) => !cancelled)
    .map((visit) => ({ ...visit, host: name(visit.host), children: visit.children.map(name) }));
  const homes = Object.fromEntries(children.map((child) => [name(child.id), child.homes]));
  return { groups, visits, homes };
}

async function makePlan(app, button = "Make the plan") {
  const before = JSON.stringify((await held(app)).groups);
  await app.click("button", button);
  await waitFor("the new plan", async () => {
    if ((await texts(app, "[role=progressbar]")).length > 0) return false;
    if ((await texts(app, ".changes")).length > 0) await confirm(app);
    return JSON.stringify((await held(app)).groups) !== before;
  });
  await noDialog(app);
}

async function assertHomesAreKept(app, children) {
  const { groups, visits, homes } = await held(app);
  const at = (...hosts) => visits.filter(({ host }) => hosts.includes(host));
  assert.ok(visits.every(({ span }) => span.first >= "2026-08-10" && span.last <= "2027-07-31"));
  assert.ok(visits.some(({ span }) => span.first.startsWith("2026-10")));
  for (const round of groups) {
    assert.equal(new Set(round.flat()).size, children);
    assert.ok(round.every((group) => !group.includes("Alma") || !group.includes("Noah")));
  }
  const others = Object.keys(homes).filter((name) => !["Alma", "Noah", "Carl Emil"].includes(name));
  const twins = at("Alma", "Noah").length;
  assert.ok(
    twins > 0 && twins <= Math.max(...others.map((name) => at(name).length)),
    "one family’s turns",
  );
  assert.deepEqual(
    new Set(at("Carl Emil").map(({ placeName }) => placeName)),
    new Set(["at Mum's", "at Dad's"]),
  );
  assert.ok(at("Ida").length > 0 && at("Ida").every((visit) => visit.children.length <= 4));
  assert.ok(
    at("Viggo").length > 0 && at("Viggo").every(({ span }) => !span.first.startsWith("2026-10")),
  );
  const contacts = (name) => homes[name].map(({ contact }) => contact);
  assert.deepEqual(contacts("Noah"), [`${phone(0)}\n${phone(1)}`]);
  assert.deepEqual(contacts("Carl Emil"), [phone(2), "Jon 40 11 22 33"]);
  assert.deepEqual(contacts("Zofia"), [phone(21)]);
}

test("a year’s plan keeps twins, two homes, a small flat and a month away, also after changes", async (t) => {
  const list = ["Name;Phone", ...CLASS.map((name, row) => `${name};${phone(row)}`)];
  const app = await startClass(t, list, async (page) => {
    await page.click(".tick", "Keep contact details");
    await page.find(".tick.checked", "Keep contact details");
  });
  await inCard(app, "Alma", async () => {
    await app.click("button", "Brother or sister");
    await choose(app, "Brother or sister", "Noah");
    await app.click(`${DIALOG} button[type=submit]`);
    await app.click(".tick", "Never");
  });
  await inCard(app, "Carl", async () => {
    await fill(app, ".field", "The name that families use", "Carl Emil");
    await app.click("button", "Add a second home");
    await app.find(".home-name:focus");
    for (const [number, name] of [
      [1, "at Mum's"],
      [2, "at Dad's"],
    ])
      await fill(app, `[aria-label="Home ${number}"] .home-name`, "", name);
    await write(app, "Contact details", "Jon 40 11 22 33", '[aria-label="Home 2"]');
    await app.click("button", "Next: Ida");
    await app.find(DIALOG, "At home with Ida");
    await choose(app, "Room for guests", "At most 3 guests");
  });
  await inCard(app, "Viggo", () => app.click(`${DIALOG} .chip`, "October"));
  await app.find(".roster-remarks", "October");
  assert.deepEqual(await texts(app, ".roster-remarks"), [
    "Shares a home with Noah",
    "Shares a home with Alma",
    "Two homes",
    "At most 3 guests",
    "Cannot host: October",
  ]);
  await app.click(".list-button", "Rules");
  await app.find(".removable");
  assert.equal((await texts(app, ".removable")).length, 1, "siblings show on the card alone");
  await confirm(app);

  await app.click(".tick", "The same group");
  await makePlan(app);
  await assertHomesAreKept(app, 22);
  await makePlan(app, "Another suggestion");
  await assertHomesAreKept(app, 22);

  await app.restartOn("2026-10-05");
  await app.click(".steps button", "Class");
  const before = await held(app);
  await fill(app, "input", "Name of a new child", "Yrsa Nybo");
  await app.find(".changes", "Yrsa");
  await confirm(app);
  await assertHomesAreKept(app, 23);
  const without = (await held(app)).groups.map((round) =>
    round.map((group) => group.filter((name) => name !== "Yrsa")),
  );
  assert.deepEqual(without, before.groups);
});

test("a home’s texts and days are kept however the card is left, and too long a text is not lost", async (t) => {
  const app = await startClass(t, CLASS.slice(0, 8));
  await app.click(".roster-home", "Ida");
  await app.click("button", "Other days");
  await setDate(app, "From", "2026-11-20");
  await setDate(app, "Up to and including", "2026-11-02");
  await app.click(".dialog-foot > .primary");
  await app.find("[role=alert]", "before");
  await setDate(app, "Up to and including", "2026-12-10");
  await confirm(app);

  await app.click(".roster-home", "Ida");
  await write(app, "Contact details", "x");
  await app.driver.executeScript(() => document.execCommand("insertText", false, "x".repeat(501)));
  await type(app, Key.ESCAPE);
  await noDialog(app);
  await app.click(".roster-home", "Ida");
  await app.click(".dialog-foot > .primary");
  await app.find(DIALOG, "2 characters more than the 500");
  await app.find("textarea:focus");
  await app.press("ctrl+End");
  await type(app, Key.BACK_SPACE, Key.BACK_SPACE);
  await write(app, "Private note", `<b>Dog</b>${Key.ENTER}Fridays`);
  await type(app, Key.ESCAPE);
  await noDialog(app);
  const [{ contact, note, away }] = (await held(app)).homes.Ida;
  assert.deepEqual(
    { contact, note, away },
    {
      contact: "x".repeat(500),
      note: "<b>Dog</b>\nFridays",
      away: [{ first: "2026-11-20", last: "2026-12-10" }],
    },
  );
});

test("looser rules are entered and kept, and a removal takes one child and names its rules", async (t) => {
  const app = await startClass(t, CLASS.slice(0, 12));
  await app.click(".list-button", "Rules");
  await addRule(app, "Keep two together", async () => {
    await choose(app, "Child", "Alma");
    await choose(app, "The other child", "Ida");
    await app.click(".tick", "Only at certain");
    await app.click(`${DIALOG} .chip:nth-child(2)`);
  });
  await app.click("summary", "More kinds of rules");
  await addRule(app, "Not all in one group", async () => {
    for (const name of ["Noah", "Viggo", "Aksel"]) await app.click(`${DIALOG} .chip`, name);
  });
  await addRule(app, "Always with a friend", async () => {
    await choose(app, "Child", "Ella");
    for (const name of ["Freja", "Clara"]) await app.click(`${DIALOG} .chip`, name);
  });
  const rules = await texts(app, ".removable");
  await confirm(app);
  await app.find(".list-button", "3 rules");
  await makePlan(app);
  const { groups } = await held(app);
  const of = (round, name) => round.find((group) => group.includes(name));
  assert.ok(of(groups[1], "Alma").includes("Ida"));
  for (const round of groups) {
    assert.ok(!["Viggo", "Aksel"].every((name) => of(round, "Noah").includes(name)));
    assert.ok(["Freja", "Clara"].some((name) => of(round, "Ella").includes(name)));
  }

  await app.click(".steps button", "Class");
  await removeChild(app, "Alma");
  await app.find(
    ".lost-rules",
    rules.find((rule) => rule.includes("Alma")),
  );
  await settled(app);
  assert.deepEqual(await rosterNames(app), CLASS.slice(1, 12));
  await app.click("button", "Undo");
  await app.find(".list-button", "3 rules");
  assert.deepEqual(await texts(app, ".lost-rules"), []);
});

test("a class gets table groups that mix two parallel classes", async (t) => {
  const app = await startClass(t, CLASS.slice(0, 8));
  await fill(app, "input", "Name of the class", "Year 1");
  await app.click(".class-menu");
  await app.click("[role=menuitem]", "New plan");
  await app.click(`${DIALOG} .list-button`, "Table groups");
  await app.find(".plan-switch [aria-pressed=true]", "Table groups");

  await app.click(".list-button", "Advanced");
  await app.click(`${DIALOG} .list-button`, "Parallel classes");
  const first = ["Alma", "Noah", "Ida", "Viggo"];
  await fill(app, ".field", "first class", "1A");
  for (const name of first) await app.click(`${DIALOG} .chip`, name);
  await fill(app, ".field", "another class", "1B");
  await app.click("button", "Put the remaining 4 in 1B");
  await app.click(".tick", "more than one class");
  await confirm(app);
  await makePlan(app);
  const { groups, visits } = await held(app);
  assert.ok(visits.length > 0 && visits.every(({ host }) => host === undefined));
  for (const group of groups.flat())
    assert.equal(new Set(group.map((name) => first.includes(name))).size, 2);

  await app.click(".plan-switch button", "Play groups");
  await app.find(".groups-panel .tick.checked", "New groups");
  assert.deepEqual(await rosterNames(app), CLASS.slice(0, 8));
});

test("the field for a new name reads what people type, and Tab reaches the category", async (t) => {
  const app = await launch(t, { size: [1280, 800] });
  await app.click("button", "Type the names");
  await app.click("input", "Name of a new child");
  await type(app, "Olivia Brown, girl", Key.ENTER, "Karla, Konrad og Lauge", Key.ENTER);
  await type(app, "Bo", Key.TAB, "b", "Karla", Key.TAB, "g");
  await app.shows("Karla was in the list already");
  assert.deepEqual(await rosterNames(app), [
    "Olivia Brown",
    "Karla",
    "Konrad",
    "Lauge",
    "Bo",
    "Karla",
  ]);
  assert.deepEqual(await texts(app, ".girl-or-boy.girl, .girl-or-boy.boy"), [
    "Girl",
    "Boy",
    "Girl",
  ]);
  assert.deepEqual(await texts(app, ".roster-remarks"), ["Has the same name as another child"]);
});

test("a name is protected by one switch, and a leaver's name can be forgotten", async (t) => {
  const app = await startClass(t, CLASS.slice(0, 8));
  await inCard(app, "Ida", async () => {
    await app.click(".tick", "Protected name");
    await app.find(DIALOG, "At home with Robin");
    await fill(app, ".home-names input", "", "Mia");
    await app.find(DIALOG, "At home with Mia");
  });
  await makePlan(app);

  await app.restartOn("2026-11-09");
  await app.click(".steps button", "Class");
  const isWithViggo = ({ children }) => children.includes("Viggo");
  await removeChild(app, "Viggo");
  await app.find(".changes", "Forget the name");
  await confirm(app);
  const visits = (await held(app)).visits.filter(isWithViggo).length;
  assert.ok(visits > 0);
  await app.click(".steps button", "Class");
  await app.click(".leavers button", "Forget the name");
  await app.shows("The name is forgotten");
  const after = (await held(app)).visits;
  assert.equal(after.filter(({ children }) => children.includes("N.N.")).length, visits);
  assert.doesNotMatch(await app.text(), /Viggo/);
});
