// A school year on a phone, in Danish. What the organiser needs next must be in sight.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launch, waitFor } from "../window/harness/site.js";
import { confirm, inventedNames, paste, settled, texts } from "../window/screens.js";

const LIST = inventedNames(23).map((name, at) => `${name} Holm – mor Lone 20 11 22 ${30 + at}`);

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

test("from a list with phone numbers to next August, without hunting for a button", async (t) => {
  const app = await launch(t, {
    language: "da",
    size: [375, 720],
    touch: true,
    today: "2026-08-17",
  });
  await app.find(".welcome");
  await settled(app);
  await paste(app, LIST.join("\n"));
  await tap(app, ".tick", "Gem kontaktoplysninger");
  await confirm(app);

  await tap(app, "button", "Videre til grupperne");
  await tap(app, ".tick", "når alle har været vært");
  await tap(app, ".tick", "Dette skoleår");
  assert.ok(!(await texts(app, ".options-panel")).join().includes("Dette skoleår"));
  await app.click("button", "Lav planen");

  await tap(app, "button", "Del planen");
  await tap(app, "label", "Familieark");
  await app.shows("20 11 22 31");

  await app.click(".share-actions .primary");
  assert.match(await app.answerDialog(), /\.zip$/);
  await app.find(".toast");
  await inSight(app, ".messages button", "Gem en kopi");
  await tap(app, "button", "Hjælp");
  assert.deepEqual(await texts(app, ".toast"), []);

  await app.restartOn("2027-08-16");
  await tap(app, "button", "Planlæg næste skoleår");
  await confirm(app);
  await inSight(app, ".notice", "Et nyt skoleår");
  await tap(app, "button", "Videre til grupperne");
  await app.click("button", "Lav planen");
  await app.find(".earlier-year");
});
