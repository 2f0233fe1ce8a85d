import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { launch, ROOT, waitFor } from "./harness/app.js";
import { launchEither } from "./harness/site.js";
import {
  arrange,
  choose,
  confirm,
  DIALOG,
  fill,
  inventedNames,
  noDialog,
  paste,
  planExample,
  rosterNames,
  shownRounds,
  texts,
  type,
  UNDATED,
} from "./screens.js";

test("a class list from Excel becomes a plan that is saved and reopens unchanged", async (t) => {
  const app = await launch(t, { language: "da", size: [1280, 800] });
  const list = join(app.home, "elever.csv");
  copyFileSync(join(ROOT, "tests/rosters/excel-danish-windows-1252.csv"), list);

  await app.click("button", "Vælg en fil");
  await app.answerDialog(list);
  await app.find(DIALOG, "Lærke Uglebæk");
  await confirm(app);
  const names = await rosterNames(app);
  assert.equal(names.length, 18);
  assert.ok(names.includes("Åse Kløverhøj") && names.includes("André Sneglelund"));
  await fill(app, "input", "Klassens navn", "2.Å");

  await arrange(app, UNDATED);
  await app.click("button", "Lav planen");
  const rounds = await shownRounds(app);
  const children = rounds[0].flat();
  for (const round of rounds) assert.deepEqual(round.flat().toSorted(), children.toSorted());
  for (const child of children) {
    const met = new Set(
      rounds
        .flat()
        .filter((group) => group.includes(child))
        .flat(),
    );
    assert.equal(met.size, 18, `${child} meets everyone`);
  }
  await app.find(".verdict.good h1", `${rounds.length} runder`);

  await choose(app, "Følg et barn", "Lærke");
  await app.find(".followed-summary", "Lærke");
  const herGroups = rounds.flat().filter((group) => group.includes("Lærke"));
  assert.deepEqual(await texts(app, ".journey .child-name"), herGroups.flat());

  const file = join(app.home, "2.å.legegrupper");
  await app.click(".class-menu");
  await app.click("[role=menuitem]", "Gem som fil");
  await app.answerDialog(file);
  await app.find(".class-menu", "Gemt i 2.å.legegrupper");
  const saved = readFileSync(file, "utf8");

  // With the app's own copy gone, only the file can bring the class back.
  await app.click(".class-menu");
  await app.click("[role=menuitem]", "Slet denne klasse");
  await app.click(`${DIALOG} button`, "Slet klassen");
  await app.find(".welcome");
  await app.restart();
  assert.deepEqual(await texts(app, ".recent-list li"), []);
  await app.click("button", "Åbn en gemt klasse");
  await app.answerDialog(file);
  assert.deepEqual(await shownRounds(app), rounds);
  await app.click(".steps button", "Klassen");
  assert.deepEqual(await rosterNames(app), names);
  assert.equal(readFileSync(file, "utf8"), saved);
});

test("a pasted list is imported, and the class is found again among the recent", async (t) => {
  const app = await launchEither(t);
  await app.click("button", "Type the names");
  await app.find(".roster-new");
  await paste(app, "Ida Holm\nIda Skov\nNoah\n<s>Bo</s>");
  await app.find(DIALOG, "Ida Skov");
  await confirm(app);
  assert.deepEqual(await rosterNames(app), ["Ida Holm", "Ida Skov", "Noah", "<s>Bo</s>"]);
  // A name that is typed but never entered counts too.
  await app.click("input", "Name of a new child");
  await type(app, "Åse");
  await fill(app, "input", "Name of the class", "Year 2");

  await app.click(".class-menu", "Year 2");
  await app.click("[role=menuitem]", "New class");
  await app.click(".topbar button", "English");
  await app.click(".menu button", "Dansk");
  await app.shows("Dine klasser");
  await app.click(".recent-list button", "Year 2");
  await app.click("button", "Lav planen");
  const shown = new Set((await shownRounds(app)).flat(2));
  // The first names were settled by the list, and a newcomer without a surname does not change them.
  assert.deepEqual(shown, new Set(["<s>Bo</s>", "Ida H.", "Ida S.", "Noah", "Åse"]));
});

test("the chart offers other lengths, and a click takes one", async (t) => {
  const app = await launchEither(t, { size: [1280, 800] });
  await planExample(app);
  const before = await shownRounds(app);
  await app.click("button", "Another suggestion");
  await app.shows("Here is another suggestion");
  const another = await shownRounds(app);
  assert.equal(another.length, before.length);
  assert.notDeepEqual(another, before);

  await app.click("button", "Adjust");
  await app.click("[role=menuitem]", "School year");
  await app.click("button", "Compare with other plans");
  await app.find(".chart [aria-current]", `${before.length} rounds`);
  const shorter = `${before.length - 2} rounds`;
  await app.click(".chart button", shorter);
  await app.find(".verdict h1", shorter);
  await app.click("[role=tab]", "Who meets");
  await app.find(".heat td.unmet", "0");
  await app.click("[role=tab]", "Groups");
  assert.equal((await shownRounds(app)).length, before.length - 2);
});

test("with 300 children a search can be stopped, and only the rounds in view are drawn", async (t) => {
  const app = await launch(t, { size: [1280, 800] });
  await app.find(".welcome");
  await paste(app, inventedNames(300).join("\n"));
  await confirm(app);
  await choose(app, "Size of the groups", "50 groups of 6");
  await arrange(app, UNDATED);
  await app.click("button", "Make the plan");
  await app.find("[role=progressbar]");
  await type(app, Key.ESCAPE);
  await noDialog(app);

  const rounds = await shownRounds(app);
  assert.ok(rounds.length >= 60);
  assert.equal(rounds[0].length, 50);
  assert.ok(rounds.filter((groups) => groups.length > 0).length < 5);
  await app.driver.executeScript(() =>
    document.querySelector(".round:last-of-type").scrollIntoView(),
  );
  await waitFor("the last round", async () => (await shownRounds(app)).at(-1).length === 50);
  await app.screenshot("large/rounds");

  await app.click("[role=tab]", "Who meets");
  await app.driver
    .actions()
    .move({ origin: await app.find(".heat-canvas"), x: 40, y: -60 })
    .perform();
  await app.find(".heat-readout", " share ");
  await app.screenshot("large/meetings");
  await app.click("[role=tab]", "Hosts");
  await app.find(".hosts");
  assert.equal((await texts(app, ".hosts tbody tr")).length, 300);
  await app.screenshot("large/hosts");
});
