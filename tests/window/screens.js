// Steps and readings that the tests of the screens share.

import { Key } from "selenium-webdriver";
import { waitFor } from "./harness/app.js";

export const DIALOG = "[role=dialog]";

/** Up to 676 different names. */
export function inventedNames(count) {
  const letter = (number) => String.fromCharCode(97 + (number % 26));
  return Array.from(
    { length: count },
    (_, child) => `Ma${letter(Math.floor(child / 26))}${letter(child)}a`,
  );
}

/** The text of everything that matches. */
export function texts(app, selector) {
  return app.driver.executeScript(
    (css) => [...document.querySelectorAll(css)].map((element) => element.textContent),
    selector,
  );
}

export async function rosterNames(app) {
  await app.find(".roster");
  return app.driver.executeScript(() =>
    [...document.querySelectorAll(".roster-rows .roster-name")].map((input) => input.value),
  );
}

/** The names in each group of each round, as the window shows them, hosts first. */
export async function shownRounds(app) {
  await app.find(".round .house");
  return app.driver.executeScript(() =>
    [...document.querySelectorAll(".round")].map((round) =>
      [...round.querySelectorAll(".house")].map((house) =>
        [...house.querySelectorAll(".child-name")].map((name) => name.textContent),
      ),
    ),
  );
}

/** The button of the child with exactly this name in the round at this index. */
export function childIn(app, round, name) {
  return waitFor(`${name} in round ${round + 1}`, () =>
    app.driver.executeScript(
      (css, wanted) =>
        [...document.querySelectorAll(css)].find(
          (child) => child.firstChild.textContent === wanted,
        ),
      `[data-round="${round}"] .child`,
      name,
    ),
  );
}

/** Picks an item from the menu at a child's name. */
export async function fromMenu(app, round, name, item) {
  await (await childIn(app, round, name)).click();
  await app.click("[role=menuitem]", item);
}

/** Whether two children share a group in the round at this index. */
export async function together(app, round, one, other) {
  return (await shownRounds(app))[round].some(
    (group) => group.includes(one) && group.includes(other),
  );
}

/** Types into whatever has the focus. */
export function type(app, ...keys) {
  return app.driver
    .actions()
    .sendKeys(...keys)
    .perform();
}

/** Replaces the text of a field, and presses Enter. */
export async function fill(app, selector, label, text) {
  await app.click(selector, label);
  await app.driver.executeScript(() => document.activeElement.select());
  await type(app, Key.BACK_SPACE, text, Key.ENTER);
}

/** Picks an option of a select by its words. Its list is native, so a script must do it. */
export async function choose(app, label, option) {
  await app.driver.executeScript(
    (select, words) => {
      select.selectedIndex = [...select.options].findIndex(({ text }) => text === words);
      select.dispatchEvent(new Event("change"));
    },
    await app.find(`select[aria-label="${label}"]`, option),
    option,
  );
}

/** Sets a date field, whose order of day and month follows the system. */
export async function setDate(app, label, date) {
  await app.driver.executeScript(
    (field, value) =>
      Object.assign(field.querySelector("input"), { value }).dispatchEvent(new Event("change")),
    await app.find(".field", label),
    date,
  );
}

/** Pastes text into whatever has the focus. */
export function paste(app, text) {
  return app.driver.executeScript((content) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", content);
    // Firefox empties the data of a ClipboardEvent that a script makes.
    document.activeElement.dispatchEvent(
      Object.assign(new Event("paste", { bubbles: true }), { clipboardData }),
    );
  }, text);
}

/** Presses a dialog's main button, and waits until the dialog is gone. */
export async function confirm(app) {
  await app.click(".dialog-foot > .primary");
  await noDialog(app);
}

export function noDialog(app) {
  return waitFor("no dialog", async () => (await texts(app, DIALOG)).length === 0);
}

/** Drags one element onto another with the pointer. */
export async function drag(app, from, to) {
  await app.driver.executeScript((element) => element.scrollIntoView({ block: "center" }), from);
  await app.driver
    .actions()
    .move({ origin: from })
    .press()
    .move({ origin: from, y: 9 })
    .move({ origin: to })
    .release()
    .perform();
}

/** Waits until every command sent so far is answered and drawn. */
export async function settled(app) {
  await app.invoke("view");
  await app.driver.executeAsyncScript((done) =>
    requestAnimationFrame(() => requestAnimationFrame(done)),
  );
}

/**
 * For tests that are not about the defaults: changes the open class's settings and dates behind
 * the page's back. The page shows them with the answer to its next command.
 */
export async function arrange(app, { settings, dates }) {
  await app.find(".roster-rows .roster-row");
  const now = (await app.invoke("view")).class;
  const changes = [
    { kind: "setDates", dates: { ...now.dates, ...dates } },
    { kind: "setSettings", settings: { ...now.settings, ...settings } },
  ];
  for (const change of changes) await app.invoke("edit", { change });
}

/** A plan that is the same on any day: until all have met, with no dates and no rule on genders. */
export const UNDATED = {
  settings: { notAlone: false, allowExceptions: false },
  dates: { on: false, until: null },
};

/** Takes a child out of the class from its card, in any language. */
export async function removeChild(app, name) {
  await app.click(".roster-home", name);
  await app.click(`${DIALOG} .home-remove button`);
}

/** From the welcome screen to a plan for the example class, in any language. */
export async function planExample(app, needs = UNDATED) {
  await app.click(".welcome .row .button");
  await arrange(app, needs);
  await app.click(".groups-panel > .primary");
  await app.find(".round .house");
}
