// What the user can ask for.

import * as backend from "./backend";
import type {
  Change,
  Dates,
  ImportPurpose,
  ListRequest,
  Locale,
  Opened,
  PlanId,
  Preferences,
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
import { lastSearch, searchWith, seeThrough, withProgress } from "./proposals";
import {
  announce,
  app,
  attempt,
  closeDialog,
  goTo,
  notice,
  openDialog,
  perform,
  schoolClass,
  showOpened,
  type Send,
} from "./state";
import { isHandoverDismissed } from "./together/items";

let lastEdit: Promise<boolean> = Promise.resolve(true);
/** The last edit, as JSON, until it is answered. */
let unanswered: string | null = null;

/**
 * Changes the class, and tells whether that was done. Where the core answers with a preview, this
 * opens it and waits for the user. An edit that builds on the present state is given as a function,
 * which is called once the edits before it have been answered.
 */
export function edit(change: Change | (() => Change)): Promise<boolean> {
  if (typeof change === "function") return sendInTurn(() => backend.edit(change()), null);
  return sendInTurn(() => backend.edit(change), JSON.stringify(change));
}

/** The same for several changes as one step. */
export function editAll(changes: Change[]): Promise<boolean> {
  return sendInTurn(() => backend.editAll(changes, false), JSON.stringify(changes));
}

/** The same with no preview, for changes whose effect the screen has just shown. */
export function editSeen(changes: Change[]): Promise<boolean> {
  return sendInTurn(() => backend.editAll(changes, true), JSON.stringify(changes));
}

/** Brings the list that has been read into the open class. */
export function takeList(request: ListRequest): Promise<boolean> {
  return sendInTurn(() => backend.applyImport(request), null);
}

/** Adds the children whom the text names. The category is for those whom it gives none. */
export function addTyped(text: string, category: string): Promise<boolean> {
  return sendInTurn(() => backend.addTyped(text, category), null);
}

function sendInTurn(send: Send, asked: string | null): Promise<boolean> {
  // One who asks again before the answer has come wants it done once.
  if (asked !== null && asked === unanswered) return lastEdit;
  unanswered = asked;
  const answer: Promise<boolean> = lastEdit.then(async () => {
    const done = await seeThrough(send);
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

/** Makes new groups. The changes are made with them, and not at all if there is no new plan. */
export async function makePlan(
  search: Partial<Search> = {},
  changes: Change[] = [],
): Promise<void> {
  let before = "";
  const send = (): Promise<View> => {
    before = groupsAsText();
    return searchWith(changes, search);
  };
  if (!(await sendInTurn(send, JSON.stringify({ search, changes })))) return;
  showPlan();
  const same = before === groupsAsText();
  if (same) announce(t(search.another ? "ui-plan-no-other" : "ui-plan-unchanged"));
  else if (search.another) announce(t("ui-plan-another-done"));
}

export function makePlanWith(change: Change): Promise<void> {
  return makePlan({}, [change]);
}

/** Tries the search that failed once more, with this change as well. */
export function takeWayOut(change: Change): Promise<unknown> {
  const changes = [...lastSearch.changes, change];
  return lastSearch.isNewPlan ? makePlan({}, changes) : editAll(changes);
}

/** Tries the search that failed once more, for longer. */
export function searchLonger(): Promise<void> {
  return makePlan({ thorough: true }, lastSearch.changes);
}

/** Leaves out the ids, which a new plan may give afresh to the same groups. */
function groupsAsText(): string {
  return JSON.stringify(schoolClass().rounds, ["groups", "members", "hosts", "times", "text"]);
}

export async function takeAlternative(index: number): Promise<void> {
  if (await sendInTurn(() => backend.takeAlternative(index), null)) showPlan();
}

/** Plans every class that has no plan, in the way that is chosen for the open one. */
export async function planSchool(): Promise<void> {
  if (!(await sendInTurn(() => withProgress(backend.beginSchoolSearch), "school"))) return;
  goTo("plan");
  openDialog({ kind: "school" });
}

export async function openPlan(plan: PlanId): Promise<void> {
  await sendInTurn(() => backend.openPlan(plan), null);
}

function showPlan(): void {
  closeDialog();
  goTo("plan");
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
  if (outcome.kind === "opened") return showFile(outcome.view);
  const corrections = correctionsName(outcome.list, origin);
  const request = keptRequest(corrections);
  const corrected = request && (await attempt(() => backend.adjustImport(request)));
  openDialog({ kind: "import", view: corrected ?? outcome.list, origin, corrections });
}

/** A working copy comes with a proposal for the class that it is a copy of. */
function showFile(view: View): void {
  showOpened(view);
  // Whoever opens a file may just have been handed the job.
  isHandoverDismissed.value = true;
  if (view.proposal) void sendInTurn(async () => ({ ...view, notice: null }), null);
  else if (view.class.isWorkingCopy) notice.value ??= t("ui-return-lead");
}

export function newClass(): Promise<boolean> {
  return perform(backend.newClass, showOpened);
}

export function openClass(): Promise<boolean> {
  return perform(backend.open, showFile);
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
