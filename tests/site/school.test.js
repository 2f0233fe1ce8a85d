import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { launch, waitFor } from "../window/harness/site.js";
import { inventedNames, texts } from "../window/screens.js";

test("nine classes go from one export to nine printed plans in five clicks and a file", async (t) => {
  const app = await launch(t, { today: "2026-08-17" });
  const classes = ["0", "1", "2"].flatMap((grade) => ["A", "B", "C"].map((line) => grade + line));
  const rows = inventedNames(9 * 20).map(
    (name, at) => `${name} Holm;${classes[at % 9]};${at % 2 ? "P" : "D"}`,
  );
  const file = join(app.home, "school.csv");
  writeFileSync(file, ["Navn;Klasse;Køn", ...rows].join("\n"));
  await app.driver.executeScript(() => (window.print = () => (window.hasPrinted = true)));

  await app.click("button", "Choose a file");
  await app.answerDialog(file);
  await app.click("button", "Choose all 9");
  await app.click("button", "Create 9 classes");
  await app.click("button", "Make plans for all 9 classes");
  await app.click("button", "Print all the class plans");

  await waitFor("the printing", () => app.driver.executeScript(() => window.hasPrinted));
  const pages = await texts(app, "#print-pages > div");
  assert.deepEqual(
    pages.map((page) => classes.find((name) => page.includes(name))),
    classes,
  );
  await waitFor("the new states", async () =>
    (await texts(app, ".dialog .list-button")).every((row) => row.includes("In use")),
  );
});
