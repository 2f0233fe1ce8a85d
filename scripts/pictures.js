// Takes the user guide's pictures in the real window, and writes them to docs/images.
// Run it as `node scripts/pictures.js` once scripts/test has built the app.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { launch, OUTPUT, ROOT } from "../tests/window/harness/app.js";
import { choose, confirm, fill, settled, shownRounds, texts } from "../tests/window/screens.js";

const IMAGES = join(ROOT, "docs/images");
const WORDS = {
  en: { title: "Year 1B", follow: "Follow a child" },
  da: { title: "1.B", follow: "Følg et barn" },
};

mkdirSync(IMAGES, { recursive: true });

for (const [language, words] of Object.entries(WORDS)) {
  test(`pictures in ${language}`, async (t) => {
    const app = await launch(t, { language, size: [1280, 800], today: "2026-08-10" });

    async function take(name) {
      // Nothing should look pointed at or focused.
      await app.desktop.xdotool("mousemove", 360, 70, "sleep", 0.3, "mousemove", 361, 72);
      await app.driver.executeScript(() => document.activeElement.blur());
      await settled(app);
      await app.screenshot("picture");
      // A palette makes the file a third of the size.
      const smaller = ["-strip", "+dither", "-colors", "255"];
      execFileSync("convert", [
        join(OUTPUT, "picture.png"),
        ...smaller,
        `PNG8:${join(IMAGES, `${name}-${language}.png`)}`,
      ]);
    }

    await take("welcome");
    await app.click(".welcome .row .button");
    await fill(app, ".roster-head input", "", words.title);
    await app.find(".groups-panel select");
    await take("class");

    await app.click(".groups-panel > .primary");
    const [[[host, guest]]] = await shownRounds(app);
    await app.restartOn("2026-11-03");
    await app.find(".now");
    await take("plan");

    await choose(app, words.follow, host);
    await take("follow");
    await app.click(".followed-summary button");
    await app.click(".steps button:nth-child(3)");
    await app.find(".share-text");
    await take("share");

    await app.click(".steps button:nth-child(1)");
    await app.click(".options-panel .list-button");
    const names = (await texts(app, ".answers tbody th")).slice(0, 3);
    const answers = names.map(
      (name, row) => `${name}; 20 30 40 5${row}; ${["mar-apr", "dec", "jun"][row]}`,
    );
    await app.driver.executeScript(
      (field, value) => Object.assign(field, { value }).dispatchEvent(new Event("input")),
      await app.find(".ask .field textarea"),
      answers.join("\n"),
    );
    await settled(app);
    await app.click(".ask > .stack button");
    await settled(app);
    if ((await texts(app, ".changes")).length > 0) await app.click(".dialog-foot > .primary");
    await app.find(".answer-mark[aria-pressed=true]");
    await app.driver.executeScript(() =>
      document.querySelector(".ask details").removeAttribute("open"),
    );
    await take("ask");
    await confirm(app);
    await app.click(".options-panel .list-button:nth-of-type(2)");
    await app.click(".rule-kinds button");
    const selects = await app.driver.executeScript(() =>
      [...document.querySelectorAll(".rule-children select")].map((select) => select.ariaLabel),
    );
    await choose(app, selects[0], host);
    await choose(app, selects[1], guest);
    await app.click(".rule-add button[type=submit]");
    await app.find(".removable");
    await take("rules");
  });
}
