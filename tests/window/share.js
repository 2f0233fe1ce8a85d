// Steps in the Share view, in Danish.

import { waitFor } from "./harness/wait.js";

const OTHERS = ["Side til telefonen", "Kalender", "Regneark", "Link"];
const HANDOUTS = ["Familieark", "Klasseplan", ...OTHERS, "Tekst"];

/** Chooses a hand-out, and waits for its preview or for the reason that there is none. */
export async function chooseHandout(app, name) {
  if (OTHERS.includes(name)) await unfold(app, ".share-handouts details");
  await app.click(".share-handouts label", name);
  await app.find("#share-heading", name);
  await previewed(app);
}

export async function unfold(app, details) {
  if (!(await (await app.find(details)).getProperty("open")))
    await app.click(`${details} > summary`);
}

export function previewed(app) {
  // In a narrow window the section has no box of its own, so it cannot be looked for as visible.
  return waitFor("the preview", () =>
    app.driver.executeScript(() => document.querySelector(".share [aria-busy=false]") !== null),
  );
}

/** Calls `look` at each hand-out. */
export async function tourHandouts(app, look) {
  for (const name of HANDOUTS) {
    await chooseHandout(app, name);
    await look(`share-${name.toLowerCase()}`);
  }
}

/** Picks an option of the select in the field with these words. */
export async function pick(app, label, option) {
  await app.driver.executeScript(
    (field, words) => {
      const select = field.querySelector("select");
      select.selectedIndex = [...select.options].findIndex(({ text }) => text === words);
      select.dispatchEvent(new Event("change"));
    },
    await app.find(".share-options .field", label),
    option,
  );
  await previewed(app);
}
