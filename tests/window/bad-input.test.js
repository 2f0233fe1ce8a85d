import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launch, waitFor } from "./harness/site.js";
import {
  confirm,
  DIALOG,
  fill,
  inventedNames,
  paste,
  planExample,
  rosterNames,
  shownRounds,
} from "./screens.js";

async function refused(app, cause) {
  await app.find("[role=alert]", cause);
  await app.click("[role=alert] button", "Dismiss");
}

function valueIs(app, label, value) {
  return waitFor(
    `${label} to be ${value}`,
    async () => (await (await app.find("input", label)).getProperty("value")) === value,
  );
}

test("bad input is refused with its cause, and the plan stays as it was", async (t) => {
  const app = await launch(t, { size: [1280, 800] });
  await planExample(app);
  const rounds = await shownRounds(app);

  const damaged = join(app.home, "damaged.legegrupper");
  writeFileSync(damaged, '{ "version": 1, "children": [');
  await app.press("ctrl+o");
  await app.answerDialog(damaged);
  await refused(app, "damaged");

  await app.click(".steps button", "Class");
  const names = await rosterNames(app);
  await fill(app, "input", "Name of child 1", "");
  await refused(app, "name");
  await valueIs(app, "Name of child 1", "");
  await app.click("input", "Name of child 1");
  await app.press("Escape");
  await valueIs(app, "Name of child 1", names[0]);

  await app.click("input", "Name of a new child");
  await paste(app, inventedNames(301).join("\n"));
  await app.click(".dialog-foot > .primary");
  await refused(app, "300");
  await app.click(`${DIALOG} button`, "Close");

  await app.click(".list-button", "School year");
  await app.click(".tick", "A number that I choose");
  await fill(app, "input", "Visits for each child", "four");
  await refused(app, "whole number");
  await fill(app, "input", "Visits for each child", "401");
  await app.find(`${DIALOG} [role=alert]`, "400");
  await valueIs(app, "Visits for each child", String(rounds.length));
  await confirm(app);

  assert.deepEqual(await rosterNames(app), names);
  await app.click(".steps button", "Plan");
  assert.deepEqual(await shownRounds(app), rounds);
});

test("a class that cannot be planned is told why, and offered a way out", async (t) => {
  const app = await launch(t, { size: [1280, 800], today: "2027-04-10", language: "da" });
  const canPlan = async () => (await app.find("button", "Lav planen")).isEnabled();
  await app.click("button", "Skriv navnene");
  await app.shows("Tilføj børnene");
  assert.equal(await canPlan(), false);
  await fill(app, "input", "Navn på et nyt barn", "Ida");
  await app.find(".groups-panel .notice", "ét barn");
  assert.equal(await canPlan(), false);

  // May and June are too little for a group of four to visit each other.
  await fill(app, "input", "Navn på et nyt barn", "Noah, Alma, Emil");
  await app.shows("4 børn");
  await app.click(".tick", "Samme gruppe");
  await app.find(".groups-panel .notice", "plads");
  assert.equal(await canPlan(), false);
  await app.click(".groups-panel .notice button");
  await app.click("button", "Lav planen");
  await app.find(".round .house");
});
