// The site in a browser, with the methods of the real window in app.js. It starts much sooner.

import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { Key } from "selenium-webdriver";
import { serve } from "../../../scripts/serve.js";
import { launch as launchWindow } from "./app.js";
import { BROWSERS } from "./browsers.js";
import { OUTPUT, Page, ROOT } from "./page.js";
import { openTab } from "./tabs.js";
import { THOROUGH } from "./thorough.js";
import { PATIENCE, waitFor } from "./wait.js";

export { OUTPUT, ROOT, waitFor };

export const SITE = join(ROOT, "ui/dist-site");
/** Not the root, since the site must work from any folder. */
const BASE = "/skole/legegrupper/";

const KEYS = { ctrl: Key.CONTROL, shift: Key.SHIFT, Return: Key.ENTER, comma: "," };

/**
 * As `launch` in app.js, in a new tab of Chromium unless a browser is named.
 * @param {{ name?: string, error?: Error, after: (cleanup: () => unknown) => void }} test
 * @param {object} [options]
 * @param {"chromium" | "firefox" | "webkit"} [options.browser] a browser for this test alone
 * @param {string} [options.language] the browser's language
 * @param {string} [options.today] a date such as "2026-08-10"; Chromium only
 * @param {[number, number]} [options.size] the size of the page
 * @param {boolean} [options.touch] a phone's screen; Chromium only
 * @param {string[]} [options.args] files and links to open
 * @param {string} [options.folder] the site's files
 * @param {boolean} [options.offline] let the site keep its files, which takes a second or two
 * @param {object} [options.host] how the host behaves; see `serve`
 * @param {string} [options.networkLog] where Chromium is to log every request; needs `browser`
 */
export async function launch(test, options = {}) {
  if (!existsSync(SITE)) throw new Error("Build the site first: scripts/site --debug --no-serve");
  const site = new Site({
    language: "en",
    size: [1240, 800],
    folder: SITE,
    ...options,
  });
  test.after(async () => {
    if (test.error) await site.screenshot(`last/${test.name}`).catch(() => undefined);
    await site.close();
  });
  await site.open();
  return site;
}

/** For tests that either shell can run: the window is the slower, but has another engine. */
export const launchEither = THOROUGH ? launchWindow : launch;

function noServiceWorker(name) {
  if (name === "service-worker.js") throw new Error("withheld");
}

class Site extends Page {
  /** An empty folder for the test's files. */
  home = mkdtempSync(join(tmpdir(), "legegrupper-"));
  #downloads;
  #options;
  #server;
  #closeBrowser;

  constructor(options) {
    super();
    this.#options = options;
  }

