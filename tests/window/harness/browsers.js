// The three browser engines, each with an empty profile in a scratch folder.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Builder } from "selenium-webdriver";
import chrome from "selenium-webdriver/chrome.js";
import firefox from "selenium-webdriver/firefox.js";
import { Desktop } from "./desktop.js";
import { freePort } from "./page.js";
import { waitFor } from "./wait.js";

/** Without a path, Selenium would try to download a driver or a browser. */
function which(...names) {
  return execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")], {
    encoding: "utf8",
  }).trim();
}

const TOOLBAR_PAGES = [
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
];

/** Each gives a driver, and a way to end it. */
export const BROWSERS = {
  async chromium({ home, downloads, language, networkLog }) {
    const options = new chrome.Options()
      .addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-dev-shm-usage",
      )
      .addArguments(
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      )
      // Even without a window, Chromium would load and draw its own toolbar.
      .addArguments("--kiosk", `--disable-features=${TOOLBAR_PAGES.join()}`)
      // A page uses little of the unoptimised core, which is large, and would check it all at each load.
      .addArguments("--js-flags=--wasm-lazy-validation")
      .addArguments(`--user-data-dir=${join(home, "profile")}`, `--accept-lang=${language}`)
      .setUserPreferences({
        "download.default_directory": downloads,
        "profile.default_content_setting_values.automatic_downloads": 1,
      });
    if (networkLog) options.addArguments(`--log-net-log=${networkLog}`);
    if (process.getuid?.() === 0) options.addArguments("--no-sandbox");
    const service = new chrome.ServiceBuilder(which("chromedriver"));
    const driver = await new Builder()
      .forBrowser("chrome")
      .setChromeOptions(options)
      .setChromeService(service)
      .build();
    return { driver, close: () => driver.quit() };
  },

  async firefox({ home, downloads, language }) {
    const options = new firefox.Options()
      .setBinary(which("firefox-esr", "firefox"))
      .addArguments("--headless")
      .setPreference("intl.accept_languages", language)
      .setPreference("browser.download.folderList", 2)
      .setPreference("browser.download.dir", downloads)
      .setPreference("browser.download.alwaysOpenPanel", false)
      .setPreference("pdfjs.disabled", true);
    const service = new firefox.ServiceBuilder(which("geckodriver")).setEnvironment({
      ...process.env,
      HOME: home,
    });
    const driver = await new Builder()
      .forBrowser("firefox")
      .setFirefoxOptions(options)
      .setFirefoxService(service)
      .build();
    return { driver, close: () => driver.quit() };
  },

  /** WebKitGTK's own small browser, which needs a display. */
  async webkit({ language }) {
    const desktop = new Desktop();
    await desktop.open();
    const port = await freePort();
    desktop.start("WebKitWebDriver", [`--port=${port}`], { env: { LANGUAGE: language } });
    const address = `http://127.0.0.1:${port}`;
    await waitFor("WebDriver", () => fetch(`${address}/status`).then((reply) => reply.text()));
    const driver = await new Builder()
      .usingServer(address)
      .withCapabilities({ browserName: "MiniBrowser" })
      .build();
    return { driver, close: () => desktop.close() };
  },
};
