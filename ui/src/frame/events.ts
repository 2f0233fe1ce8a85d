// What the shell sends of its own accord: menu choices, dropped files and opened classes.

import { signal } from "@preact/signals";

import * as actions from "../actions";
import * as backend from "../backend";
import type { MenuAction, ShellEvent } from "../bindings";
import { closeMenu } from "../components/Menu";
import { t } from "../i18n";
import { stepThroughPreview } from "../import/steps";
import { stepThroughDraft } from "../options/earlierDraft";
import { printPlan } from "../share";
import { inOtherTab } from "../shell/status";
import { announce, closeDialog, dialog, goTo, hasPlan, openDialog, progress, show } from "../state";
import { sendTyping, stepThroughTyping } from "./typing";

/** A file is being dragged over the window. */
export const fileOver = signal(false);

const MENU: Record<MenuAction, () => unknown> = {
  new: actions.newClass,
  open: actions.openClass,
  save: actions.save,
  saveAs: actions.saveAs,
  import: actions.importFile,
  share: () => withPlan(() => goTo("share")),
  print: () => withPlan(printPlan),
  undo: () => stepThroughHistory("undo"),
  redo: () => stepThroughHistory("redo"),
  deleteClass: () => openDialog({ kind: "deleteClass" }),
  preferences: () => openDialog({ kind: "preferences" }),
  help: () => openDialog({ kind: "help" }),
  maths: () => openDialog({ kind: "maths" }),
};

/** Requests to open something, which are taken one by one. */
let opening: Promise<unknown> = Promise.resolve();

export function onShellEvent(event: ShellEvent): void {
  if (event.kind === "stale") return void backend.view().then(show, () => undefined);
  closeMenu();
  fileOver.value = event.kind === "dragging" && event.over;
  if (event.kind === "file") open(actions.receiveFile);
  if (event.kind === "link") open(() => actions.openLink(event.link));
  if (event.kind === "recent") open(() => actions.openRecent(event.key));
  if (event.kind === "menu") choose(event.action);
}

/** The view depends on the date, and the app may be left open for days. */
export function watchDate(): void {
  let shown = new Date().toDateString();
  const look = (): void => {
    const today = new Date().toDateString();
    if (today !== shown) onShellEvent({ kind: "stale" });
    shown = today;
  };
  addEventListener("focus", look);
  document.addEventListener("visibilitychange", look);
}

/** Does what a menu item or its shortcut stands for. */
export function choose(action: MenuAction): void {
  if (progress.value !== null || inOtherTab.value) return;
  if ((action === "undo" || action === "redo") && stepThroughTyping(action)) return;
  void afterTyping(MENU[action]);
}

function open(action: () => unknown): void {
  opening = opening.then(() => afterTyping(action));
}

/** Sends what is being typed first, so that it goes to the class that it was typed in. */
async function afterTyping(action: () => unknown): Promise<void> {
  sendTyping();
  await actions.editsAnswered();
  await action();
}

function withPlan(action: () => unknown): void {
  if (!hasPlan.value) return announce(t("ui-needs-plan"));
  closeDialog();
  action();
}

function stepThroughHistory(step: "undo" | "redo"): void {
  const kind = dialog.value?.kind ?? "";
  if (kind === "import") return stepThroughPreview(step);
  // These show nothing of the class, so a change behind them would go unseen.
  if (["paste", "preferences", "help", "maths", "deleteClass", "school"].includes(kind)) return;
  if (kind === "earlier" && stepThroughDraft(step)) return;
  // These are about a state that is about to go.
  if (["changes", "plan"].includes(kind)) closeDialog();
  void (step === "undo" ? actions.undo() : actions.redo());
}
