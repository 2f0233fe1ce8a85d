// The preview of a change to a plan in use, on a phone and in Danish.

import assert from "node:assert/strict";
import { test } from "node:test";
import { launchEither, waitFor } from "./harness/site.js";
import { confirm, DIALOG, inventedNames, noDialog, paste, texts, type } from "./screens.js";

test("a change is shown first, and this month is changed only when asked for", async (t) => {
  const app = await launchEither(t, { language: "da", size: [390, 844], today: "2026-08-10" });
  await app.find(".welcome");
  await paste(app, inventedNames(12).join("\n"));
  await confirm(app);
  await app.invoke("edit", { change: { kind: "setHosting", hosting: "each" } });
  await app.click("button", "Lav planen");
  await app.find(".round .house");
  await app.restartOn("2026-11-09");
  const before = (await app.invoke("view")).class;

  await app.click("button", "Et barn stopper eller begynder");
  await app.click("input", "Det nye barns navn");
  await type(app, "Yrsa");
  await app.click(".dialog-foot > .primary");
  await app.find(".changes li", "kan allerede have fundet sted");
  await app.screenshot("year/preview");
  await app.click(`${DIALOG} button`, "Annuller");
  await app.find(`${DIALOG} h2`, "Et barn stopper eller begynder");
  assert.deepEqual((await app.invoke("view")).class, before);

  await app.click(".dialog-foot > .primary");
  await app.find(".changes li");
  const [sparing] = await texts(app, ".changes li");
  await app.click(`${DIALOG} button`, "ikke holdt endnu");
  await waitFor("one more visit", async () => (await texts(app, ".changes li"))[0] !== sparing);
  await app.click(".dialog-foot > .primary");
  await noDialog(app);
  await app.find(".round.due .child-name", "Yrsa");
});
