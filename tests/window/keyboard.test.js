import assert from "node:assert/strict";
import { test } from "node:test";
import { Key } from "selenium-webdriver";
import { launch, waitFor } from "./harness/site.js";
import { DIALOG, noDialog, rosterNames, shownRounds, texts, together, type } from "./screens.js";

const NAMES = ["Ida", "Noah", "Åse", "Bjørn", "Lærke", "Karl", "Ella", "Otto", "Alma"];

function hasFocus(app, selector, words = "") {
  return app.driver.executeScript(
    (css, wanted) => {
      const element = document.activeElement;
      const name = element.getAttribute("aria-label") ?? element.textContent;
      return element.matches(css) && name.includes(wanted);
    },
    selector,
    words,
  );
}

/** Presses Tab until the focus is on a match, which must show that it has the focus. */
async function tabTo(app, selector, words) {
  await app.find(selector, words);
  for (let presses = 0; !(await hasFocus(app, selector, words)); presses++) {
    assert.ok(presses < 80, `Tab reaches ${selector} ${words}`);
    await type(app, Key.TAB);
  }
  assert.equal(
    await app.driver.executeScript(() => getComputedStyle(document.activeElement).outlineStyle),
    "solid",
  );
}

test("a class is typed, planned and changed by keyboard alone", async (t) => {
  const app = await launch(t, { size: [1280, 800], today: "2026-08-10" });
  await tabTo(app, "button", "Type the names");
  await type(app, Key.ENTER);
  await waitFor("the field", () => hasFocus(app, "input", "new child"));
  await type(app, ...NAMES.flatMap((name) => [name, Key.ENTER]));
  await app.shows("9 children");
  assert.deepEqual(await rosterNames(app), NAMES);

  await type(app, ...NAMES.map(() => Key.ARROW_UP), Key.END, " Holm", Key.TAB, "gbgbgbgbg");
  await app.find(".roster-count", "5 girls");
  assert.deepEqual(
    await texts(app, ".girl-or-boy"),
    NAMES.map((_, row) => (row % 2 ? "Boy" : "Girl")),
  );
  assert.equal((await rosterNames(app))[0], "Ida Holm");

  await tabTo(app, "select", "Size of the groups");
  await type(app, Key.ARROW_UP);
  await waitFor("smaller groups", async () => (await app.invoke("view")).class.sizes.length === 3);
  await tabTo(app, "select", "Girls and boys");
  await type(app, Key.END);
  await app.shows("with no regard to");
  await tabTo(app, "button", "Rules");
  await type(app, Key.ENTER);
  await app.find(DIALOG);
  for (let presses = 0; presses < 8; presses++) {
    await type(app, Key.TAB);
    assert.ok(await hasFocus(app, `${DIALOG} *`), "the focus stays in the dialog");
  }
  await type(app, Key.ESCAPE);
  await noDialog(app);
  assert.ok(await hasFocus(app, "button", "Rules"), "the focus goes back");

  await app.driver.actions().keyDown(Key.SHIFT).sendKeys(Key.TAB).keyUp(Key.SHIFT).perform();
  assert.ok(await hasFocus(app, "button", "Make the plan"));
  await type(app, Key.ENTER);
  const [[[host, guest], [otherHost, otherGuest]]] = await shownRounds(app);
  await tabTo(app, ".child", host);
  await type(app, Key.ARROW_DOWN, Key.ENTER);
  await waitFor("the menu", () => hasFocus(app, "[role=menuitem]", "Change group"));
  await type(app, Key.ENTER);
  await app.find(".picked-bar", guest);
  await type(app, Key.ARROW_RIGHT, Key.ENTER);
  await waitFor("the swap", () => together(app, 0, guest, otherHost));
  assert.ok(await together(app, 0, otherGuest, host));
  await waitFor("the focus to follow", () => hasFocus(app, ".child", guest));

  await type(app, Key.ENTER);
  await waitFor("the menu", () => hasFocus(app, "[role=menuitem]", "Change group"));
  await type(app, Key.ENTER);
  await app.find(".move-here");
  await type(app, Key.ARROW_RIGHT, Key.ARROW_UP, Key.ARROW_UP);
  assert.ok(await hasFocus(app, "button", "Move here"));
  await type(app, Key.ENTER);
  await waitFor("the move", async () => (await shownRounds(app))[0][2].includes(guest));

  await app.press("ctrl+z", "ctrl+z");
  await waitFor("both to be undone", () => together(app, 0, guest, host));
});

test("undoing the row that has the focus leaves the focus in the list", async (t) => {
  const app = await launch(t);
  await app.click("button", "Type the names");
  await app.click("input", "new child");
  await type(app, "Ida", Key.ENTER, "Noah", Key.ENTER);
  await app.shows("2 children");
  await type(app, Key.ARROW_UP, Key.TAB);
  await app.press("ctrl+z");
  await app.shows("1 child");
  assert.ok(await hasFocus(app, ".roster-row *"));
});
