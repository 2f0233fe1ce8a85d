// The real app in a real window: the page through WebDriver, the rest through xdotool.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder } from "selenium-webdriver";
import { Desktop, stop } from "./desktop.js";
import { freePort, OUTPUT, Page, pictureFile, ROOT } from "./page.js";
import { PATIENCE, waitFor } from "./wait.js";

export { OUTPUT, ROOT, waitFor };

const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
export const BINARY = resolve(process.env.LEGEGRUPPER_BINARY ?? join(TARGET, "debug/legegrupper"));

const LOCALES = { en: "en_GB", da: "da_DK" };

/**
 * Starts the app on a desktop of its own, which is cleared away when the test ends.
 * @param {{ name?: string, error?: Error, after: (cleanup: () => unknown) => void }} test
 * @param {object} [options]
 * @param {"en" | "da"} [options.language] the system's language
 * @param {string} [options.today] a date such as "2026-08-10"; else the real one
 * @param {[number, number]} [options.size] the size of the window
 * @param {string[]} [options.args] the app's arguments
 * @param {Record<string, string>} [options.env] added to the app's environment
 * @param {string[]} [options.wrapper] a command that runs the app, such as a tracer
 */
export async function launch(test, { size, args, ...options } = {}) {
  const desktop = new Desktop();
  const app = new App(desktop, options);
  test.after(async () => {
    if (test.error) await app.screenshotDesktop(`last/${test.name}`).catch(() => undefined);
    desktop.close();
  });
  await desktop.open();
  await app.start(args);
  if (size) await app.resize(...size);
  return app;
}

class App extends Page {
  #server;
  #window;
  #options;

  constructor(desktop, options) {
    super();
    this.desktop = desktop;
    this.#options = options;
    /** An empty home folder, which lasts through restarts. */
    this.home = desktop.home;
    /** Where the app keeps its own copies. */
    this.dataFolder = join(this.home, ".local/share/org.legegrupper.Legegrupper");
  }

  async start(args = []) {
    const { language = "en", today = "", env, wrapper = [] } = this.#options;
    const port = await freePort();
    // Root may write anywhere; without these rights it meets read-only folders as a user does.
    const asUser = process.getuid() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
    const [server, ...serverArgs] = [...asUser, "WebKitWebDriver", `--port=${port}`];
    this.#server = this.desktop.start(server, serverArgs, {
      env: {
        TAURI_WEBVIEW_AUTOMATION: "true",
        LEGEGRUPPER_UI: join(ROOT, "ui/dist"),
        LANGUAGE: LOCALES[language],
        LEGEGRUPPER_TODAY: today,
        ...env,
      },
    });
    const address = `http://127.0.0.1:${port}`;
    await waitFor("WebDriver", () => fetch(`${address}/status`).then((reply) => reply.text()));
    const [binary, ...rest] = [...wrapper, BINARY, ...args];
    this.driver = await new Builder()
      .usingServer(address)
      .withCapabilities({ browserName: "wry", "webkitgtk:browserOptions": { binary, args: rest } })
      .build();
    await this.driver.manage().setTimeouts({ script: PATIENCE });
    const search = ["search", "--onlyvisible", "--name", "Legegrupper$"];
    this.#window = await waitFor("the window", () => this.desktop.xdotool(...search));
    this.pid = Number(await this.desktop.xdotool("getwindowpid", this.#window));
    await this.find("#app *");
  }

  /** Ends the app as a crash or a power cut would. */
  async kill() {
    stop(this.#server);
    await this.ended();
  }

  /** Ends the app as the user would. */
  async quit() {
    await this.press("ctrl+q");
    await this.ended();
  }

  /** Waits until the app is gone. */
  async ended() {
    const status = `/proc/${this.pid}/status`;
    await waitFor("the end", () => !existsSync(status) || /State:\tZ/.test(readFileSync(status)));
    stop(this.#server);
  }

  /** Quits, and starts again on a date such as "2026-11-03". */
  async restartOn(today) {
    this.#options.today = today;
    await this.restart();
  }

  /** Quits, and starts again with the same home folder. */
  async restart(args) {
    await this.quit();
    await this.start(args);
  }

  /** Hands over a file or a link as a double click does: by starting a second instance. */
  openFromOutside(argument) {
    return this.desktop.run(BINARY, [argument]);
  }

  /** All that the app keeps by itself, as text. */
  kept() {
    const entries = readdirSync(this.dataFolder, { recursive: true, withFileTypes: true });
    const files = entries.filter((entry) => entry.isFile());
    return files.map((file) => readFileSync(join(file.parentPath, file.name), "utf8")).join("\n");
  }

  /** Presses real keys, such as "ctrl+s". Keys sent through WebDriver never reach the menus. */
  async press(...keys) {
    await this.desktop.xdotool("windowactivate", "--sync", this.#window, "key", ...keys);
  }

  /** The window's title. */
  title() {
    return this.desktop.xdotool("getwindowname", this.#window);
  }

  /** Waits for a native dialog, and returns its window. */
  dialog() {
    return waitFor("a native dialog", async () => {
      const active = await this.desktop.xdotool("getactivewindow");
      return active !== this.#window && active;
    });
  }

  /** Gives a path to the native dialog for opening or saving, or dismisses it if there is none. */
  async answerDialog(path) {
    const dialog = await this.dialog();
    const isClosed = async () => (await this.desktop.xdotool("getactivewindow")) !== dialog;
    // A dialog that is still filling itself in drops keys, so the answer may need repeating.
    await waitFor("the dialog to close", async () => {
      if (await isClosed()) return true;
      if (path) {
        await this.desktop.xdotool("key", "ctrl+a", "type", "--delay", 4, path);
        await sleep(300);
      }
      await this.desktop.xdotool("key", path ? "Return" : "Escape");
      for (let tries = 0; tries < 40; tries++) {
        if (await isClosed().catch(() => true)) return true;
        await sleep(100);
      }
      return false;
    });
  }

  /** The window's width and height, with its menu bar. */
  async size() {
    const geometry = await this.desktop.xdotool("getwindowgeometry", this.#window);
    return /(\d+)x(\d+)/.exec(geometry).slice(1).map(Number);
  }

  async resize(width, height) {
    await this.desktop.xdotool("windowmove", this.#window, 0, 0);
    await this.desktop.xdotool("windowsize", this.#window, width, height);
    await waitFor("the new size", async () => {
      const pageWidth = await this.driver.executeScript("return innerWidth * devicePixelRatio");
      return Math.abs(pageWidth - width) < 3 && (await this.size())[1] === height;
    });
  }

  /** Zooms by the menu's keys to 100, 110, 125, 150, 175 or 200 percent. */
  async zoom(percent) {
    const steps = [100, 110, 125, 150, 175, 200].indexOf(percent);
    await this.press("ctrl+0", ...Array.from({ length: steps }, () => "ctrl+plus"));
    const [width] = await this.size();
    await waitFor("the zoom", async () => {
      const pageWidth = await this.driver.executeScript("return innerWidth");
      return Math.abs((pageWidth * percent) / 100 - width) < 3;
    });
  }

  /** As `screenshot`, with the menus and native dialogs. */
  async screenshotDesktop(name) {
    await this.desktop.run("import", ["-silent", "-window", "root", "-trim", pictureFile(name)]);
  }
}
