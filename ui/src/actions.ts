// What the user can ask for.

import { effect } from "@preact/signals";
import * as backend from "./backend";
import type {
  Change,
  Dates,
  ImportPurpose,
  Locale,
  Opened,
  Preferences,
  Proposal,
  Search,
  Settings,
  View,
} from "./bindings";
import { deleteDrafts } from "./drafts/store";
import { t } from "./i18n";
import {
  correctionsName,
  forgetList,
  keptRequest,
  pasted,
  setPasted,
  type Origin,
} from "./import/pasted";
import {
  announce,
  app,
  attempt,
  closeDialog,
  dialog,
  goTo,
  openDialog,
  perform,
  progress,
  schoolClass,
  show,
  showOpened,
} from "./state";

let lastEdit: Promise<boolean> = Promise.resolve(true);
/** The last edit, as JSON, until it is answered. */
let unanswered: string | null = null;

/**
 * Changes the class, and tells whether that worked. An edit that builds on the present state is
 * given as a function, which is called once the edits before it have been answered.
 */
export function edit(change: Change | (() => Change)): Promise<boolean> {
  const asked = typeof change === "function" ? null : JSON.stringify(change);
  // One who asks again before the answer has come wants it done once.
  if (asked !== null && asked === unanswered) return lastEdit;
  return sendInTurn(() => backend.edit(typeof change === "function" ? change() : change), asked);
}

/** Adds the children whom the text names. The category is for those whom it gives none. */
export function addTyped(text: string, category: string): Promise<boolean> {
  return sendInTurn(() => backend.addTyped(text, category), null);
}

function sendInTurn(send: () => Promise<View>, asked: string | null): Promise<boolean> {
  unanswered = asked;
  const answer: Promise<boolean> = lastEdit.then(async () => {
    const done = await perform(send);
    if (lastEdit === answer) unanswered = null;
    return done;
  });
  lastEdit = answer;
  return answer;
}

export function editsAnswered(): Promise<unknown> {
  return lastEdit;
}

export function changeSettings(change: Partial<Settings>): Promise<boolean> {
  return edit(() => ({ kind: "setSettings", settings: { ...schoolClass().settings, ...change } }));
}

/** Changes the class's dates, or those that it is offered while it has none. */
export function changeDates(change: (dates: Dates) => Partial<Dates>): Promise<boolean> {
  const offered = schoolClass().dates;
  if (!offered) return Promise.resolve(false);
  return edit(() => {
    const dates = schoolClass().dates ?? offered;
    return { kind: "setDates", dates: { ...dates, ...change(dates) } };
  });
}

export function changePreferences(change: Partial<Preferences>): Promise<boolean> {
  return perform(() => backend.setPreferences({ ...app().preferences, ...change }));
}

/** Null follows the system. */
export function chooseLocale(locale: Locale | null): Promise<boolean> {
  return perform(() => backend.setLocale(locale));
}

export async function undo(): Promise<void> {
  await lastEdit;
  if (app().canUndo) await perform(backend.undo);
}

export async function redo(): Promise<void> {
  await lastEdit;
  if (app().canRedo) await perform(backend.redo);
}

export async function makePlan(search: Partial<Search> = {}): Promise<void> {
  if (progress.value !== null) return;
  progress.value = 0;
  await lastEdit;
  const outcome = await attempt(() =>
    backend.plan({ thorough: false, another: false, noCatalogue: false, ...search }, (share) => {
      // A report can arrive after the answer.
      if (progress.value !== null) progress.value = share;
    }),
  );
  progress.value = null;
  if (!outcome) return;
  const before = groupsAsText();
  offer(outcome);
  if (outcome.changes) return;
  const same = before === groupsAsText();
  if (same) announce(t(search.another ? "ui-plan-no-other" : "ui-plan-unchanged"));
  else if (search.another) announce(t("ui-plan-another-done"));
}

/** The plan on offer rests on the last edit, which was made for its sake alone. */
let isEditOnTrial = false;

/** Makes a plan with a change, and takes the change back if the plan is declined. */
export async function makePlanWith(change: Change): Promise<void> {
  if (!(await edit(change))) return;
  await makePlan();
  if (dialog.value?.kind !== "changes") return;
  isEditOnTrial = true;
  const stop = effect(() => {
    if (dialog.value?.kind === "changes") return;
    stop();
    if (isEditOnTrial) void undo();
  });
}

/** Leaves out the ids, which a new plan may give afresh to the same groups. */
function groupsAsText(): string {
  return JSON.stringify(schoolClass().rounds, ["groups", "members", "hosts", "times", "text"]);
}

export async function takeAlternative(index: number): Promise<void> {
  const outcome = await attempt(() => backend.takeAlternative(index));
  if (outcome) offer(outcome);
}

function offer({ view, changes }: Proposal): void {
  show(view);
  if (changes) openDialog({ kind: "changes", changes });
  else goTo("plan");
}

export async function acceptPlan(): Promise<boolean> {
  if (!(await perform(backend.acceptPlan))) return false;
  isEditOnTrial = false;
  closeDialog();
  goTo("plan");
  return true;
}

export async function importFile(): Promise<void> {
  await showReceived(await attempt(() => backend.importFile(null)));
}

export async function importGroups(): Promise<void> {
  await showReceived(await attempt(() => backend.importFile("history")), {
    isPasted: false,
    purpose: "history",
  });
}

export async function importText(
  text: string,
  purpose: ImportPurpose | null = null,
): Promise<void> {
  setPasted(text);
  const outcome = await attempt(() => backend.importText(text, pasted().html, purpose));
  if (outcome?.kind === "opened") forgetList({ isPasted: true });
  await showReceived(outcome, { isPasted: true, purpose });
}

/** Takes the file that was dropped on the app or opened with it. */
export async function receiveFile(): Promise<void> {
  await showReceived(await attempt(backend.receiveFile));
}

async function showReceived(
  outcome: Opened | null,
  origin: Origin = { isPasted: false, purpose: null },
): Promise<void> {
  if (!outcome) return;
  if (outcome.kind === "opened") return showOpened(outcome.view);
  const corrections = correctionsName(outcome.list, origin);
  const request = keptRequest(corrections);
  const corrected = request && (await attempt(() => backend.adjustImport(request)));
  openDialog({ kind: "import", view: corrected ?? outcome.list, origin, corrections });
}

export function newClass(): Promise<boolean> {
  return perform(backend.newClass, showOpened);
}

export function openClass(): Promise<boolean> {
  return perform(backend.open, showOpened);
}

export function openRecent(key: string): Promise<boolean> {
  return perform(() => backend.openRecent(key), showOpened);
}

export function openLink(link: string): Promise<boolean> {
  return perform(() => backend.openLink(link), showOpened);
}

export function openSavedVersion(): Promise<boolean> {
  return perform(backend.openSavedVersion, showOpened);
}

export function deleteClass(): Promise<boolean> {
  return perform(backend.deleteClass, (view) => {
    deleteDrafts(view.recent.map(({ key }) => key));
    showOpened(view);
  });
}

export function save(): Promise<void> {
  return saveBy(backend.save);
}

export function saveAs(): Promise<void> {
  return saveBy(backend.saveAs);
}

async function saveBy(command: () => Promise<View | null>): Promise<void> {
  await lastEdit;
  if (await perform(command)) announce(t("ui-saved-as", { name: app().file.name ?? "" }));
}
