// The Share screen with a school year, homes and a message.

import assert from "node:assert/strict";
import { test } from "node:test";
import { addChild } from "./harness/classes.js";
import { launch, waitFor } from "./harness/site.js";
import { texts } from "./screens.js";
import { chooseHandout, pick, previewed, unfold } from "./share.js";

const NAMES = ["Alma", "Noah", "Ida", "Oscar", "Freja", "Amina", "Karla", "Emil"];

/** Two periods from September, with a phone number for each home. */
async function shareYear(app) {
  const edit = (change) => app.invoke("edit", { change });
  for (const name of NAMES) await addChild(app, name);
  const { children } = (await edit({ kind: "setHosting", hosting: "each" })).class;
  for (const { id, homes } of children) {
    await edit({
      kind: "setHome",
      child: id,
      second: false,
      home: { ...homes[0], contact: `Tlf. 2030405${id}`, note: "Hund" },
    });
  }
  await app.reload();
  await app.click(".groups-panel .primary");
  await app.find(".house");
  await app.press("ctrl+e");
  await previewed(app);
}

async function preview(app) {
  await previewed(app);
  return (await texts(app, ".share-preview")).join();
}

test("a year is shared with a message, contacts and a language of its own", async (t) => {
  const app = await launch(t, { language: "da", today: "2026-08-10", size: [1280, 900] });
  await shareYear(app);
  assert.match(
    await preview(app),
    /Værten vælger dagen.*September.*plan\.html#v=.*Lavet 10\. august/s,
  );
  assert.doesNotMatch(await preview(app), /Tlf|Hund/);
  await app.screenshot("share/text");

  // A click straight from the message box takes its last words along.
  await pick(app, "Hele klassen", "Amina");
  await app.shows("det meste af klassen");
  assert.equal((await app.invoke("view")).class.inUse, false);
  await (await app.find(".share-message textarea")).sendKeys(" Hilsen Lene");
  await app.click("button", "Kopiér teksten");
  await app.shows("Kopieret");
  await app.find(".share-text", "Hilsen Lene");
  assert.match(await preview(app), /Tlf/);
  await waitFor("the plan to be in use", async () => (await app.invoke("view")).class.inUse);

  await chooseHandout(app, "Familieark");
  await unfold(app, ".share-more");
  await pick(app, "Sprog", "العربية");
  assert.match(await preview(app), /في بيتنا/);
  await app.screenshot("share/arabic-sheet");

  await app.resize(720, 1100);
  await app.zoom(200);
  const overflow = () =>
    [...document.querySelectorAll("html, main, .share")].some(
      (it) => it.scrollWidth > it.clientWidth + 1,
    );
  await waitFor("the screen to fit", async () => !(await app.driver.executeScript(overflow)));
  await app.screenshot("share/narrow");
  await app.driver.executeScript(() => document.querySelector(".share-message").scrollIntoView());
  await app.screenshot("share/narrow-end");
  await app.zoom(100);

  // Another class starts afresh.
  await app.press("ctrl+n");
  await app.find(".welcome");
  await shareYear(app);
  assert.match(await preview(app), /^Legegrupper\n\nBørnene er i samme gruppe/);

  // Print shows the warning first while a newcomer is in no group.
  await addChild(app, "Naja");
  await app.reload();
  await app.click(".steps button", "Planen");
  await app.find(".house");
  await app.press("ctrl+p");
  await app.shows("Der er ikke udskrevet noget");
  await app.find(".share .notice", "Naja");
});

test("only what is chosen is printed, and nothing goes out while the message is too long", async (t) => {
  const app = await launch(t, { language: "da", today: "2026-08-10" });
  await shareYear(app);
  await unfold(app, ".share-more");
  await pick(app, "De kommende besøg", "Resten af dette halvår");
  await app.driver.executeScript(() => {
    window.print = () => (window.printed = document.getElementById("print-pages").textContent);
  });
  await app.click(".steps button", "Planen");
  await app.press("ctrl+p");
  const printed = await waitFor("the pages", () => app.driver.executeScript(() => window.printed));
  assert.ok(printed.includes("December 2026") && !printed.includes("2027"), printed);

  await app.press("ctrl+e");
  await chooseHandout(app, "Familieark");
  await app.click(".share-actions button", "Udskriv");
  await waitFor("the sheets", () => app.driver.executeScript(() => /Tlf/.test(window.printed)));
  await chooseHandout(app, "Tekst");
  assert.deepEqual(await texts(app, "#print-pages"), []);

  await app.driver.executeScript(() => {
    const box = document.querySelector(".share-message textarea");
    box.value = "Hej ".repeat(600);
    box.dispatchEvent(new Event("input"));
  });
  await app.find(".share-main .notice", "Beskeden til familierne er for lang");
  assert.equal(await (await app.find("button", "Kopiér teksten")).isEnabled(), false);
});
