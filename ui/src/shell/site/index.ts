// The site: the core runs as WebAssembly in a worker, and keeps its classes in the browser.

import "./fonts.css";

import type { Command, ShellEvent, View } from "../../bindings";
import { languageFor, speak, t } from "../../i18n";
import type { Shell } from "../shell";
import { handoutDelivery, inOtherTab, isStorageLasting, timesHandedOut } from "../status";
import { chooseFile, deliver, watchFiles } from "./files";
import type { Offered } from "./messages";
import { keepOffline } from "./offline";
import { records } from "./records";
import { saveClass } from "./saving";
import { runCommand, started, watchReplies, work } from "./workers";

/** The view of an app without classes, by language. The build has the core make them. */
declare const BLANK_VIEWS: Record<string, View>;

/** The file for the next command that asks for one. */
let chosen: Offered | undefined;
const dropped: Offered[] = [];
let hasCore = false;
let hasAskedToPersist = false;

const early: ShellEvent[] = [];
let send = (event: ShellEvent): unknown => early.push(event);

watchReplies(({ stale }) => {
  // After the core has come, so that it is fetched once.
  if (!hasCore) keepOffline();
  hasCore = true;
  if (records.refusal === "otherTab") inOtherTab.value = true;
  if (stale) send({ kind: "stale" });
});

async function run(command: Command): Promise<unknown> {
  if (command.command === "save" || command.command === "save_as") {
    return saveClass(command.command);
  }
  const offered = command.command === "receive_file" ? dropped.shift() : chosen;
  chosen = undefined;
  const { json, delivered } = await runCommand(command, offered);
  if (command.command === "propose_plan" || isHandingOut(command)) void askToPersist();
  if (isHandingOut(command)) timesHandedOut.value += 1;
  if (delivered) {
    const delivery = await deliver(delivered);
    if (!delivery) return null;
    handoutDelivery.value = delivery;
  }
  return JSON.parse(json);
}

function isHandingOut(command: Command): boolean {
  if (command.command === "edit") return command.change.kind === "markTold";
  return command.command === "mark_handed_out";
}

/** Firefox puts the question to the user, so it waits until there is a plan to keep. */
async function askToPersist(): Promise<void> {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  isStorageLasting.value = (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

/** A first visit need not wait for the core, which is most of the download. */
async function firstView(): Promise<View> {
  const locale = navigator.languages.map(languageFor).find(Boolean) ?? "en";
  const isEmpty = await started;
  const tabs = new BroadcastChannel("legegrupper");
  tabs.postMessage("taken over");
  tabs.onmessage = () => (inOtherTab.value = true);
  isStorageLasting.value = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
  const blank = isEmpty && BLANK_VIEWS[locale];
  if (blank) {
    send({ kind: "stale" });
    return blank;
  }
  try {
    return (await run({ command: "view" })) as View;
  } catch (error) {
    // The core would have named the language in which to say that it is missing.
    await speak(locale);
    throw error;
  }
}

/** The tab that loads last has the classes, so loading again takes them back. */
async function takeBack(): Promise<void> {
  try {
    await records.keepBeside();
  } catch {
    throw t("ui-other-tab-unkept");
  }
  location.reload();
}

function openLink(): void {
  if (!/^#[ve]=/.test(location.hash)) return;
  send({ kind: "link", link: location.href });
  // The names are in the address, which the browser would keep and reload.
  history.replaceState(null, "", location.pathname);
}

export const shell: Shell = {
  isSite: true,
  firstView,
  run,
  work,
  takeBack,
  async offerFile() {
    const file = await chooseFile();
    return file ? () => (chosen = file) : null;
  },
  listen(handler) {
    send = handler;
    early.splice(0).forEach(handler);
    watchFiles(
      (over) => send({ kind: "dragging", over }),
      (file) => {
        dropped.push(file);
        send({ kind: "file" });
      },
    );
    openLink();
    addEventListener("hashchange", openLink);
    addEventListener("beforeunload", (event) => {
      if (records.refusal === "full" || records.refusal === "refused") event.preventDefault();
    });
    // Asking for the view fetches the core, if that has failed so far.
    addEventListener("online", () => hasCore || send({ kind: "stale" }));
    // For tests and the benchmark.
    Object.assign(window, { legegrupper: { run, work } });
  },
  readyToQuit: () => undefined,
};
