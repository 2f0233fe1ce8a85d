// The desktop app: the core runs in Tauri's process.

import { Channel, invoke } from "@tauri-apps/api/core";

import type { Shell } from "./shell";

export const shell: Shell = {
  isSite: false,
  firstView: () => invoke("run", { command: { command: "view" } }),
  run: (command) => invoke("run", { command }),
  work: (ticket, onProgress) => invoke("work", { ticket, progress: new Channel(onProgress) }),
  offerFile: () => Promise.resolve(() => undefined),
  listen(handler) {
    void invoke("listen", { events: new Channel(handler) });
    document.addEventListener("keydown", onKeyDown);
    document.addEventListener("contextmenu", hideBrowserMenu);
  },
  takeBack: () => Promise.resolve(),
  readyToQuit: () => void invoke("ready_to_quit"),
};

/** The menu's shortcut is Ctrl and =, but a Danish keyboard has + as a key of its own. */
const ZOOM_LEVELS: Record<string, number> = { "+": 1, "=": 1, "-": -1, "0": 0 };

/** WebView2's keys to reload, find, print, show downloads and go back, which suit no app. */
const BROWSER_KEYS = /^(F[357]|Browser.*|Ctrl\+[fgjpru]|Alt\+Arrow(Left|Right))$/i;

function onKeyDown(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey } = event;
  const levels = (ctrlKey || metaKey) && !altKey ? ZOOM_LEVELS[key] : undefined;
  if (levels !== undefined) {
    event.preventDefault();
    void invoke("zoom", { levels });
  }
  // On macOS the same keys move through text.
  if (!navigator.userAgent.includes("Windows")) return;
  const name = `${ctrlKey ? "Ctrl+" : ""}${altKey ? "Alt+" : ""}${key}`;
  if (BROWSER_KEYS.test(name) || key === "F5") event.preventDefault();
  if (name === "Ctrl+q") void invoke("quit");
}

/** It offers Reload and Print, but in a field it offers Copy and Paste. */
function hideBrowserMenu(event: MouseEvent): void {
  const isField = event.target instanceof Element && event.target.matches("input, textarea");
  if (!isField && getSelection()?.isCollapsed) event.preventDefault();
}
