// Starting Chromium takes longer than most tests, so those of one file get a tab each in the same.
// A test serves the site on a port of its own, and so has a storage of its own.

import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BROWSERS } from "./browsers.js";

let shared;

async function startShared() {
  const home = mkdtempSync(join(tmpdir(), "legegrupper-browser-"));
  const downloads = join(home, "Downloads");
  const { driver, close } = await BROWSERS.chromium({ home, downloads, language: "en" });
  process.once("beforeExit", async () => {
    await close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  const { userAgent } = await driver.sendAndGetDevToolsCommand("Browser.getVersion");
  return { driver, downloads, userAgent, firstTab: await driver.getWindowHandle() };
}

/** Gives a driver in a new tab, the empty folder that it downloads to, and a way to end the tab. */
export async function openTab({ language, origin }) {
  shared ??= startShared();
  const { driver, downloads, userAgent, firstTab } = await shared;
  rmSync(downloads, { recursive: true, force: true });
  mkdirSync(downloads);
  await driver.switchTo().newWindow("tab");
  await driver.sendDevToolsCommand("Emulation.setUserAgentOverride", {
    userAgent,
    acceptLanguage: language,
  });

  async function close() {
    await driver.switchTo().window(firstTab);
    for (const targetId of await driver.getAllWindowHandles()) {
      // Closed in this way, a page cannot ask to stay.
      if (targetId !== firstTab)
        await driver.sendDevToolsCommand("Target.closeTarget", { targetId });
    }
    // A later test may be given the same port.
    await driver.sendDevToolsCommand("Storage.clearDataForOrigin", { origin, storageTypes: "all" });
  }

  return { driver, downloads, close };
}