  async open() {
    const { browser, language, folder, size, today, args, offline, host } = this.#options;
    this.#server = await serve(folder, {
      base: BASE,
      ...(offline ? {} : { withhold: noServiceWorker }),
      ...host,
    });
    const origin = `http://127.0.0.1:${this.#server.address().port}`;
    this.address = origin + BASE;
    const { driver, downloads, close } = await (browser
      ? this.#startBrowser()
      : openTab({ language, origin }));
    this.driver = driver;
    this.#downloads = downloads;
    this.#closeBrowser = close;
    await driver.manage().setTimeouts({ script: PATIENCE });
    await this.resize(...size);
    if (today) await this.#setDate(today);
    await this.start(args);
  }

  async close() {
    this.stopServer();
    await this.closeBrowser();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  async closeBrowser() {
    await this.#closeBrowser?.();
    this.#closeBrowser = undefined;
  }

  stopServer() {
    this.#server?.close().closeAllConnections();
  }

  async start(args = []) {
    await this.driver.get(this.address);
    await this.#loaded();
    for (const argument of args) await this.openFromOutside(argument);
  }

  /** Leaves the site, once what has been typed is kept. */
  async quit() {
    await this.driver.executeScript(() => document.activeElement.blur());
    await this.invoke("file_state");
    await this.driver.get("about:blank");
  }

  async restart(args) {
    await this.quit();
    await this.start(args);
  }

  async restartOn(today) {
    await this.#setDate(today);
    await this.restart();
  }

  async reload() {
    await this.driver.navigate().refresh();
    await this.#loaded();
  }

  /** Drops a file on the page, or puts a link's plan in its address. */
  async openFromOutside(argument) {
    if (argument.includes("#")) {
      return this.driver.executeScript((hash) => (location.hash = hash), new URL(argument).hash);
    }
    await this.driver.executeScript(
      (name, base64) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name),
        );
        document.body.dispatchEvent(
          new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
        );
      },
      basename(argument),
      readFileSync(argument, "base64"),
    );
  }

  /** All that the site keeps by itself, as text. */
  async kept() {
    if ((await this.driver.getCurrentUrl()) === "about:blank") await this.start();
    return this.driver.executeAsyncScript((done) => {
      indexedDB.open("legegrupper").onsuccess = ({ target: { result: database } }) => {
        database.transaction("records").objectStore("records").getAll().onsuccess = ({ target }) =>
          done(target.result.map((it) => it.name ?? new TextDecoder().decode(it)).join("\n"));
      };
    });
  }

  /** Presses keys such as "ctrl+s". */
  async press(...chords) {
    for (const chord of chords) {
      const keys = chord.split("+").map((name) => KEYS[name] ?? Key[name.toUpperCase()] ?? name);
      const actions = this.driver.actions();
      for (const key of keys) actions.keyDown(key);
      for (const key of keys.reverse()) actions.keyUp(key);
      await actions.perform();
    }
  }

  title() {
    return this.driver.getTitle();
  }

  /** Gives the page the file at `path` if it asks for one, or else puts its next download there. */
  async answerDialog(path) {
    const { input, name } = await waitFor("a file to be asked for or given", async () => {
      const asking = await this.driver.executeScript(() => document.getElementById("file-input"));
      const given = !asking && (await this.#download());
      return (asking || given) && { input: asking, name: given };
    });
    if (input && path) return input.sendKeys(path);
    if (input)
      return this.driver.executeScript((it) => it.dispatchEvent(new Event("cancel")), input);
    const [from, ending] = [join(this.#downloads, name), extname(name)];
    if (path) renameSync(from, path.endsWith(ending) ? path : path + ending);
    else rmSync(from);
    if (path && ending === ".legegrupper") await this.#confirmDownload(name);
    return name;
  }

  /** Puts the next download at `path`, where the page asks nothing about it. */
  async takeDownload(path) {
    renameSync(join(this.#downloads, await waitFor("a download", () => this.#download())), path);
  }

  async size() {
    return this.#options.size;
  }

  async resize(width, height) {
    this.#options.size = [width, height];
    await this.zoom(100);
  }

  async zoom(percent) {
    const { browser = "chromium", size, touch = false } = this.#options;
    const [width, height] = size.map((length) => Math.round((length * 100) / percent));
    if (browser !== "chromium") return this.driver.manage().window().setRect({ width, height });
    const deviceScaleFactor = touch ? 2 : percent / 100;
    await this.driver.sendDevToolsCommand("Emulation.setDeviceMetricsOverride", {
      width,
      height,
      deviceScaleFactor,
      mobile: touch,
    });
    await this.driver.sendDevToolsCommand("Emulation.setTouchEmulationEnabled", { enabled: touch });
  }

  screenshotDesktop(name) {
    return this.screenshot(name);
  }

  /** Runs a script before the page's own, at each load from now on. Chromium only. */
  beforeLoad(script, ...values) {
    const source = `(${script})(...${JSON.stringify(values)})`;
    return this.driver.sendDevToolsCommand("Page.addScriptToEvaluateOnNewDocument", { source });
  }

  async #startBrowser() {
    const downloads = join(this.home, "Downloads");
    mkdirSync(downloads);
    const start = BROWSERS[this.#options.browser];
    return { ...(await start({ ...this.#options, home: this.home, downloads })), downloads };
  }

  #setDate(today) {
    // The shift is fixed here, so that the clock goes on from one load to the next.
    return this.beforeLoad(
      (shift) => {
        const Real = (window.RealDate ??= Date);
        window.Date = class extends Real {
          constructor(...parts) {
            super(...(parts.length > 0 ? parts : [Real.now() + shift]));
          }
        };
      },
      new Date(`${today}T09:00`) - Date.now(),
    );
  }

  /** Holds back the browser's own dialogs, which WebDriver cannot answer. */
  async #loaded() {
    await this.find("#app *");
    await this.driver.executeScript((asksWhereToSave) => {
      window.showOpenFilePicker = undefined;
      window.showSaveFilePicker = undefined;
      HTMLInputElement.prototype.click = function () {
        if (this.type !== "file") HTMLElement.prototype.click.call(this);
      };
      if (!asksWhereToSave) return;
      HTMLAnchorElement.prototype.click = async function () {
        const bytes = new Uint8Array(await (await fetch(this.href)).arrayBuffer());
        window.download = { name: this.download, bytes: [...bytes] };
      };
    }, this.#options.browser === "webkit");
  }

  /** Says that a copy of the class has come. A dialog may lie over the question. */
  async #confirmDownload(name) {
    await this.find(".messages .notice", name);
    await this.driver.executeScript(() => document.querySelector(".messages .primary").click());
    await this.find(".class-menu", name);
  }

  /** The name of a finished download, if there is one. */
  async #download() {
    const held = await this.driver.executeScript(
      () => [window.download, delete window.download][0],
    );
    if (held) writeFileSync(join(this.#downloads, held.name), Buffer.from(held.bytes));
    const names = readdirSync(this.#downloads);
    if (names.some((name) => /^\.|\.(crdownload|part)$/.test(name))) return undefined;
    return names.find((name) => statSync(join(this.#downloads, name)).size > 0);
  }
}
