// Messy lists, through the preview and into the class.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launch } from "./harness/site.js";
import { choose, confirm, DIALOG, fill, paste, rosterNames, texts } from "./screens.js";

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

const MESSAGE = `Kære forældre i 1.B

Piger: Ida Holm, Ida Skov, Alma Lund og Aputsiaq Olsen
Drenge:
Noah Berg (nøddeallergi)
Oskar og Viggo Storm

Efter jul kommer også Zubeyr.
Kh Mette`;

const ACCEPT = ".dialog-foot > .primary";

async function importList(app, content) {
  const file = join(app.home, "liste.csv");
  writeFileSync(file, content, "latin1");
  await app.press("ctrl+i");
  await app.answerDialog(file);
  await app.find(DIALOG);
}

const MARKED = '.import-given [aria-pressed="true"]';

/** Where each piece of the list stands. */
function places(app) {
  return app.driver.executeScript(() =>
    [...document.querySelectorAll(".import-given button")].map((piece) => {
      const { x, y } = piece.getBoundingClientRect();
      return [x, y];
    }),
  );
}

test("a message is marked where it stands, nothing moves, and the class gets its name", async (t) => {
  const app = await launch(t, { language: "da", size: [390, 844] });
  await paste(app, MESSAGE);
  await app.shows("Der er 7 børn på listen");
  await app.shows("2 navne er usikre");
  await app.screenshot("import/message");
  const before = await places(app);
  await app.click(".import-given button", "Zubeyr");
  await app.shows("Der er 8 børn på listen");
  await app.click(".import-given button", "Noah Berg");
  await app.shows("Der er 7 børn på listen");
  assert.deepEqual(await places(app), before);
  await app.press("ctrl+z");
  await app.find(MARKED, "Noah Berg");

  await fill(app, "input", "Tilføj et barn", "Holm, Liv, pige");
  await app.find("input", "Navn: Liv Holm");
  await app.shows("Familierne ser: Ida H.");
  await app.screenshot("import/children");
  await confirm(app);
  assert.equal((await rosterNames(app)).length, 9);
  assert.match(await app.kept(), /1\.B/);
});

test("an office's list is cut to one class, and only names and genders are kept", async (t) => {
  const app = await launch(t, { language: "da" });
  await importList(app, OFFICE_LIST);
  assert.equal(await (await app.find(ACCEPT)).isEnabled(), false);
  await app.click(".import-classes .tick", "1.B");
  await app.shows("Der er 3 børn på listen");
  await app.screenshot("import/preview");
  assert.doesNotMatch(await app.text(), /\d{6}/);

  await app.click(".import-given button", "Humlelund, Carl-Emil");
  await app.click(".import-children li:first-child .import-category button", "Pige");
  await app.find('.import-children li:first-child [aria-pressed="true"]', "Pige");
  await app.click("summary", "andre kolonner");
  await choose(app, "Læs Kaldes som", "Navn");
  await choose(app, "Læs Navn som", "Bruges ikke");
  await app.find(MARKED, "Calle");
  await app.click(ACCEPT, "Tilføj 4 børn");
  assert.deepEqual(await rosterNames(app), ["Bjørn", "Ella", "Calle", "Nana"]);
  assert.doesNotMatch(await app.kept(), /\d{6}-000\d\b|Eksempelvej|Morten/);
});

test("an unclear list gets a question, and a second list shows who is new and who is missing", async (t) => {
  const app = await launch(t, { language: "da" });
  await importList(app, "Ida, Nord\nNoah, Vest\nAlma, Nord\n");
  await app.shows("Hvad står der i »Kolonne 2« (Nord, Vest)?");
  assert.equal(await (await app.find(ACCEPT)).isEnabled(), false);
  await app.screenshot("import/question");
  await app.click(".notice button", "Pige eller dreng");
  await app.click(ACCEPT, "Tilføj 3 børn");
  assert.deepEqual(await rosterNames(app), ["Ida", "Noah", "Alma"]);

  await importList(app, "1. Alma Lund\n2. Ida\n3. Karl\n");
  await app.shows("Beholder regler og historik under navnet Alma Lund");
  await app.click(".import-comparison .tick", "Noah");
  await app.screenshot("import/comparison");
  await app.click(ACCEPT, "Opdatér klassen");
  await app.find("#app:not([inert])");
  assert.deepEqual(await rosterNames(app), ["Ida", "Alma Lund", "Karl"]);
});

/** Pastes into the paste box what a browser copies of a table: its HTML, and a line for each cell. */
async function pasteTable(app, rows) {
  const html = `<table>${rows.map((row) => `<tr><td>${row.join("</td><td>")}</td></tr>`).join("")}</table>`;
  await app.driver.executeScript(
    (box, text, page) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      clipboardData.setData("text/html", page);
      box.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
      box.value = text;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    },
    await app.find("textarea"),
    rows.flat().join("\n").replaceAll("<br>", "\n"),
    html,
  );
}

test("last year's table becomes history in four clicks, and a saved round can be edited", async (t) => {
  const app = await launch(t, { language: "da" });
  await app.click("button", "Prøv med en eksempelklasse");
  await app.click(".list-button", "Tidligere grupper");
  await app.click("button", "Indsæt grupper");
  await pasteTable(app, [
    ["Gruppe 1", "Gruppe 2"],
    ["Agnes (vært)<br>Aksel<br>Ida M.", "Klara<br>Emil<br>Zacharias"],
  ]);
  await app.click(ACCEPT, "Fortsæt");
  await app.find(".import-history .import-rows", "Zacharias");
  await app.screenshot("import/history");
  await app.click(ACCEPT, "Tilføj 1 tidligere runde");
  await app.find(".earlier-round");
  assert.deepEqual(await texts(app, ".earlier-round li"), [
    "Agnes",
    "Aksel",
    "Ida M.",
    "Clara",
    "Emil",
  ]);

  await app.click("button", "Ret Tidligere runde 1");
  await app.click(".chip", "Hugo");
  await app.click(".chip", "Gruppe 2");
  await app.click(".chip", "Naja");
  await app.click(".chip", "Noah");
  await app.press("ctrl+z");
  await app.find(".chip", "Noah");
  await app.screenshot("import/earlier");
  await app.press("Escape");
  await app.click(".list-button", "Tidligere grupper");
  await app.click(ACCEPT, "Gem grupperne");
  await app.find(".earlier-round", "Naja");
  assert.deepEqual(await texts(app, ".earlier-round li"), [
    "Agnes",
    "Aksel",
    "Hugo",
    "Ida M.",
    "Clara",
    "Emil",
    "Naja",
  ]);
});

test("another class's list starts a new class, and a saved class opens in its place", async (t) => {
  const app = await launch(t);
  await importList(app, "Name;Gender\nIda;girl\nBo;boy\nEva;girl\nDan;boy");
  await app.click(ACCEPT);
  await app.click("button", "Make the plan");
  await app.find(".round .house");
  assert.equal((await texts(app, '[data-round="0"] [role=img][aria-label="Girl"]')).length, 2);
  const saved = join(app.home, "first.legegrupper");
  await app.press("ctrl+s");
  await app.answerDialog(saved);
  await app.find(".class-menu", "Saved in");

  await importList(app, "Karla\nNoah\nAksel");
  await app.find(".tick.checked", "Start a new class");
  await app.click(ACCEPT, "Create the class");
  await app.find(".roster-row", "Aksel");
  assert.deepEqual(await rosterNames(app), ["Karla", "Noah", "Aksel"]);

  await app.click("button", "Import a file");
  await app.answerDialog(saved);
  await app.find(".round .house", "Ida");
});
