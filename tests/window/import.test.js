// Messy lists, through the preview and into the class.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launch } from "./harness/app.js";
import { choose, DIALOG, rosterNames, texts } from "./screens.js";

const OFFICE_LIST = `Prøveby Skole;;;;;;
Elevliste, skoleåret 2026/27;;;;;;

Klasse;CPR-nr.;Navn;Køn;Rolle;Adresse;Kaldes
1.A;120119-0001;Uglehøj, Åse;K;Elev;Eksempelvej 1;Åse
1.B;130219-0002;Mågesø, Bjørn;M;Elev;Eksempelvej 2;Bjørn
1.B;010180-0003;Pæregård, Morten;M;Lærer;Eksempelvej 3;Morten
1.B;140319-0004;Rævevang, Ella Marie;K;Elev;Eksempelvej 4;Ella
1.B;140319-0004;Rævevang, Ella Marie;K;Elev;Eksempelvej 5;Ella
1.B;150419-0005;Humlelund, Carl-Emil;M;Udmeldt;Eksempelvej 6;Calle
1.B;160519-0006;Navne Beskyttet;K;Elev;;Nana
0.A;170620-0007;Odderbæk, Nohr;M;Elev;Eksempelvej 7;Nohr
;Antal elever: 6;;;;;
`;

const ACCEPT = ".dialog-foot > .primary";

async function importList(app, content) {
  const file = join(app.home, "liste.csv");
  writeFileSync(file, content, "latin1");
  await app.press("ctrl+i");
  await app.answerDialog(file);
  await app.find(DIALOG);
}

test("a messy list is corrected in the preview, and only names and genders are kept", async (t) => {
  const app = await launch(t, { language: "da" });
  await importList(app, OFFICE_LIST);
  assert.deepEqual(await texts(app, ".import-classes .tick-label"), ["0.A", "1.A", "1.B"]);
  assert.equal(await (await app.find(ACCEPT)).isEnabled(), false);
  await app.screenshot("import/classes");

  await app.click(".import-classes .tick", "1.B");
  await app.shows("Der er 3 børn på listen");
  assert.deepEqual(await texts(app, ".import-category"), ["Dreng", "Pige", "Pige"]);
  assert.deepEqual(await texts(app, ".import-left-out .hint"), [
    "Række 1: overskrift eller note",
    "Række 2: overskrift eller note",
    "Række 7: lærer eller anden voksen",
    "Række 9: er allerede med",
    "Række 10: inaktiv eller udmeldt",
    "Række 13: overskrift eller note",
  ]);
  await app.shows("»Navne Beskyttet« kan dække over et beskyttet navn");
  await app.screenshot("import/preview");

  await app.click(".import-classes .tick", "1.A");
  await app.driver.executeScript((rows) => rows.scrollIntoView(), await app.find(".import-left-out"));
  await app.click("button", "Tag med: Carl-Emil Humlelund");
  await app.click(".import-children .tick", "Bjørn Mågesø");
  await app.click("summary", "andre kolonner");
  await choose(app, "Læs Kaldes som", "Navn");
  await choose(app, "Læs Navn som", "Bruges ikke");
  await app.find(".import-children", "Calle");
  assert.doesNotMatch(await app.text(), /\d{6}|Eksempelvej/);
  await app.screenshot("import/corrected");

  await app.click(ACCEPT, "Tilføj 4 børn");
  assert.deepEqual(await rosterNames(app), ["Åse", "Ella", "Calle", "Nana"]);
  await app.quit();
  const kept = readdirSync(app.dataFolder, { recursive: true }).map((file) => join(app.dataFolder, file));
  const saved = kept.filter((file) => statSync(file).isFile()).map((file) => readFileSync(file, "utf8")).join();
  assert.match(saved, /Calle/);
  assert.doesNotMatch(saved, /\d{6}-000\d\b|Eksempelvej|Morten/);
});

test("an unclear list gets a question, and a second list shows who is new and who is missing", async (t) => {
  const app = await launch(t, { language: "da" });
  await importList(app, "Ida, Nord\nNoah, Vest\nAlma, Nord\n");
  await app.shows("Hvad står der i »Kolonne 2« (Nord, Vest)?");
  assert.equal(await (await app.find(ACCEPT)).isEnabled(), false);
  await app.screenshot("import/question");
  await app.click(".notice button", "Køn/kategori");
  await app.click(ACCEPT, "Tilføj 3 børn");
  assert.deepEqual(await rosterNames(app), ["Ida", "Noah", "Alma"]);

  await importList(app, "1. Alma\n2. Ida\n3. Karl\n");
  await app.shows("Ny i klassen: Karl");
  await app.shows("Står ikke på listen: Noah");
  await app.click(".import-comparison .tick");
  await app.screenshot("import/comparison");
  await app.click(ACCEPT, "Opdatér klassen");
  await app.find("#app:not([inert])");
  assert.deepEqual(await rosterNames(app), ["Ida", "Alma", "Karl"]);
});
