// What the shell sends of its own accord: menu choices, dropped files and opened classes.

import { signal } from "@preact/signals";

import * as actions from "../actions";
import type { MenuAction, ShellEvent } from "../bindings";
import { closeMenu } from "../components/Menu";
import { t } from "../i18n";
import { printPlan } from "../share";
import {
  announce,
  closeDialog,
  dialog,
  failure,
  goTo,
  hasPlan,
  openDialog,
  progress,
  showOpened,
} from "../state";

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
  undo: () => stepThroughHistory(actions.undo),
  redo: () => stepThroughHistory(actions.redo),
  deleteClass: () => openDialog({ kind: "deleteClass" }),
  preferences: () => openDialog({ kind: "preferences" }),
  help: () => openDialog({ kind: "help" }),
  maths: () => openDialog({ kind: "maths" }),
};

export function onShellEvent(event: ShellEvent): void {
  closeMenu();
  fileOver.value = event.kind === "dragging" && event.over;
  if (event.kind === "view") showOpened(event.view);
  if (event.kind === "import") openDialog({ kind: "import", view: event.import });
  if (event.kind === "failure") failure.value = event.failure;
  if (event.kind === "menu" && progress.value === null) void afterTyping(MENU[event.action]);
}

/** Sends what is being typed first, which a field does when it loses the focus. */
async function afterTyping(action: () => unknown): Promise<void> {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement) {
    field.blur();
    field.focus();
  }
  await actions.editsAnswered();
  action();
}

function withPlan(action: () => unknown): void {
  if (!hasPlan.value) return announce(t("ui-needs-plan"));
  closeDialog();
  action();
}

function stepThroughHistory(step: () => unknown): void {
  // These dialogs are about a state that is about to go.
  if (["import", "changes", "visit"].includes(dialog.value?.kind ?? "")) closeDialog();
  step();
}
