// On a phone, a page can end at any key.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { names } from "./harness/classes.js";
import { launch, waitFor } from "./harness/site.js";
import {
  choose,
  confirm,
  fill,
  DIALOG,
  noDialog,
  paste,
  planExample,
  settled,
  texts,
  type,
} from "./screens.js";

const PHONE = { size: [390, 844], touch: true };

const ENDINGS = {
  reload: (app) => app.reload(),
  async "Back and Forward"(app) {
    await app.driver.navigate().back();
    await settled(app);
    await app.driver.navigate().forward();
    await settled(app);
  },
  async "a closed tab"(app) {
    const typedIn = await app.driver.getWindowHandle();
    await app.driver.switchTo().newWindow("tab");
    const fresh = await app.driver.getWindowHandle();
    await app.driver.switchTo().window(typedIn);
    await app.driver.close();
    await app.driver.switchTo().window(fresh);
    await app.resize(...PHONE.size);
    await app.start();
  },
};

function holds(app, selector, text) {
  return waitFor(`${selector} to hold "${text}"`, () =>
    app.driver.executeScript(
      (css, wanted) => document.querySelector(css)?.value === wanted,
      selector,
      text,
    ),
  );
}

async function retype(app, selector, text) {
  await app.driver.executeScript(
    (field) => {
      field.focus();
      field.select();
    },
    await app.find(selector),
  );
  await type(app, Key.BACK_SPACE, text);
}

/** Ends the page in each way with the cursor in the field, and gives the last text typed. */
async function survives(app, selector, start) {
  let text = start;
  for (const [ending, end] of Object.entries(ENDINGS)) {
    text += "a";
    await retype(app, selector, text);
    await end(app);
    await holds(app, selector, text).catch((cause) => {
      throw new Error(`lost by ${ending}`, { cause });
    });
  }
  return text;
}

function storedDrafts(app) {
  return app.driver.executeScript(() => Object.values(localStorage).join("\n"));
}

async function goTo(app, step) {
  await app.click(".steps button", step);
}

test("what is typed in each kind of field outlives a reload, Back and the tab", async (t) => {
  const app = await launch(t, PHONE);
  await planExample(app);
  // A new tab has nothing to go back to until it has been on another screen.
  const survivesOn = async (step, selector, start) => {
    let text;
    for (const [ending, end] of Object.entries(ENDINGS)) {
      await goTo(app, step === "Plan" ? "Class" : "Plan");
      await goTo(app, step);
      text = `${start} ${ending[0]}`;
      await retype(app, selector, text);
      await end(app);
      await holds(app, selector, text);
    }
    return text;
  };

  const title = await survivesOn("Class", ".roster-head input", "2.b");
  const name = await survivesOn("Class", ".roster-rows .roster-name", "Ida");
  await app.click(".roster-home");
  const contact = await survives(app, `${DIALOG} textarea`, "Mor 2012 ");
  await confirm(app);
  const label = await survivesOn("Plan", ".round input.seamless", "Autumn");
  const message = await survivesOn("Share", ".share-message textarea", "Dear");

  await settled(app);
  const view = await app.invoke("view");
  assert.equal(view.class.title, title);
  assert.equal(view.class.children[0].name, name);
  assert.equal(view.class.children[0].homes[0].contact, contact);
  assert.equal(view.class.rounds[0].label, label);
  assert.equal(view.class.message, message);

  const tooLong = "x".repeat(2001);
  await app.click(".share-message textarea");
  await app.driver.executeScript(() => document.activeElement.select());
  await app.driver.sendDevToolsCommand("Input.insertText", { text: tooLong });
  await goTo(app, "Class");
  await retype(app, ".roster-rows .roster-name", "");
  assert.deepEqual(await texts(app, "[role=alert]"), []);
  await app.reload();
  await holds(app, ".roster-rows .roster-name[aria-invalid=true]", "");
  await retype(app, ".roster-new input", "Noa");
  await ENDINGS["a closed tab"](app);
  await holds(app, ".roster-new input", "Noa");
  await goTo(app, "Share");
  await holds(app, ".share-message textarea[aria-invalid=true]", tooLong);

  await goTo(app, "Class");
  await app.click(".list-button", "Ask the families");
  await survives(app, ".ask .field textarea", "Tables ");
  await app.press("Escape");
  await app.click(".class-menu");
  await app.click("[role=menuitem]", "New class");
  await app.click("button", "Type the names");
  await holds(app, ".roster-new input", "");
  await fill(app, "input", "Name of the class", "Other");
  await app.click(".class-menu");
  await app.click("[role=menuitem]", title);
  await app.find(".round .house");
  await app.click(".class-menu");
  await app.click("[role=menuitem]", "Delete this class");
  await app.click(`${DIALOG} .danger`);
  await app.find(".welcome");
  assert.doesNotMatch(await storedDrafts(app), /Noa|xxx|Tables/);
});

test("a pasted list and its corrections stay until it is imported, but no identity number", async (t) => {
  const app = await launch(t, PHONE);
  await app.click(".start", "Paste");
  await survives(app, `${DIALOG} textarea`, "Id");
  await app.click(`${DIALOG} button`, "Discard the list");
  await noDialog(app);
  assert.doesNotMatch(await storedDrafts(app), /Ida/);

  await paste(app, "Navn;CPR\nIda Holm;010219-1234\nNoah Berg;020319-2345\nAlma Dam;030419-3456");
  await app.click(".import-given button", "Alma Dam");
  await app.shows("2 children");
  const corrected = await survives(app, ".import-name", "Id");
  assert.doesNotMatch(await storedDrafts(app), /010219/);
  await app.press("Escape");
  await noDialog(app);
  await app.click(".start", "Paste");
  await app.click(".dialog-foot > .primary");
  await holds(app, ".import-name", corrected);
  await confirm(app);
  assert.deepEqual(await names(app), [corrected, "Noah Berg"]);
  assert.doesNotMatch(await storedDrafts(app), /Ida|Noah|Alma/);
});

test("a double click counts once, and a rule counts however its dialog is closed", async (t) => {
  const app = await launch(t, PHONE);
  const doubleClick = async (selector, text) =>
    app.driver
      .actions()
      .doubleClick(await app.find(selector, text))
      .perform();
  await doubleClick(".welcome .row .button");
  await app.find(".roster");
  await app.click(".roster-home");
  await doubleClick(".home-remove button");
  await settled(app);
  const { children } = (await app.invoke("view")).class;
  assert.equal(children.length, 23);

  const ways = [
    () => app.click(`${DIALOG} button`, "Close"),
    () => app.press("Escape"),
    () => app.driver.navigate().back(),
  ];
  for (const [index, close] of ways.entries()) {
    await app.click(".list-button", "Rules");
    await app.click(".rule-kinds button");
    const [first, second] = await app.driver.executeScript(() =>
      [...document.querySelectorAll(".rule-children select")].map((select) => select.ariaLabel),
    );
    await choose(app, first, children[0].shortName);
    await app.reload();
    await choose(app, second, children[index + 1].shortName);
    await close();
    await noDialog(app);
    await settled(app);
    assert.equal((await app.invoke("view")).class.rules.length, index + 1);
  }
});
