// A school year on a phone, in Danish. What the organiser needs next must be in sight.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, waitFor } from "../window/harness/site.js";
import {
  confirm,
  inventedNames,
  noDialog,
  settled,
  shownRounds,
  texts,
} from "../window/screens.js";
import { pasteList } from "./steps.js";

const PHONE = { language: "da", size: [390, 664], touch: true, today: "2026-08-17" };

/** Waits until the element is on the screen and uncovered, without scrolling to it. */
async function inSight(app, selector, text) {
  const element = await app.find(selector, text);
  await waitFor(`${text} to be in sight`, () =>
    app.driver.executeScript((it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      return it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }, element),
  );
  return element;
}

async function tap(app, selector, text) {
  await (await inSight(app, selector, text)).click();
  await settled(app);
}

test("“we cannot do November” takes three taps from opening the app to a copied message", async (t) => {
  const app = await launch(t, PHONE);
  await pasteList(app, inventedNames(23));
  await app.click("button", "Lav planen");
  await inSight(app, ".round .house li:last-child");
  await app.restartOn("2026-11-03");
  await app.driver.executeScript(() => {
    navigator.clipboard.write = async ([item]) => {
      window.copied = await (await item.getType("text/plain")).text();
    };
  });
  const [[[host]]] = await shownRounds(app);
  await inSight(app, ".round.due .house li:last-child");

  await tap(app, ".round.due .host button", host);
  await tap(app, "[role=menuitem]:first-child", "Kan ikke være vært i november");
  await tap(app, "button", "Kopiér beskeden");
  const copied = await waitFor("the copy", () => app.driver.executeScript(() => window.copied));
  assert.ok(copied.includes(`${host} kan ikke være vært i november. Kan `), copied);

  await tap(app, "button", "De har sagt ja");
  await noDialog(app);
  assert.ok(!(await texts(app, ".round.due .host .child-name")).includes(host));
  await inSight(app, "button", "Giv familierne besked");

  await app.restartOn("2027-08-16");
  await tap(app, "button", "Planlæg næste skoleår");
  await confirm(app);
  await app.click("button", "Lav planen");
  await inSight(app, ".round .house");
  await app.find(".earlier-year");
});
