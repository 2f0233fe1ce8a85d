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
  await fill(app, "input", "Children in a group", "1");
  await refused(app, "at least");
  await fill(app, "input", "Children in a group", "four");
  await refused(app, "whole number");
  await valueIs(app, "Children in a group", "4");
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

  await app.click(".list-button", "Advanced");
  await app.click(`${DIALOG} .list-button`, "A fixed number of rounds");
  await app.click(".tick", "A fixed number of rounds");
  await fill(app, "input", "Number of rounds", "401");
  await app.find(`${DIALOG} [role=alert]`, "400");
  await valueIs(app, "Number of rounds", String(rounds.length));
  await confirm(app);

  assert.deepEqual(await rosterNames(app), names);
  await app.click(".steps button", "Plan");
  assert.deepEqual(await shownRounds(app), rounds);
});

test("a class that cannot be planned is told why, and offered a way out", async (t) => {
  const app = await launch(t, { size: [1280, 800] });
  const canPlan = async () => (await app.find("button", "Make the plan")).isEnabled();
  await app.click("button", "Type the names");
  await app.shows("Add the children");
  assert.equal(await canPlan(), false);
  await fill(app, "input", "Name of a new child", "Ida");
  await app.find(".groups-panel .notice", "child");
  assert.equal(await canPlan(), false);

  // Eleven girls and thirteen boys in fours always leave someone alone.
  await app.click("button", "Undo");
  await app.shows("No children yet");
  await app.click("input", "Name of a new child");
  const rows = inventedNames(24).map((name, child) => `${name};${child < 11 ? "girl" : "boy"}`);
  await paste(app, ["Name;Gender", ...rows].join("\n"));
  await confirm(app);
  await app.click(".list-button", "Rules");
  await app.click(".tick", "Nobody is the only");
  await app.find(`${DIALOG} .notice`, "11 girls");
  await confirm(app);
  assert.equal(await canPlan(), false);
  await app.click(".groups-panel .notice button", "exceptions");
  await app.click("button", "Make the plan");
  await app.click(".figures summary");
  await app.find(".figures .findings", "only girl or boy");
});
