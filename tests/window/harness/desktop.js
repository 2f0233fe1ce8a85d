// A desktop of its own for each test: display, session bus, window manager and home folder.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { waitFor } from "./wait.js";

const running = new Set();
process.on("exit", () => running.forEach(stop));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(1));

/** Ends a process that `Desktop.start` began, and all that it started. */
export function stop(child) {
  if (!running.delete(child)) return;
  try {
    // The X server must be let to remove its socket.
    process.kill(-child.pid, child.spawnfile === "Xvfb" ? "SIGTERM" : "SIGKILL");
  } catch {
    // They had all ended.
  }
}

export class Desktop {
  #children = [];
  home = realpathSync(mkdtempSync(join(tmpdir(), "legegrupper-")));
  env = { PATH: process.env.PATH, HOME: this.home, LC_ALL: "C.UTF-8", NO_AT_BRIDGE: "1" };

  async open() {
    const screen = ["-screen", "0", "1600x1100x24", "-nolisten", "tcp", "-noreset"];
    const bus = ["--session", "--nofork", "--print-address", `--address=unix:dir=${this.home}`];
    this.env.DISPLAY = `:${await this.#firstLine("Xvfb", ["-displayfd", "1", ...screen])}`;
    this.env.DBUS_SESSION_BUS_ADDRESS = await this.#firstLine("dbus-daemon", bus);
    // xdotool types reliably only what has a key, and tests use æ, ø and å.
    await this.run("setxkbmap", ["dk"]);
    this.start("openbox", ["--sm-disable"]);
    await waitFor("the window manager", () => this.xdotool("get_num_desktops"));
  }

  start(command, args, { env = {}, stdout = "ignore" } = {}) {
    const child = spawn(command, args, {
      cwd: this.home,
      env: { ...this.env, ...env },
      detached: true,
      stdio: ["ignore", stdout, process.env.LEGEGRUPPER_VERBOSE ? "inherit" : "ignore"],
    });
    running.add(child);
    this.#children.push(child);
    return child;
  }

  /** Runs a program to its end, and returns what it printed. */
  async run(command, args) {
    const { stdout } = await promisify(execFile)(command, args, { cwd: this.home, env: this.env });
    return stdout.trim();
  }

  xdotool(...args) {
    return this.run("xdotool", args.map(String));
  }

  close() {
    this.#children.reverse().forEach(stop);
    rmSync(this.home, { recursive: true, force: true, maxRetries: 5 });
  }

  async #firstLine(command, args) {
    const child = this.start(command, args, { stdout: "pipe" });
    await once(child, "spawn");
    for await (const line of createInterface(child.stdout)) return line;
    throw new Error(`${command} ended at once`);
  }
}
