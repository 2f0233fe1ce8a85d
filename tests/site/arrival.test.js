// The site on its way to the user: over a poor connection, from an odd host, into an old browser.

import { test } from "node:test";
import { launch } from "../window/harness/site.js";
import { keptOffline, NAMES } from "./steps.js";

test("the site works offline after a failed and a slow download, on a host that redirects", async (t) => {
  let hold = () => Promise.reject(new Error("the connection broke"));
  const withhold = (name) => name.endsWith(".wasm") && hold();
  const app = await launch(t, {
    language: "da",
    size: [375, 720],
    offline: true,
    host: { dropsHtml: true, withhold },
  });
  await app.click("button", "Indsæt en liste");
  await (await app.find(".dialog textarea")).sendKeys(NAMES.slice(0, 8).join("\n"));
  await app.click(".dialog .primary");
  await app.shows("kunne ikke hentes færdig");

  let release;
  const released = new Promise((resolve) => (release = resolve));
  hold = () => released;
  await app.click(".dialog .primary");
  await app.shows("er stadig ved at blive hentet");
  await app.screenshot("site/fetching");
  release();
  await app.shows("8 børn");

  await keptOffline(app);
  app.stopServer();
  for (const page of ["plan.html", "plan"]) {
    await app.driver.get(app.address + page);
    await app.shows("link");
  }

  await app.beforeLoad(() => delete HTMLElement.prototype.inert);
  await app.driver.get(app.address);
  await app.shows("Det kræver Safari 16");
});
