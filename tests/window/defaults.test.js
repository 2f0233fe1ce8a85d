import assert from "node:assert/strict";
import { test } from "node:test";
import { launch } from "./harness/site.js";
import { confirm, DIALOG, fill, inventedNames, noDialog, paste, texts } from "./screens.js";

const PHONE = { size: [390, 844], touch: true, language: "da", today: "2026-08-10" };
const NAMES = inventedNames(23);

function countControls(app) {
  return app.driver.executeScript(
    () =>
      [...document.querySelectorAll("button, input, select, textarea, summary, a[href]")].filter(
        (control) => control.getClientRects().length > 0,
      ).length,
  );
}

test("five clicks turn a pasted list into the text for the families", async (t) => {
  const app = await launch(t, PHONE);
  let clicks = 0;
  const click = (selector, words) => {
    clicks += 1;
    return app.click(selector, words);
  };

  await click(".start", "Indsæt");
  const rows = NAMES.map((name, child) => `${name};${child % 2 ? "dreng" : "pige"}`);
  await app.driver.sendDevToolsCommand("Input.insertText", { text: rows.join("\n") });
  await click(".dialog-foot > .primary");
  await fill(app, `${DIALOG} .field`, "Klassens navn", "1.B");
  if ((await texts(app, DIALOG)).length > 0) await click(".dialog-foot > .primary");
  await noDialog(app);
  const controls = await countControls(app);
  assert.ok(controls <= 110, `${controls} controls`);

  await click(".groups-panel > .primary");
  const house = await (await app.find(".round .house")).getRect();
  assert.ok(house.y + house.height <= PHONE.size[1], "a group shows without scrolling");
  await click(".plan-actions .primary");
  await app.shows("Værten vælger dagen");
  assert.match(await app.text(), /september/i);
  assert.ok(clicks <= 5, `${clicks} clicks`);
});

test("a list without genders is marked by its girls, and a month is skipped", async (t) => {
  const app = await launch(t, PHONE);
  await app.find(".welcome");
  await paste(app, NAMES.join("\n"));
  await confirm(app);
  await app.click("button", "Markér pigerne");
  for (const name of NAMES.slice(0, 2)) await app.click(`${DIALOG} .chip`, name);
  await app.find(DIALOG, "21 drenge");
  await confirm(app);
  await app.find(".groups-panel .notice", "sammen hver gang");
  await app.click("button", "Drop reglen");
  await app.shows("uden hensyn til");
  await app.click(".months .chip", "dec");
  await app.find(".tick", "September til februar");
});
