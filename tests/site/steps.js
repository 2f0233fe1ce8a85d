// Steps that the tests of the site share. They go by structure, so they hold in every language.

import { arrange, confirm, inventedNames, paste, settled, UNDATED } from "../window/screens.js";

export const NAMES = ["Åse", "Bjørn", "Lærke", ...inventedNames(13)];

export async function pasteList(app, names) {
  await app.find(".welcome");
  await settled(app);
  await paste(app, names.join("\n"));
  await confirm(app);
}

/** From the welcome screen to a plan. */
export async function pasteAndPlan(app, names = NAMES) {
  await pasteList(app, names);
  await arrange(app, UNDATED);
  await app.click(".groups-panel > .primary");
  await app.find(".round .house");
}

/** Saves the class plan at `path`. */
export async function savePdf(app, path) {
  await app.click(".steps button:last-child");
  await app.click(".share-handouts > label:last-of-type");
  await app.find(".share-page");
  await app.click(".share-actions .primary");
  await app.answerDialog(path);
}

export async function className(app) {
  return (await app.invoke("view")).class.title;
}

/** Types at the end of the class's name, and leaves the focus there. */
export async function typeName(app, text) {
  await app.click(".steps button:first-child");
  await (await app.find(".roster-head input")).sendKeys(text);
}

/** Waits until the site can do without its server. */
export function keptOffline(app) {
  return app.driver.executeAsyncScript((done) => navigator.serviceWorker.ready.then(() => done()));
}

export async function fromClassMenu(app, words) {
  await app.click(".class-menu");
  await app.click("[role=menuitem]", words);
}
