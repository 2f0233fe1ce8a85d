// The thorough run leaves a picture of every screen in tests/output/screens.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { launch, waitFor } from "./harness/site.js";
import { IF_THOROUGH, THOROUGH } from "./harness/thorough.js";
import { settled } from "./screens.js";
import { tour } from "./tour.js";

async function axeFindings(app) {
  if (!(await app.driver.executeScript("return 'axe' in window")))
    await app.driver.executeScript(axe.source);
  const violations = await app.driver.executeAsyncScript((done) =>
    window.axe.run({ resultTypes: ["violations"] }).then((results) => done(results.violations)),
  );
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .map(({ id, nodes }) => `${id} at ${nodes[0].target}: ${nodes[0].failureSummary}`);
}

/** The parts of the window that would have to be scrolled sideways. */
function overflowing(app) {
  return app.driver.executeScript(() =>
    [
      ...document.querySelectorAll(
        "html, .topbar, main, .panel, .plan-side, .class-side, .dialog, .dialog-body",
      ),
    ]
      .filter((part) => part.scrollWidth > part.clientWidth + 1)
      .map((part) => `${part.className || part.tagName} is too wide`),
  );
}

/** WebDriver's clicks miss on a zoomed page. This one, too, needs its element to be uncovered. */
function clickZoomed(app, selector, text) {
  return waitFor(`a click on ${selector} ${text}`, async () =>
    app.driver.executeScript(
      (element) => {
        element.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = element.getBoundingClientRect();
        if (
          element.disabled ||
          !element.contains(document.elementFromPoint(x + width / 2, y + height / 2))
        )
          return false;
        element.focus();
        element.click();
        return true;
      },
      await app.find(selector, text),
    ),
  );
}

const RUNS = [
  { name: "light", theme: "light", size: [1280, 800], checks: [axeFindings, overflowing] },
  { name: "dark", theme: "dark", size: [1024, 640], checks: [axeFindings, overflowing] },
  { name: "zoomed", theme: "light", size: [1024, 640], zoom: 200, checks: [overflowing] },
  {
    name: "phone",
    theme: "light",
    size: [360, 740],
    touch: true,
    checks: [axeFindings, overflowing],
  },
];

for (const { name, theme, size, touch, zoom, checks } of RUNS) {
  const options = name === "phone" ? {} : IF_THOROUGH;
  test(`every screen is accessible and fits: ${name}, ${size.join(" by ")}`, options, async (t) => {
    const app = await launch(t, { language: "da", size, touch, today: "2026-08-10" });
    await app.click("button", "Indstillinger");
    await app.click(".tick", theme === "dark" ? "Mørkt" : "Lyst");
    await app.find(`html[data-theme=${theme}]`);
    await app.click("button", "Færdig");
    if (zoom) {
      await app.zoom(zoom);
      app.click = (selector, text) => clickZoomed(app, selector, text);
    }

    const faults = [];
    await tour(app, async (sight) => {
      await settled(app);
      if (THOROUGH) await app.screenshot(`screens/${name}/${sight}`);
      for (const check of checks)
        faults.push(...(await check(app)).map((fault) => `${sight}: ${fault}`));
    });
    assert.deepEqual(faults, []);
  });
}
