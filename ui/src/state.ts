// What the window shows. Rust holds the class; the rest is where the user is looking.

import { batch, computed, signal } from "@preact/signals";

import type {
  ChildId,
  ChildView,
  ClassView,
  Failure,
  ImportPurpose,
  ListView,
  Proposal,
  View,
} from "./bindings";
import { draftNames, followClass, forgetDrafts, openDrafts } from "./drafts/store";
import { speak } from "./i18n";
import type { Origin } from "./import/pasted";
import type { Question } from "./plan/questions";

export type Screen = "welcome" | "class" | "plan" | "share";

export type OptionKind = "rules" | "dates" | "earlier" | "advanced" | "girls" | "schoolClasses";

/** A proposal that the user must answer. */
export type OpenProposal = Exclude<Proposal, { kind: "search" }>;

/** Sends a command that may answer with a proposal. */
export type Send = () => Promise<View>;

export type OpenDialog =
  | { kind: "paste"; purpose?: ImportPurpose | null }
  | { kind: "preferences" | "help" | "maths" | "chart" | "deleteClass" }
  | { kind: "newPlan" | "school" | "ask" | "workingCopy" | "handover" }
  | { kind: OptionKind }
  | { kind: "home"; child: ChildId }
  | { kind: "import"; view: ListView; origin: Origin; corrections: string }
  | { kind: "changes"; proposal: OpenProposal; answer: (next: Send | null) => void }
  | { kind: "plan"; question: Question };

const latest = signal<View | null>(null);
const wantedScreen = signal<Screen>("welcome");

export const dialog = signal<OpenDialog | null>(null);
/** Why the last command failed. The open dialog shows it, or else the window does. */
export const failure = signal<Failure | null>(null);
/** A passing word that something worked. */
export const toast = signal<{ text: string } | null>(null);
/** A word from the shell that stays until it is dismissed. */
export const notice = signal<string | null>(null);
/** How far the running search has come, from 0 to 1. */
export const progress = signal<number | null>(null);
/** Counts the classes opened, so that a screen can start afresh with each. */
export const opened = signal(0);
export const followed = signal<ChildId | null>(null);

/** The state in Rust. Nothing is drawn before it has arrived. */
export function app(): View {
  if (!latest.value) throw new Error("the view has not arrived");
  return latest.value;
}

export function schoolClass(): ClassView {
  return app().class;
}

/** The children now in the class. */
export const present = computed(() => schoolClass().children.filter((child) => !child.left));

/** Earlier years, and groups from before the app was used, are not yet a plan. */
export const hasPlan = computed(() => schoolClass().yearStart < schoolClass().rounds.length);

/** Whether the families host in any of the class's plans. */
export const hasHosting = computed(() => schoolClass().plans.some(({ hasHosts }) => hasHosts));

const childrenById = computed(
  () => new Map(schoolClass().children.map((child) => [child.id, child])),
);

export function childOf(id: ChildId): ChildView | undefined {
  return childrenById.value.get(id);
}

/** The name of a draft that belongs to the open plan. */
export function planDraft(name: string): string {
  return `plan/${schoolClass().plan}/${name}`;
}

export function nameOf(child: ChildId): string {
  return childOf(child)?.shortName ?? "";
}

/** The screen that the user asked for, as far as the class has anything to show on it. */
export const screen = computed((): Screen => {
  const { children, title } = schoolClass();
  const wanted = wantedScreen.value;
  if (wanted === "welcome") return children.length > 0 || title ? "class" : "welcome";
  return hasPlan.value ? wanted : "class";
});

export function goTo(wanted: Screen): void {
  wantedScreen.value = wanted;
}

/** Takes in what a command returned. */
export function show(view: View): void {
  batch(() => {
    latest.value = view;
    followClass(view.classKey);
    forgetDraftsOfGone(view.class);
    void speak(view.locale);
    showNotice(view);
    if (!view.class.figures.some(({ id }) => id === followed.value)) followed.value = null;
    if (!hasPlan.value && wantedScreen.value !== "welcome") goTo("class");
  });
}

/** What was typed about a child goes when the child does. */
function forgetDraftsOfGone({ children }: ClassView): void {
  for (const name of draftNames()) {
    const [subject, child] = name.split("/");
    if (subject !== "child") continue;
    if (!children.some(({ id, left }) => String(id) === child && !left)) forgetDrafts(name);
  }
}

/** The last view that brought a notice. */
let told: View | null = null;

/** A notice goes by itself once it is no longer true. */
function showNotice(view: View): void {
  if (view.notice) {
    told = view;
    notice.value = view.notice;
  } else if (told?.noticeWhile && notice.value === told.notice) {
    const holds = { unsaved: view.file.unsaved, notKept: !view.kept }[told.noticeWhile];
    if (!holds) notice.value = null;
  }
}

/** The notice says that the class differs from its file. */
export function noticeIsAboutFile(): boolean {
  return told?.noticeWhile === "unsaved" && notice.value === told.notice;
}

/** Takes in another class than the one that was shown. */
export function showOpened(view: View): void {
  batch(() => {
    dialog.value = null;
    followed.value = null;
    notice.value = null;
    opened.value += 1;
    openDrafts(view.classKey);
    show(view);
    goTo(hasPlan.value ? "plan" : "welcome");
  });
}

export function openDialog(next: OpenDialog | null): void {
  batch(() => {
    failure.value = null;
    dialog.value = next;
    // On a phone it would lie over the dialog's buttons.
    if (next) toast.value = null;
  });
}

export function closeDialog(): void {
  openDialog(null);
}

/** Closes the import dialog, and shows the class if there now is one. */
export function closeImport(): void {
  closeDialog();
  if (schoolClass().children.length > 0) goTo("class");
}

export function announce(text: string): void {
  toast.value = { text };
}

/** Runs a command. If it fails, the user is told why and the result is null. */
export async function attempt<T>(command: () => Promise<T>): Promise<T | null> {
  failure.value = null;
  try {
    return await command();
  } catch (error) {
    const cause: Failure = isFailure(error)
      ? error
      : { kind: "bug", message: String(error), waysOut: [] };
    toast.value = null;
    // The user has stopped it or gone on to something else, and needs no telling.
    if (cause.kind !== "cancelled") failure.value = cause;
    return null;
  }
}

/** Runs a command that returns a view, shows it, and tells whether there was one. */
export async function perform(
  command: () => Promise<View | null>,
  take: (view: View) => void = show,
): Promise<boolean> {
  const view = await attempt(command);
  if (view) take(view);
  return view !== null;
}

function isFailure(error: unknown): error is Failure {
  return typeof error === "object" && error !== null && "waysOut" in error;
}
